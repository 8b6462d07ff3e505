"""Takes citations out of a labelled clause."""

import re
from datetime import date

from adapters.agents.builtin.clauses import Clause
from adapters.agents.builtin.labels import Part
from adapters.agents.builtin.to_do import shortened
from adapters.readers.fields import field_named, leading_label, split_names
from adapters.readers.turns import looks_like_name
from lifecycle.agent.decision import Cite
from lifecycle.deadlines import DueKind, read_deadline
from lifecycle.domain.names import can_be_a_name
from lifecycle.quotes import LONGEST_QUOTE
from lifecycle.source import Line

_ANY_DAY = date(2026, 1, 5)
_SCRIBED = re.compile(r"[\[<]([^\W\d][\w .-]{0,24})[\]>] ")


def quote_of(clause: Clause) -> Cite:
    start = len(clause.line.text[: clause.start].rstrip("*"))  # bold is quoted from its opening
    start = start if "**" in clause.text.rstrip("*") else clause.start
    words = clause.line.text[start : clause.end].strip(" ,，、;；|")
    if len(words) > LONGEST_QUOTE:
        start = clause.parts.get(Part.TASK, [(clause.start, 0)])[0][0]
        words = shortened(clause.line.text[start : clause.end], LONGEST_QUOTE)
    return Cite(line=clause.line.number, words=words)


def part_of(clause: Clause, part: Part) -> Cite | None:
    """The longest span of that part."""
    words = max(clause.words(part), key=len, default=None)
    return Cite(line=clause.line.number, words=words) if words else None


def due_in(clause: Clause) -> Cite | None:
    """Of several days the last, which is how people correct themselves."""
    old = clause.words(Part.OLD_VALUE)
    times = [words for words in clause.words(Part.TIME) if words not in old]
    old_starts = {start for start, _ in clause.parts.get(Part.OLD_VALUE, [])}
    partly_old = [
        clause.line.text[a:b] for a, b in clause.parts.get(Part.TIME, []) if a in old_starts
    ]
    times = [words for words in times if words not in partly_old] or times
    days = [words for words in times if times[1:] and names_a_day(words)]
    words = days[-1] if days else max(times, key=len, default=None)
    return Cite(line=clause.line.number, words=words) if words else None


def names_a_day(words: str) -> bool:
    return read_deadline(words, said_on=_ANY_DAY).kind is DueKind.DATE


def names_in(clause: Clause, part: Part) -> list[Cite]:
    names = (name for words in clause.words(part) for name in split_names(words))
    kept = [name for name in names if can_be_a_name(name) and name in clause.line.text]
    kept = [
        re.sub(r"^(?:[Tt]he|A[IR]) |^[由请](?=..)", "", name)
        for name in kept
        if not field_named(name)
    ]
    return [Cite(line=clause.line.number, words=name) for name in dict.fromkeys(kept)]


def owners_of(clause: Clause) -> list[Cite]:
    return names_in(clause, Part.OWNER) or [*clause.owners_above]


def voice_of(line: Line) -> Cite | None:
    """The speaker, or in a scribe's notes the name that opens the line."""
    if line.speaker:
        return Cite(line=line.number, words=line.speaker)
    scribed, label = _SCRIBED.match(line.text), leading_label(line.text)
    name = scribed[1] if scribed else label[0] if label else ""
    return (
        Cite(line=line.number, words=name)
        if looks_like_name(name) and can_be_a_name(name)
        else None
    )
