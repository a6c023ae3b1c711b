"""What a member sees and what a member does. Ids are text, as they outgrow JavaScript's numbers."""

from typing import NotRequired, TypedDict

from msgspec import Struct


class Component(TypedDict):
    """A button or a menu, as Discord sends it. The page reads more fields than these."""

    custom_id: NotRequired[str]
    label: NotRequired[str]
    disabled: NotRequired[bool]


class Attachment(Struct):
    url: str
    alt: str | None
    width: int
    height: int


class Message(Struct):
    id: str
    channel_id: str
    author_id: str
    sent_at: float
    changed_at: float
    content: str
    embeds: list[dict[str, object]]
    pictures: list[Attachment]
    rows: list[list[Component]]
    mentions: list[str]
    is_private: bool
    is_loading: bool
    asker_id: str | None  # whose command or press it answers
    command: str | None
    thread_id: str | None  # of the thread that it announces

    def is_visible_to(self, member_id: str) -> bool:
        return not self.is_private or self.asker_id == member_id


class Channel(Struct):
    id: str
    name: str
    topic: str | None
    parent_id: str | None
    is_archived: bool


class CommandOption(Struct):
    name: str
    description: str
    required: bool
    choices: list[str]
    is_number: bool
    minimum: int | None
    maximum: int | None


class Command(Struct):
    name: str
    description: str
    options: list[CommandOption]


class Member(Struct):
    id: str
    name: str
    role: str | None


class View(Struct):
    """All that the page shows to one seat."""

    now: int
    is_skipping: bool
    seat_id: str
    seat_ids: list[str]
    members: list[Member]
    channels: list[Channel]
    messages: list[Message]
    commands: list[Command]
    user_commands: list[str]


class Say(Struct, tag=True):
    channel_id: str
    text: str


class Run(Struct, tag=True):
    channel_id: str
    command: str
    options: dict[str, str] = {}


class RunOnMember(Struct, tag=True):
    channel_id: str
    command: str
    member_id: str


class Click(Struct, tag=True):
    channel_id: str
    message_id: str
    custom_id: str
    choice: str | None = None  # from a menu


class SkipAhead(Struct, tag=True):
    pass


Action = Say | Run | RunOnMember | Click | SkipAhead
