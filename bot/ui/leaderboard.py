"""The leaderboard, and a month's final podium.

Names are stored ones, because on phones a mention may show as an id.
"""

from functools import partial

from bot.engine.rules import Mode
from bot.services.leaderboard import OVERVIEW_SIZE, PODIUM_SIZE, Excerpt, Page, Period
from bot.ui.art.podium import Medallist, Podium, podiums
from bot.ui.controls import ShowHall, ShowPage
from bot.ui.language import Language
from bot.ui.leaderboard_text import legend, record, rows, title_holders
from bot.ui.markup import dotted, lines, paragraphs, short_names, small
from bot.ui.names import MODE_EMOJI, MODES, PERIODS, mode_heading, month_name
from bot.ui.paging import page_number, turns
from bot.ui.screen import GOLD, ActionRow, Button, Embed, Picture, Screen
from bot.ui.shortening import shorten_apart

_STEP_NAME = 12  # columns


def leaderboard(say: Language, page: Page, *, can_attach: bool) -> Screen:
    mode = page.excerpts[0].mode if len(page.excerpts) == 1 else None
    names = short_names(page.players)
    sections = (
        lines(
            None if mode else mode_heading(say, each.mode), _ladder(say, each, names, page.period)
        )
        for each in page.excerpts
    )
    has_room = sum(bool(each.entries) for each in page.excerpts) == 1  # two lists fill a phone
    embed = Embed(
        "🏆 " + (say(MODES[mode]) if mode else say("Leaderboard")),
        paragraphs(*sections, legend(say, page)),
        GOLD,
        dotted(say(PERIODS[page.period]), page.month and month_name(say, page.month)),
        page_number(say, page.number, page.pages),
        _picture(say, page) if can_attach and has_room else None,
    )
    return Screen(embed, _buttons(say, page, mode))


def announcement(say: Language, page: Page, *, can_attach: bool) -> Screen:
    assert page.month
    names = short_names(page.players)
    sections = (
        lines(mode_heading(say, each.mode), *rows(each, names), _title(say, each, names))
        for each in page.excerpts
    )
    embed = Embed(
        "🏆 " + say("{month}: the final standings", month=month_name(say, page.month)),
        paragraphs(*sections, legend(say, page)),
        GOLD,
        picture=_picture(say, page) if can_attach else None,
    )
    return Screen(embed, ((_hall(say),),))


def _ladder(say: Language, shown: Excerpt, names: dict[int, str], period: Period) -> str:
    is_over = period is Period.LAST_MONTH
    if not shown.entries:
        if is_over:
            return say("Nobody finished a ranked game.")
        return say("Nobody yet. Finish a ranked `/war challenge` to take first place.")
    invitation = None if shown.own or is_over else small(say("Finish a ranked game to join in."))
    return lines(*rows(shown, names), _title(say, shown, names), invitation)


def _title(say: Language, shown: Excerpt, names: dict[int, str]) -> str | None:
    if not shown.leaders:
        return None
    return "👑 " + say("The month's title: {names}", names=title_holders(shown.leaders, names))


def _picture(say: Language, page: Page) -> Picture | None:
    tops = [each for each in page.excerpts if each.entries and each.from_the_top]
    if not (page.pictures and tops):
        return None
    games = tuple(_podium(say, each) for each in tops)
    return Picture(podiums, games, say("The top three on a podium"), slow=True)


def _podium(say: Language, shown: Excerpt) -> Podium:
    top = shown.entries[:PODIUM_SIZE]
    names = shorten_apart([entry.player.name for entry in top], _STEP_NAME)
    figures = (
        str(each.rating) if shown.mode is Mode.OPEN else record(each.tally).replace("–", "-")
        for each in (entry.standing for entry in top)
    )
    places = (entry.place for entry in top)
    return Podium(shown.mode, say(MODES[shown.mode]), tuple(map(Medallist, places, names, figures)))


def _buttons(say: Language, page: Page, mode: Mode | None) -> tuple[ActionRow, ...]:
    period = page.period
    pages = turns(say, page.number, page.pages, partial(ShowPage, mode, period))
    games = tuple(
        Button(say(MODES[each]), ShowPage(each, period, 1), MODE_EMOJI[each])
        for each in Mode
        if each is not mode
    )
    periods = tuple(
        Button(say(PERIODS[each]), ShowPage(mode, each, 1), "📅")
        for each in Period
        if each is not period
    )
    # Offered whatever the asker's place, since others read a public leaderboard too.
    has_more = any(
        len(each.entries) >= OVERVIEW_SIZE or not each.from_the_top for each in page.excerpts
    )
    own_place = Button(say("My place"), ShowPage(mode, period, None), "📍")
    if mode is None:
        return games, periods, (own_place, _hall(say)) if has_more else (_hall(say),)
    rest = periods, (*games, _hall(say))
    return ((*pages, own_place), *rest) if pages else rest


def _hall(say: Language) -> Button:
    return Button(say("Hall of fame"), ShowHall(1), "👑")
