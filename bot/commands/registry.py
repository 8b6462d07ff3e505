"""What a command is, and where to find each."""

import inspect
import re
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from enum import Enum, StrEnum, auto
from functools import cached_property
from importlib import import_module
from typing import TYPE_CHECKING, Any, TypeVar, get_args

from bot.commands.arguments import DRAFT, ID, Argument
from bot.commands.index import stored_index
from lifecycle.messaging.reply import Reply
from lifecycle.scope import Rank

if TYPE_CHECKING:
    from bot.commands.context import Context

F = TypeVar("F", bound=Callable[..., object])

_MODULES = (
    "views",
    "edits",
    "search",
    "approvals",
    "people",
    "note_takers",
    "settings",
    "brief",
    "oversight",
    "meetings",
    "files",
    "follow_ups",
    "privacy",
    "erasure",
    "trackers",
    "todos",
    "brief_delivery",
    "sharing",
    "help",
)


class Topic(StrEnum):
    ITEMS = "Items"
    CHANGES = "Changes"
    MEETINGS = "Meetings"
    OVERSIGHT = "Oversight"
    FOLLOW_UPS = "Follow-ups"
    TEAM = "Team"
    DATA = "Data"


class RunMode(Enum):
    SHOWS = auto()  # runs outside any transaction, so may ask the platform
    CHANGES = auto()  # runs in the transaction that stores its answer
    STARTS = auto()  # likewise, and starts the tracker if there is none
    READS = auto()  # needs the agent, so in chat it waits its turn


@dataclass(frozen=True)
class Parameter:
    name: str
    kind: Any  # its type
    argument: Argument
    default: object

    @property
    def is_required(self) -> bool:
        return self.default is inspect.Parameter.empty


@dataclass(frozen=True, eq=False)
class Command:
    """A verb.

    Attributes:
        names: In English, then in Chinese. The first is the one that the command line has.
        run: Takes a `Context` and the arguments, and returns data. Its docstring is the help.
        present: Words that data. It is also given any argument that it names.
        role: The least that the sender must be. The rules on an item may ask for more.
        forms: How it is written in chat, if not as its name and then its arguments. In these
            patterns `<verb>` and `<an_argument>` stand for theirs, and a space for any gap.
        shows_if_bare: With no argument it only shows.
        is_private: In chat, the whole answer is for the sender alone.
        roams: It needs no one tracker.
        only_on: The platform that it is of use on, and so is listed on. Empty for any.
    """

    names: Sequence[str]
    run: Callable[..., object]
    present: Callable[..., Reply]
    topic: Topic | None  # None: help leaves it out
    role: Rank
    effect: RunMode
    forms: Sequence[str]
    shows_if_bare: bool
    is_private: bool
    roams: bool
    only_on: str

    @property
    def name(self) -> str:
        return self.names[0]

    @property
    def help(self) -> str:
        return (self.run.__doc__ or "").partition("\n")[0]

    @cached_property
    def parameters(self) -> list[Parameter]:
        """Those that people can type."""
        _, *rest = inspect.signature(self.run).parameters.values()
        return [
            Parameter(
                one.name, get_args(one.annotation)[0], one.annotation.__metadata__[0], one.default
            )
            for one in rest
            if hasattr(one.annotation, "__metadata__")
        ]

    @property
    def context(self) -> "type[Context]":
        """`ChatContext` for a command that only chat has."""
        kind: type[Context] = next(iter(inspect.signature(self.run).parameters.values())).annotation
        return kind


@dataclass(frozen=True)
class Call:
    command: Command
    arguments: Mapping[str, Any] = field(default_factory=dict)

    @property
    def effect(self) -> RunMode:
        is_bare = self.command.shows_if_bare and not any(self.arguments.values())
        return RunMode.SHOWS if is_bare else self.command.effect

    @property
    def changes(self) -> bool:
        return self.effect in (RunMode.CHANGES, RunMode.STARTS)

    @property
    def refs(self) -> list[str]:
        """The items that it names, as typed."""
        return self._typed(ID, "ref", "refs", "which", "anchors")

    @property
    def drafts(self) -> list[str]:
        return self._typed(DRAFT, "draft", "which")

    def _typed(self, pattern: str, *names: str) -> list[str]:
        given = (self.arguments.get(name) or () for name in names)
        typed = (one for words in given for one in ([words] if isinstance(words, str) else words))
        return [one for one in typed if re.fullmatch(pattern, one, re.IGNORECASE)]


_commands: dict[str, Command] = {}


def command(
    names: str,
    present: Callable[..., Reply],
    topic: Topic | None,
    role: Rank = Rank.GUEST,
    effect: RunMode = RunMode.SHOWS,
    *,
    forms: Sequence[str] = ("<usual>",),
    shows_if_bare: bool = False,
    is_private: bool = False,
    roams: bool = False,
    only_on: str = "",
) -> Callable[[F], F]:
    """Registers the function. `names` are parted by commas."""

    def register(run: F) -> F:
        named = names.split(", ")
        _commands[named[0]] = Command(
            named,
            run,
            present,
            topic,
            role,
            effect,
            forms,
            shows_if_bare,
            is_private,
            roams,
            only_on,
        )
        return run

    return register


def find(name: str) -> Command | None:
    """Loads only its module, if the index has it."""
    if name in stored_index():
        import_module(stored_index()[name].module)
    return _commands.get(name) or next((one for one in every_command() if one.name == name), None)


def call(name: str, /, **arguments: object) -> Call:
    found = find(name)
    if found is None:
        raise KeyError(name)
    return Call(found, arguments)


def every_command() -> list[Command]:
    modules = [import_module(f"bot.commands.{module}").__name__ for module in _MODULES]
    return sorted(_commands.values(), key=lambda one: modules.index(one.run.__module__))
