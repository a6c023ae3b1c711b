"""A simulated server where Alice and her friends play for the camera."""

from collections.abc import Sequence

from discord import Permissions
from simcord import Env, MemberActor, ResponseMessage
from simcord.backend.models import Overwrite
from simcord.enums import OverwriteType

from bot.client import WarBot
from bot.cogs.games import CHALLENGES_A_MINUTE
from bot.engine.seats import GUEST
from bot.ui import controls
from tools.screenshots.camera import Camera
from tools.screenshots.table import Table, answer


class Studio:
    def __init__(self, env: Env, bot: WarBot, camera: Camera, names: Sequence[str]) -> None:
        self.env, self.app, self._camera = env, bot.app, camera
        guild = env.create_guild()
        self.channel = guild.create_text_channel("war")
        admins = guild.create_role("Admins", permissions=Permissions(manage_guild=True))
        self.alice = guild.add_member(env.create_user(names[0]), roles=[admins])
        self.friends = [guild.add_member(env.create_user(name)) for name in names[1:]]
        self.bob = self.friends[0]

    def forbid_threads(self) -> None:
        """Keeps a slow game in the channel, where the camera is."""
        denied = Permissions(create_public_threads=True).value
        everyone = Overwrite(self.channel.guild.id, OverwriteType.ROLE, allow=0, deny=denied)
        self.env.backend.set_overwrite(self.channel.id, everyone)

    async def shoot(self, name: str, message: ResponseMessage) -> None:
        """Photograph that message as Alice sees it."""
        await self._camera.shoot(name, self.env, self.channel, self.alice, message)

    async def command(self, name: str, /, **options: object) -> ResponseMessage:
        return answer(await self.alice.slash(self.channel, name, **options))

    async def invite(self, host: MemberActor, guest: MemberActor, **options: object) -> Table:
        await self.env.advance_time(60 / CHALLENGES_A_MINUTE + 1)
        sent = await host.slash(self.channel, "war challenge", opponent=guest, **options)
        return Table(self.app, answer(sent), host, guest)

    async def start(self, *players: MemberActor, **options: object) -> Table:
        """A game that has been accepted: between Alice and Bob, unless others are named."""
        host, guest = players or (self.alice, self.bob)
        table = await self.invite(host, guest, **options)
        await table.press(controls.Accept, GUEST)
        return table

    async def solo(self, **options: object) -> Table:
        return Table(self.app, await self.command("war solo", **options), self.alice)
