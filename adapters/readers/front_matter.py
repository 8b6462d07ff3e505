"""Finds a meeting's title, date and attendees in its first lines or its file's name."""

import re
from collections.abc import Iterator
from datetime import date
from itertools import dropwhile, takewhile
from pathlib import PureWindowsPath

from adapters.readers.fields import Field, cells, field_named, leading_label, split_names
from adapters.readers.markdown import unescaped
from adapters.readers.turns import looks_like_name
from lifecycle.deadlines import find_date
from lifecycle.deadlines.calendar_words import ANY_MONTH, ANY_WEEKDAY
from lifecycle.source import Line, Purpose, Shape
from lifecycle.words import printable

_TOP = 12  # lines that may hold the title and date
_LONGEST_TITLE = 80
_NUMERIC_DATE = re.compile(r"\d{4}[-./_年]\d{1,2}[-./_月]\d{1,2}日?")
_DATE_IN_A_PHRASE = re.compile(r"(?<=[a-z] )\S*\d{4}\S*(?= (?!at |from )[a-z])")
_SAYS_A_DEADLINE = re.compile(r"(?i)\b(?:by|due|before|until|deadline)\b.*\d|[\d日号]之?前|截止")
_TOOLS_WORDS = re.compile(
    r"(?i)(?:GMT|-)?20\d{6}[-_]\d{6}(?:_Recording)?|^meeting_saved_\w+"
    r"|(?<=\d{4}.\d\d.\d\d)[ _]\d\d[:._]\d\d(?:[:._]\d\d)?(?= |$)"
    r"(?: (?-i:[A-Z]{3,4})(?:[+-][\d:_]+)?(?= -|$))?"
    r"|(?:-Meeting (?:Recording|Transcript)|[-–] (?:Transcript|Notes by Gemini)|\.transcript|\.cc"
    r"|_otter_ai(?:_transcript)?|_原文)\W*$"
)
_BANNER = re.compile(r"(?i)\W*(?:transcript|(?<=📝 )notes)\W*")
_CALENDAR_WORDS = re.compile(
    rf"(?i)\b(?:{ANY_MONTH}|{ANY_WEEKDAY}|at|[CEMP][SD]T|UTC|GMT)\b|(?:周|星期)[一二三四五六日天]"
    r"|(?<=\d) ?(?:[ap]m|st|nd|rd|th|h|min|m|s)\b|[年月日秒分]|[上下]午|小时|钟"
)
_LONGEST_LIST = 500  # attendees


def name_of_file(file_name: str | None) -> str | None:
    """Zoom gives every saved chat the same name, in a folder named for the meeting."""
    if not file_name:
        return None
    path = PureWindowsPath(file_name)  # which knows both kinds of slash
    return path.parent.name if path.stem.startswith("meeting_saved_") else path.stem


def find_title(lines: list[Line], names: list[str]) -> str | None:
    """`names` are those of the file, to fall back on."""
    for found in filter(None, [*_values(lines[:_TOP], Field.TITLE), _opening_title(lines), *names]):
        candidate = _TOOLS_WORDS.sub("", unescaped(found[:500]))
        title = (
            candidate if _DATE_IN_A_PHRASE.search(candidate) else _NUMERIC_DATE.sub("", candidate)
        )
        title = re.sub(
            r"^:[a-z_]+: |[(（][\s,，-]*[)）]|^(?:(?i:re|fwd?): ?)+", "", printable(title)
        )
        title = title.strip(" *_-–—|/,，:：")
        if any(char.isalpha() for char in title):
            return title[:_LONGEST_TITLE]
    return None


def find_held_on(lines: list[Line], names: list[str], day_first: bool | None) -> date | None:
    """Only a date field, the title or a line of its own: a date in a sentence may be a deadline."""
    top = list(takewhile(lambda line: not line.speaker, lines[:_TOP]))
    alone = [
        line.text
        for line in top[:3]
        if _is_above_the_title(line) or (line.shape is Shape.TEXT and _opens_with_a_day(line.text))
    ]
    title = _DATE_IN_A_PHRASE.sub("", unescaped(_opening_title(lines) or "")[:500])
    candidates = [
        *_values(top, Field.DATE),
        title,
        *_values(top, Field.TITLE),
        *alone,
        *names,
        *_values(top, Field.SENT),
    ]
    days = (find_date(text[:500], day_first=day_first) for text in candidates)
    return next(filter(None, days), None)


def find_attendees(lines: list[Line]) -> tuple[str, ...]:
    lists = [value for value in _values(lines, Field.ATTENDEES) if value]
    for index, line in enumerate(lines):
        if field_named(line.text) is Field.ATTENDEES:
            lists += _listed_below(lines[index + 1 : index + _LONGEST_LIST])
    names = (name for text in lists for name in split_names(text))
    return tuple(dict.fromkeys(filter(looks_like_name, names)))


def _opening_title(lines: list[Line]) -> str | None:
    first = next(dropwhile(_is_above_the_title, lines[:3]), lines[0])
    label = leading_label(first.text)
    if (
        _is_above_the_title(first)
        or first.speaker
        or first.stated.purpose
        or field_named(label[0] if label else first.text)
    ):
        return None
    is_short_line = first.shape is Shape.TEXT and len(first.text) <= _LONGEST_TITLE
    is_title = is_short_line and len(lines) > 1 and first.text[-1] not in ".?!。？！"
    is_title &= not first.text.endswith((",", "，"))  # a greeting
    is_title &= not _SAYS_A_DEADLINE.search(first.text)
    return first.text if first.shape is Shape.HEADING or is_title else None


def _opens_with_a_day(text: str) -> bool:
    return bool(re.match(r"\W*(?:\w+,? ){0,2}\d.{0,30}$", text)) and not _SAYS_A_DEADLINE.search(
        text
    )


def _is_above_the_title(line: Line) -> bool:
    """A tool's banner, or a date with no more than a time and a duration."""
    if line.speaker or len(line.text) > _LONGEST_TITLE:
        return False
    words = _CALENDAR_WORDS.sub("", line.text)
    is_date = not any(map(str.isalpha, words)) and find_date(line.text, day_first=True)
    return bool(is_date or line.stated.purpose is Purpose.TOOL or _BANNER.fullmatch(line.text))


def _values(lines: list[Line], field: Field) -> Iterator[str]:
    for line in lines:
        label = leading_label(line.text)
        if label and not line.speaker and field_named(label[0]) is field:
            yield line.text[label[1] :]


def _listed_below(lines: list[Line]) -> Iterator[str]:
    below = [line for line in lines if line.shape is not Shape.TABLE_HEADER]
    for line in takewhile(lambda line: line.shape is below[0].shape, below):
        if line.speaker or line.shape is Shape.HEADING or leading_label(line.text):
            return
        yield line.text[slice(*cells(line.text)[0])] if line.shape is Shape.TABLE_ROW else line.text
        if line.shape is Shape.TEXT:
            return
