"""A knockout. Players are known by their seeds, and 1 is the favourite.

Places are numbered as in a heap: the champion's is 1, and place n is played for by those in
places 2n and 2n + 1. So a game is known by the place that its winner takes.
"""

from msgspec import Struct
from msgspec.structs import replace

from bot.engine.outcome import Outcome, Reason
from bot.engine.seats import Pair

MIN_PLAYERS, MAX_PLAYERS = 3, 128

Seed = int
Place = int

NOBODY: Seed = 0  # a bye, or what is left of a game that both players lost
FINAL: Place = 1

_NOBODY_CAME = (Reason.EXPIRED, Reason.ABANDONED)


class Bracket(Struct, frozen=True):
    places: tuple[Seed | None, ...]  # None until it is decided; there is no place 0
    withdrawn: frozenset[Seed] = frozenset()
    walkovers: frozenset[Place] = frozenset()  # won against an opponent who did not play

    @property
    def rounds(self) -> list[range]:
        """The games of each round, from the first to the final."""
        depth = len(self.places).bit_length() - 2
        return [range(2**level, 2 ** (level + 1)) for level in reversed(range(depth))]

    @property
    def pairings(self) -> list[Place]:
        """The undecided games whose players are both known."""
        games = (game for games in self.rounds for game in games)
        return [game for game in games if self.places[game] is None and all(self.players(game))]

    @property
    def is_over(self) -> bool:
        return self.places[FINAL] is not None

    @property
    def champion(self) -> Seed | None:
        return self.places[FINAL] or None

    @property
    def survivors(self) -> set[Seed]:
        undecided = (game for games in self.rounds for game in games if self.places[game] is None)
        seeds = (seed for game in undecided for seed in self.players(game))
        return {seed for seed in (*seeds, self.champion) if seed} - self.withdrawn

    def players(self, game: Place) -> Pair[Seed | None]:
        return self.places[2 * game], self.places[2 * game + 1]

    def loser(self, game: Place) -> Seed | None:
        """Whom the winner of that game put out, if it has a winner who had an opponent."""
        upper, lower = self.players(game)
        if not (self.places[game] and upper and lower):
            return None
        return lower if self.places[game] == upper else upper


def draw(size: int) -> Bracket:
    """Keep the top seeds apart for as long as can be, and give them the byes."""
    order = [1]
    while len(order) < size:
        order = [each for seed in order for each in (seed, 2 * len(order) + 1 - seed)]
    entries = (seed if seed <= size else NOBODY for seed in order)
    return _pass_byes(Bracket((*[None] * len(order), *entries)))


def record(bracket: Bracket, game: Place, outcome: Outcome) -> Bracket:
    """Enter how a match ended, with the upper player as its host.

    After a draw, or an ending that was no player's doing, the game is still to be played.
    """
    if game not in bracket.pairings:
        return bracket
    if outcome.winner is None:
        both_out = outcome.reason in _NOBODY_CAME
        return _pass_byes(_fill(bracket, game, NOBODY)) if both_out else bracket
    winner = bracket.players(game)[outcome.winner]
    return _pass_byes(_fill(bracket, game, winner, walkover=outcome.reason is Reason.WALKOVER))


def withdraw(bracket: Bracket, seed: Seed) -> Bracket:
    """Whoever meets that player from now on has a walkover."""
    if bracket.is_over or seed not in bracket.survivors:
        return bracket
    return _pass_byes(replace(bracket, withdrawn=bracket.withdrawn | {seed}))


def _fill(bracket: Bracket, game: Place, seed: Seed | None, *, walkover: bool = False) -> Bracket:
    places = (*bracket.places[:game], seed, *bracket.places[game + 1 :])
    walkovers = bracket.walkovers | {game} if walkover else bracket.walkovers
    return replace(bracket, places=places, walkovers=walkovers)


def _pass_byes(bracket: Bracket) -> Bracket:
    """Decide every game that has fewer than two to play it."""
    for games in bracket.rounds:
        for game in games:
            players = bracket.players(game)
            if bracket.places[game] is not None or None in players:
                continue
            present = [seed for seed in players if seed and seed not in bracket.withdrawn]
            if not present:
                bracket = _fill(bracket, game, NOBODY)
            elif len(present) == 1:
                bracket = _fill(bracket, game, present[0], walkover=all(players))
    return bracket
