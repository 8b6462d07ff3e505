"""Reads the task, owners and due date that the layout gives each entry of an action list."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import takewhile

from adapters.readers.action_lists import is_a_title, rank
from adapters.readers.entry_owners import Owners, names_in
from adapters.readers.fields import (
    Field,
    columns,
    field_named,
    first_field,
    labelled_values,
    leading_label,
)
from adapters.readers.known_people import KnownPeople
from lifecycle.source import CheckMark, Line, Purpose, Shape, Stated, Words

_CLOCK = r"\d{1,2}:\d\d(?::\d\d)?"
_OFFSET = re.compile(
    rf"\s*(?:\\?[(\[（]){{1,2}}(?:@|[\w|-]+, )?(?P<time>{_CLOCK})(?: ?[-–] ?{_CLOCK})?\\?[)\]）]"
    r"(?P<link>\([^)\s]+\))?\)?[.。]?$"
)
_LINK = re.compile(r"\[(?P<words>[^\]]{12,})\]\([^)\s]+\)")
_SIGNS = re.compile(  # Obsidian's and Fathom's
    r"\s*(?:[➕⏳🛫📅📆🗓✅❌⏫🔼🔽🔺⏬🔁🆔⛔]|[\[(]\w+::| - WATCH\b)"
)
_DUE_SIGN = re.compile(r"(?:[📅📆🗓]\ufe0f?|\bdue::)\s*(\d{4}-\d\d-\d\d)")
_STATUSES = {
    CheckMark.DONE: re.compile(
        r"(?i)\W*(?:done|completed?|closed|已完成|完成|已关闭)\W*|[✅✔☑]\W*"
    ),
    CheckMark.CANCELLED: re.compile(r"(?i)\W*(?:cancell?ed|dropped|withdrawn|已?取消)\W*"),
}


def with_entries(lines: Sequence[Line], attendees: Sequence[str]) -> list[Line]:
    lines = list(_without_offsets(lines))
    entries = [line for line in lines if line.stated.purpose is Purpose.ACTION]
    if not entries:
        return lines
    listed = (line for line in entries if line.shape is not Shape.TABLE_ROW)
    owners = Owners(
        KnownPeople(lines, attendees), [line.text[slice(*_work(line))] for line in listed]
    )
    result, titles, header = [], list[Line](), lines[0]
    for index, line in enumerate(lines):
        header = line if line.shape is Shape.TABLE_HEADER else header
        is_entry = line.stated.purpose is Purpose.ACTION
        is_below = is_entry or (titles and titles[-1].number == line.number - 1)
        while titles and rank(titles[-1]) >= rank(line) + (
            line.shape is Shape.TEXT and bool(is_below)
        ):
            titles.pop()
        if is_entry:
            details = takewhile(
                lambda one: one.stated.purpose is Purpose.DETAIL, lines[index + 1 : index + 9]
            )
            is_row = line.shape is Shape.TABLE_ROW
            stated = _row(header, line) if is_row else _entry(line, [*details], owners)
            line = replace(
                line, stated=replace(stated, owners=stated.owners or owners.above(titles))
            )
        elif line.stated.purpose is Purpose.LABEL or is_a_title(line):
            titles.append(line)
        result.append(line)
    return result


def _without_offsets(lines: Sequence[Line]) -> Iterator[Line]:
    """A lone `(15:00)` may be a time of day. One with seconds, or on most entries, is not."""
    entries = [line for line in lines if line.stated.purpose is Purpose.ACTION]
    found = {line.number: match for line in entries if (match := _OFFSET.search(line.text[-600:]))}
    is_usual = len(found) > 1 and 2 * len(found) >= len(entries)
    for line in lines:
        offset = found.get(line.number)
        if offset and (
            is_usual or offset["link"] or len(offset["time"]) > 5 or offset["time"] < "07"
        ):
            text = line.text.removesuffix(offset[0]) or line.text
            yield replace(line, text=text, stated=replace(line.stated, offset=offset["time"]))
        else:
            yield line


def _row(header: Line, line: Line) -> Stated:
    named = columns(header.text, line.text)
    status = named.get(Field.STATUS, "")
    due = named.get(Field.DUE, "")
    return replace(
        line.stated,
        check=next(
            (c for c, words in _STATUSES.items() if words.fullmatch(status)), line.stated.check
        ),
        task=Words(line.number, named[Field.TASK]),
        owners=names_in(line, named.get(Field.OWNER, "")),
        due=Words(line.number, due) if any(map(str.isalnum, due)) else None,
    )


def _work(line: Line) -> tuple[int, int]:
    """Where the entry lies, without an `Action:` before it, a link around it or signs after it."""
    text, label = line.text, leading_label(line.text)
    if link := _LINK.fullmatch(text):
        return link.span("words")
    start = label[1] if label and (field_named(label[0]) is Field.TASK or label[0] == "分工") else 0
    sign = _SIGNS.search(text, start + 1)
    return start, sign.start() if sign else len(text)


def _entry(line: Line, details: list[Line], owners: Owners) -> Stated:
    named: tuple[Words, ...] = ()
    due = Words(line.number, sign[1]) if (sign := _DUE_SIGN.search(line.text)) else None
    for one in (line, *details):
        for field, start, end in labelled_values(one.text):
            if field is Field.OWNER:
                named = named or names_in(one, one.text[start:end])
            elif any(map(str.isalnum, one.text[start:end])):
                due = due or Words(one.number, one.text[start:end])
    task = line.text[slice(*_work(line))]
    task = task[: first_field(task) or None]
    if not named:
        named, task = owners.beside(line, task)
    words = Words(line.number, task.strip(" *_~-–—,，;；:：(（") or line.text)
    return replace(line.stated, task=words, owners=named or owners.below(details), due=due)
