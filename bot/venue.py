"""Where a match is played, and how to reach its messages."""

from msgspec import Struct
from msgspec.structs import replace

from bot.engine.seats import Pair


class Token(Struct, frozen=True, array_like=True):
    """An interaction's key to its own messages."""

    value: str
    expires_at: float

    def __repr__(self) -> str:
        return f"Token(expires_at={self.expires_at})"


class MessageRef(Struct, frozen=True):
    message_id: int
    token: Token | None
    locale: str  # the reader's; a board uses its venue's instead

    def token_at(self, now: float) -> Token | None:
        return self.token if self.token and now < self.token.expires_at else None


class Access(Struct, frozen=True, omit_defaults=True):
    """What the bot may do in the channel, as of the last interaction there."""

    direct: bool = True  # it can edit there as itself, without a token
    attach: bool = True
    missing: tuple[str, ...] = ()  # permissions it needs and lacks, as discord.py names them


class Venue(Struct, frozen=True, omit_defaults=True):
    channel_id: int
    guild_id: int | None
    server_id: int | None  # the guild, if the bot is a member of it
    locale: str
    access: Access
    pictures: bool = True
    board: MessageRef | None = None
    hands: Pair[MessageRef | None] = (None, None)
    paused: bool = False  # Auto Play stopped because the board went out of reach
    nameless: bool = False  # the server's AutoMod objects to a player's name

    @property
    def link(self) -> str | None:
        if self.board is None:
            return None
        place = f"{self.guild_id or '@me'}/{self.channel_id}/{self.board.message_id}"
        return f"https://discord.com/channels/{place}"

    def is_board(self, message_id: int) -> bool:
        return self.board is not None and self.board.message_id == message_id

    def address_of(self, message_id: int) -> MessageRef | None:
        addresses = filter(None, (self.board, *self.hands))
        return next((each for each in addresses if each.message_id == message_id), None)

    def without(self, token: Token | None) -> "Venue":
        board, host, guest = (
            replace(each, token=None) if each and each.token == token else each
            for each in (self.board, *self.hands)
        )
        return replace(self, board=board, hands=(host, guest))

    def newest_token(self, now: float) -> Token | None:
        tokens = (address.token_at(now) for address in (self.board, *self.hands) if address)
        return max(filter(None, tokens), key=lambda token: token.expires_at, default=None)
