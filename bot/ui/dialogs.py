"""Private questions before anything that cannot be undone, and their answers."""

from discord import ButtonStyle

from bot.engine import moves
from bot.engine.outcome import Reason
from bot.engine.terms import Player
from bot.services.saving import MatchView
from bot.ui import controls
from bot.ui.controls import Control
from bot.ui.language import Language
from bot.ui.markup import bold, lines, plain
from bot.ui.screen import Button, Screen


def ask_resign(say: Language, view: MatchView) -> Screen:
    counts = view.table.play is not None and view.table.play.steps > 0
    if counts:
        question = say("Resign this game? It counts as a loss.")
    else:
        question = say("Leave this game? No card has been played, so it won't count.")
    control = controls.Resign(view.id, moves.Resign(only_if_void=not counts))
    return _confirm(say, question, say("Yes, resign"), control)


def resigned(say: Language, view: MatchView) -> Screen:
    """What came of leaving. If a card was played in the meantime, that is a new question."""
    if (result := view.table.result) is None:
        return ask_resign(say, view)
    if not view.changed:
        return already_over(say)
    if result.outcome.reason is Reason.WITHDRAWN:
        return Screen(content=say("You withdrew your challenge."))
    if result.outcome.reason is Reason.DECLINED:
        return Screen(content=say("You declined the challenge."))
    return Screen(content=say("You resigned."))


def ask_end(say: Language, member: Player, view: MatchView) -> Screen:
    question = say("End the game of {name}? It will count for nobody.", name=_name(member))
    return _confirm(
        say, lines(question, view.venue.link), say("Yes, end it"), controls.EndGame(view.id)
    )


def ended(say: Language, view: MatchView) -> Screen:
    if not view.changed:
        return already_over(say)
    return Screen(content=say("The game has ended, with no result."))


def ask_remove(say: Language, member: Player) -> Screen:
    question = say(
        "Take {name} off the standings? Their record and rating here are deleted for good.",
        name=_name(member),
    )
    return _confirm(say, question, say("Yes, remove"), controls.RemoveMember(member.id))


def removed(say: Language) -> Screen:
    return Screen(content=say("They are off the standings. Their opponents keep their records."))


def ask_reset(say: Language) -> Screen:
    question = say(
        "Start the standings afresh? Every record, rating and past game between members of this"
        " server is deleted for good."
    )
    return _confirm(say, question, say("Yes, reset"), controls.ResetStandings())


def was_reset(say: Language) -> Screen:
    return Screen(content=say("The standings are empty again, for both games."))


def ask_forget(say: Language) -> Screen:
    question = say(
        "Delete everything stored about you, in every server? Games in progress count as"
        " resigned, and any block on challenges is lifted. This can't be undone."
    )
    return _confirm(say, question, say("Yes, delete"), controls.Forget())


def forgotten(say: Language) -> Screen:
    return Screen(content=say("Your id, name and records are deleted."))


def cancelled(say: Language) -> Screen:
    return Screen(content=say("Cancelled. Nothing changed."))


def already_over(say: Language) -> Screen:
    return Screen(content=say("That game is already over."))


def _confirm(say: Language, question: str, yes: str, control: Control) -> Screen:
    row = Button(yes, control, style=ButtonStyle.danger), Button(say("Cancel"), controls.Cancel())
    return Screen(rows=(row,), content=question)


def _name(member: Player) -> str:
    return bold(plain(member.name))
