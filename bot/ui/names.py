"""What things are called."""

from bot.engine.rules import Ending, Level, Mode, Rules
from bot.engine.terms import Pace
from bot.services.leaderboard import Period
from bot.services.settings import AUTOMATIC
from bot.ui.language import CATALOGUES, Language, language_of, phrase
from bot.ui.markup import bold

MODES = {Mode.CLASSIC: phrase("Classic War"), Mode.OPEN: phrase("Open War")}
MODE_EMOJI = {Mode.CLASSIC: "🎲", Mode.OPEN: "🧠"}
ENDINGS = {Ending.LAST_CARD: phrase("Last card"), Ending.SIX_CARDS: phrase("Six cards")}
ENDING_RULES = {
    Ending.LAST_CARD: phrase("Played to the last card"),
    Ending.SIX_CARDS: phrase("Six cards or fewer loses"),
}
PITCHES = {
    Mode.CLASSIC: phrase("Flip your top card. High card wins."),
    Mode.OPEN: phrase("Pick a card in secret. High card wins, but a 2 beats an Ace."),
}
LEVELS = {Level.EASY: phrase("Easy"), Level.NORMAL: phrase("Normal"), Level.HARD: phrase("Hard")}
PACES = {Pace.LIVE: phrase("Live"), Pace.SLOW: phrase("Slow")}
PERIODS = {
    Period.ALL_TIME: phrase("All time"),
    Period.THIS_MONTH: phrase("This month"),
    Period.LAST_MONTH: phrase("Last month"),
}
# By Discord locale, each in its own words.
_OWN_NAME = phrase("English")  # each catalogue gives its own language's name
LANGUAGES = {AUTOMATIC: phrase("Automatic")} | {
    code.replace("_", "-"): language_of(code)(_OWN_NAME) for code in ("en_US", *sorted(CATALOGUES))
}
# Not from Babel, whose tables for six languages would take 10 MB.
_MONTHS = (
    phrase("January {year}"),
    phrase("February {year}"),
    phrase("March {year}"),
    phrase("April {year}"),
    phrase("May {year}"),
    phrase("June {year}"),
    phrase("July {year}"),
    phrase("August {year}"),
    phrase("September {year}"),
    phrase("October {year}"),
    phrase("November {year}"),
    phrase("December {year}"),
)
PERMISSIONS = {
    "view_channel": phrase("View Channel"),
    "send_messages": phrase("Send Messages"),
    "send_messages_in_threads": phrase("Send Messages in Threads"),
    "embed_links": phrase("Embed Links"),
}

_MINUTE, _HOUR, _DAY = 60, 3600, 24 * 3600


def mode_heading(say: Language, mode: Mode) -> str:
    return f"{MODE_EMOJI[mode]} {bold(say(MODES[mode]))}"


def player_count(say: Language, count: int) -> str:
    return say.plural("{n} player", "{n} players", count)


def card_count(say: Language, count: int) -> str:
    return say.plural("{n} card", "{n} cards", count)


def round_limit(say: Language, rules: Rules) -> str:
    if not rules.rounds:
        return say("No round limit")
    return say.plural("{n} round", "{n} rounds", rules.rounds)


def duration(say: Language, seconds: int) -> str:
    """In the largest unit that measures it whole."""
    if seconds % _MINUTE:
        return say.plural("{n} second", "{n} seconds", seconds)
    if seconds % _HOUR:
        return say.plural("{n} minute", "{n} minutes", seconds // _MINUTE)
    if seconds % _DAY:
        return say.plural("{n} hour", "{n} hours", seconds // _HOUR)
    return say.plural("{n} day", "{n} days", seconds // _DAY)


def month_name(say: Language, month: str) -> str:
    year, number = month.split("-")
    return say(_MONTHS[int(number) - 1], year=year)
