"""One player's card."""

from bot.engine.rules import Mode
from bot.engine.standing import Tally, Verdict
from bot.services.leaderboard import Entry
from bot.services.stats import Stats
from bot.store.results import PastGame
from bot.ui import art
from bot.ui.controls import ShareStats
from bot.ui.language import Language, phrase
from bot.ui.leaderboard_text import rating, record, record_legend
from bot.ui.markup import bold, dotted, lines, moment, paragraphs, plain, short_names, signed, small
from bot.ui.names import LEVELS, MODE_EMOJI, MODES, card_count, mode_heading, month_name
from bot.ui.screen import GOLD, Button, Embed, Picture, Screen

_VERDICTS = {
    Verdict.WIN: phrase("Beat {name}"),
    Verdict.LOSS: phrase("Lost to {name}"),
    Verdict.DRAW: phrase("Drew with {name}"),
}
_MONTHS_NAMED = 3
_COMPUTERS: dict[str, str] = {Mode.CLASSIC: MODES[Mode.CLASSIC]} | dict(LEVELS.items())


def stats(say: Language, card: Stats, *, can_attach: bool, is_shared: bool = False) -> Screen:
    against_them = {MODES[mode]: tally for mode, tally in card.against_them.items()}
    against_computer = {
        name: card.against_computer[key]
        for key, name in _COMPUTERS.items()
        if key in card.against_computer
    }
    tallies = [
        *(entry.standing.tally for entry in card.entries.values()),
        *against_them.values(),
        *against_computer.values(),
    ]
    chart = _chart(say, card) if can_attach else None
    text = paragraphs(
        _titles(say, card),
        *(_game(say, mode, entry, has_left=card.has_left) for mode, entry in card.entries.items()),
        _tallies(say, "🤺", say("You against them, ranked or not"), against_them),
        _tallies(say, "🤖", say("Against the computer"), against_computer),
        small(record_legend(say, tallies)) if any(each.draws for each in tallies) else None,
        _latest(say, card.recent),
        _chart_label(say, card.ratings) if chart else None,
    )
    embed = Embed(
        f"📊 {plain(card.player.name)}",
        text or say("No games here yet. Start one with `/war challenge` or `/war solo`."),
        GOLD,
        say("Has left the server") if card.has_left else None,
        picture=chart,
    )
    share = Button(say("Share"), ShareStats(card.player.id), "📣")
    return Screen(embed, ((share,),) if text and card.can_share and not is_shared else ())


def _titles(say: Language, card: Stats) -> str:
    months = [
        "👑 " + dotted(bold(month_name(say, title.month)), say(MODES[title.mode]))
        for title in card.months_won[:_MONTHS_NAMED]
    ]
    if earlier := len(card.months_won) - len(months):
        months.append("👑 " + say.plural("{n} earlier title", "{n} earlier titles", earlier))
    won = say.plural("{n} tournament won", "{n} tournaments won", card.tournaments_won)
    return lines(*months, f"🏆 {bold(won)}" if card.tournaments_won else None)


def _game(say: Language, mode: Mode, entry: Entry, *, has_left: bool) -> str:
    standing = entry.standing
    place = None if has_left else say("place {n}", n=entry.place)
    return lines(
        dotted(mode_heading(say, mode), place),
        dotted(
            say("Record {record}", record=record(standing.tally)),
            say("Rating {rating}", rating=rating(standing)) if mode is Mode.OPEN else None,
        ),
        say("Ranked streak {n} · Best {best}", n=standing.streak, best=standing.best_streak),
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


def _latest(say: Language, games: list[PastGame]) -> str | None:
    names = short_names(game.opponent for game in games if game.opponent)
    rows = []
    for game in games:
        name = names[game.opponent.id] if game.opponent else say("a former player")
        verdict = f"{MODE_EMOJI[game.mode]} {say(_VERDICTS[game.verdict], name=name)}"
        rows.append(
            dotted(verdict, None if game.counted else say("unranked"), moment(game.ended_at))
        )
    return lines(f"🕘 {bold(say('Latest games'))}", *rows) if rows else None


def _chart(say: Language, card: Stats) -> Picture | None:
    if not card.pictures or len(card.ratings) < 2:
        return None
    first, last = card.ratings[0], card.ratings[-1]
    alt = say("A chart of the rating, from {first} to {last}", first=first, last=last)
    return Picture(art.rating_chart, (card.ratings,), alt, slow=True)


def _chart_label(say: Language, ratings: tuple[int, ...]) -> str:
    """Says what the picture's two figures are, since it has no words."""
    return "📈 " + say.plural(
        "**Rating {rating}** · {change} in {n} game",
        "**Rating {rating}** · {change} in {n} games",
        len(ratings) - 1,
        rating=ratings[-1],
        change=signed(ratings[-1] - ratings[0]),
    )
