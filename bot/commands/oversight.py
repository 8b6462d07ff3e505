"""Commands for a leader's view: the agenda, attention and projects."""

from functools import partial
from typing import Annotated

from adapters.presenters.agenda import agenda_reply, waits_reply
from adapters.presenters.attention import attention_reply, pins_reply
from adapters.presenters.projects import grouped_reply, projects_reply
from bot.commands.arguments import ALL, ID, Argument, flag, several
from bot.commands.context import Context, OnBoard
from bot.commands.registry import RunMode, Topic, command
from lifecycle.domain.refs import standard_ref
from lifecycle.oversight.agenda import Agenda, agenda_of
from lifecycle.oversight.attention.pins import set_pins
from lifecycle.oversight.attention.showing import Showing, show_cards
from lifecycle.oversight.projects.grouping import Grouped, set_group
from lifecycle.oversight.projects.registry import PROJECT_ID, Registry, load_registry
from lifecycle.queries.board import Item
from lifecycle.queries.filters import OPEN_ITEMS, ItemFilter
from lifecycle.scope import Rank
from lifecycle.tasks import dependencies

_MOST_CARDS = 10  # in chat

Anchors = Annotated[list[str], several(f"{PROJECT_ID}|{ID}", "ID", "Such as C-003, t1 or PJ-2.")]
Waiter = Annotated[str, Argument("ID", "The item that waits.", ID)]
Needed = Annotated[list[str], several(ID, "NEEDED", "What it waits on.")]

for_members = partial(command, topic=Topic.OVERSIGHT, role=Rank.MEMBER)
for_keepers = partial(command, topic=Topic.OVERSIGHT, role=Rank.KEEPER, effect=RunMode.CHANGES)


@for_members("agenda, 议程, 会议议程", agenda_reply, is_private=True)
def agenda(
    context: Context,
    whole: Annotated[bool, flag("--all", "More than ten lines a section.", ALL)] = False,
) -> OnBoard[Agenda]:
    """Show what is about to break, with the quotes and a drafted ask for each."""
    board = context.board(OPEN_ITEMS)
    return OnBoard(board, agenda_of(context.scope, board))


@for_members("attention, 需关注, 关注", attention_reply, effect=RunMode.CHANGES, is_private=True)
def attention(
    context: Context,
    seen_too: Annotated[bool, flag("--all", "Also the cards seen before.", ALL)] = False,
) -> OnBoard[Showing]:
    """Show new trouble in projects and pinned items, once."""
    board = context.board()
    return OnBoard(
        board, show_cards(context.scope, board, _MOST_CARDS if context.in_chat else None)
    )


@for_members("projects, project, 项目, 项目列表", projects_reply)
def projects(context: Context) -> OnBoard[Registry]:
    """Show the projects that weekly reports gave, and what may belong together."""
    board = context.board()
    return OnBoard(board, load_registry(context.scope, board))


@for_keepers("pin, 置顶, 关注", partial(pins_reply, on=True))
def pin(context: Context, anchors: Anchors) -> list[str]:
    """Have trouble with these items raise attention."""
    return set_pins(context.scope, anchors, on=True)


@for_keepers("unpin, 取消置顶, 取消关注", partial(pins_reply, on=False))
def unpin(context: Context, anchors: Anchors) -> list[str]:
    """Take pins off items, or stop a project from raising attention."""
    return set_pins(context.scope, anchors, on=False)


@for_keepers("group, 归组", partial(grouped_reply, is_confirmed=True))
def group(context: Context, anchors: Anchors) -> Grouped:
    """Put items in a project, or together in a cluster."""
    return set_group(context.scope, anchors, is_confirmed=True)


@for_keepers("ungroup, 取消归组", partial(grouped_reply, is_confirmed=False))
def ungroup(context: Context, anchors: Anchors) -> Grouped:
    """Keep items out of a project or cluster."""
    return set_group(context.scope, anchors, is_confirmed=False)


_WAITS = r"<verb> <ref>[\s,，]*(?:on\s)?<refs>"


@for_members(
    "depend, 依赖",
    waits_reply,
    effect=RunMode.CHANGES,
    forms=[_WAITS, r"<ref> (?:(?:depends|waits)\son|依赖于?) <refs>"],
)
def depend(context: Context, ref: Waiter, refs: Needed) -> OnBoard[Item | None]:
    """Record that an item waits on others."""
    return _waits(context, ref, dependencies.depend(context.scope, ref, _without_on(refs)))


@for_members(
    "undepend, 取消依赖",
    waits_reply,
    effect=RunMode.CHANGES,
    forms=[_WAITS, r"<ref> (?:no\slonger\s(?:depends|waits)\son|不再?依赖于?) <refs>"],
)
def undepend(context: Context, ref: Waiter, refs: Needed) -> OnBoard[Item | None]:
    """Record that an item does not wait on others."""
    return _waits(context, ref, dependencies.undepend(context.scope, ref, _without_on(refs)))


def _without_on(refs: list[str]) -> list[str]:
    return [word for word in refs if word.lower() != "on"] or refs


def _waits(context: Context, ref: str, changed: list[str]) -> OnBoard[Item | None]:
    board = context.board(ItemFilter(refs=(standard_ref(ref),)))
    return OnBoard(board, board[ref] if changed else None)
