"""Short messages around a game."""

from bot.engine.seats import GUEST, HOST, SEATS, Seat
from bot.engine.terms import ABSENCES_TO_FORFEIT
from bot.services.saving import MatchView
from bot.ui.language import language_of
from bot.ui.markup import bold, small
from bot.ui.match_text import MatchText
from bot.ui.screen import Screen


def accepted_late(view: MatchView) -> Screen:
    words = MatchText(view, view.venue.locale)
    text = words.say("{name} accepted your challenge.", name=bold(words.names[GUEST]))
    return _ping(view, HOST, text)


def reminders(view: MatchView) -> list[Screen]:
    """After a time-out, one ping for each player whose run of missed picks has just begun."""
    play = view.table.play
    if not (view.advanced and play) or view.table.result:
        return []
    text = language_of(view.venue.locale)(
        "Time ran out, so a random card was played for you. Miss {n} in a row and you forfeit.",
        n=ABSENCES_TO_FORFEIT,
    )
    return [_ping(view, seat, text) for seat in SEATS if play.absences[seat] == 1]


def moved(view: MatchView) -> Screen:
    say = language_of(view.venue.locale)
    return Screen(content=small(say("This game has moved to {link}", link=view.venue.link)))


def _ping(view: MatchView, seat: Seat, text: str) -> Screen:
    user_id = view.table.terms.humans[seat].id
    return Screen(content=f"<@{user_id}> {text} {view.venue.link or ''}".strip(), ping=user_id)
