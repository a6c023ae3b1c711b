"""The real bot on real SQLite under simcord, and people who use it only through what they see."""

import asyncio
import re
import sqlite3
from contextlib import AsyncExitStack, asynccontextmanager, closing

import discord
import simcord
from simcord import interactions
from simcord.backend import serializers
from simcord.backend.models import Overwrite
from simcord.builders import ChannelHandle
from simcord.enums import OverwriteType

from bot.client import WarBot
from bot.demo import internals
from bot.store.database import open_database
from tests import overrides


class Seen:
    """A message as it looked at one moment."""

    def __init__(self, payload):
        self.payload = payload
        self.id, self.channel_id = int(payload["id"]), int(payload["channel_id"])
        self.is_private = bool(payload["flags"] & 64)
        self.attachments = payload["attachments"]
        self.controls = [each for row in payload["components"] for each in row["components"]]
        self.embed = embed = payload["embeds"][0] if payload["embeds"] else {}
        self.title, self.footer = embed.get("title", ""), embed.get("footer", {}).get("text", "")
        header, description = embed.get("author", {}).get("name"), embed.get("description")
        parts = payload["content"], header, self.title, description, self.footer
        self.text = "\n".join(filter(None, parts))

    def __repr__(self):
        return f"Seen({self.text!r}, {self.buttons})"

    @property
    def buttons(self):
        return [c["label"] for c in self.controls if c["type"] == 2 and not c.get("disabled")]

    @property
    def menu(self):
        return next((each for each in self.controls if each["type"] == 3), None)

    @property
    def ranks(self):
        """Those that a hand offers, lowest first, on its keys or in its menu."""
        if self.menu:
            return [each["label"].split()[0] for each in self.menu["options"]]
        return [label for label in self.buttons if re.fullmatch(r"10|[2-9JQKA]", label)]

    @property
    def round(self):
        return int(re.search(r"Round (\d+)", self.text)[1])

    @property
    def is_over(self):
        return "Rematch" in self.buttons


class Club:
    def __init__(self, path):
        self.path = path
        self.overrides = {}  # put into each interaction's payload, for what simcord cannot model
        self._running = AsyncExitStack()

    async def make_bot(self):
        async def sleep(seconds):
            await self.env.external_wait(asyncio.sleep(seconds), reason="pace")

        database = await self._running.enter_async_context(open_database(self.path))
        self.bot = WarBot(database, sleep=sleep)
        return self.bot

    async def stop(self):
        await self.bot.close()
        await self._running.aclose()

    async def restart(self, *, down_for=0, meanwhile=lambda: None):
        await self.stop()
        self.env.backend.advance_clock(down_for)
        meanwhile()
        await self.env.restart_bot(await self.make_bot())
        await self.wait(1)

    def person(self, name, *, guild=None, manager=False, bot=False):
        guild = guild or self.guild
        granted = discord.Permissions(manage_guild=True)
        roles = [guild.create_role("Manager", permissions=granted)] if manager else []
        return guild.add_member(
            self.env.create_user("user", global_name=name, bot=bot), roles=roles
        )

    def new_channel(self):
        return self.guild.create_text_channel("cards")

    def new_thread(self):
        thread = self.env.backend.create_thread(self.channel.id, "side table", self.ada.id)
        return ChannelHandle(self.env, self.guild, thread)

    def deny(self, **permissions):
        """Take permissions away from the bot in the main channel."""
        denied = discord.Permissions(**permissions).value
        overwrite = Overwrite(self.bot.user.id, OverwriteType.MEMBER, allow=0, deny=denied)
        self.env.backend.set_overwrite(self.channel.id, overwrite)

    async def settle(self):
        await self.env.settle(idle=0.001)

    async def wait(self, seconds):
        await self.env.advance_time(seconds)

    async def skip(self, seconds):
        """Like `wait`, but without running each tick on the way."""
        self.env.backend.advance_clock(seconds - 1)
        self.bot.get_cog("Clock")._heard_at += seconds - 1
        await self.wait(1)

    def sql(self, query, *values):
        with closing(sqlite3.connect(self.path)) as db, db:
            return db.execute(query, values).fetchall()

    def now(self, message):
        stored = self.env.backend.get_message(message.channel_id, message.id)
        return Seen(serializers.message_payload(self.env.backend, stored))

    def public_messages(self):
        return [self.now(each) for each in self._stored() if not each.is_ephemeral]

    def pings(self):
        """Who was notified by each message that notified anyone when it was posted."""
        sent = (call.json for call in self.env.http_requests if call.method == "POST")
        bodies = (body.get("data") or body for body in sent)
        users = ((body.get("allowed_mentions") or {}).get("users") for body in bodies)
        return [int(user) for each in users if each for user in each]

    def answer(self, result):
        """The last message that an interaction created, or else the one that it redrew."""
        assert result.acknowledged
        return self.now(result.followups[-1] if result.followups else result.response)

    async def slash(self, who, name, channel=None, **options):
        return self.answer(await who.slash(channel or self.channel, name, **options))

    def use(self, who, message, control, value=None):
        """Send a press without waiting, on `message` as given, which may be out of date."""
        data = {"custom_id": control["custom_id"], "component_type": control["type"]}
        backend = self.env.backend
        record, payload = interactions.base_payload(
            backend,
            type=3,
            channel_id=message.channel_id,
            guild_id=backend.get_channel(message.channel_id).guild_id,
            user_id=who.id,
            data=data | ({"values": [value]} if value else {}),
        )
        record.source_message_id = message.id
        backend.emit("INTERACTION_CREATE", payload | {"message": message.payload})
        return simcord.InteractionResult(self.env, record)

    async def press_together(self, people, message, label):
        button = next(c for c in message.controls if c.get("label", "").startswith(label))
        assert not button.get("disabled")
        results = [self.use(who, message, button) for who in people]
        await self.settle()
        return [self.answer(each) if each.response else self.now(message) for each in results]

    async def press(self, who, message, label):
        """Press on the message as it is now."""
        if label == "Flip":
            self.env.backend.advance_clock(0.5)  # nobody sees a new picture and presses sooner
        (answer,) = await self.press_together([who], self.now(message), label)
        return answer

    async def choose(self, who, hand, rank=None):
        """Pick a rank, by default the lowest, from `hand` as given."""
        place = hand.ranks.index(rank) if rank else 0
        if hand.menu:
            result = self.use(who, hand, hand.menu, hand.menu["options"][place]["value"])
        else:
            key = next(each for each in hand.controls if each["label"] == hand.ranks[place])
            result = self.use(who, hand, key)
        await self.settle()
        return self.answer(result)

    async def begin(self, host=None, guest=None, channel=None, **options):
        host, guest = host or self.ada, guest or self.bea
        invitation = await self.slash(host, "war challenge", channel, opponent=guest, **options)
        return await self.press(guest, invitation, "Accept")

    async def begin_open(self, host=None, guest=None, channel=None, **options):
        """The board and both hands."""
        people = host or self.ada, guest or self.bea
        board = await self.begin(*people, channel, mode="open", **options)
        return board, *[await self.press(who, board, "Pick a card") for who in people]

    async def resign(self, who, board):
        await self.press(who, await self.press(who, board, "Resign"), "Yes, resign")
        return self.now(board)

    async def defeat(self, winner, loser, channel=None, mode="classic", **options):
        """The quickest game that counts: one step, then a resignation."""
        if mode == "classic":
            board = await self.begin(winner, loser, channel, **options)
            await self.press(winner, board, "Flip")
        else:
            board, winners, losers = await self.begin_open(winner, loser, channel, **options)
            await self.choose(winner, winners, "K")
            await self.choose(loser, losers, "5")
        await self.skip(7)  # to stay under the limit on challenges a minute
        return await self.resign(loser, board)

    def _stored(self):
        return list(self.env.backend.messages[self.channel.id].values())


@asynccontextmanager
async def open_club(path):
    club = Club(path)
    internals.tune()
    club.env = env = simcord.Env(await club.make_bot(), shard_count=1, settle_timeout=60)
    try:
        await env.start()
        club.guild = env.create_guild()
        club.channel = club.new_channel()
        club.ada, club.bea, club.cy = map(club.person, ("Ada", "Bea", "Cy"))
        await club.wait(1)
        with overrides.overriding(lambda: club.overrides):
            yield club
    finally:
        await club.stop()
        await env.shutdown()
    assert not env.errors
