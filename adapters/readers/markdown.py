"""Finds the shape of each line of plain text or Markdown, and joins wrapped lines."""

import re
from collections import Counter
from dataclasses import replace

from adapters.readers.fields import as_table_row, heads_tasks, leading_label
from adapters.readers.speech import glued
from adapters.readers.wrapping import margin_of, runs_on, width
from lifecycle.source import Line, Shape
from lifecycle.words import has_chinese

_HEADING = re.compile(r"(#{1,6})\s+")
_RULE = re.compile(r"\|?(?:\s*:?-+:?\s*\|)+(?:\s*:?-+:?\s*)?")
_NOTE_LABEL = r"[\[【(（](?P<label>[A-Za-z]{0,4}-?\d{1,4})[\]】)）]\s*"
_NUMBER = (
    r"(?P<number>[A-Z]{1,2}\d{1,3}(?=[.):])|\d{1,3}(?:\.\d{1,2})*)(?:[.):]\s+|[、）．]\s*|\.(?=[^\x00-\x7f]))"
    r"|(?P<section>\d{1,2}\.\d{1,2})\s+(?=[A-Z])|\(?[a-z]\)\s+|[一二三四五六七八九十]{1,3}、"
)
_MARKER = re.compile(
    rf"(?:[-*+]\s+|[•◦▪·●○■]\s*)?(?:\\?\[[ xX✓√/>!-]?\\?\]\s+|[☐□☑☒✅✔]\ufe0f?\s*)?"
    rf"(?:{_NOTE_LABEL}|{_NUMBER})?"
)
_QUOTED_BULLET = re.compile(r"^[> ]*>(?= *[-*+] )")
_LINE_BREAK_TAG = re.compile(r"(?:<br ?/?> ?){1,9}$")
_ESCAPE = re.compile(r"\\([!-/:-@\[-`{-~])")
_OWNER_IN_BRACKETS = re.compile(r"^\\\[([^\]]{1,200})\\\]")  # as Gemini writes a next step
_LONGEST_LINE = 20_000  # characters that wrapped lines are joined up to
_WORDED = re.compile(r"[^\W_]")


def unescaped(text: str) -> str:
    return _ESCAPE.sub(r"\1", text)


def read_lines(text: str) -> list[Line]:
    lines: list[Line] = []
    rows = [_QUOTED_BULLET.sub(lambda marks: " " * len(marks[0]), row) for row in text.split("\n")]
    above, margin = "", margin_of(rows)
    for number, raw in enumerate(rows, 1):
        body = _LINE_BREAK_TAG.sub("", raw.strip()).strip()
        last = lines[-1] if lines and above else None
        if last and "|" in above and _RULE.fullmatch(body):
            lines[-1] = replace(last, shape=Shape.TABLE_HEADER)
        elif last and last.number == number - 1 and _underlines(body, last):
            lines[-1] = replace(last, shape=Shape.HEADING, marker="#" if "=" in body else "##")
        elif _WORDED.search(body):
            line = _shaped(number, raw, body, last)
            if last and _continues(last, rows[number - 2], line, margin):
                lines[-1] = replace(last, text=glued([last.text, line.text]))
            else:
                lines.append(line)
        above = body
    uses = Counter(line.label for line in lines)
    return [line if uses[line.label] == 1 else replace(line, label=None) for line in lines]


def _shaped(number: int, raw: str, body: str, above: Line | None) -> Line:
    if heading := _HEADING.match(body):
        return Line(number, body[heading.end() :], shape=Shape.HEADING, marker=heading[1])
    in_table = above is not None and above.shape in (Shape.TABLE_HEADER, Shape.TABLE_ROW)
    if (row := as_table_row(raw)) != raw and "|" not in raw and (in_table or heads_tasks(row)):
        return Line(number, row, shape=Shape.TABLE_ROW if in_table else Shape.TABLE_HEADER)
    if body.startswith("|") or (in_table and "|" in body):
        return Line(number, body, shape=Shape.TABLE_ROW)
    depth = len(raw.expandtabs(4)) - len(raw.expandtabs(4).lstrip())
    marker = _MARKER.match(body)
    if not marker or not marker[0] or marker.end() == len(body):
        return Line(number, body, depth=depth)
    label = marker["label"] or marker["number"] or marker["section"]
    text = _OWNER_IN_BRACKETS.sub(r"[\1]", body[marker.end() :])
    return Line(number, text, None, Shape.BULLET, marker[0].strip(), label, depth)


def _underlines(body: str, above: Line) -> bool:
    is_a_rule = above.shape is Shape.TEXT and len(body) > 3 and not body.strip("=-")
    return is_a_rule and abs(len(body) - width(above.text)) < 3


def _continues(previous: Line, row_above: str, line: Line, margin: int | None) -> bool:
    if line.shape is not Shape.TEXT or previous.shape not in (Shape.TEXT, Shape.BULLET):
        return False
    if len(previous.text) > _LONGEST_LINE or leading_label(line.text):
        return False
    hangs = previous.shape is Shape.BULLET and line.depth > previous.depth
    if hangs and not has_chinese(line.text[0]) and row_above.rstrip()[-1] not in ".?!:。？！：":
        return True
    return runs_on(row_above, line.text, margin)
