"""Commands that change items."""

from collections.abc import Callable
from typing import Annotated

from adapters.presenters.changes import changed_reply
from bot.commands.arguments import ID, NAME, Argument, Ref, Text, When, flag, names_in, several
from bot.commands.context import ChatContext, Context, OnBoard
from bot.commands.registry import RunMode, Topic, command
from lifecycle.domain.refs import standard_ref
from lifecycle.errors import TrackerError
from lifecycle.queries.filters import ItemFilter
from lifecycle.scope import Rank
from lifecycle.tasks.choices import MOST_CHOICES, Changed, Choice, day_to_offer, likely_items
from lifecycle.tasks.command_quotes import keep_as_quote
from lifecycle.tasks.edits import Edits
from storage.models.kinds import EventKind, Role

Result = OnBoard[Changed | Choice]
RefsInView = Annotated[list[str], several(ID, "ID", "Such as C-003 or t1.", is_implied=True)]


def _edit(context: Context, change: Callable[[Edits], list[str]]) -> Result:
    edits = Edits(context.scope, context.mentions)
    return changed(context, Changed(change(edits), edits.proposed))


def changed(context: Context, result: Changed | Choice) -> Result:
    return OnBoard(context.board(ItemFilter(refs=tuple(result.refs))), result)


def _for_each_item(kind: EventKind, names: str, about: str) -> None:
    """With no ID it is for the sender's one item in the thread, or they are asked which."""

    def run(context: Context, refs: RefsInView) -> Result:
        if not refs:
            refs, is_clear = likely_items(context.scope, kind, context.in_view)
            if not is_clear:
                return changed(context, Choice(kind, refs))
        return _edit(context, lambda edits: getattr(edits, kind.value)(refs))

    run.__doc__ = about
    forms = [r"(?:mark\s)?<verb> <refs>?", r"(?:mark\s)?<refs> (?:(?:is|are|as)\s)?<verb>"]
    command(names, changed_reply, Topic.CHANGES, effect=RunMode.CHANGES, forms=forms)(run)


_for_each_item(
    EventKind.DONE,
    "done, complete, completed, finished, close, "
    "完成, 已完成, 完成了, 已完成了, 做完, 做完了, 办完, 办完了",
    "Mark items as done.",
)
_for_each_item(
    EventKind.DROP, "drop, cancel, 取消, 放弃, 不做了", "Drop items that are no longer needed."
)
_for_each_item(EventKind.REOPEN, "reopen, 重开, 重新打开", "Open closed items again.")
_for_each_item(EventKind.ACCEPT, "accept, 接受, 确认", "Record that the owner said yes.")
_for_each_item(
    EventKind.DECLINE,
    "decline, not mine, 拒绝, 不是我的",
    "Record that the owner said no, or that it is not theirs.",
)
_for_each_item(EventKind.TAKE, "take, take on, 认领, 我来", "Take items on yourself.")
_for_each_item(
    EventKind.FIND_OWNER,
    "find-owner, find an owner, find owner for, find an owner for, 找负责人, 找人",
    "Start looking for an owner, and draft the ask.",
)
_for_each_item(
    EventKind.NOT_A_TASK, "not-a-task, 不是任务, 误识别", "Close items that were never commitments."
)


@command(
    "redate, re-date, move, extend, postpone, due, 延期, 改期, 推迟",
    changed_reply,
    Topic.CHANGES,
    effect=RunMode.CHANGES,
    forms=[
        "<verb> <ref> <clear>?",
        r"<verb> <ref> (?:to\s|到|至)?<when>",
        "<ref> (?:<verb>|改)[到至]<when>",
    ],
)
def redate(
    context: Context,
    ref: Ref,
    when: When = "",
    clear: Annotated[bool, flag("--clear", "Take the date away.", "-*clear|none|清除|无")] = False,
) -> Result:
    """Change an item's due date."""
    if context.in_chat and not when and not clear:
        return changed(context, Choice(EventKind.REDATE, [standard_ref(ref)]))
    if bool(when) == clear:
        raise TrackerError("Give either the new date or --clear.")

    def change(edits: Edits) -> list[str]:
        refs = edits.redate(ref, when or None)
        said = context.message.text.strip() if isinstance(context, ChatContext) else ""
        if refs and said.startswith(ref):  # a sentence, and not only a command
            keep_as_quote(context.scope, refs[0], Role.NEW_DATE, said)
        return refs

    return _edit(context, change)


@command(
    "reassign, assign, 改派, 转交, 指派",
    changed_reply,
    Topic.CHANGES,
    Rank.MEMBER,
    RunMode.CHANGES,
    forms=[r"<verb> <ref> (?:to\s|给)?<owner>(?:(?:[,，、]|\s(?:and|with)\s|\s(?=@))<co_owners>)?"],
)
def reassign(
    context: Context,
    ref: Ref,
    owner: Annotated[str, Argument("NAME", "The new owner.", NAME, is_phrase=True)],
    co_owners: Annotated[
        list[str] | None,
        Argument("NAME", "A co-owner. Repeatable.", option="--with", split=names_in),
    ] = None,
) -> Result:
    """Give an item to someone else."""
    return _edit(context, lambda edits: edits.reassign(ref, [owner, *(co_owners or [])]))


@command("reword, rename, 改写, 改名", changed_reply, Topic.CHANGES, effect=RunMode.CHANGES)
def reword(context: Context, ref: Ref, text: Text) -> Result:
    """Change how an item is described. Its quote stays."""
    return _edit(context, lambda edits: edits.reword(ref, text))


@command(
    "new, new task, new item, 新建, 新建任务",
    changed_reply,
    Topic.CHANGES,
    Rank.MEMBER,
    RunMode.STARTS,
    forms=[r"<verb>\s?[:：]<text>", r"(?=新)<verb>\s<text>", r"<verb>\s(?=.+<label>)<text>"],
)
def new(
    context: Context,
    text: Text,
    owners: Annotated[
        list[str] | None,
        Argument(
            "NAME", "Repeatable.", option="--owner", labels="owners?|负责人|责任人", split=names_in
        ),
    ] = None,
    requester: Annotated[
        str | None, Argument("NAME", "Whom it is for.", option="--for", labels="for|提出人")
    ] = None,
    due: Annotated[
        str | None,
        Argument("WHEN", "Such as Friday or 月底.", option="--due", labels="due|by|截止|期限"),
    ] = None,
) -> Result:
    """Add an item by hand."""
    return _edit(context, lambda edits: edits.add(text, owners or [], requester, due))


@command(
    "merge, 合并",
    changed_reply,
    Topic.CHANGES,
    Rank.KEEPER,
    RunMode.CHANGES,
    forms=[r"<verb> <ref>[\s,，]*(?:into|with|到)? <kept>"],
)
def merge(
    context: Context,
    ref: Annotated[str, Argument("DUPLICATE", "The ID to close.", ID)],
    kept: Annotated[str, Argument("KEPT", "The ID that carries on.", ID)],
) -> Result:
    """Fold a duplicate into the item that it repeats."""
    return _edit(context, lambda edits: edits.merge(ref, kept))


@command("offer", changed_reply, None, forms=[])
def offer(context: Context, kind: EventKind, likely: list[str], words: str) -> Result:
    """Ask which item an edit is for, or whether it was meant. Changes nothing."""
    refs = likely[:MOST_CHOICES] or likely_items(context.scope, kind, context.in_view)[0]
    if kind is EventKind.REASSIGN and not words:
        raise TrackerError("Say who should have it, as in: reassign {ref} NAME", ref=refs[0])
    board = context.board(ItemFilter(refs=tuple(refs)))
    if kind is EventKind.REDATE and words:
        words = day_to_offer(context.scope, board[refs[0]].task, words)
    return OnBoard(board, Choice(kind, [board[ref].ref for ref in refs], words))


@command(
    "undo, 撤销",
    changed_reply,
    Topic.CHANGES,
    effect=RunMode.CHANGES,
    forms=["<usual>", r"(?:(?:oops|no|wait|sorry|算了|不对)[,，]? )*<verb> (?:that|刚才的?)?"],
)
def undo(
    context: Context,
    ref: Annotated[str | None, Argument("ID", "Without it, your last change.", ID)] = None,
) -> Result:
    """Take back an item's last change."""
    return _edit(context, lambda edits: edits.undo(ref))


@command(
    "undo change, undo, 撤销",
    changed_reply,
    None,
    effect=RunMode.CHANGES,
    forms=[r"<verb> <ref> [(（]<change>[)）]"],
)
def undo_change(
    context: ChatContext, ref: Ref, change: Annotated[int, Argument("N", pattern=r"\d{1,12}")]
) -> Result:
    """Take back one change, if it is still the item's last. An Undo button sends this."""
    return _edit(context, lambda edits: edits.undo(ref, change))
