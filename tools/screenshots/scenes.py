"""What is played, and when the camera clicks. Each scene has a server to itself."""

from itertools import combinations
from random import Random

from bot.engine import moves
from bot.engine.cards import Rank
from bot.engine.outcome import Reason
from bot.engine.rules import Mode
from bot.engine.seats import GUEST, HOST
from bot.engine.terms import (
    FLIP_SECONDS,
    INVITATION_SECONDS,
)
from bot.ui import controls
from tools.screenshots.hands import close_finish, missed_picks, open_war, other_hands
from tools.screenshots.learning import odds, reviews
from tools.screenshots.studio import Studio
from tools.screenshots.table import Table, press
from tools.screenshots.tournaments import tournament

_OPEN = Mode.OPEN.value


async def classic_war(studio: Studio) -> None:
    table = await studio.invite(studio.alice, studio.bob)
    await studio.shoot("invitation", table.board)
    await table.press(controls.Accept, GUEST)
    await studio.shoot("first-board", table.board)
    await table.flip_until(lambda step: not step.wars)
    await studio.shoot("flip", table.board)
    await table.flip_until(lambda step: step.wars)
    await studio.shoot("war", table.board)
    await table.flip_until(lambda step: step.winner is not None)
    await studio.shoot("settled-war", table.board)
    await table.press(moves.AutoPlay)
    await studio.env.advance_time(10)
    await studio.shoot("auto-play", table.board)
    await table.press(moves.Skip)
    await studio.shoot("skip-asked", table.board)
    await table.press(moves.Skip, GUEST)
    await studio.shoot("result", table.board)
    await studio.shoot("verify", await table.press(controls.Verify))


async def double_war(studio: Studio) -> None:
    table = await studio.start()
    while not await table.flip_until(lambda step: step.wars == 2):
        table = await studio.start()
    await studio.shoot("double-war", table.board)
    await table.flip_until(lambda step: step.winner is not None)
    await studio.shoot("settled-double-war", table.board)


async def endings_by_the_cards(studio: Studio) -> None:
    likely_with: dict[Reason, dict[str, object]] = {
        Reason.LAST_CARD: {},
        Reason.SHORT: {},
        Reason.SIX_CARDS: {"ending": "six_cards"},
        Reason.ROUND_LIMIT: {"rounds": 26},
        Reason.SUDDEN_DEATH: {"rounds": 10},
    }
    for reason, options in likely_with.items():
        table = await studio.start(**options)
        while (await table.skip_to_end()).reason is not reason:
            table = await studio.start(**options)
        await studio.shoot(f"end-{reason.replace('_', '-')}", table.board)
    await studio.shoot("end-draw", (await _drawn_game(studio)).board)


async def endings_by_choice(studio: Studio) -> None:
    for name, seat in (("end-withdrawn", HOST), ("end-declined", GUEST)):
        table = await studio.invite(studio.alice, studio.bob)
        await table.press(moves.Decline, seat)
        await studio.shoot(name, table.board)

    table = await studio.start()
    await table.resign()
    await studio.shoot("end-called-off", table.board)

    table = await studio.start()
    await table.flip_until(lambda step: step.wars)
    await studio.shoot("confirmation", await table.press(controls.AskResign))
    await table.resign()
    await studio.shoot("end-resigned", table.board)

    table = await studio.start()
    await table.press(controls.Flip)
    question = await studio.command("war-admin end", member=studio.bob)
    await press(studio.alice, question, controls.EndGame)
    await studio.shoot("end-by-admin", table.board)


async def endings_by_the_clock(studio: Studio) -> None:
    wait = studio.env.advance_time
    table = await studio.invite(studio.alice, studio.bob)
    await wait(INVITATION_SECONDS + 1)
    await studio.shoot("end-expired", table.board)

    table, unplayed = await studio.start(), await studio.start(*studio.friends[1:3])
    await table.press(controls.Flip)
    await wait(FLIP_SECONDS + 1)
    await studio.shoot("end-played-out", table.board)
    await studio.shoot("end-abandoned", unplayed.board)


async def solo(studio: Studio) -> None:
    table = await studio.solo()
    await table.press(moves.AutoPlay)
    await studio.shoot("solo-auto-play", table.board)
    await table.resign()
    table = await studio.solo(level="hard")
    await studio.shoot("solo-first-board", table.board)
    await table.pick(HOST, Rank.TEN)
    await studio.shoot("solo-open", table.board)


async def text_only(studio: Studio) -> None:
    await studio.shoot("house-rules", await studio.command("war-admin settings", pictures=False))
    table = await studio.start()
    await table.flip_until(lambda step: not step.wars)
    await studio.shoot("text-flip", table.board)
    await table.flip_until(lambda step: step.wars)
    await studio.shoot("text-war", table.board)
    await table.skip_to_end()
    await studio.shoot("text-result", table.board)


async def standings(studio: Studio) -> None:
    await studio.shoot("empty-leaderboard", await studio.command("war leaderboard"))
    await studio.shoot("empty-stats", await studio.command("war stats"))
    await studio.command("war-admin settings", announce=studio.channel)
    members, random = [studio.alice, *studio.friends], Random(0)
    for pair in combinations(members, 2):
        await (await studio.start(*pair)).skip_to_end()
    for pair in [*combinations(members[:5], 2)] * 3:
        await (await studio.start(*pair, mode=_OPEN, rounds=26)).pick_to_end(random)
    studio.env.backend.advance_clock(31 * 24 * 3600)
    await studio.env.advance_time(10)
    await studio.shoot("announcement", studio.channel.last_message)
    for _ in range(2):
        table = await studio.start()
        await table.press(controls.Flip)
        await table.resign()
    await studio.shoot("end-thrown", table.board)
    await studio.shoot("leaderboard", overview := await studio.command("war leaderboard"))
    await studio.shoot("hall-of-fame", await press(studio.alice, overview, controls.ShowHall))
    await studio.shoot("leaderboard-page", await studio.command("war leaderboard", mode="classic"))
    last_month = await studio.command("war leaderboard", mode=_OPEN, period="last")
    await studio.shoot("last-month", last_month)
    await studio.shoot("stats", await studio.command("war stats"))
    await studio.shoot("rival-stats", await studio.command("war stats", player=studio.bob))
    short = await studio.command("war-admin settings", mode=_OPEN, rounds=20)
    await studio.shoot("house-rules-unranked", short)


async def several_games(studio: Studio) -> None:
    studio.forbid_threads()
    chen, dara, emeka = studio.friends[1:4]
    await studio.start(pace="slow")
    await studio.invite(studio.alice, chen)
    await studio.start(dara, emeka)
    await studio.solo()
    await studio.shoot("games", await studio.command("war games"))
    await studio.shoot("which-game", await studio.command("war resign"))


async def pages(studio: Studio) -> None:
    await studio.shoot("help", await studio.command("war help"))
    for mode in Mode:
        await studio.shoot(f"{mode}-rules", await studio.command("war rules", mode=mode.value))
    privacy = await studio.command("war privacy")
    await studio.shoot("privacy", privacy)
    await studio.shoot("delete-my-data", await press(studio.alice, privacy, controls.AskForget))
    await studio.shoot("refusal", await studio.command("war challenge", opponent=studio.alice))


async def _drawn_game(studio: Studio) -> Table:
    """Tie after tie, until both players run short together."""
    while True:
        table = await studio.start(mode=_OPEN)
        while await table.tie():
            pass
        if (await table.look()).table.result:
            return table
        await table.resign()


FOR_THE_DOCS = (classic_war, open_war, reviews, odds, standings, tournament)
ALL = (
    classic_war,
    double_war,
    open_war,
    other_hands,
    missed_picks,
    close_finish,
    endings_by_the_cards,
    endings_by_choice,
    endings_by_the_clock,
    solo,
    text_only,
    standings,
    reviews,
    odds,
    tournament,
    several_games,
    pages,
)
