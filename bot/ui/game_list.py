"""Games, one line each: `/war games`, and the question of which game was meant."""

from collections.abc import Callable, Set

from bot.engine.seats import GUEST, HOST, other
from bot.engine.terms import Kind
from bot.services.brackets import TournamentView
from bot.services.effects import MatchView
from bot.services.finding import waits_for
from bot.ui.controls import Cancel, Control
from bot.ui.language import Language
from bot.ui.markup import bold, dotted, lines, moment, paragraphs, short_names, small
from bot.ui.names import MODE_EMOJI, MODES
from bot.ui.screen import Button, Embed, Screen, in_rows
from bot.ui.tournament import listing

_OWN_SHOWN, _OTHERS_SHOWN = 12, 6  # with their links, they fit an embed's 4,096 characters
_CHOICES = 19  # with Cancel, four rows of buttons


def games(
    say: Language,
    user_id: int,
    own: list[MatchView],
    others: list[MatchView],
    held: list[TournamentView],
    visible: Set[int],
) -> Screen:
    """A game that is not `visible` gets no link, and is listed only if the reader took part."""
    own = [
        each
        for each in own
        if each.id in visible or each.table.play or each.table.terms.seat_of(user_id) == HOST
    ]
    others = [each for each in others if each.id in visible][:_OTHERS_SHOWN]
    names = short_names(player for each in own + others for player in each.table.terms.humans)

    def entry(view: MatchView) -> str:
        link = view.venue.link if view.id in visible else None
        where = _progress(say, view)
        due = say("Due {when}", when=moment(view.due_at)) if waits_for(view, user_id) else None
        return lines(
            f"{MODE_EMOJI[view.table.terms.rules.mode]} {_players(say, view, user_id, names)}",
            small(dotted(f"[{where}]({link})" if link else where, due)),
        )

    def section(heading: str, views: list[MatchView]) -> str | None:
        return lines(bold(heading), *map(entry, views)) if views else None

    tournaments = [listing(say, each) for each in held if each.id in visible]
    shown, hidden = own[:_OWN_SHOWN], len(own) - _OWN_SHOWN
    text = paragraphs(
        section(say("Waiting for you"), [each for each in shown if waits_for(each, user_id)]),
        section(say("Waiting for them"), [each for each in shown if not waits_for(each, user_id)]),
        small(say("And {n} more.", n=hidden)) if hidden > 0 else None,
        None if own else say("You have no game here. Start one with `/war challenge`."),
        section(say("Being played now"), others),
        lines(bold(say("Tournaments")), *tournaments) if tournaments else None,
    )
    return Screen(Embed(say("Your games"), text))


def which_game(
    say: Language, user_id: int, views: list[MatchView], choose: Callable[[int], Control]
) -> Screen:
    numbered = list(enumerate(views[:_CHOICES], start=1))
    buttons = [Button(str(n), choose(view.id)) for n, view in numbered]
    buttons.append(Button(say("Cancel"), Cancel()))
    return Screen(
        rows=in_rows(buttons),
        content=lines(
            say("Which game?"), *(f"`{n}` {describe(say, view, user_id)}" for n, view in numbered)
        ),
    )


def describe(say: Language, view: MatchView, reader_id: int | None = None) -> str:
    """Enough to tell a game from any other."""
    terms = view.table.terms
    players = _players(say, view, reader_id, short_names(terms.humans))
    return dotted(say(MODES[terms.rules.mode]), players, _progress(say, view))


def _players(say: Language, view: MatchView, reader_id: int | None, names: dict[int, str]) -> str:
    terms = view.table.terms
    nobody = say("Computer") if terms.is_solo else say("anyone")
    both = [bold(names[each.id]) if each else nobody for each in (terms.host, terms.guest)]
    if reader_id is not None and (seat := terms.seat_of(reader_id)) is not None:
        return say("You vs {name}", name=both[other(seat)])
    return say("{host} vs {guest}", host=both[HOST], guest=both[GUEST])


def _progress(say: Language, view: MatchView) -> str:
    if play := view.table.play:
        return say("Round {n}", n=play.round)
    return say("Tournament") if view.table.terms.kind is Kind.TOURNAMENT else say("Invitation")
