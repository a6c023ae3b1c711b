"""Where the percentage on a Classic War board comes from."""

from bot.engine.cards import Rank
from bot.engine.odds import percent
from bot.engine.seats import GUEST, HOST
from bot.engine.views import OddsView, Play
from bot.ui.language import Language, phrase
from bot.ui.markup import bold, dotted, lines, paragraphs, ranks, signed, small
from bot.ui.match_text import MARKS, MatchText
from bot.ui.screen import FELT, Embed, Screen

# Each group of ranks, by its lowest.
_GROUPS = {
    Rank.ACE: phrase("Aces"),
    Rank.KING: phrase("Kings"),
    Rank.QUEEN: phrase("Queens"),
    Rank.TWO: phrase("Jacks and below"),
}


def odds_page(words: MatchText, view: OddsView) -> Screen:
    say, play = words.say, words.view.table.play
    assert play
    text = paragraphs(
        words.tallies_with_odds(play, view.by_rank[Rank.TWO]),
        _sum(words, view) if any(view.known) else None,
        _known(say, play, view),
    )
    footer = say("Uses only the cards shown so far, never the order of a deck.")
    title = "📊 " + dotted(say("Odds"), say("Round {n}", n=play.round))
    return Screen(Embed(title, text, FELT, words.header(), footer))


def _sum(words: MatchText, view: OddsView) -> str:
    """From the favourite's side. Each line is a gap between rounded figures, so they add up."""
    say, seat = words.say, HOST if view.by_rank[Rank.TWO] >= 0.5 else GUEST

    def shown(chance: float) -> int:
        return percent(chance) if seat == HOST else 100 - percent(chance)

    so_far = shown(view.by_count)
    rows = [f"`{so_far:>3}%` {say('By the number of cards alone')}"]
    for lowest, name in _GROUPS.items():
        before, so_far = so_far, shown(view.by_rank[lowest])
        change = signed(so_far - before) if so_far != before else "0"
        rows.append(f"`{change:>3}%` {say(name)}")
    heading = say("Why {name} has {percent}%", name=words.names[seat], percent=so_far)
    why = say("High cards help whoever has more than their share. Low ones weaken a deck.")
    return lines(bold(heading), *rows, small(why))


def _known(say: Language, play: Play, view: OddsView) -> str:
    if not any(view.known):
        return say("No card has been won yet, so the chances are even.")
    holdings = (
        f"{MARKS[seat]} {ranks(reversed(pile))}" for seat, pile in enumerate(view.known) if pile
    )
    unseen = say.plural("{n} card is still unseen.", "{n} cards are still unseen.", view.unseen)
    return lines(
        bold(say("Known to hold")),
        *holdings,
        small(unseen) if view.unseen else None,
        small(say("The tied cards are on the table.")) if play.wars else None,
    )
