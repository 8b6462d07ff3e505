"""An action list repeats what the meeting said. Each piece of work is still one item."""

import re
from collections.abc import Mapping, Sequence

from lifecycle.agent.decision import Accept, Mention, Record, Update
from lifecycle.deadlines import read_deadline
from lifecycle.deadlines.time_words import ANY_MONDAY
from lifecycle.domain.names import could_be_same
from lifecycle.privacy.redaction import PRIVATE_KINDS, Withheld
from lifecycle.quotes import occurrences
from lifecycle.source import Line, Purpose
from lifecycle.words import terms

_SAME, _NEAR = 0.5, 0.25  # of the shorter one's terms
_PARTICULAR = re.compile(r"(?<=[a-z] )[A-Z][a-z]+|\d+")


def without_repeats(
    actions: Sequence[Record | Update], lines: Mapping[int, Line], withheld: Sequence[Withheld]
) -> list[Record | Update]:
    """An entry and the words most like it are one. Notes only somewhat like it are a question."""
    records = [one for one in actions if isinstance(one, Record) and one.quote.line in lines]
    records = [record for record in records if not _is_withheld(record, lines, withheld)]
    purposes = {record.key: lines[record.quote.line].stated.purpose for record in records}
    entries = [record for record in records if purposes[record.key] is Purpose.ACTION]
    others = [record for record in records if purposes[record.key] is None]
    pairs = [(_share(entry, other, lines), entry, other) for entry in entries for other in others]
    changed: dict[str, Record | Update] = {}
    kept_as: dict[str, str] = {}
    for share, entry, other in sorted((p for p in pairs if p[0] >= _NEAR), key=lambda p: -p[0]):
        speaker = lines[other.quote.line].speaker
        if other.key in changed:
            continue
        if share >= _SAME and entry.key not in changed:
            is_said_first = speaker and other.quote.line < entry.quote.line
            kept, gone = (other, entry) if is_said_first else (entry, other)
            kept_as[gone.key] = kept.key
            changed[kept.key] = kept.model_copy(update={"sure": True})
            changed[gone.key] = (
                Accept(task=kept.key, quote=gone.quote, due=gone.due)
                if gone is other and speaker and gone.wording == "firm"
                else Mention(task=kept.key, quote=gone.quote)
            )
            if gone.due and not kept.due:
                changed[kept.key] = kept.model_copy(update={"sure": True, "due": gone.due})
        elif not speaker:
            changed[other.key] = other.model_copy(update={"sure": False})
    return [
        changed.get(one.key, one)
        if isinstance(one, Record)
        else one.model_copy(update={"task": kept_as.get(one.task, one.task)})
        for one in actions
    ]


def _is_withheld(record: Record, lines: Mapping[int, Line], withheld: Sequence[Withheld]) -> bool:
    """It will be refused, and would take the other wording with it."""
    quotes = occurrences(lines[record.quote.line], record.quote.words)
    return any(w.span.overlaps(q) for q in quotes for w in withheld if w.kind in PRIVATE_KINDS)


def _share(entry: Record, other: Record, lines: Mapping[int, Line]) -> float:
    """None at all for another owner, day, name or number."""
    ours, theirs = terms(entry.text), terms(other.text)
    shared = len(ours & theirs)
    owners = [_owner(record, lines) for record in (entry, other)]
    if shared < 2 or (all(owners) and not could_be_same(*owners)):
        return 0
    days = {read_deadline(r.due.words, said_on=ANY_MONDAY).day for r in (entry, other) if r.due}
    named, others = (terms(" ".join(_PARTICULAR.findall(r.text))) for r in (entry, other))
    if len(days - {None}) > 1 or (named - theirs and others - ours):
        return 0
    share = shared / min(len(ours), len(theirs))
    return share if owners[0] or not owners[1] else 0


def _owner(record: Record, lines: Mapping[int, Line]) -> str:
    return record.owners[0].words if record.owners else lines[record.quote.line].speaker or ""
