"""Who gives a command, on which tracker, and from where."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Generic, TypeVar

from adapters.presenters.language import Language
from lifecycle.errors import TrackerError
from lifecycle.queries.board import Board, read_board
from lifecycle.queries.filters import NO_ITEMS, ItemFilter
from lifecycle.scope import Scope
from storage.database import Database
from storage.models.chat import Account
from storage.models.tracker import Source, Task

if TYPE_CHECKING:
    from lifecycle.agent.work_item import TaskAgent
    from lifecycle.messaging.messages import Incoming
    from lifecycle.messaging.platform import Platform
    from lifecycle.people.access import Access

T = TypeVar("T")


@dataclass(frozen=True)
class OnBoard(Generic[T]):
    """A result, with the items and people that it refers to."""

    board: Board
    value: T


@dataclass(kw_only=True)
class Context:
    """What every command is given.

    Attributes:
        mentioned: The accounts that the message @mentions, by name.
        in_view: The IDs in the thread, or in what the bot last showed the sender.
        page: Of a list, for an MCP host. Chat has the first alone, and the command line no pages.
    """

    access: "Access"
    agent: Callable[[], "TaskAgent"]
    say: Language
    follows_tracker: bool = False  # it had no language yet, so `say` gives way to the one it gets
    in_chat: bool = False
    platform_name: str = ""
    found_scope: Scope | None = None
    mentioned: Mapping[str, Account] = field(default_factory=dict)
    in_view: Sequence[str] = ()
    page: int | None = None

    @property
    def is_paged(self) -> bool:
        return self.in_chat or self.page is not None

    @property
    def database(self) -> Database:
        return self.access.base.database

    @property
    def scope(self) -> Scope:
        if self.found_scope is None:
            raise TrackerError("Nothing is tracked here yet. Give me minutes, or a promise.")
        return self.found_scope

    @property
    def mentions(self) -> dict[str, int]:
        return {name: account.id for name, account in self.mentioned.items()}

    def board(self, wanted: ItemFilter = NO_ITEMS, *or_else: ItemFilter) -> Board:
        return read_board(self.scope, wanted, *or_else)


@dataclass(kw_only=True)
class ChatContext(Context):
    """One message from a platform."""

    platform: "Platform"
    item_id: int  # in the inbox
    message: "Incoming"
    account: Account
    thread: list[Source] = field(default_factory=list)  # what the message replies to
    thread_tasks: list[Task] = field(default_factory=list)
    other_scopes: Sequence[Scope] = ()  # in a direct chat: those that a question covers too
    groups: list[Scope] | None = None  # the sender's trackers, once they have been looked up
    is_reply: bool = False  # in a tracked thread, or to a message of the bot's about items
    is_command: bool = False
    names_tracker: bool = False  # by its number
    claims_tracker: bool = False  # it had no keeper before this message
    is_private: bool = False  # the whole answer is for the sender alone
    roams: bool = False  # the answer is about no one tracker

    @property
    def key(self) -> str:
        """The same for every edit of the message."""
        return f"{self.platform.name}:{self.message.place.id}:{self.message.id}"
