"""What an adapter provides to be a chat platform, and what it is given in return."""

from collections.abc import Mapping, Sequence
from datetime import datetime
from typing import Any, Protocol

from lifecycle.errors import TrackerError
from lifecycle.messaging.messages import Address, Incoming, Said, User
from lifecycle.messaging.reply import Reply

Payload = dict[str, Any]
Page = dict[str, Any]
"""As much of a reply as one call can send, as JSON."""


class PlatformUnavailable(Exception):
    """The call had no effect and may work later. The message holds no token or people's text."""

    def __init__(self, cause: str, retry_after: float | None = None) -> None:
        super().__init__(cause)
        self.retry_after = retry_after


class Undeliverable(Exception):
    """The platform refused, and would again."""


class OutcomeUnknown(Exception):
    """The request left, and no answer came back."""


class Intake(Protocol):
    """The service as one platform sees it. Each call is safe in any thread, and waits for no lock.

    Those that store something raise `OSError` if the disk will not take it.
    """

    def receive(self, key: str, channel: str, payload: Payload) -> None:
        """Stores the payload, unless `key` was seen before. Acknowledge only once this returns.

        Payloads with the same `channel` are worked on in order.
        """

    def is_tracked(self, channel: str, thread: str) -> bool:
        """Whether something in this thread was given to the bot to read."""

    def language(self, channel: str) -> str | None:
        """That of the place's tracker, if it has one."""

    def keeper_who_named(self, channel: str, app: str) -> str | None:
        """The user ID of the keeper who named this app as the place's note-taker, if one did."""

    def user(self, user_id: str) -> User | None:
        """As the platform last described them."""

    def user_known_as(self, kind: str, value: str) -> User | None:
        """The one whose `other_ids` held this."""

    def todo_changed(self, todo_id: str, key: str) -> None:
        """Has that TODO read, if it mirrors a task and `key` is new. Then acknowledge."""

    def count(self, name: str) -> None:
        """Adds one to a tally that outlives the process."""

    def tally(self, name: str) -> int: ...


class Platform(Protocol):
    """Any call that uses the network may raise `PlatformUnavailable`, and has a time limit."""

    @property
    def name(self) -> str:
        """Stored with accounts and places, so it never changes."""

    @property
    def language(self) -> str:
        """For a tracker that has none yet."""

    @property
    def is_connected(self) -> bool: ...

    def connect(self, intake: Intake) -> None:
        """Listens in threads of its own, and reconnects. Raises `TrackerError` for a bad token."""

    def disconnect(self) -> None:
        """Returns within three seconds."""

    def interpret(self, payload: Payload) -> Incoming | None:
        """Fetches all that a stored payload refers to. None if it asks for nothing."""

    def show_working(self, message: Incoming) -> None:
        """Shows that slow work has begun, if the platform can. Never raises."""

    def react(self, here: Address) -> None:
        """Answers thanks with a mark on the message that `here` answers, if it can."""

    def members(self, channel: str) -> Sequence[User] | None:
        """The people in the place, guests included. None if the platform will not list them."""

    def has_guests(self, channel: str) -> bool | None:
        """Whether an outsider could read it. Asked afresh. None if the platform will not say."""

    def chat_link(self, user: User) -> str | None:
        """An address that leads whoever opens it to their own chat with this user. No call."""

    def is_member(self, channel: str, user_id: str) -> bool | None:
        """Asked afresh. None if the platform will not say."""

    def read_thread(self, channel: str, thread: str, since: datetime) -> Sequence[Said] | None:
        """People's replies, oldest first. None if the platform will not give them."""

    def direct(self, user_id: str) -> Address:
        """The person's direct chat with the bot. Makes no call."""

    def in_group(self, channel: str, user_id: str) -> Address:
        """For a new message there, which this person has asked for. Makes no call."""

    def render(self, reply: Reply, language: str) -> list[Page]:
        """Pages within the platform's limits, in which people's text is only text."""

    def send(self, address: Address, page: Page, key: str) -> str | None:
        """Returns the new message's ID, or raises one of this module's three errors."""

    def was_sent(self, address: Address, key: str) -> bool | None:
        """Looks for the message that `send` was given this key for. None if it cannot tell."""

    def warnings(self) -> Mapping[str, TrackerError]:
        """What keepers should know, such as a quota running out. Each key is told once."""
