"""Adds one chat message to the decision: what it withholds, asks, changes and promises."""

from collections.abc import Iterator, Sequence

from adapters.agents.builtin.certainty import LIKELY, PERHAPS_SAME_WORK, WORTH_ASKING
from adapters.agents.builtin.labels import Act, Effect, Intent, Part
from adapters.agents.builtin.message import Message
from adapters.agents.builtin.message_changes import Change, changes_in
from adapters.agents.builtin.message_work import brings_work, record_work
from adapters.agents.builtin.question_parts import Stretch
from adapters.agents.builtin.reading import voice_of
from adapters.agents.builtin.remarks import Link
from adapters.agents.builtin.requests import edits_of, item_asked_after, request_in, unclear_edit
from adapters.agents.builtin.threads import is_same_person, share_found
from adapters.agents.builtin.withholding import is_instruction, private_stretches
from lifecycle.agent.decision import (
    Accept,
    Acknowledge,
    Cite,
    Complete,
    Decline,
    Flag,
    FlagKind,
    Mention,
    Progress,
    Reassign,
    Redate,
    Reopen,
    TaskAgentDecision,
    Update,
    Withdraw,
)
from lifecycle.words import terms

_PLAIN: dict[Effect, type[Complete | Withdraw | Decline | Reopen]] = {
    Effect.DONE: Complete,
    Effect.DROP: Withdraw,
    Effect.DECLINE: Decline,
    Effect.REOPEN: Reopen,
}
_AGAIN = (Effect.ACCEPT, Effect.REDATE, Effect.REASSIGN)
_QUESTIONS = (Intent.LIST, Intent.CHASE)
_SURE_OF_A_YES, _SURELY_NEW = 0.7, 0.95
_EDGES = " ,，、;；:：-–—"


def answer(message: Message, decision: TaskAgentDecision) -> None:
    remark, is_addressed = message.remark, message.item.addressed
    private = private_stretches(remark, message.clauses)
    kept = list(_outside(message.line.text, private))
    decision.flags += (_flag(message, *stretch) for stretch in private)
    found = changes_in(message)
    changes = [change for change in found if _can_be_made(message, change)]
    changes = changes or [*_thanked_for(message)]
    request = request_in(message)
    is_only_polite = remark.family in (Intent.THANKS, Intent.UNDO) and changes
    if request and is_addressed and not is_only_polite:
        decision.requests.append(request)
    elif remark.family is Intent.EDIT and is_addressed:
        decision.requests += [*edits_of(changes or found)] or [unclear_edit(message)]
    elif kept:
        _report(message, [] if remark.family in _QUESTIONS else changes, kept)
    is_idle = not (decision.requests or message.meeting.updates or brings_work(message))
    if is_addressed and is_idle and not private:
        decision.requests += filter(None, [item_asked_after(message)])
    if not (request and is_addressed) and not changes and remark.family is not Intent.NEW:
        told = (clause for clause in message.clauses if is_instruction(clause))
        decision.flags += (
            Flag(kind="instruction", quote=_cite(message, c.start, c.end)) for c in told
        )


def _report(message: Message, changes: list[Change], kept: Sequence[Stretch]) -> None:
    quote = _cite(message, *max(kept, key=lambda stretch: _worth(message, *stretch)))
    is_that_task = not message.item.addressed and changes and not _says_what(message)
    if brings_work(message) and not is_that_task:
        changes = _beside_new_work(message, changes, kept)
    updates = [update for change in changes for update in _updates(message, change, quote)]
    changed = {update.task for update in updates if update.sure}
    message.meeting.updates += updates
    message.meeting.updates += (note for note in _notes(message, quote) if note.task not in changed)


def _beside_new_work(
    message: Message, changes: list[Change], kept: Sequence[Stretch]
) -> list[Change]:
    """Records the work unless it is a known task again. Returns the changes that still stand."""
    work_words = " ".join(message.remark.clause.words(Part.TASK))

    def is_known(change: Change) -> bool:
        """A lost promise costs more than a question, so doubt needs the words to agree too."""
        thread = message.meeting.threads.get(change.ref)
        is_alike = thread and share_found(work_words, thread.text) > LIKELY
        return change.effect in _AGAIN and (
            change.is_sure or bool(is_alike and change.chance > LIKELY)
        )

    same_as = next((link.thread.key for link in message.links if _may_repeat(message, link)), "")
    if any(is_known(c) and (c.ref == same_as or len(message.clauses) == 1) for c in changes):
        return changes
    work = list(record_work(message, kept))
    for record in filter(None, (thread.record for thread in work[:1])):
        record.same_as = same_as
        changes = [change for change in changes if change.ref != same_as]
    is_new = work or (message.item.addressed and message.remark.chance_of(Intent.NEW) > _SURELY_NEW)
    return [change for change in changes if change.chance > LIKELY or not is_new]


def _says_what(message: Message) -> bool:
    """ "I'll have this out on Friday" names no work of its own."""
    return bool(terms(" ".join(message.remark.clause.words(Part.TASK))))


def _thanked_for(message: Message) -> Iterator[Change]:
    """A requester's thanks in a task's thread may mean that it has arrived, so it is asked."""
    thread = message.meeting.answered
    is_thanks = (
        message.remark.family is Intent.THANKS and message.remark.clause.act is not Act.RECEIPT
    )
    is_for_them = thread and is_same_person(message.sender, thread.requester)
    if (
        thread
        and is_thanks
        and is_for_them
        and not (thread.is_closed or _is_own(message, thread.key))
    ):
        yield Change(thread.key, Effect.DONE, LIKELY)


def _may_repeat(message: Message, link: Link) -> bool:
    """In a task's thread, a promise and nothing else is easily that task again."""
    is_a_reply = link.thread is message.in_view and len(message.clauses) == 1
    is_alike = link.effects[Effect.SAME] > PERHAPS_SAME_WORK
    return not link.thread.is_closed and (is_alike or (is_a_reply and link.chance > WORTH_ASKING))


def _can_be_made(message: Message, change: Change) -> bool:
    """Only a closed task is reopened, and nothing else happens to one."""
    thread = message.meeting.threads.get(change.ref)
    return thread is None or thread.is_closed == (change.effect is Effect.REOPEN)


def _updates(message: Message, change: Change, quote: Cite) -> Iterator[Update]:
    task, sure, due = change.ref, change.is_sure, change.due
    if change.effect in _PLAIN:
        yield _PLAIN[change.effect](task=task, quote=quote, sure=sure)
    elif change.effect is Effect.ACCEPT:
        acts = {clause.act for clause in (message.remark.clause, *message.clauses)}
        sure |= not due and change.chance > _SURE_OF_A_YES and _is_own(message, task)
        if due or not acts & {Act.RECEIPT, Act.WEAK}:
            yield Accept(task=task, quote=quote, due=due, hedged=Act.WEAK in acts, sure=sure)
    elif change.effect is Effect.REDATE and due:
        yield Redate(task=task, quote=quote, due=due, sure=sure)
    elif change.effect is Effect.REASSIGN:
        owners = [*change.owners] or [*filter(None, [voice_of(message.line)])]
        sure &= all(message.knows(owner.words) for owner in change.owners)
        yield Reassign(task=task, quote=quote, owners=owners, sure=sure)
        yield from [Redate(task=task, quote=quote, due=due, sure=sure)] if due else []
    elif change.chance > LIKELY:
        yield (Mention if change.effect is Effect.SAME else Progress)(task=task, quote=quote)


def _is_own(message: Message, ref: str) -> bool:
    thread = message.meeting.threads.get(ref)
    return thread is not None and thread.is_owned_by(message.sender)


def _notes(message: Message, quote: Cite) -> Iterator[Update]:
    """What changes nothing: a receipt, a report of progress, or any other reply in a thread."""
    for link in message.links:
        task, is_answered = link.thread.key, link.thread is message.meeting.answered
        if is_answered and message.remark.clause.act is Act.RECEIPT:
            yield Acknowledge(task=task, quote=quote)
        elif link.effects[Effect.PROGRESS] > LIKELY and not link.thread.is_closed:
            yield Progress(task=task, quote=quote)
        elif is_answered and all(other is link or other.chance < LIKELY for other in message.links):
            yield Mention(task=task, quote=quote)


def _worth(message: Message, start: int, end: int) -> tuple[bool, int]:
    """The stretch to quote has the new date or owner, or else the most words."""
    parts = message.remark.clause.between(start, end).parts
    return Part.TIME in parts or Part.OWNER in parts, end - start


def _outside(text: str, withheld: Sequence[Stretch]) -> Iterator[Stretch]:
    starts, ends = (
        [0, *(end for _, end in withheld)],
        [*(start for start, _ in withheld), len(text)],
    )
    for start, end in zip(starts, ends, strict=True):
        words = text[start:end]
        if any(map(str.isalnum, words)) or (words.strip() and not withheld):
            yield end - len(words.lstrip(_EDGES + ".。")), start + len(words.rstrip(_EDGES))


def _flag(message: Message, start: int, end: int) -> Flag:
    is_work = any(Part.TASK in c.between(start, end).parts for c in message.clauses)
    is_promised = is_work and message.remark.family is Intent.NEW
    kind: FlagKind = "private_commitment" if is_promised else "private_detail"
    return Flag(kind=kind, quote=_cite(message, start, end))


def _cite(message: Message, start: int, end: int) -> Cite:
    return Cite(line=message.line.number, words=message.line.text[start:end])
