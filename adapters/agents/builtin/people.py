"""The people whom a meeting and its tracker know of, and where minutes put their names."""

import re
from collections.abc import Sequence
from functools import cache

from adapters.agents.builtin.clauses import Clause
from adapters.agents.builtin.labels import Part
from adapters.readers.fields import Field, field_named, labelled_values, split_names
from lifecycle.agent.work_item import WorkItem
from lifecycle.domain.names import can_be_a_name, meanings
from lifecycle.source import Line, Shape

_NAMES = r"(?P<names>[^()\[\]（）【】:：]{1,80}?)"
_BESIDE_AN_ACTION = [
    re.compile(rf"^[*_]*[(\[（【]{_NAMES}[)\]）】](?!\()"),
    re.compile(rf"(?<!\])[(\[（【]{_NAMES}[)\]）】][\s*_.。]*$"),
    re.compile(r"(?:\s[-–—]+>?|-->?|——|→|\s{3}|\t)\s*(?P<names>[^-–—:：]{1,80}?)[\s.。]*$"),
    re.compile(r"(?<![\w@])(?P<names>(?:@[\w-]{1,40}[ ,，、]*){1,6})[.。]?$"),
]
_LONGEST_LIST = 80  # characters


class People:
    def __init__(self, item: WorkItem, clauses: Sequence[Clause]) -> None:
        owners = (name for task in item.tasks for name in (*task.owners, task.requester) if name)
        self.known = sorted(
            {*item.minutes.speakers, *item.minutes.attendees, *owners}, key=len, reverse=True
        )
        marked = dict.fromkeys(name for clause in clauses for name in clause.words(Part.OWNER))
        self.named = [*self.known, *marked]
        self.includes = cache(lambda name: bool(meanings(name, self.named)))

    def heading(self, parent: Line, line: Line) -> list[str]:
        """Whose the line is, by the one above it: that is only names, or has an owner field."""
        text = parent.text
        is_nested = parent.shape is Shape.HEADING or line.depth > parent.depth
        if not is_nested:  # then names may as well close the entry before
            return self.alone_in(text) if text.endswith((":", "：", "**")) else []
        values = (text[a:b] for field, a, b in labelled_values(text) if field is Field.OWNER)
        names = (name for value in values for name in split_names(value))
        return self.alone_in(text) or [n for n in names if n in text and can_be_a_name(n)]

    def alone_in(self, text: str) -> list[str]:
        """The names, if the text holds nothing but handles and the names of these people."""
        bare = text.strip(" *_:：")
        if len(bare) > _LONGEST_LIST or field_named(bare) or re.search("[:：(（]", bare):
            return []
        names = [name for name in split_names(bare) if name in text and can_be_a_name(name)]
        are_people = all(self.includes(n) or (f"@{n}" in text and " " not in n) for n in names)
        return names if are_people else []

    def beside(self, text: str) -> list[tuple[int, int]]:
        """Where names stand apart at either end of a line: in brackets, after a dash or an @."""
        for pattern in _BESIDE_AN_ACTION:
            found = pattern.search(text)
            if found and (names := self.alone_in(found["names"])):
                starts = [text.index(name, found.start()) for name in names]
                return [(at, at + len(name)) for at, name in zip(starts, names, strict=True)]
        return []
