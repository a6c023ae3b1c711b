"""How to play."""

from bot.engine.rules import Mode
from bot.ui import controls
from bot.ui.language import Language, phrase
from bot.ui.markup import lines, paragraphs, small
from bot.ui.names import MODE_EMOJI, MODES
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


def rules_page(say: Language, mode: Mode) -> Screen:
    limit = say("At a round limit, most cards wins. If it's 26 each, one more round decides.")
    seal = say("🔒 seals the deal before you play. The result reveals its secret as proof.")
    text = paragraphs(*map(say, _RULES[mode]), lines(small(limit), small(seal)))
    others = tuple(
        Button(say(MODES[each]), controls.ShowRules(each), MODE_EMOJI[each])
        for each in Mode
        if each is not mode
    )
    return Screen(Embed(f"{MODE_EMOJI[mode]} {say(MODES[mode])}", text), (others,))
