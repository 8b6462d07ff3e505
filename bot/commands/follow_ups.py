"""Commands about the digest and its drafts."""

import re
from functools import partial
from typing import Annotated

from adapters.presenters import marks
from adapters.presenters.digest import digest_reply, drafts_reply
from bot.commands.arguments import DRAFT, ID, Argument, Ref, Refs, When, several
from bot.commands.context import ChatContext, Context, OnBoard
from bot.commands.registry import RunMode, Topic, command
from bot.completion_sources import make_checker
from lifecycle.completion.checking import say_still_open
from lifecycle.errors import TrackerError
from lifecycle.follow_ups import drafts, subscriptions
from lifecycle.follow_ups.chase import prepare_chase
from lifecycle.follow_ups.digest import Digest, Since, prepare_digest
from lifecycle.follow_ups.drafts import Marked
from lifecycle.follow_ups.subscriptions import Schedule
from lifecycle.preferences import set_personal
from lifecycle.queries.filters import State
from lifecycle.queries.listing import ListQuery, filter_for
from lifecycle.scope import Rank
from storage.models.follow_ups import FollowUpState

_MOST_CHASED = 40

DraftNumber = Annotated[str, Argument("DRAFT", "Such as D-3.", DRAFT)]
DraftNumbers = Annotated[list[str], several(DRAFT, "DRAFT", "Such as D-3.")]

for_keepers = partial(command, topic=Topic.FOLLOW_UPS, role=Rank.KEEPER, effect=RunMode.CHANGES)


@command(
    "digest, daily digest, 摘要, 日报, 简报",
    digest_reply,
    Topic.FOLLOW_UPS,
    effect=RunMode.READS,
    is_private=True,
)
def digest(context: Context) -> OnBoard[Digest]:
    """Check for finished work, then show what needs you, with drafts. Sends nothing."""
    checker = make_checker(context.access, context.agent)
    prepared = prepare_digest(context.scope, context.access, checker, Since())
    return OnBoard(prepared.board, prepared)


@command(
    "digest all, 完整摘要",
    partial(digest_reply, whole=True),
    None,
    effect=RunMode.READS,
    is_private=True,
)
def whole_digest(context: Context) -> OnBoard[Digest]:
    """Show the digest with all that did not fit one screen."""
    return digest(context)


@command(
    "chase, nudge, 催办",
    drafts_reply,
    Topic.FOLLOW_UPS,
    Rank.MEMBER,
    RunMode.READS,
    is_private=True,
    forms=["<verb> <refs>?", r"<verb>(?:\s|(?<=催办))(?![ct][\s-]?\d)<owner>"],
)
def chase(
    context: Context,
    owner: Annotated[
        str, Argument("NAME", "This person's open work.", r"[^\s,;，；]+(?: [^\s,;]+)?", "--owner")
    ] = "",
    words: Annotated[
        str, Argument("WORDS", "With these words.", option="--about", labels="about|关于")
    ] = "",
    refs: Annotated[list[str] | None, several(ID, "ID", "Without any, all that is late.")] = None,
) -> OnBoard[Digest]:
    """Draft a follow-up now, for a person or for items. Sends nothing."""
    state = State.OPEN if owner or words or refs else State.LATE
    for ref in refs or ():
        context.board()[ref]  # an unknown one is an error, and not "nothing to chase"
    query = ListQuery(state, owner, words=words, refs=tuple(refs or ()))
    wanted = filter_for(context.scope, query, context.mentions, _MOST_CHASED)
    checker = make_checker(context.access, context.agent)
    prepared = prepare_chase(context.scope, context.access, checker, wanted)
    return OnBoard(prepared.board, prepared)


@for_keepers(
    "drafts, follow-ups, followups, 草稿, 催办草稿",
    partial(drafts_reply, counts_questions=True),
    effect=RunMode.READS,
    is_private=True,
)
def list_drafts(context: Context) -> OnBoard[Digest]:
    """Check for finished work, then show every follow-up that you could send."""
    return digest(context)


@command(
    "digest on, digest at, 开启摘要, 订阅摘要, 开启日报, 订阅日报, 打开日报",
    marks.subscribed,
    Topic.FOLLOW_UPS,
    effect=RunMode.CHANGES,
    forms=[r"<verb>(?:\sat)?(?: <hour>(?:[:.]\d\d|点半?)? (?:am)?)?"],
)
def subscribe(
    context: ChatContext, hour: Annotated[int | None, Argument("HOUR", pattern=r"\d\d?")] = None
) -> Schedule:
    """Get your digest each working morning."""
    if hour is not None:
        set_personal(context.scope, context.account.id, hour=hour)
    subscriptions.subscribe(context.scope, context.account, is_on=True)
    return subscriptions.schedule_of(context.scope, context.account.id)


@command("remind me, 提醒我", marks.reminded, None, effect=RunMode.CHANGES)
def remind_me(context: ChatContext, ref: Ref) -> Schedule:
    """Turn on your own reminders, from one of your items."""
    board = context.board()
    if not board.is_viewers(board[ref].task):
        raise TrackerError(
            "I don't have {ref} as yours. If it is, ask a keeper to link your name.",
            ref=board[ref].ref,
        )
    return subscribe(context)


@command(
    "digest off, 关闭摘要, 退订摘要, 关闭日报, 退订日报",
    marks.unsubscribed,
    Topic.FOLLOW_UPS,
    effect=RunMode.CHANGES,
)
def unsubscribe(context: ChatContext) -> None:
    """Stop your digest."""
    subscriptions.subscribe(context.scope, context.account, is_on=False)


@for_keepers("sent, i sent, 已发送, 已发", marks.marked)
def sent(context: Context, draft: DraftNumbers) -> list[Marked]:
    """Say that you sent a draft, so that it is not offered again for a while."""
    return [drafts.mark(context.scope, _number(one), FollowUpState.SENT) for one in draft]


@for_keepers("skip, 跳过", marks.marked)
def skip(context: Context, draft: DraftNumbers) -> list[Marked]:
    """Pass over a draft this time."""
    return [drafts.mark(context.scope, _number(one), FollowUpState.SKIPPED) for one in draft]


@for_keepers(
    "snooze, 稍后提醒", marks.marked, forms=[r"<verb> <draft> (?:(?:until|till?)\s|到)?<when>?"]
)
def snooze(context: Context, draft: DraftNumber, when: When = "") -> list[Marked]:
    """Put a draft aside until a day, or for two working days."""
    return [drafts.mark(context.scope, _number(draft), FollowUpState.SNOOZED, when or None)]


@for_keepers("stop, stop reminding, 不再提醒, 停止提醒", marks.stopped)
def stop(
    context: Context,
    which: Annotated[list[str], several(f"{ID}|{DRAFT}", "ID", "Items, or one draft.")],
) -> Marked | list[str]:
    """Stop drafting follow-ups for items, which stay open."""
    if any(re.fullmatch(DRAFT, one, re.IGNORECASE) for one in which):
        if which[1:]:
            raise TrackerError("Name items, or one draft.")
        return drafts.mark(context.scope, _number(which[0]), FollowUpState.STOPPED)
    return drafts.set_handling(context.scope, which, is_stopped=True)


@for_keepers("resume, 恢复提醒", marks.resumed)
def resume(context: Context, refs: Refs) -> list[str]:
    """Draft follow-ups for items again."""
    return drafts.set_handling(context.scope, refs, is_stopped=False)


@command("still-open, 仍未完成", marks.resumed, Topic.FOLLOW_UPS, effect=RunMode.CHANGES)
def still_open(context: Context, ref: Ref) -> list[str]:
    """Say that an item is not done, when the digest asks."""
    return [say_still_open(context.scope, ref)]


def _number(draft: str) -> int:
    if typed := re.fullmatch(r"(?i)d?[ -]?(\d{1,9})", draft):
        return int(typed[1])
    raise TrackerError("{draft} is not a draft's number, such as D-3.", draft=draft)
