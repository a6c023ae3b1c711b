"""A server's settings, as its managers see them."""

from bot.engine.rules import Rules
from bot.engine.terms import MIN_RANKED_ROUNDS, is_too_short_to_rank
from bot.services.settings import AUTOMATIC, ServerSettings
from bot.ui.controls import StopAnnouncing
from bot.ui.language import Language
from bot.ui.markup import dotted, lines, paragraphs, small
from bot.ui.names import (
    ENDINGS,
    LANGUAGES,
    duration,
    mode_heading,
    month_name,
    round_limit,
)
from bot.ui.screen import Button, Embed, Screen


def house_rules(say: Language, settings: ServerSettings, *, can_announce: bool) -> Screen:
    house = settings.house
    language = say(LANGUAGES.get(house.language or AUTOMATIC, LANGUAGES[AUTOMATIC]))
    text = paragraphs(
        *(_defaults(say, rules) for rules in house.defaults),
        lines(
            "⏱️ " + say("{time} for each pick", time=duration(say, house.pick_seconds)),
            "🖼️ " + (say("Pictures are on") if house.pictures else say("Pictures are off")),
            "🌐 " + say("Language of boards: {language}", language=language),
            _announcing(say, settings, can_announce=can_announce),
        ),
        small(say("Change these with this command's options. Games under way keep their rules.")),
    )
    stop = Button(say("Stop announcing"), StopAnnouncing(), "🔕")
    return Screen(Embed(say("House rules"), text), ((stop,),) if house.announce else ())


def _defaults(say: Language, rules: Rules) -> str:
    warning = say(
        "⚠️ This turns ranking off: a game of fewer than {n} rounds is unranked.",
        n=MIN_RANKED_ROUNDS,
    )
    return lines(
        mode_heading(say, rules.mode),
        dotted(round_limit(say, rules), say(ENDINGS[rules.ending])),
        warning if is_too_short_to_rank(rules) else None,
    )


def _announcing(say: Language, settings: ServerSettings, *, can_announce: bool) -> str:
    if settings.house.announce is None:
        return "📣 " + say("Each month's podium is not announced")
    channel, missed = f"<#{settings.house.announce}>", settings.missed_month
    advice = say(
        "⚠️ I can't post there. Choose another channel with `announce`, or give me"
        " **View Channel** and **Send Messages** in it."
    )
    return lines(
        "📣 " + say("Each month's podium goes to {channel}", channel=channel),
        missed and say("⚠️ I couldn't post the podium of {month}.", month=month_name(say, missed)),
        None if can_announce else advice,
    )
