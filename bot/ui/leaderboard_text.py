"""A leaderboard's rows, one a player, and their legend."""

from bot.engine.rules import Mode
from bot.engine.standing import PROVISIONAL_GAMES, Standing, Tally
from bot.engine.terms import Player
from bot.services.leaderboard import Entry, Excerpt, Page
from bot.ui.language import Language
from bot.ui.markup import bold, dotted, small

_MEDALS = {1: "🥇", 2: "🥈", 3: "🥉"}
_HOT_STREAK = 3
_SHARED_TITLE = 3  # names, at most
_PAD = "\u00a0"  # a space that Discord neither trims nor wraps at


def record(tally: Tally) -> str:
    return "–".join(map(str, tally if tally.draws else tally[:2]))


def record_legend(say: Language, tallies: list[Tally]) -> str:
    return say("wins–losses–draws") if any(each.draws for each in tallies) else say("wins–losses")


def rating(standing: Standing) -> str:
    return f"{standing.rating}{'?' if standing.is_provisional else ''}"


def title_holders(players: list[Player], names: dict[int, str]) -> str:
    named = ", ".join(bold(names[player.id]) for player in players[:_SHARED_TITLE])
    others = len(players) - _SHARED_TITLE
    return f"{named} +{others}" if others > 0 else named


def rows(shown: Excerpt, names: dict[int, str]) -> list[str]:
    """Figures come first and in inline code, the only text whose columns line up."""
    own, entries = shown.own, shown.entries
    is_apart = own is not None and all(each.player.id != own.player.id for each in entries)
    is_above = own is not None and own.place < entries[0].place
    if own and is_apart:
        entries = [own, *entries] if is_above else [*entries, own]
    written = []
    for entry, figures in zip(entries, _figures(shown.mode, entries), strict=True):
        name, streak = names[entry.player.id], entry.standing.streak
        parts = (
            f"`{figures}`",
            bold(name) if own and entry.player.id == own.player.id else name,
            _MEDALS.get(entry.place),
            f"🔥{streak}" if streak >= _HOT_STREAK else None,
        )
        written.append(" ".join(filter(None, parts)))
    if is_apart:
        written.insert(1 if is_above else -1, "⋯")
    return written


def _figures(mode: Mode, entries: list[Entry]) -> list[str]:
    """Place, rating and record, with the units and the dashes above one another."""
    standings = [entry.standing for entry in entries]
    records = [record(each.tally).partition("–") for each in standings]
    columns = [_aligned([f"{entry.place}." for entry in entries], ">"), [_PAD] * len(entries)]
    if mode is Mode.OPEN:
        columns += [
            _aligned([str(each.rating) for each in standings], ">"),
            _aligned(["?" * each.is_provisional + _PAD for each in standings], "<"),
        ]
    columns += [
        _aligned([wins for wins, _, _ in records], ">"),
        _aligned([dash + rest for _, dash, rest in records], "<"),
    ]
    return ["".join(cells) for cells in zip(*columns, strict=True)]


def _aligned(cells: list[str], side: str) -> list[str]:
    width = max(map(len, cells))
    return [f"{cell:{_PAD}{side}{width}}" for cell in cells]


def legend(say: Language, page: Page) -> str | None:
    shown = [
        (each.mode, entry.standing)
        for each in page.excerpts
        for entry in (*each.entries, each.own)
        if entry
    ]
    if not shown:
        return None
    rated = [standing for mode, standing in shown if mode is Mode.OPEN]
    has_streak = any(standing.streak >= _HOT_STREAK for _, standing in shown)
    has_newcomer = any(standing.is_provisional for standing in rated)
    return small(
        dotted(
            say("rating") if rated else None,
            record_legend(say, [standing.tally for _, standing in shown]),
            say("🔥 wins in a row") if has_streak else None,
            say("? fewer than {n} games", n=PROVISIONAL_GAMES) if has_newcomer else None,
        )
    )
