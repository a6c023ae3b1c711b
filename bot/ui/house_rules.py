"""A server's settings."""

from bot.engine.rules import Rules
from bot.store.servers import HouseRules
from bot.ui.language import Language
from bot.ui.markup import bold, dotted, lines, paragraphs, small
from bot.ui.names import ENDINGS, MODE_EMOJI, MODES, duration, round_limit
from bot.ui.screen import Embed, Screen


def house_rules(say: Language, house: HouseRules) -> Screen:
    def defaults(rules: Rules) -> str:
        return lines(
            f"{MODE_EMOJI[rules.mode]} {bold(say(MODES[rules.mode]))}",
            dotted(round_limit(say, rules), say(ENDINGS[rules.ending])),
        )

    text = paragraphs(
        *map(defaults, house.defaults),
        lines(
            "⏱️ " + say("{time} for each pick", time=duration(say, house.pick_seconds)),
            "🖼️ " + (say("Pictures are on") if house.pictures else say("Pictures are off")),
        ),
        small(say("Change these with this command's options. Games under way keep their rules.")),
    )
    return Screen(Embed(say("House rules"), text))
