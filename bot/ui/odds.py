"""Where the percentage on a Classic War board comes from."""

from bot.engine.cards import Pile, Rank, rank_of
from bot.engine.odds import percent
from bot.engine.seats import GUEST, HOST, SEATS
from bot.engine.views import OddsView, Play
from bot.ui.language import Language, phrase
from bot.ui.markup import bold, dotted, lines, paragraphs, small
from bot.ui.match_text import MARKS, MatchText
from bot.ui.screen import FELT, Embed, Screen

# Each group of ranks, by its lowest.
_GROUPS = {
    Rank.ACE: phrase("Aces"),
    Rank.KING: phrase("Kings"),
    Rank.QUEEN: phrase("Queens"),
    Rank.TWO: phrase("Jacks and below"),
}


def odds(words: MatchText, play: Play, view: OddsView) -> Screen:
    say = words.say
    chance = percent(view.by_rank[Rank.TWO])
    host, guest = (say("{percent}% to win", percent=each) for each in (chance, 100 - chance))
    text = paragraphs(words.tallies(play, host, guest), _sum(say, view), _known(say, view))
    footer = say("Uses only the cards shown so far, never the order of a deck.")
    title = "📊 " + dotted(say("Odds"), say("Round {n}", n=play.round))
    return Screen(Embed(title, text, FELT, words.header(), footer))


def _sum(say: Language, view: OddsView) -> str:
    """From the favourite's side. Each line is a gap between rounded figures, so they add up."""
    seat = HOST if view.by_rank[Rank.TWO] >= 0.5 else GUEST

    def theirs(chance: float) -> int:
        return percent(chance) if seat == HOST else 100 - percent(chance)

    so_far = theirs(view.by_count)
    rows = [f"`{so_far:>3}%` {say('From the count alone')}"]
    for lowest, name in _GROUPS.items():
        before, so_far = so_far, theirs(view.by_rank[lowest])
        change = f"{so_far - before:+3}".replace("-", "−")
        rows.append(f"`{change}%` {say(name)}")
    heading = say("How {player} gets to {percent}%", player=MARKS[seat], percent=so_far)
    return lines(bold(heading), *rows)


def _known(say: Language, view: OddsView) -> str:
    holdings = (f"{MARKS[seat]} {_ranks(view.known[seat])}" for seat in SEATS if view.known[seat])
    unseen = say.plural("{n} card is still unseen.", "{n} cards are still unseen.", view.unseen)
    heading = bold(say("Known to hold")) if any(view.known) else None
    return lines(heading, *holdings, small(unseen) if view.unseen else None)


def _ranks(pile: Pile) -> str:
    return f"`{' '.join(rank_of(card).symbol for card in reversed(pile))}`"
