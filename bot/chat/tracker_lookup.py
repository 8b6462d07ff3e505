"""Finds the tracker that a message is about."""

import re
from collections.abc import Sequence
from dataclasses import replace

from adapters.presenters.language import Language
from bot.commands.context import ChatContext
from bot.commands.registry import Call
from lifecycle.domain.refs import refs_in, standard_ref
from lifecycle.errors import TrackerError
from lifecycle.messaging.shown import Spot, tasks_of_thread
from lifecycle.preferences import language_on
from lifecycle.queries.board import read_board
from lifecycle.queries.filters import NO_ITEMS, ItemFilter
from lifecycle.scope import Rank, Scope
from lifecycle.sharing.former_refs import refs_quoted
from lifecycle.tasks.edits import last_changed
from storage.models.follow_ups import FollowUpState
from storage.models.kinds import SourceKind
from storage.models.tracker import Tracker


def find_thread(context: ChatContext) -> None:
    """Sets what the message replies to. An edit is no reply to its own thread."""
    message = context.message
    spot = Spot(context.platform.name, message.place.id, message.thread)
    with context.database.reading() as store:
        sources = store.chat.sources_in(spot.platform, spot.channel, spot.thread or "")
        roots = (source for source in sources if source.kind is not SourceKind.REPLY)
        is_own = any(f"{source.message}/".startswith(f"{context.key}/") for source in roots)
        if not is_own and message.thread not in (None, message.id):
            context.thread, context.thread_tasks = list(sources), tasks_of_thread(store, spot)
    quoted = refs_in(message.answers_bot or "")
    context.is_reply = bool(context.thread or context.thread_tasks or quoted)


def find_tracker(
    context: ChatContext,
    number: int | None,
    *,
    start: bool = False,
    refs: Sequence[str] = (),
    covers_all: bool = False,
    is_private: bool = False,
) -> None:
    """Sets the context's scope and language: the tracker named, or the thread's, or the place's.

    In a direct chat with none of those, it is the sender's one tracker. Of several, it is the
    one that holds `refs`, or with `covers_all` each in turn, or else their own. What `is_private`
    starts in their own, and so does talk, which has both `start` and `covers_all`.
    """
    access, account, message = context.access, context.account, context.message
    if not message.place.is_direct:
        here = access.enter(account, message, start=start and not number)
        is_elsewhere = number and (here is None or here.tracker_id != number)
        scopes = [access.reach(account, number) if number and is_elsewhere else here]
    elif meant := number or _thread_tracker(context):
        scopes = [access.reach(account, meant)]
    elif account.chosen_tracker_id:
        scopes = [access.chosen(account)]
    else:
        scopes = [*_in_direct_chat(context, start, refs, covers_all, is_private)]
    if scopes[0] and not (message.place.is_direct or context.is_private):
        scopes[0] = replace(scopes[0], is_public=True)
    _work_on(context, scopes)


def choose_among_trackers(context: ChatContext, calls: Sequence[Call]) -> None:
    """Narrows a direct chat's trackers to those that the commands are for, or asks."""
    scopes, first = [context.scope, *context.other_scopes], calls[0]
    if first.command.name == "undo":
        _work_on(context, last_changed(scopes))
    elif proposals := first.arguments.get("proposals"):
        _work_on(context, [_holder_of_questions(proposals, scopes)])
    elif not all(map(_is_for_each_tracker, calls)):
        if any(one.command.role is Rank.KEEPER for one in calls):
            scopes = [scope for scope in scopes if scope.rank is Rank.KEEPER] or scopes[:1]
        if drafts := [typed for one in calls for typed in one.drafts]:
            holders = [_holder_of_draft(typed, scopes) for typed in drafts]
            scopes = [scope for scope in scopes if scope in holders]
        if scopes[1:]:
            raise _which_tracker(scopes)
        _work_on(context, scopes)


def _is_for_each_tracker(call: Call) -> bool:
    """With no ID, `done` only asks which item is meant."""
    is_about_the_sender = call.command.name in ("digest on", "digest off", "brief off", "retry")
    return not call.changes or is_about_the_sender or call.arguments.get("refs") == []


def _holder_of_questions(typed: Sequence[str], scopes: Sequence[Scope]) -> Scope:
    numbers = {int(number) for number in re.findall(r"\d+", " ".join(typed))}
    holders = [
        scope
        for scope in scopes
        if any(
            not numbers or one.proposal.number in numbers
            for one in read_board(scope, NO_ITEMS).pending
        )
    ]
    return _only_one(" ".join(typed).upper(), holders) or scopes[0]


def _holder_of_draft(typed: str, scopes: Sequence[Scope]) -> Scope:
    """One that has been dealt with is meant only if no tracker has that number open.

    A draft to the sender themselves was never shown to them.
    """
    number = int(re.sub(r"\D", "", typed))
    found, waiting = [], []
    for scope in scopes:
        with scope.database.reading() as store:
            draft = store.follow_ups.numbered(scope.tracker_id, number)
            ids = tuple(p.task_id for p in store.follow_ups.points_of(draft.id)) if draft else ()
        board = read_board(scope, ItemFilter(task_ids=ids))
        if draft and not all(board.is_viewers(item.task) for item in board.items):
            found.append(scope)
            waiting += [scope] * (draft.state is FollowUpState.OPEN)
    return _only_one(f"D-{number}", waiting or found) or scopes[0]


def _work_on(context: ChatContext, scopes: Sequence[Scope | None]) -> None:
    """Under a message that showed several trackers' items, none is the one in view."""
    account, message = context.account, context.message
    context.found_scope, context.other_scopes = scopes[0], [*filter(None, scopes[1:])]
    if context.found_scope:
        with context.database.reading() as store:
            tracker = store.get(Tracker, context.scope.tracker_id)
            quoted = message.answers_bot and refs_quoted(
                store, tracker.id, account.platform, message.answers_bot
            )
        context.say = Language(language_on(tracker, context.platform.name) or context.say.code)
        ours = [task.ref for task in context.thread_tasks if task.tracker_id == tracker.id]
        is_mixed = message.place.is_direct and len(ours) < len(context.thread_tasks)
        context.in_view = [] if is_mixed and not context.names_tracker else quoted or ours


def groups_of(context: ChatContext) -> list[Scope]:
    """The trackers that the sender can reach, besides their own."""
    if context.groups is None:
        with context.database.reading() as store:
            own = store.chat.audience(context.account.platform, context.account.user_id)
        scopes = context.access.reachable(context.account)
        context.groups = [s for s in scopes if own is None or s.tracker_id != own.tracker_id]
    return context.groups


def _in_direct_chat(
    context: ChatContext, start: bool, refs: Sequence[str], covers_all: bool, is_private: bool
) -> Sequence[Scope | None]:
    own = context.access.enter(context.account, context.message, start=False)
    scopes = [*([own] if own and not _is_empty(own) else []), *groups_of(context)]
    if refs and scopes and not is_private:
        holders = [_holder_of(standard_ref(ref), scopes) for ref in refs[: None if start else 1]]
        if not (start and covers_all) or context.account.is_guest:  # talk may hold other matters
            return holders[:1]
    may_add = len(scopes) == 1 and scopes[0].rank is not Rank.GUEST and not is_private
    if start and not may_add:
        others = [scope for scope in scopes if scope is not own and covers_all]
        return [context.access.enter(context.account, context.message, start=True), *others]
    if len(scopes) < 2 or covers_all:
        return scopes or [own]
    if scopes[0] is own:
        return [own]
    raise _which_tracker(scopes)


def _thread_tracker(context: ChatContext) -> int | None:
    """Every tracker has a C-001, so a quoted message must show whose it was."""
    quoted = context.message.answers_bot or ""
    numbers = {source.tracker_id for source in context.thread}
    numbers |= {task.tracker_id for task in context.thread_tasks}
    if not numbers and refs_in(quoted):
        numbers = set(map(int, re.findall(r"[(（]#(\d{1,9})[)）]", quoted)))
    return numbers.pop() if len(numbers) == 1 else None


def _holder_of(ref: str, scopes: Sequence[Scope]) -> Scope:
    holders = [scope for scope in scopes if read_board(scope, ItemFilter(refs=(ref,))).items]
    return _only_one(ref, holders) or scopes[0]


def _only_one(ref: str, holders: Sequence[Scope]) -> Scope | None:
    if len(holders) > 1:
        raise TrackerError(
            "{ref} is in several of your trackers. Begin with the number of one: {trackers}",
            ref=ref,
            trackers=_listed(holders),
        )
    return holders[0] if holders else None


def _is_empty(scope: Scope) -> bool:
    with scope.database.reading() as store:
        return store.is_unused(scope.tracker_id)


def _which_tracker(scopes: Sequence[Scope]) -> TrackerError:
    return TrackerError(
        "Which tracker? Begin with the number of one: {trackers}", trackers=_listed(scopes)
    )


def _listed(scopes: Sequence[Scope]) -> str:
    with scopes[0].database.reading() as store:
        trackers = [store.get(Tracker, scope.tracker_id) for scope in scopes]
    return ", ".join(f"#{tracker.id} ({tracker.name})" for tracker in trackers)
