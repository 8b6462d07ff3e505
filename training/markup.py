"""Reads the marked-up meetings in data/ (the format is in LABELS.md)."""

import re
import sys
import zlib
from collections import Counter
from dataclasses import dataclass, field
from pathlib import Path

from adapters.agents.builtin.labels import Act, Part

DATA = Path(__file__).with_name("data")
TEST_DATA = DATA.with_name("test_data")  # is never trained on, and guides no choice
PARTS = {
    "t": Part.TASK,
    "o": Part.OWNER,
    "r": Part.REQUESTER,
    "d": Part.TIME,
    "x": Part.OLD_VALUE,
    "n": Part.NEEDED,
    "b": Part.BLOCKED,
    "l": Part.DURATION,
    "p": Part.PRONOUN,
    "s": Part.SUBJECT,
}
_HEADER = re.compile(r"^=== (.*)\n", re.MULTILINE)
_MARK = re.compile(
    r"\{(?P<act>[a-z]+)(?P<private>!?)(?:#(?P<item>\d+))?\||\[(?P<part>[a-z]):|[\[\]{}]"
)


@dataclass(frozen=True)
class MarkedClause:
    start: int
    end: int
    act: Act
    private: bool
    item: int | None


@dataclass
class MarkedMeeting:
    """A meeting without its marks; offsets count characters of `text`."""

    series: str
    kind: str
    marked: str  # as it stands in the file
    text: str = ""
    clauses: list[MarkedClause] = field(default_factory=list)
    parts: list[tuple[int, int, Part]] = field(default_factory=list)
    doubtful: list[tuple[int, int]] = field(default_factory=list)  # no label is known
    work: list[tuple[int, int]] = field(default_factory=list)  # raises work; no more is known


def load_meetings(language: str = "*", folder: Path = DATA) -> list[MarkedMeeting]:
    return [m for path in sorted(folder.glob(f"{language}/*.txt")) for m in read_file(path)]


def is_held_out(name: str) -> bool:
    """One series of meetings, or block of messages, in ten is never trained on."""
    return zlib.crc32(name.encode()) % 10 == 0


def read_file(path: Path) -> list[MarkedMeeting]:
    meetings: list[MarkedMeeting] = []
    _, *pieces = _HEADER.split(path.read_text(encoding="utf-8"))
    for header, body in zip(pieces[::2], pieces[1::2], strict=True):
        try:
            series, kind = (
                (meetings[-1].series, meetings[-1].kind) if header == "next" else header.split()
            )
            meetings.append(unmark(series, kind, body.strip("\n")))
        except ValueError as error:
            raise ValueError(f"{path}, meeting {header!r}: {error}") from None
    return meetings


def unmark(series: str, kind: str, body: str) -> MarkedMeeting:
    meeting = MarkedMeeting(series, kind, body)
    clause: tuple[int, re.Match[str]] | None = None
    brackets: list[tuple[int, Part | None]] = []  # None: a bracket of the text itself
    position = 0
    for mark in _MARK.finditer(body):
        meeting.text += body[position : mark.start()]
        position, here = mark.end(), len(meeting.text)
        near = body[max(0, mark.start() - 40) : mark.end() + 30]
        if mark["act"] and not clause:
            clause = here, mark
        elif mark[0] == "}" and clause and not any(part for _, part in brackets):
            start, opening = clause
            item = int(opening["item"]) if opening["item"] else None
            act, private = Act(opening["act"]), bool(opening["private"])
            meeting.clauses.append(MarkedClause(start, here, act, private, item))
            clause = None
        elif mark["part"] in PARTS and (clause or mark["part"] == "s"):
            brackets.append((here, PARTS[mark["part"]]))
        elif mark[0] == "[":
            brackets.append((here, None))
            meeting.text += "["
        elif mark[0] == "]" and brackets:
            start, part = brackets.pop()
            if part:
                meeting.parts.append((start, here, part))
            else:
                meeting.text += "]"
        else:
            raise ValueError(f"misplaced {mark[0]!r} near {near!r}")
    if clause or brackets:
        raise ValueError("a clause or bracket is never closed")
    meeting.text += body[position:]
    return meeting


def count_acts(meetings: list[MarkedMeeting]) -> Counter[str]:
    """Marked clauses by act; each unmarked sentence counts as one `other` clause."""
    acts: Counter[str] = Counter()
    for meeting in meetings:
        rest = meeting.text
        for clause in reversed(meeting.clauses):
            acts[clause.act.value] += 1
            rest = rest[: clause.start] + "\n" + rest[clause.end :]
        sentences = re.split(r"\n|[.?!] |[。？！]", re.sub(r"(?m)^[^\n]{0,30}?[:：] ?$", "", rest))
        acts[Act.OTHER.value] += sum(bool(re.search(r"\w\w", s)) for s in sentences)
    return acts


if __name__ == "__main__":
    read = [meeting for name in sys.argv[1:] for meeting in read_file(Path(name))]
    counts = count_acts(read)
    private = sum(clause.private for meeting in read for clause in meeting.clauses)
    print(f"{len(read)} meetings, {counts.total()} clauses, {private} private")
    print(", ".join(f"{act} {count}" for act, count in counts.most_common()))
