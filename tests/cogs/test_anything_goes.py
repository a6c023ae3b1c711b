"""Anyone uses any control on any version of any message, through time, faults and restarts.

Run it at length with `pytest tests/cogs/test_anything_goes.py --actions 100000`.
"""

import random
import sqlite3
from collections import Counter, deque
from contextlib import closing
from types import SimpleNamespace

from msgspec import json

from bot.engine.cards import DECK
from bot.services.effects import view_of
from bot.store import matches, tournaments
from bot.store.matches import Snapshot
from bot.ui.board import board
from bot.ui.hand import hand
from tests.cogs.troubles import Troubles

COMMANDS = ["challenge"] * 8 + [
    "solo",
    "board",
    "games",
    "resign",
    "leaderboard",
    "stats",
    "rules",
    "privacy",
]


class Crowd:
    def __init__(self, club, rng, troubles):
        self.club, self.rng, self.troubles = club, rng, troubles
        self.people = [club.ada, club.bea, club.cy, club.person("Max", manager=True)]
        self.channels = [club.channel, club.new_channel(), club.new_thread()]
        self.versions = deque(maxlen=400)
        self.finished, self.tournaments = {}, {}
        self.uses = 0

    async def command(self):
        rng, name = self.rng, self.rng.choice(COMMANDS)
        who, options = rng.choice(self.people), {}
        if name in ("challenge", "solo"):
            options = {"mode": rng.choice(["classic", "open"]), "rounds": rng.choice([0, 3, 26])}
        if name == "challenge" and rng.random() < 0.5:
            options["opponent"] = rng.choice(self.people)
        if name == "challenge" and rng.random() < 0.15:
            options["pace"] = "slow"
        name = f"war {name}"
        if rng.random() < 0.02:
            who, name = self.people[-1], f"war-admin {rng.choice(['end', 'remove', 'reset'])}"
            options = {} if name.endswith("reset") else {"member": rng.choice(self.people)}
        return [await who.slash(rng.choice(self.channels), name, **options)]

    async def tournament(self):
        """Opened and joined at once, since a quorum would hardly ever gather by chance."""
        rng, club = self.rng, self.club
        options = {"mode": rng.choice(["classic", "open"]), "rounds": 3, "starts_in": 1}
        opened = await rng.choice(self.people).slash(
            rng.choice(self.channels), "war tournament", **options
        )
        notice = club.answer(opened)
        joining = (
            rng.sample(self.people, rng.choice([2, 3, 4, 4])) if "Join" in notice.buttons else []
        )
        return [opened, *await self.together(notice, joining)]

    async def turn_up(self):
        """Everyone presses Ready on some call, whether or not it is theirs."""
        backend = self.club.env.backend
        stored = (each for channel in backend.messages.values() for each in channel.values())
        calls = [each for each in stored if "tournament game is up" in each.content]
        return (
            await self.together(self.club.now(self.rng.choice(calls)), self.people) if calls else []
        )

    async def together(self, message, people):
        results = [self.club.use(who, message, message.controls[0]) for who in people]
        await self.club.settle()
        await self.club.wait(0.3)
        return results

    async def presses(self):
        """One to three at the same moment, mostly on what is recent so that games get somewhere."""
        rng, results = self.rng, []
        for _ in range(rng.choice([1, 1, 2, 3]) if self.versions else 0):
            age = int(rng.expovariate(1 / rng.choice([2, 2, 60]))) % len(self.versions)
            message = self.versions[-1 - age]
            control = rng.choice(message.controls[: rng.choice([1, 1, None])])
            value = rng.choice(control["options"])["value"] if "options" in control else None
            results.append(self.club.use(self.reader_of(message), message, control, value))
        await self.club.settle()
        if not all(result.acknowledged for result in results):
            await self.club.wait(0.3)  # behind a call that hangs
        return results

    def reader_of(self, message):
        """Anyone, but for a private message, which only one person has."""
        if not message.is_private:
            return self.rng.choice(self.people)
        reader_id = int(message.payload["interaction_metadata"]["user"]["id"])
        return next(each for each in self.people if each.id == reader_id)

    async def time_passes(self):
        await self.club.skip(self.rng.choice([2, 2, 2, 2, 30, 130, 700, 700, 50_000]))
        return []

    async def trouble(self):
        self.troubles.begin()
        return []

    async def restart(self):
        self.troubles.clock_error = 0  # at a real start, Discord tells the time
        await self.club.restart(down_for=self.rng.choice([0, 1000]))
        return []

    async def act(self):
        moves = self.presses, self.command, self.time_passes, self.trouble, self.restart
        moves += self.tournament, self.turn_up
        results = await self.rng.choices(moves, [800, 110, 39, 15, 1, 10, 25])[0]()
        self.uses += len(results)
        calls = self.club.env.http_requests
        answers = Counter(call.path for call in calls if call.path.endswith("/callback"))
        assert list(answers.values()) == [1] * len(results)
        assert all(result.acknowledged for result in results)
        shown = (
            each for result in results for each in (result.response, *result.followups) if each
        )
        self.versions.extend(seen for seen in map(self.club.now, shown) if seen.controls)
        self.forget_the_past()

    def forget_the_past(self):
        """simcord keeps every call, event and picture, which a long run cannot afford."""
        backend = self.club.env.backend
        backend.transcript.clear()
        backend.http_requests.clear()

    async def check_that_messages_catch_up(self):
        """Once the faults stop, every message within reach shows what is stored."""
        club = self.club
        self.troubles.end()
        while club.bot.app.edits.behind_since():
            await club.skip(10)
        now = club.env.now().timestamp()
        with closing(sqlite3.connect(club.path)) as db:
            views = [
                view_of(matches.get(db, each)) for (each,) in club.sql("SELECT id FROM matches")
            ]
        for view in views:
            venue = view.venue
            wanted = [(venue.board, board(view))] if venue.board else []
            wanted += [
                (ref, hand(view, seat, ref))
                for seat, ref in enumerate(venue.hands)
                if ref and ref.tokens_at(now)
            ]
            for ref, screen in wanted:
                shown = club.now(
                    SimpleNamespace(
                        id=ref.message_id, channel_id=ref.channel_id or venue.channel_id
                    )
                )
                if "too late" not in shown.text:  # said once, in the answer to a stale tap
                    assert (shown.title, shown.embed["description"]) == (
                        screen.embed.title,
                        screen.embed.text,
                    )

    def check_the_brackets(self):
        """Each pairing has one live match, no other is live, and something is always due."""
        sql = self.club.sql
        rows = [
            json.decode(each, type=tournaments.TournamentRow)
            for (each,) in sql("SELECT snapshot FROM tournaments")
        ]
        live = {
            each
            for (each,) in sql(
                "SELECT id FROM matches WHERE kind = 'tournament' AND phase <> 'over'"
            )
        }
        assert live == {each for row in rows for each in row.matches.values()}
        timed = {
            each
            for (each,) in sql(
                "SELECT subject_id FROM timers WHERE kind IN ('time_out', 'start_tournament')"
            )
        }
        assert live <= timed
        for row in rows:
            held = row.tournament
            if held.is_over:
                self.tournaments[row.id] = held.called_off or ("won" if held.champion else "unwon")
            elif held.bracket:
                assert row.matches.keys() == set(held.bracket.pairings) != set()
            else:
                assert row.id in timed

    def check_the_books(self):
        self.check_the_brackets()
        sql = self.club.sql
        for match_id, stored in sql("SELECT id, snapshot FROM matches"):
            match = json.decode(stored, type=Snapshot).match
            if match.game:
                piles = (side.hand + side.won + side.staked for side in match.game.sides)
                assert tuple(sorted(card for pile in piles for card in pile)) == DECK
            if match.outcome or match_id in self.finished:
                assert self.finished.setdefault(match_id, match) == match
        assert not sql("SELECT match_id FROM results GROUP BY 1 HAVING count(*) > 2")
        assert not sql("""
            SELECT 1 FROM standings AS s WHERE period = 'all' AND wins + losses + draws <> (
                SELECT count(*) FROM results
                WHERE member_id = s.member_id AND mode = s.mode AND ranked AND NOT uncounted
            ) AND member_id IN (SELECT id FROM members WHERE user_id IS NOT NULL)
        """)
        assert not sql("""
            SELECT 1 FROM matches AS a JOIN matches AS b USING (channel_id, phase, kind)
            WHERE phase = 'playing' AND kind IN ('live', 'solo') AND a.id <> b.id
            AND (a.host_id IN (b.host_id, b.guest_id) OR a.guest_id = b.guest_id)
        """)


async def test_every_use_gets_one_answer_and_the_books_balance(club, request, monkeypatch):
    rng = random.Random(52)
    crowd = Crowd(club, rng, Troubles(club, monkeypatch, rng))
    club.deny(attach_files=True)
    await club.settle()
    crowd.forget_the_past()
    for number in range(request.config.getoption("actions")):
        await crowd.act()
        if number % 20 == 0:
            crowd.check_the_books()
        if number % 100 == 99:
            await crowd.check_that_messages_catch_up()
    crowd.check_the_books()
    endings = Counter(match.outcome.reason.value for match in crowd.finished.values())
    print(f"{crowd.uses} uses; endings: {dict(endings)}")
    print(f"tournaments: {dict(Counter(crowd.tournaments.values()))}")
    assert len(endings) >= 6
    assert "won" in crowd.tournaments.values()
