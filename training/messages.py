"""Reads the labelled messages in data/messages/ (the format is in MESSAGES.md)."""

import re
import sys
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path

from adapters.agents.builtin.labels import Act, Effect, Intent, Part, Role
from adapters.agents.builtin.windows import Candidate
from training.markup import DATA, PARTS

WITHHELD = "v"
_PARTS = PARTS | {"w": Part.AGREED, "k": Part.TOPIC, "i": Part.ITEM}
_ROLES = {"@minutes": Role.MINUTES, "@speech": Role.SPEECH}
_MARK = re.compile(r"\[(?P<part>[a-z]):|[\[\]]")
_OWNER = re.compile(r"([^:：]{1,30}?)(?:: |：)\s*(.+)")

Task = tuple[Candidate, tuple[Effect, ...]]  # with no effects, they are not known


@dataclass(frozen=True)
class Message:
    block: str  # what is held out together
    marked: str  # its words, with their spans
    tasks: tuple[Task, ...] = ()
    role: Role = Role.MESSAGE
    intents: tuple[Intent, ...] = ()  # none: not known
    act: Act | None = None
    has_spans: bool = True


@dataclass
class Unmarked:
    text: str = ""
    parts: list[tuple[int, int, Part]] = field(default_factory=list)
    withheld: list[tuple[int, int]] = field(default_factory=list)


def load_messages(language: str = "*", folder: Path = DATA) -> list[Message]:
    return [
        m for path in sorted(folder.glob(f"messages/{language}/*.txt")) for m in read_file(path)
    ]


def read_file(path: Path) -> Iterator[Message]:
    """A file with no span at all labels only what its messages do to their tasks."""
    content = path.read_text(encoding="utf-8")
    heading, has_spans = "#", "[d:" in content or "[v:" in content
    for number, line in enumerate(content.split("\n"), 1):
        if line.startswith("#"):
            heading = line.strip()
        elif line.strip():
            try:
                yield _message(heading, line.strip(), has_spans)
            except (ValueError, KeyError, IndexError) as error:
                raise ValueError(f"{path}, line {number}: {error!r}") from None


def unmark(marked: str) -> Unmarked:
    result, position = Unmarked(), 0
    opened: list[tuple[int, str | None]] = []  # None: a bracket of the text itself
    for mark in _MARK.finditer(marked):
        result.text += marked[position : mark.start()]
        position, here = mark.end(), len(result.text)
        if mark[0] != "]":
            opened.append((here, mark["part"]))
            result.text += "" if mark["part"] else "["
            continue
        start, letter = opened.pop() if opened else (here, None)
        if letter == WITHHELD:
            result.withheld.append((start, here))
        elif letter:
            result.parts.append((start, here, _PARTS[letter]))
        else:
            result.text += "]"
    if any(letter for _, letter in opened):
        raise ValueError("a span is never closed")
    result.text += marked[position:]
    return result


def _message(heading: str, line: str, has_spans: bool) -> Message:
    written, marked = (piece.strip() for piece in line.split(":", 1))
    if not unmark(marked).text:
        raise ValueError("there are no words")
    labels = written.split()
    role = _ROLES[labels.pop(0)] if labels[0] in _ROLES else Role.MESSAGE
    shown = _tasks(heading)
    effects: list[list[Effect]] = [[] for _ in shown]
    for label in filter(lambda label: label[-1].isdigit(), labels):
        effects[int(label[-1]) - 1].append(Effect(label[:-1]))
    words = [label for label in labels if not label[-1].isdigit()]
    intents = _intents(words, any(Effect.ABOUT in each for each in effects))
    is_known = has_spans and role is Role.MESSAGE
    tasks = tuple(zip(shown, (tuple(e or [Effect.UNRELATED]) for e in effects), strict=True))
    block = heading if shown else line
    return Message(block, marked, tasks, role, intents if is_known else (), None, has_spans)


def _tasks(heading: str) -> list[Candidate]:
    tasks = []
    for place, written in enumerate(filter(None, heading.lstrip("#> ").split(" | "))):
        owned, is_in_view = _OWNER.fullmatch(written), heading[1] == ">" and not place
        text, owner = (owned[2], owned[1]) if owned else (written, None)
        tasks.append(Candidate(text, owner, is_in_view))
    return tasks


def _intents(words: list[str], asks_about_a_task: bool) -> tuple[Intent, ...]:
    """`edit drop reassign` is two intents, and `list about` is a plain list."""
    asks_about_a_task |= "about" in words
    words = [word for word in words if word not in ("about", "none")]
    verbs = [word for word in words if f"edit {word}" in list(Intent)]
    if verbs:
        return tuple(Intent(f"edit {verb}") for verb in dict.fromkeys(verbs))
    words = [word for word in words if word not in ("progress", "same")]
    if words[:1] == ["list"]:
        return (Intent(" ".join(words[:2])),)
    return (Intent(words[0]) if words else Intent.LIST if asks_about_a_task else Intent.NONE,)


if __name__ == "__main__":
    read = [message for name in sys.argv[1:] for message in read_file(Path(name))]
    counts = Counter[str](intent for message in read for intent in message.intents)
    counts.update(effect for m in read for _, effects in m.tasks for effect in effects)
    print(f"{len(read)} messages:", ", ".join(f"{n} {label}" for label, n in counts.most_common()))
