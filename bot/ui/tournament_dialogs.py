"""Private questions and answers about a tournament."""

from discord import ButtonStyle

from bot.services.brackets import TournamentView
from bot.ui import controls
from bot.ui.language import Language
from bot.ui.markup import lines
from bot.ui.screen import Button, Screen


def already_here(say: Language, view: TournamentView) -> Screen:
    text = say("This channel already has a tournament. Use another channel for a new one.")
    again = Button(say("Post it again"), controls.RepostTournament(view.id))
    return Screen(rows=((again,),), content=lines(text, view.venue.link))


def ask_cancel(say: Language, tournament_id: int) -> Screen:
    """Not the usual question, whose Cancel would mean the opposite here."""
    cancel = controls.CancelTournament(tournament_id)
    row = (
        Button(say("Yes, cancel it"), cancel, style=ButtonStyle.danger),
        Button(say("Keep it"), controls.KeepTournament()),
    )
    question = say("Cancel the tournament? Games under way end with no result.")
    return Screen(rows=(row,), content=question)


def cancelled(say: Language) -> Screen:
    return Screen(content=say("The tournament was cancelled."))


def kept(say: Language) -> Screen:
    return Screen(content=say("The tournament goes on."))
