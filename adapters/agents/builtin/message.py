"""One person's chat message, as the model reads it beside the tasks that it may be about."""

import re
from dataclasses import dataclass, replace
from functools import cached_property, partial

from adapters.agents.builtin.certainty import LIKELY
from adapters.agents.builtin.clauses import Clause
from adapters.agents.builtin.labels import Intent, Part, Role
from adapters.agents.builtin.meeting import Meeting
from adapters.agents.builtin.owners import named_in, with_known_names
from adapters.agents.builtin.positions import refs_named
from adapters.agents.builtin.remarks import Link, Remark, read_beside
from adapters.agents.builtin.rivals import names
from adapters.agents.builtin.threads import Thread, named_by
from lifecycle.agent.work_item import WorkItem
from lifecycle.domain.names import meanings
from lifecycle.domain.refs import refs_in
from lifecycle.source import Line
from lifecycle.words import HAN, has_chinese

_MOST_LINES, _LONGEST = 4, 320  # more is read as a meeting. A Chinese character counts as two
_CANDIDATES = 20
_OF_ANY_TASK = (Intent.EDIT, Intent.LIST, Intent.CHASE)
_TYPED_ID = re.compile(r"(?i)(?<![a-z\d])[ct]-\d{1,9}(?![a-z\d])")


def is_message(item: WorkItem, line: Line) -> bool:
    is_typed = len(item.minutes.lines) <= _MOST_LINES and (item.is_talk or item.addressed)
    size = len(line.text) + len(re.findall(f"[{HAN}]", line.text))
    return bool(line.speaker) and size <= _LONGEST and bool(is_typed or item.reply_to)


@dataclass(frozen=True)
class Message:
    item: WorkItem
    meeting: Meeting
    line: Line
    clauses: list[Clause]  # as the model reads it without the tasks
    people: list[str]  # those whom it or the tracker knows of

    @cached_property
    def in_view(self) -> Thread | None:
        shown = self.item.shown if len(self.item.shown) == 1 else ()
        return self.meeting.answered or next(map(self.meeting.threads.get, shown), None)

    @cached_property
    def sender(self) -> str | None:
        return self.meeting.who(self.clauses[0])

    @cached_property
    def named(self) -> Thread | None:
        """The one task that its words describe, whatever the model makes of them."""
        words, threads = self.line.text, [link.thread for link in self.links]
        sharing = [thread for thread in threads if names(words, thread)]
        return sharing[0] if len(sharing) == 1 else named_by(words, sharing, self.sender)

    def knows(self, name: str) -> bool:
        return f"@{name}" in self.line.text or bool(meanings(name, self.people))

    @cached_property
    def _reading(self) -> tuple[Remark, list[Link]]:
        """A report is about the sender's work unless it names other. A request may mean any."""
        threads, text = self.meeting.threads, self.line.text
        first = [self.in_view, *map(threads.get, self.item.shown[: _CANDIDATES // 4])]
        first += [t for t in threads.known if named_in(text, t.owners)][: _CANDIDATES // 4]
        every = threads.candidates(text, self.sender, _CANDIDATES, first)
        near = {*first, *threads.sharing(text)}
        likely = [t for t in every if t in near or t.concerns(self.sender) or not t.owners]
        read = partial(read_beside, self.meeting.read, self.line, Role.MESSAGE)
        remark, links = read(likely, self.in_view)
        is_unplaced = all(link.chance < LIKELY for link in links) and len(likely) < len(every)
        return (
            read(every, self.in_view)
            if is_unplaced and remark.family in _OF_ANY_TASK
            else (remark, links)
        )

    @cached_property
    def remark(self) -> Remark:
        return self._mended(self._reading[0])

    def _mended(self, remark: Remark) -> Remark:
        clause = replace(remark.clause, line=self.line)
        return replace(remark, clause=with_known_names(clause, self.people))

    @property
    def links(self) -> list[Link]:
        return self._reading[1]

    def read_part(
        self, start: int, end: int, threads: list[Thread], in_view: Thread | None = None
    ) -> tuple[Remark, list[Link]]:
        """With a task in view, IDs read as a pronoun. Offsets stay those of the whole line."""
        text = " " * start + self.line.text[start:end]
        for first, stop in self.pointers(start, end) if in_view else ():
            pronoun = "这个" if has_chinese(text) else "it"
            text = text[:first] + pronoun.ljust(stop - first)[: stop - first] + text[stop:]
        line = replace(self.line, text=text)
        remark, links = read_beside(self.meeting.read, line, Role.MESSAGE, threads, in_view)
        return self._mended(remark), links

    def pointers(self, start: int, end: int) -> list[tuple[int, int]]:
        """Where IDs and places in a list stand."""
        typed = [found.span() for found in _TYPED_ID.finditer(self.line.text)]
        marked = self.remark.clause.parts.get(Part.ITEM, [])
        others = [(a, b) for a, b in marked if not refs_in(self.line.text[a:b])]
        return sorted(span for span in (*typed, *others) if start <= span[0] < end)

    def refs(self, start: int, end: int) -> list[str]:
        known = [task.ref for task in self.item.tasks]
        words = (self.line.text[a:b] for a, b in self.pointers(start, end))
        found = (ref for each in words for ref in refs_named(each, self.item.shown, known))
        return list(dict.fromkeys(found))
