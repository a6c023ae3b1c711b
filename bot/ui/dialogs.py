"""Private questions before anything that cannot be undone, and their answers."""

from discord import ButtonStyle

from bot.engine import moves
from bot.engine.outcome import Reason
from bot.engine.terms import Player
from bot.services.effects import MatchView
from bot.ui import controls
from bot.ui.controls import Control
from bot.ui.game_list import describe
from bot.ui.language import Language, phrase
from bot.ui.markup import bold, lines, plain, small
from bot.ui.screen import Button, Screen

_WAYS_OUT = {
    Reason.WITHDRAWN: phrase("You withdrew your challenge."),
    Reason.DECLINED: phrase("You declined the challenge."),
    Reason.CALLED_OFF: phrase("You left before the first card, so the game won't count."),
}


def ask_resign(say: Language, view: MatchView, reader_id: int) -> Screen:
    counts = view.table.play is not None and view.table.play.steps > 0
    if view.table.terms.tournament_id:
        question = say("Give up this game? You will be out of the tournament.")
    elif counts:
        question = say("Resign this game? It counts as a loss.")
    else:
        question = say("Leave this game? No card has been played, so it won't count.")
    control = controls.Resign(
        view.id, moves.Resign(only_if_void=not counts), view.table.fingerprint
    )
    return confirm(
        say, lines(question, small(describe(say, view, reader_id))), say("Yes, resign"), control
    )


def resigned(say: Language, view: MatchView, reader_id: int) -> Screen:
    """What came of leaving. If a card was played in the meantime, that is a new question."""
    if (result := view.table.result) is None:
        return ask_resign(say, view, reader_id)
    if not view.changed:
        return already_over(say)
    answer = say(_WAYS_OUT.get(result.outcome.reason, phrase("You resigned.")))
    return Screen(content=lines(answer, small(describe(say, view, reader_id))))


def ask_restart(say: Language, view: MatchView) -> Screen:
    control = controls.ConfirmRestart(view.id, view.table.fingerprint)
    return confirm(
        say,
        say("Deal again? This game will be gone, and won't count."),
        say("Yes, restart"),
        control,
    )


def restarted(say: Language, view: MatchView) -> Screen:
    if not view.changed:
        return already_over(say)
    return Screen(content=lines(say("The cards are dealt again."), view.venue.link))


def begun(say: Language, view: MatchView) -> Screen:
    return Screen(content=lines(say("You both asked, so the game has begun."), view.venue.link))


def ask_end(say: Language, view: MatchView) -> Screen:
    is_invitation = view.table.play is None
    if view.table.terms.tournament_id:
        question = say("End this game? It will count for nobody, and be dealt again.")
    elif is_invitation:
        question = say("Close this invitation? It has not been played.")
    else:
        question = say("End this game? It will count for nobody.")
    text = lines(question, describe(say, view), view.venue.link)
    return confirm(say, text, say("Yes, end it"), controls.EndGame(view.id, is_invitation))


def ended(say: Language, view: MatchView) -> Screen:
    if not view.changed:
        return already_over(say)
    if view.table.play is None and not view.table.terms.tournament_id:
        return Screen(content=say("The invitation is closed."))
    return Screen(content=say("The game has ended, with no result."))


def ask_remove(say: Language, member: Player) -> Screen:
    question = say(
        "Take {name} off the standings? Their record and rating here are deleted for good.",
        name=bold(plain(member.name)),
    )
    return confirm(say, question, say("Yes, remove"), controls.RemoveMember(member.id))


def removed(say: Language) -> Screen:
    return Screen(content=say("They are off the standings. Their opponents keep their records."))


def ask_reset(say: Language) -> Screen:
    question = say(
        "Start the standings afresh? Every record, rating and past game between members of this"
        " server is deleted for good."
    )
    return confirm(say, question, say("Yes, reset"), controls.ResetStandings())


def was_reset(say: Language) -> Screen:
    return Screen(content=say("The standings are empty again, for both games."))


def ask_forget(say: Language) -> Screen:
    question = say(
        "Delete everything stored about you, in every server? Games in progress count as"
        " resigned, and any block on challenges is lifted. This can't be undone."
    )
    return confirm(say, question, say("Yes, delete"), controls.Forget())


def forgotten(say: Language) -> Screen:
    return Screen(content=say("Your id, name and records are deleted."))


def cancelled(say: Language) -> Screen:
    return Screen(content=say("Cancelled. Nothing changed."))


def already_over(say: Language) -> Screen:
    return Screen(content=say("That game is already over."))


def confirm(say: Language, question: str, yes: str, control: Control) -> Screen:
    row = Button(yes, control, style=ButtonStyle.danger), Button(say("Cancel"), controls.Cancel())
    return Screen(rows=(row,), content=question)
