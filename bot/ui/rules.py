"""How to play, on one screen of a phone."""

from bot.engine.rules import Mode
from bot.engine.terms import ABSENCES_TO_FORFEIT, FLIP_SECONDS
from bot.store.servers import HouseRules
from bot.ui import controls
from bot.ui.language import Language, phrase
from bot.ui.markup import lines, paragraphs, small
from bot.ui.names import ENDING_RULES, MODE_EMOJI, MODES, duration, round_limit
from bot.ui.screen import Button, Embed, Screen

_RULES = {
    Mode.CLASSIC: (
        phrase(
            "You each get half of a shuffled deck. **Flip** turns both top cards, and the higher"
            " takes both. Aces are high."
        ),
        phrase(
            "**A tie is a war:** three cards face down each, then one face up. The higher of those"
            " takes all ten. Fewer than four cards left loses the game."
        ),
    ),
    Mode.OPEN: (
        phrase(
            "You each hold two of every rank. Both **pick a card** in secret, and the higher"
            " takes both. **A 2 beats an Ace**, and loses to the rest."
        ),
        phrase("Cards you win wait in a pile, which you pick up when your hand runs out."),
        phrase(
            "**A tie is a war:** three random cards face down each, and the better next pick takes"
            " all ten. Fewer than four cards left loses the game."
        ),
    ),
}


def rules_page(say: Language, mode: Mode, house: HouseRules) -> Screen:
    rules = house.default(mode)
    defaults = lines(
        say("Unless the challenge says otherwise:"),
        f"🏁 {say(ENDING_RULES[rules.ending])}",
        f"🔁 {round_limit(say, rules)}",
        f"⏱️ {_clock(say, mode, house)}",
        small(say("At a round limit, most cards wins. If it's 26 each, one more round decides.")),
    )
    others = tuple(
        Button(say(MODES[each]), controls.ShowRules(each), MODE_EMOJI[each])
        for each in Mode
        if each is not mode
    )
    text = paragraphs(*map(say, _RULES[mode]), defaults)
    return Screen(Embed(f"{MODE_EMOJI[mode]} {say(MODES[mode])}", text), (others,))


def _clock(say: Language, mode: Mode, house: HouseRules) -> str:
    if mode is Mode.CLASSIC:
        idle = duration(say, FLIP_SECONDS)
        return say("After {time} without a flip, the game plays itself out", time=idle)
    return say(
        "{time} for each pick, or it is made at random. Miss {n} in a row and you forfeit",
        time=duration(say, house.pick_seconds),
        n=ABSENCES_TO_FORFEIT,
    )
