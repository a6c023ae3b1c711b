from random import Random

from msgspec.structs import replace

from bot.engine.cards import Rank
from bot.engine.game import flip
from bot.engine.reveal import odds, odds_view
from tests.engine.tables import duel


def test_the_breakdown_ends_at_the_boards_figure_and_ignores_where_unseen_cards_lie():
    rng, game, wars = Random(1), duel().game, 0
    while game.unseen and not game.outcome:
        hidden = sorted(game.unseen)
        swap = dict(zip(hidden, rng.sample(hidden, len(hidden)), strict=True))

        def moved(pile, swap=swap):
            return tuple(swap.get(card, card) for card in pile)

        sides = (replace(s, hand=moved(s.hand), staked=moved(s.staked)) for s in game.sides)
        assert odds_view(replace(game, sides=tuple(sides))) == odds_view(game)
        assert odds_view(game).by_rank[Rank.TWO] == odds(game)
        game, wars = flip(game), wars + game.wars
    assert wars
