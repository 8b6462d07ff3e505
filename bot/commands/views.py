"""Commands that show items."""

from dataclasses import replace
from functools import partial
from typing import Annotated

from adapters.presenters import history, listing, people
from bot.commands.arguments import ALL, Argument, Ref, flag
from bot.commands.context import Context, OnBoard
from bot.commands.registry import Topic, command
from lifecycle.domain.refs import standard_ref
from lifecycle.queries.filters import ItemFilter, State
from lifecycle.queries.item_history import History, history_of
from lifecycle.queries.listing import ListQuery, filter_for

MOST_IN_CHAT = 25

_STATES: dict[object, str] = {
    State.LATE: "late|overdue|逾期",
    State.UNDATED: "undated|无日期",
    State.UNOWNED: "unowned|无人负责",
    State.UNANSWERED: "unanswered|未答复",
    State.DONE: "done|已完成",
    State.DROPPED: "dropped|已取消",
}


def _filter(metavar: str, about: str, option: str, labels: str) -> Argument:
    return Argument(metavar, about, option=option, labels=labels)


@command(
    "list, ls, status, open items, tracker, 列表, 清单",
    listing.list_reply,
    Topic.ITEMS,
    forms=["<verb> <closed_too>? <state>?", r"<verb> <state>?[\s:：]+(?:for\s|--owner\s)?<owner>"],
)
def list_items(
    context: Context,
    closed_too: Annotated[bool, flag("--all", "Also done and dropped items.", ALL)] = False,
    state: Annotated[
        State, Argument(help="Only items that are so.", option="--state", choices=_STATES)
    ] = State.OPEN,
    owner: Annotated[
        str, Argument("NAME", "Only this person's.", r"[^\s:,.;；]+(?: [^\s:,.;；]+)?", "--owner")
    ] = "",
    requester: Annotated[str, _filter("NAME", "Owed to this person.", "--for", "for|提出人")] = "",
    due: Annotated[
        str,
        _filter(
            "WHEN",
            "Due, or closed, then: this week, or 2026-03-02..2026-03-06.",
            "--due",
            "due|截止",
        ),
    ] = "",
    agreed: Annotated[str, _filter("WHEN", "Agreed then.", "--agreed", "agreed|约定于")] = "",
    words: Annotated[str, _filter("WORDS", "With these words.", "--about", "about|关于")] = "",
    refs: tuple[str, ...] = (),
) -> OnBoard[ItemFilter]:
    """List the open items, or those that you ask for."""
    state = State.ALL if closed_too and state is State.OPEN else state
    query = ListQuery(state, owner, requester, due, agreed, words, tuple(refs))
    wanted = _one_page(context, filter_for(context.scope, query, context.mentions, None))
    if refs and words:  # the items that an agent took for the topic, and any others with its words
        wanted, named = replace(wanted, refs=None), replace(wanted, words="")
        return OnBoard(context.board(wanted, _closed_too(named)), wanted)
    board = context.board(_closed_too(wanted) if refs else wanted)
    if owner and requester and context.in_chat and not board.items:
        anyones = replace(wanted, requester_ids=None)  # minutes seldom say whom work is for
        theirs = context.board(anyones).items
        if unstated := tuple(item.ref for item in theirs if item.task.requester_id is None):
            wanted = replace(anyones, refs=unstated)
            board = context.board(wanted)
    return OnBoard(board, wanted)


def _closed_too(wanted: ItemFilter) -> ItemFilter:
    return replace(wanted, state=State.ALL) if wanted.state is State.OPEN else wanted


@command("list in full, 完整列表", partial(listing.list_reply, whole=True), None)
def whole_list(context: Context) -> OnBoard[ItemFilter]:
    """List the open items that did not fit the first answer too."""
    return list_items(context)


@command("overdue, late, 逾期, 已逾期, 逾期的, 已逾期的", listing.list_reply, Topic.ITEMS)
def overdue(context: Context) -> OnBoard[ItemFilter]:
    """List the items that are late."""
    return list_items(context, state=State.LATE)


@command("who, who owes what, by person, 分工, 按人, 谁欠什么", people.by_person, Topic.ITEMS)
def who(context: Context) -> OnBoard[None]:
    """List the open items by person."""
    return OnBoard(context.board(_one_page(context, ItemFilter(State.OPEN))), None)


@command("show, history, 查看, 详情", history.history_reply, Topic.ITEMS, forms=["<verb>? <ref>"])
def show(context: Context, ref: Ref) -> OnBoard[History]:
    """Show one item's history, with every quote."""
    board = context.board(ItemFilter(refs=(standard_ref(ref),)))
    return OnBoard(board, history_of(context.scope, board[ref]))


def _one_page(context: Context, wanted: ItemFilter) -> ItemFilter:
    skip = MOST_IN_CHAT * ((context.page or 1) - 1)
    return replace(wanted, limit=MOST_IN_CHAT, skip=skip) if context.is_paged else wanted
