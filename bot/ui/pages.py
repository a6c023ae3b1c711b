"""Pages to read: the rules, the house rules, and what is stored."""

from discord import ButtonStyle

from bot.engine.rules import Mode, Rules
from bot.store.servers import HouseRules
from bot.ui import controls
from bot.ui.language import Language, phrase
from bot.ui.markup import bold, dotted, lines, paragraphs, small
from bot.ui.names import ENDINGS, MODE_EMOJI, MODES, duration, round_limit
from bot.ui.screen import Button, Embed, Screen

_RULES = {
    Mode.CLASSIC: (
        phrase(
            "You each get half of a shuffled deck. **Flip** turns both top cards, and the higher"
            " takes both. Aces are high."
        ),
        phrase(
            "**A tie is a war:** three cards face down each, then one face up. The winner takes"
            " all ten."
        ),
        phrase(
            "Win by taking every card, or when your opponent has fewer than four left for a war."
        ),
        phrase(
            "**Auto Play** flips for you. The odds weigh the cards shown so far, Aces most of all."
        ),
    ),
    Mode.OPEN: (
        phrase(
            "You each hold two of every rank. Both **pick a card** in secret, and the higher"
            " takes both. **A 2 beats an Ace**, and loses to the rest."
        ),
        phrase("Cards you win wait in a pile, which you pick up when your hand runs out."),
        phrase(
            "**A tie is a war:** three random cards face down each, then you both pick again."
            " Fewer than four cards left loses."
        ),
        phrase("Win by taking every card or, with the Six cards ending, all but six."),
    ),
}


def rules(say: Language, mode: Mode) -> Screen:
    limit = say("At a round limit, most cards wins. If it's 26 each, one more round decides.")
    seal = say("🔒 seals the deal before you play. The result reveals its secret as proof.")
    text = paragraphs(*map(say, _RULES[mode]), lines(small(limit), small(seal)))
    others = tuple(
        Button(say(MODES[each]), controls.ShowRules(each), MODE_EMOJI[each])
        for each in Mode
        if each is not mode
    )
    return Screen(Embed(f"{MODE_EMOJI[mode]} {say(MODES[mode])}", text), (others,))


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


def privacy(say: Language, *, blocking: bool) -> Screen:
    text = paragraphs(
        say(
            "I store your Discord id and display name, your games, and your results in each"
            " server. I can't read your messages."
        ),
        say(
            "A finished game's cards are deleted after 30 days, and a server's standings 30 days"
            " after I'm removed from it."
        ),
        say("🚫 Nobody can challenge you by name.")
        if blocking
        else say("✅ Anyone can challenge you."),
        small(
            say("For anything else, or to report a problem, write to the contact in my profile.")
        ),
    )
    row = (
        Button(
            say("Allow challenges") if blocking else say("Block challenges"),
            controls.Block(not blocking),
        ),
        Button(say("Delete my data"), controls.AskForget(), style=ButtonStyle.danger),
    )
    return Screen(Embed(say("Your data"), text), (row,))
