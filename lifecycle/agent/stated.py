"""Holds any agent's decision to what the layout states, and accounts for every listed action."""

import re
from collections import Counter
from collections.abc import Iterator

from lifecycle.agent.decision import (
    Cite,
    Complete,
    Depend,
    LeftOut,
    Mention,
    Progress,
    Record,
    TaskAgentDecision,
    Update,
    Withdraw,
)
from lifecycle.agent.recaps import without_repeats
from lifecycle.agent.work_item import WorkItem
from lifecycle.deadlines.time_words import deadline_in
from lifecycle.privacy.redaction import find_withheld
from lifecycle.quotes import LONGEST_QUOTE
from lifecycle.source import CheckMark, Line, Purpose, Shape, Stated, Words
from lifecycle.words import same_words

_A_REMARK = re.compile(r"^(?:I|[Ww]e|[Ii]t|[Tt]h(?:e|is|at|ere))\b|[?？]$")
_CLOSES: dict[CheckMark | None, type[Complete | Withdraw]] = {
    CheckMark.DONE: Complete,
    CheckMark.CANCELLED: Withdraw,
}


def with_stated(item: WorkItem, decision: TaskAgentDecision) -> TaskAgentDecision:
    lines = {line.number: line for line in item.minutes.lines if line.stated != Stated()}
    if not lines:
        return decision
    entries = dict(_entries(item))
    recorded = Counter(a.quote.line for a in decision.task_decisions if isinstance(a, Record))
    actions: list[Record | Update] = []
    dropped: set[str] = set()
    for action in decision.task_decisions:
        line, entry = lines.get(action.quote.line), entries.get(action.quote.line)
        if isinstance(action, Record) and line and _is_no_new_work(line, entry, recorded):
            dropped.add(action.key)
        elif isinstance(action, Record):
            actions.append(_as_listed(action, entry, recorded) if entry else action)
        elif not line or line.stated.purpose is not Purpose.TOOL:
            actions.append(_as_checked(action, line) if line else action)
    origins = {one.key: entries.get(one.quote.line) for one in actions if isinstance(one, Record)}
    actions = [
        action
        for action in actions
        if isinstance(action, Record)
        or not (
            action.task in dropped or _joins_two_entries(action, origins.get(action.task), item)
        )
    ]
    flagged = (flag for flag in decision.flags if flag.kind != "secret")
    cited = {one.quote.line for one in (*actions, *flagged)}
    cited |= {entries[number].number for number in cited & entries.keys()}
    explained = {one.quote.line for one in decision.left_out}
    left_out = list(decision.left_out)
    for entry in (line for line in lines.values() if line.stated.purpose is Purpose.ACTION):
        missed = None if entry.number in cited else _missed(item, entry)
        if isinstance(missed, LeftOut):
            left_out += [] if entry.number in explained else [missed]
        elif missed and not (entry.number in explained and isinstance(missed, Record)):
            actions.append(missed)
    withheld, _ = find_withheld(item.minutes.lines, decision.flags)
    actions = without_repeats(actions, {one.number: one for one in item.minutes.lines}, withheld)
    return decision.model_copy(update={"task_decisions": actions, "left_out": left_out})


def _entries(item: WorkItem) -> Iterator[tuple[int, Line]]:
    """The number of each entry and of each of its details, with that entry."""
    entry = None
    for line in item.minutes.lines:
        entry = line if line.stated.purpose is Purpose.ACTION else entry
        if entry and line.stated.purpose in (Purpose.ACTION, Purpose.DETAIL):
            yield line.number, entry


def _is_no_new_work(line: Line, entry: Line | None, recorded: Counter[int]) -> bool:
    if entry and line is not entry and line.shape is Shape.TEXT and recorded[entry.number]:
        return True  # the entry's description
    is_closed = entry is not None and entry.stated.check in _CLOSES
    return is_closed or line.stated.purpose in (Purpose.TOOL, Purpose.LABEL)


def _joins_two_entries(update: Update, entry: Line | None, item: WorkItem) -> bool:
    """Two entries of one list or table are different work, however alike."""
    if entry is None or isinstance(update, Depend) or update.quote.line <= entry.number:
        return False
    span = [one for one in item.minutes.lines if entry.number <= one.number <= update.quote.line]
    is_one_list = all(one.stated.purpose in (Purpose.ACTION, Purpose.DETAIL) for one in span)
    return (
        is_one_list and span[-1].stated.purpose is Purpose.ACTION and span[-1].shape is entry.shape
    )


def _as_listed(record: Record, entry: Line, recorded: Counter[int]) -> Record:
    """Names beside an entry are its owners. A name above it yields to one that it gives itself."""
    stated = entry.stated
    is_whole = recorded[record.quote.line] == 1 and (
        record.quote.line == entry.number or not recorded[entry.number]
    )
    changes: dict[str, object] = {}
    is_beside = is_whole and all(name.line >= entry.number for name in stated.owners)
    if stated.owners and (is_beside or not record.owners) and not _names_its_doer(record, stated):
        wording = "weak" if record.wording == "weak" else "assignment"
        changes |= {"owners": list(map(_cite, stated.owners)), "wording": wording, "sure": True}
    if stated.due and (is_whole or not record.due):
        changes["due"] = _cite(stated.due)
    elif is_whole and not record.due and (words := deadline_in(entry.text)):
        changes["due"] = Cite(line=entry.number, words=words)
    if stated.task and is_whole and record.quote.line == entry.number:
        strays = (words.text for words in (*stated.owners, stated.due) if words)
        if any(stray in record.text and stray not in stated.task.text for stray in strays):
            changes["text"] = stated.task.text
    return record.model_copy(update=changes)


def _names_its_doer(record: Record, stated: Stated) -> bool:
    """ "Bo to lay the deck" is Bo's, though the row's project is someone else's."""
    task = stated.task.text if stated.task else ""
    openings = (
        f"{one.words}{verb}" for one in record.owners for verb in (" to ", " will ", "负责")
    )
    return task.startswith(tuple(openings))


def _as_checked(action: Update, line: Line) -> Update:
    """A ticked entry is done and a struck one is cancelled, whatever its tense."""
    closes = _CLOSES.get(line.stated.check)
    if closes and isinstance(action, Mention | Progress | Complete | Withdraw):
        return closes(task=action.task, quote=action.quote, sure=action.sure)
    if line.stated.check is CheckMark.OPEN and isinstance(action, Complete):
        return action.model_copy(update={"sure": False})
    return action


def _missed(item: WorkItem, entry: Line) -> Record | Update | LeftOut:
    """Without an owner or a date, many an entry is only a remark that strayed into the list."""
    stated, quote = entry.stated, Cite(line=entry.number, words=_quotable(entry.text))
    text = stated.task.text if stated.task else entry.text
    if closes := _CLOSES.get(stated.check):
        known = [task.ref for task in item.tasks if same_words(task.text, text)]
        if len(known) == 1:
            return closes(task=known[0], quote=quote)
        return LeftOut(reason="already_done" if closes is Complete else "cancelled", quote=quote)
    if not (stated.owners or stated.due) or _A_REMARK.search(text):
        return LeftOut(reason="no_task", quote=quote)
    due = stated.due or (Words(entry.number, words) if (words := deadline_in(text)) else None)
    return Record(
        key=f"listed-{entry.number}",
        wording="assignment",
        text=_quotable(text, LONGEST_QUOTE // 2).rstrip(".。"),
        quote=quote,
        owners=list(map(_cite, stated.owners)),
        due=_cite(due) if due else None,
    )


def _quotable(text: str, longest: int = LONGEST_QUOTE) -> str:
    return text if len(text) <= longest else text[:longest].rsplit(" ", 1)[0]


def _cite(words: Words) -> Cite:
    return Cite(line=words.line, words=words.text)
