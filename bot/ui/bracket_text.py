"""A bracket in words: the games being played, who waits for one, and every result."""

from collections.abc import Callable, Iterator
from itertools import islice

from bot.engine.bracket import NOBODY, Bracket, Place, Seed
from bot.services.brackets import TournamentView
from bot.ui.language import Language
from bot.ui.markup import bold, dotted, plain_names

_NAME = 11  # two of them and their seeds fill a line of a phone
_PAGE_LINES = 72  # room for 64 games under their headings
_PAGE_LENGTH = 3950  # an embed's text holds 4,096, and the rest is for an opening line
_NAMES_A_LINE = 8
# A link to a message is 90 characters long and a thread's mention 22, which a big round needs.
_FIRST_CROWDED_GAME = 32


def round_name(say: Language, game: Place) -> str:
    """What the round of that game is called."""
    match 2 ** game.bit_length():
        case 2:
            return say("Final")
        case 4:
            return say("Semi-finals")
        case 8:
            return say("Quarter-finals")
        case players:
            return say("Round of {n}", n=players)


def table_number(game: Place) -> int | None:
    """In a big round the games go by number, as the bracket shows their threads' names."""
    return game - 2 ** (game.bit_length() - 1) + 1 if game >= _FIRST_CROWDED_GAME else None


def length(text: str) -> int:
    """By the strictest count, in which an emoji is two characters."""
    return len(text.encode("utf-16-le")) // 2


def entrant_names(say: Language, view: TournamentView) -> list[str]:
    """In the order of the entrants, and not yet safe to show."""
    return [
        player.name if player and not view.venue.nameless else say("Player {n}", n=number)
        for number, player in enumerate(view.tournament.entrants, start=1)
    ]


class BracketText:
    def __init__(self, say: Language, view: TournamentView, bracket: Bracket) -> None:
        self._say, self._view, self._bracket = say, view, bracket
        self._names = plain_names(*entrant_names(say, view), width=_NAME)

    def pages(self) -> list[str]:
        """What is live comes first, so only old results and an overflow of links are overleaf."""
        pages: list[list[str]] = [[]]
        room = _PAGE_LENGTH
        for heading, lines in self._sections():
            for number, line in enumerate(lines):
                if length(heading + line) + 3 > room or len(pages[-1]) >= _PAGE_LINES:
                    pages.append([])
                    room = _PAGE_LENGTH
                entry = f"\n{heading}\n{line}" if number == 0 or not pages[-1] else line
                pages[-1].append(entry)
                room -= length(entry) + 1
        return ["\n".join(page).strip() for page in pages]

    def road(self, seed: Seed) -> list[str]:
        """Each game that the player won against someone, from the first."""
        say, bracket = self._say, self._bracket
        won = (game for games in bracket.rounds for game in games if bracket.places[game] == seed)
        return [
            dotted(round_name(say, game), self._beat(game, loser))
            for game in won
            if (loser := bracket.loser(game))
        ]

    def _sections(self) -> Iterator[tuple[str, list[str]]]:
        say = self._say
        if not self._view.tournament.is_over:
            yield from self._by_round("⚔️", self._live)
            yield f"⏳ {bold(say('Waiting for an opponent'))}", list(self._waiting())
        yield from self._by_round("🏁", self._result)

    def _by_round(
        self, emoji: str, tell: Callable[[Place], str | None]
    ) -> Iterator[tuple[str, list[str]]]:
        for games in reversed(self._bracket.rounds):
            heading = f"{emoji} {bold(round_name(self._say, games[0]))}"
            yield heading, list(filter(None, map(tell, games)))

    def _live(self, game: Place) -> str | None:
        upper, lower = self._bracket.players(game)
        if not (upper and lower and (venue := self._view.tables.get(game))):
            return None
        pair = self._say("{host} vs {guest}", host=self._player(upper), guest=self._player(lower))
        if table_number(game) and venue.channel_id != self._view.venue.channel_id:
            return f"{pair} <#{venue.channel_id}>"
        return dotted(pair, venue.link and f"[{self._say('Watch')}]({venue.link})")

    def _waiting(self) -> Iterator[str]:
        bracket = self._bracket
        playing = {seed for game in bracket.pairings for seed in bracket.players(game)}
        waiting = map(self._player, sorted(bracket.survivors - playing))
        while some := list(islice(waiting, _NAMES_A_LINE)):
            yield ", ".join(some)

    def _result(self, game: Place) -> str | None:
        say, bracket = self._say, self._bracket
        winner, (upper, lower) = bracket.places[game], bracket.players(game)
        if winner == NOBODY and upper and lower:
            host, guest = self._player(upper), self._player(lower)
            return say("{host} and {guest} are both out", host=host, guest=guest)
        if not (winner and (loser := bracket.loser(game))):
            return None
        names = {"winner": self._player(winner, bold), "loser": self._player(loser)}
        if game in bracket.walkovers:
            return say("{winner} had a walkover against {loser}", **names)
        return say("{winner} beat {loser}", **names)

    def _beat(self, game: Place, loser: Seed) -> str:
        name = bold(self._names[loser - 1])
        if game in self._bracket.walkovers:
            return self._say("walkover against {name}", name=name)
        return self._say("beat {name}", name=name)

    def _player(self, seed: Seed, style: Callable[[str], str] = str) -> str:
        return f"`{seed}` {style(self._names[seed - 1])}"
