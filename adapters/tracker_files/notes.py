"""Words an item's Note from its history. Notes are never stored, and imports read them back."""

from collections.abc import Iterator

from adapters.tracker_files.wording import Wording
from lifecycle.domain.status import COMMITMENTS
from lifecycle.queries.board import HistoryEntry, Item
from lifecycle.words import has_chinese
from storage.models.kinds import MARKS, Acceptance, EventKind, Role
from storage.models.tracker import Evidence, TaskState

_SILENCES_SHOWN = 3
_NOTED = ("owner_id", "due_date", "due_words", "text")
_NOT_SAID = (EventKind.MERGE, EventKind.IMPORT, *MARKS)
_CHANGES = (
    Role.NEW_DATE,
    Role.NEW_OWNER,
    Role.NEW_WORDING,
    Role.COMPLETION,
    Role.WITHDRAWAL,
    Role.REFUSAL,
    Role.REOPENING,
)


def note_of(wording: Wording, item: Item) -> str:
    past = (
        note
        for happening in item.history
        if not happening.event.undone and happening.event.kind is not EventKind.UNDO
        for note in _notes(wording, happening)
    )
    return wording.say.sentences(dict.fromkeys([*past, *_present(wording, item)]))


def note_to_import(wording: Wording, item: Item) -> str:
    """For a file that may be imported elsewhere, where a hidden item must stay hidden."""
    is_hidden = item.task.id in wording.board.loader.hidden.task_ids
    mark = wording.say("Hidden from other members.") if is_hidden else None
    return wording.say.sentences([mark, note_of(wording, item)])


def _unapplied(wording: Wording, evidence: Evidence) -> str | None:
    values = {"who": _speaker_of(wording, evidence), "quote": evidence.quote}
    if evidence.role is Role.CLAIM:
        return wording.say(
            '{who} said "{quote}" Not applied: only its owner or requester can, naming this item.',
            **values,
        )
    if evidence.role is Role.OUTRANKED:
        return wording.say(
            '{who} said "{quote}" Not applied: a later meeting or edit stands.', **values
        )
    return None


def _speaker_of(wording: Wording, evidence: Evidence) -> str:
    return wording.person(evidence.speaker_id) or wording.say("The minutes")


def _notes(wording: Wording, happening: HistoryEntry) -> Iterator[str]:
    say, event = wording.say, happening.event
    was, now = event.before, event.after  # as stored, which spares making a state of each
    if was and any(was.get(name) != now.get(name) for name in _NOTED) and happening.before:
        yield from _former_values(wording, happening.before, happening.after)
    if event.kind is EventKind.APPROVE:
        yield say("Approved by {name}, {day}.", name=event.actor or say("a keeper"), day=event.day)
    elif event.kind is EventKind.TODO_DONE:
        yield say("Its TODO was finished, {day}.", day=happening.after.closed_on)
    elif event.account_id and event.actor and now.get("outcome") and event.kind not in _NOT_SAID:
        yield say("{name} said so, {day}.", name=event.actor, day=event.day)
    elif event.kind in (EventKind.DONE, EventKind.DROP):
        yield say("You said so, {day}.", day=event.day)
    elif event.kind is EventKind.NOT_A_TASK:
        yield say("Not a task. You said so, {day}.", day=event.day)
    elif event.kind is EventKind.MISSING and happening.is_current:
        yield say("Not found when its meeting was read again.")
    for evidence in happening.evidence if happening.is_current else ():
        if evidence.role in _CHANGES or (evidence.role is Role.ACCEPTANCE and was):
            who = _speaker_of(wording, evidence)
            yield say('"{quote}" ({who}, {day}).', quote=evidence.quote, who=who, day=event.day)
        elif evidence.role is Role.NOTE:
            yield _as_a_sentence(evidence.quote)
        elif evidence.role is Role.LOOSE_TIME:
            yield say('Also said: "{quote}".', quote=evidence.quote)
        elif note := _unapplied(wording, evidence):
            yield note


def _former_values(wording: Wording, before: TaskState, after: TaskState) -> Iterator[str]:
    say = wording.say
    if before.owner_id not in (None, after.owner_id):
        yield say("Owner was {owner}.", owner=wording.owners(before))
    if before.due_date != after.due_date and before.due_date:
        yield say("Was due {due}.", due=before.due_date)
    elif before.due_words not in (None, after.due_words) and not before.due_date:
        yield say("Was due {due}.", due=wording.due(before))
    if before.text != after.text:
        yield say('Was "{text}".', text=before.text)


def _as_a_sentence(note: str) -> str:
    """An import must be able to tell it from what follows."""
    if note.endswith(tuple(".。;!?！？")):
        return note
    return note + ("。" if has_chinese(note[-1:]) else ".")


def _present(wording: Wording, item: Item) -> Iterator[str]:
    say, task = wording.say, item.task
    owner = wording.person(task.owner_id)
    if task.merged_into:
        yield say("Merged into {ref}.", ref=task.merged_into)
    if task.outcome:
        return
    if task.acceptance is Acceptance.DISPUTED:
        yield say("Disputed by {owner}.", owner=owner)
    elif item.group in COMMITMENTS and task.acceptance is Acceptance.ASSIGNED_UNACCEPTED:
        yield say("Not yet confirmed by {owner}.", owner=owner)
    if item.group in COMMITMENTS and is_date_from_request(task):
        yield say("Due: date from the request.")
    if task.due_is_unclear:
        yield say('Which day "{words}" means is not known.', words=task.due_words)
    for meeting in item.not_mentioned_in[-_SILENCES_SHOWN:]:
        if meeting.held_on:
            yield say("Not mentioned on {day}.", day=meeting.held_on)
        else:
            yield say("Not mentioned in {name}.", name=wording.meeting_name(meeting))


def is_date_from_request(task: TaskState) -> bool:
    return task.due_given_by_id is not None and task.due_given_by_id == task.requester_id
