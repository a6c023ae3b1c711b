"""Each month's leaders, and each tournament's champion."""

from bot.engine.rules import Mode
from bot.services.hall_of_fame import Hall, MonthTitle
from bot.services.leaderboard import Period
from bot.store.standings import TITLE_GAMES
from bot.store.titles import TournamentTitle
from bot.ui.controls import ShowHall, ShowPage
from bot.ui.language import Language
from bot.ui.leaderboard_text import record, title_holders
from bot.ui.markup import bold, dotted, lines, paragraphs, short_names, small
from bot.ui.names import MODE_EMOJI, MODES, month_name, player_count
from bot.ui.paging import page_number, turns
from bot.ui.screen import GOLD, Button, Embed, Screen


def hall_of_fame(say: Language, hall: Hall) -> Screen:
    names = short_names(hall.players)
    months = (
        lines(bold(month_name(say, month)), *(_month_title(say, each, names) for each in titles))
        for month, titles in hall.months.items()
    )
    champions = [_champion(say, title, names) for title in hall.tournaments]
    tournaments = lines(bold(say("Tournaments")), *champions) if champions else None
    how = say(
        "Lead a month with at least {n} ranked games, or win a `/war tournament`.", n=TITLE_GAMES
    )
    text = paragraphs(paragraphs(*months, tournaments) or say("No titles yet."), small(how))
    footer = page_number(say, hall.number, hall.pages)
    embed = Embed("👑 " + say("Hall of fame"), text, GOLD, footer=footer)
    back = Button(say("Leaderboard"), ShowPage(None, Period.ALL_TIME, 1), "🏆")
    return Screen(embed, ((*turns(say, hall.number, hall.pages, ShowHall), back),))


def _month_title(say: Language, title: MonthTitle, names: dict[int, str]) -> str:
    standing = title.leaders[0].standing
    return dotted(
        f"{MODE_EMOJI[title.mode]} {say(MODES[title.mode])}",
        title_holders([row.player for row in title.leaders], names),
        str(standing.rating) if title.mode is Mode.OPEN else record(standing.tally),
    )


def _champion(say: Language, title: TournamentTitle, names: dict[int, str]) -> str:
    return dotted(
        f"{MODE_EMOJI[title.mode]} {bold(names[title.champion.id])}",
        player_count(say, title.entrants),
        f"<t:{int(title.won_at)}:d>",
    )
