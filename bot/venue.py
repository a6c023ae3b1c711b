"""Where a match is played, and how to reach its messages. All of it is stored with the match."""

from enum import StrEnum

from msgspec import Struct
from msgspec.structs import replace

from bot.engine.seats import Pair, Seat, put

# Enough to tell each of them so, even when several are replaced in a row.
_RETIRED_KEPT = 3


class Token(Struct, frozen=True, array_like=True):
    """An interaction's key to its own messages."""

    value: str
    expires_at: float
    original_id: int | None = None  # the message that it reaches as `@original`

    def __repr__(self) -> str:
        return f"Token(expires_at={self.expires_at})"


class Retired(StrEnum):
    """Why a message no longer follows its match."""

    MOVED = "moved"  # a board, now posted further down
    REPLACED = "replaced"  # a hand, now opened again
    ASLEEP = "asleep"  # a hand whose token is running out


class MessageRef(Struct, frozen=True, omit_defaults=True):
    message_id: int
    token: Token | None
    locale: str  # the reader's; a board uses its venue's instead
    spare: Token | None = None  # the token before, as one whose answer was lost never works
    as_list: bool = False  # a hand that offers a menu instead of the keypad
    channel_id: int | None = None  # None for the venue's
    retired: Retired | None = None

    def tokens_at(self, now: float) -> list[Token]:
        return [each for each in (self.token, self.spare) if each and now < each.expires_at]


class Access(Struct, frozen=True, omit_defaults=True):
    """What the bot may do in the channel, as of the last interaction there."""

    direct: bool = True  # it can edit there as itself, without a token
    attach: bool = True
    missing: tuple[str, ...] = ()  # permissions it needs and lacks, as discord.py names them
    threads: bool = False  # it can start a thread there and post in it


class Press(Struct, frozen=True):
    """The message that a control was used on, or that was just posted."""

    ref: MessageRef
    access: Access
    at: float = 0  # by Discord's clock
    on_hand: bool = False


class Venue(Struct, frozen=True, omit_defaults=True):
    channel_id: int
    guild_id: int | None
    server_id: int | None  # the guild, if the bot is a member of it
    locale: str
    access: Access
    pictures: bool = True
    parent_id: int | None = None  # the channel that holds this one, if it is a public thread
    own_thread: bool = False  # the bot started this thread for the match
    board: MessageRef | None = None
    hands: Pair[MessageRef | None] = (None, None)
    retired: tuple[MessageRef, ...] = ()
    reminder: MessageRef | None = None  # the one that stands for a slow game
    bracket_link: str | None = None  # of the tournament that the match is part of
    paused: bool = False  # Auto Play stopped because the board went out of reach
    nameless: bool = False  # the server's AutoMod objects to a player's name

    @property
    def has_pictures(self) -> bool:
        return self.pictures and self.access.attach

    @property
    def link(self) -> str | None:
        return self.link_to(self.board) if self.board else None

    @property
    def messages(self) -> list[MessageRef]:
        """Every message that shows the match."""
        return [each for each in (self.board, *self.hands, *self.retired) if each]

    @property
    def signposts(self) -> list[MessageRef]:
        """The boards that the match left in the channel when it moved to its own thread."""
        moved = (each for each in self.retired if each.retired is Retired.MOVED)
        return [each for each in moved if self.own_thread and each.channel_id == self.parent_id]

    def link_to(self, ref: MessageRef) -> str:
        place = f"{self.guild_id or '@me'}/{ref.channel_id or self.channel_id}/{ref.message_id}"
        return f"https://discord.com/channels/{place}"

    def is_board(self, message_id: int) -> bool:
        return self.board is not None and self.board.message_id == message_id

    def is_private(self, ref: MessageRef) -> bool:
        return ref in self.hands or ref.retired in (Retired.REPLACED, Retired.ASLEEP)

    def find(self, message_id: int) -> MessageRef | None:
        return next((each for each in self.messages if each.message_id == message_id), None)

    def newest_token(self, now: float) -> Token | None:
        tokens = (token for ref in self.messages for token in ref.tokens_at(now))
        return max(tokens, key=lambda token: token.expires_at, default=None)

    def after(self, press: Press, seat: Seat) -> "Venue":
        """The message pressed is now that seat's hand, or the board unless there is a newer."""
        return self._with_hand(press.ref, seat) if press.on_hand else self._with_board(press)

    def with_hand_asleep(self, seat: Seat) -> "Venue":
        venue = replace(self, hands=put(self.hands, seat, None))
        return venue._retiring(self.hands[seat], Retired.ASLEEP)

    def in_thread(self, thread_id: int) -> "Venue":
        """Moved into a thread of its own. The old board stays where it is."""
        return replace(
            self,
            channel_id=thread_id,
            parent_id=self.channel_id,
            own_thread=True,
            access=Access(attach=self.access.attach),
        )

    def out_of_thread(self) -> "Venue":
        """Back in the channel that holds its own thread."""
        assert self.parent_id
        return replace(self, channel_id=self.parent_id, parent_id=None, own_thread=False)

    def without(self, message_id: int) -> "Venue":
        board, host, guest = (
            None if each and each.message_id == message_id else each
            for each in (self.board, *self.hands)
        )
        retired = tuple(each for each in self.retired if each.message_id != message_id)
        return replace(self, board=board, hands=(host, guest), retired=retired)

    def _with_hand(self, new: MessageRef, seat: Seat) -> "Venue":
        old = self.hands[seat]
        if old and old.message_id == new.message_id:
            return replace(self, hands=put(self.hands, seat, replace(new, spare=old.token)))
        return replace(self, hands=put(self.hands, seat, new))._retiring(old, Retired.REPLACED)

    def _with_board(self, press: Press) -> "Venue":
        new, old = press.ref, self.board
        if old and old.message_id > new.message_id:
            return self._retiring(new, Retired.MOVED)
        access = press.access if new.channel_id in (None, self.channel_id) else self.access
        venue = replace(self, board=new, access=access, paused=False)
        if old is None or old.message_id != new.message_id:
            return venue._retiring(old, Retired.MOVED)
        # Where the bot can edit as itself, that is the spare route.
        return venue if press.access.direct else replace(venue, board=replace(new, spare=old.token))

    def _retiring(self, ref: MessageRef | None, why: Retired) -> "Venue":
        in_use = {each.message_id for each in (self.board, *self.hands, ref) if each}
        kept = [each for each in self.retired if each.message_id not in in_use]
        retired = [*kept, replace(ref, retired=why)] if ref else kept
        lasting = [each for each in retired[:-_RETIRED_KEPT] if each in self.signposts]
        return replace(self, retired=(*lasting, *retired[-_RETIRED_KEPT:]))
