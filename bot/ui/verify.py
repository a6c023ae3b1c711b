"""All that is needed to check a finished deal. docs/fairness.md has the script that reads it."""

from bot.engine.rules import Mode
from bot.engine.seats import SEATS
from bot.errors import Refusal, RefusalReason
from bot.services.effects import MatchView
from bot.ui.markup import bold, cards, lines, paragraphs, small
from bot.ui.match_text import MARKS, MatchText
from bot.ui.screen import Screen


def proof(view: MatchView, locale: str) -> Screen:
    """Not an embed, because a phone copies only a message's own text."""
    if (result := view.table.result) is None or view.table.play is None:
        raise Refusal(RefusalReason.UNKNOWN_CONTROL)
    words = MatchText(view, locale)
    say = words.say
    values = (
        (say("Fingerprint"), view.table.fingerprint),
        (say("Secret"), result.secret),
        (say("Salt"), result.salt),
    )
    if words.terms.rules.mode is Mode.CLASSIC:
        decks = (
            f"{MARKS[seat]} {bold(words.names[seat])}\n{cards(result.decks[seat])}"
            for seat in SEATS
        )
        deal = lines(say("The decks as dealt, top card first:"), *decks)
    else:
        deal = say("Open War always deals red against black. The secret chose the face-down cards.")
    explanation = say(
        "The fingerprint was shown before the first card, and only this secret has it."
        " To check, paste this message into the script in the bot's `docs/fairness.md`."
    )
    listed = lines(*(f"{bold(name)}\n`{value}`" for name, value in values))
    return Screen(content=paragraphs(listed, lines(deal, small(explanation))))
