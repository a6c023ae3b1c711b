"""One player's card."""

from bot.engine.rules import Mode
from bot.engine.standing import Tally, Verdict
from bot.services.leaderboard import Entry
from bot.services.stats import Stats
from bot.store.results import PastGame
from bot.ui import art
from bot.ui.language import Language, phrase
from bot.ui.leaderboard import rating, record
from bot.ui.markup import SHORT_NAME, bold, dotted, lines, moment, paragraphs, plain
from bot.ui.names import LEVELS, MODE_EMOJI, MODES, card_count
from bot.ui.screen import GOLD, Embed, Picture, Screen

_VERDICTS = {
    Verdict.WIN: phrase("Beat {name}"),
    Verdict.LOSS: phrase("Lost to {name}"),
    Verdict.DRAW: phrase("Drew with {name}"),
}
_COMPUTERS: dict[str, str] = {Mode.CLASSIC: MODES[Mode.CLASSIC]} | dict(LEVELS.items())


def stats(say: Language, card: Stats, *, can_attach: bool) -> Screen:
    text = paragraphs(
        *(_game(say, mode, entry) for mode, entry in card.entries.items()),
        _tallies(
            say,
            "🤺",
            say("You against them"),
            {MODES[mode]: tally for mode, tally in card.against_them.items()},
        ),
        _tallies(
            say,
            "🤖",
            say("Against the computer"),
            {
                name: card.against_computer[key]
                for key, name in _COMPUTERS.items()
                if key in card.against_computer
            },
        ),
        lines(f"🕘 {bold(say('Latest games'))}", *(_past(say, game) for game in card.recent))
        if card.recent
        else None,
    )
    chart = None
    if can_attach and card.pictures and len(card.ratings) > 1:
        alt = say(
            "A chart of the rating, from {first} to {last}",
            first=card.ratings[0],
            last=card.ratings[-1],
        )
        chart = Picture(art.rating_chart, (card.ratings,), alt, slow=True)
    text = text or say("No games here yet. Start one with `/war challenge` or `/war solo`.")
    return Screen(Embed(f"📊 {plain(card.player.name)}", text, GOLD, picture=chart))


def _game(say: Language, mode: Mode, entry: Entry) -> str:
    standing = entry.standing
    return lines(
        dotted(f"{MODE_EMOJI[mode]} {bold(say(MODES[mode]))}", say("place {n}", n=entry.place)),
        dotted(
            say("Record {record}", record=record(standing.tally)),
            say("Rating {rating}", rating=rating(standing)) if mode is Mode.OPEN else None,
        ),
        say("Streak {n} · Best {best}", n=standing.streak, best=standing.best_streak),
        dotted(
            say("Wars won {n}", n=standing.wars_won),
            say("Biggest {pot}", pot=card_count(say, standing.biggest_pot))
            if standing.biggest_pot
            else None,
        ),
    )


def _tallies(say: Language, emoji: str, heading: str, tallies: dict[str, Tally]) -> str | None:
    rows = [f"{say(name)} {record(tally)}" for name, tally in tallies.items()]
    return lines(f"{emoji} {bold(heading)}", dotted(*rows)) if rows else None


def _past(say: Language, game: PastGame) -> str:
    name = plain(game.opponent, SHORT_NAME) if game.opponent else say("a former player")
    verdict = say(_VERDICTS[game.verdict], name=name)
    return dotted(f"{MODE_EMOJI[game.mode]} {verdict}", moment(game.ended_at))
