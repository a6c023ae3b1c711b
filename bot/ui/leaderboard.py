"""The standings, one line a player. Names are stored ones: on phones a mention shows as an id."""

from bot.engine.rules import Mode
from bot.engine.standing import PROVISIONAL_GAMES, Standing, Tally
from bot.services.leaderboard import Entry, Page, Period
from bot.ui.controls import ShowPage
from bot.ui.language import Language
from bot.ui.markup import SHORT_NAME, bold, dotted, lines, paragraphs, plain, small
from bot.ui.names import MODE_EMOJI, MODES, PERIODS
from bot.ui.screen import GOLD, Button, Embed, Screen

_MEDALS = {1: "🥇", 2: "🥈", 3: "🥉"}
_HOT_STREAK = 3


def overview(say: Language, pages: list[Page]) -> Screen:
    period = pages[0].period
    sections = (
        lines(f"{MODE_EMOJI[each.mode]} {bold(say(MODES[each.mode]))}", _ladder(say, each))
        for each in pages
    )
    text = paragraphs(*sections, _legend(say, pages))
    embed = Embed("🏆 " + say("Leaderboard"), text, GOLD, say(PERIODS[period]))
    return Screen(embed, (tuple(_into(say, mode, period) for mode in Mode),))


def page(say: Language, shown: Page) -> Screen:
    mode, period, number = shown.mode, shown.period, shown.number
    other_period = next(each for each in Period if each is not period)
    other_mode = next(each for each in Mode if each is not mode)
    switches = (
        Button(say(PERIODS[other_period]), ShowPage(mode, other_period, 1), "📅"),
        _into(say, other_mode, period),
    )
    turns = (
        Button(say("Previous"), ShowPage(mode, period, number - 1), disabled=number == 1),
        Button(say("Next"), ShowPage(mode, period, number + 1), disabled=number == shown.pages),
    )
    has_pages = shown.pages > 1
    embed = Embed(
        f"🏆 {say(MODES[mode])}",
        paragraphs(_ladder(say, shown), _legend(say, [shown])),
        GOLD,
        say(PERIODS[period]),
        say("Page {n} of {pages}", n=number, pages=shown.pages) if has_pages else None,
    )
    return Screen(embed, (turns, switches) if has_pages else (switches,))


def record(tally: Tally) -> str:
    return "–".join(map(str, tally if tally.draws else tally[:2]))


def rating(standing: Standing) -> str:
    return f"{standing.rating}{'?' if standing.is_provisional else ''}"


def _into(say: Language, mode: Mode, period: Period) -> Button:
    return Button(say(MODES[mode]), ShowPage(mode, period, 1), MODE_EMOJI[mode])


def _ladder(say: Language, shown: Page) -> str:
    if not shown.entries:
        return say("Nobody yet. Finish a ranked `/war challenge` to take first place.")
    own_id = shown.own and shown.own.player.id
    rows = [_line(shown.mode, each, is_own=each.player.id == own_id) for each in shown.entries]
    if shown.own is None:
        rows.append(small(say("Finish a ranked game to join in.")))
    elif all(each.player.id != own_id for each in shown.entries):
        rows += ["⋯", _line(shown.mode, shown.own, is_own=True)]
    return lines(*rows)


def _line(mode: Mode, entry: Entry, *, is_own: bool) -> str:
    standing, name = entry.standing, plain(entry.player.name, SHORT_NAME)
    line = dotted(
        f"{_MEDALS.get(entry.place) or f'`{entry.place:>2}`'} {bold(name) if is_own else name}",
        f"⭐{rating(standing)}" if mode is Mode.OPEN else None,
        record(standing.tally),
    )
    return f"{line} 🔥{standing.streak}" if standing.streak >= _HOT_STREAK else line


def _legend(say: Language, pages: list[Page]) -> str | None:
    shown = [
        (each.mode, entry.standing)
        for each in pages
        for entry in (*each.entries, each.own)
        if entry
    ]
    if not shown:
        return None
    has_streak = any(standing.streak >= _HOT_STREAK for _, standing in shown)
    has_newcomer = any(mode is Mode.OPEN and standing.is_provisional for mode, standing in shown)
    return small(
        dotted(
            say("⭐ rating") if any(mode is Mode.OPEN for mode, _ in shown) else None,
            say("wins–losses"),
            say("🔥 wins in a row") if has_streak else None,
            say("? provisional until {n} games", n=PROVISIONAL_GAMES) if has_newcomer else None,
        )
    )
