"""Finds the action lists of minutes: their entries, and the lines that label or detail them."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import takewhile

from adapters.readers.fields import Field, bare_label, columns, field_named, leading_label
from adapters.readers.known_people import is_a_chinese_name
from adapters.readers.turns import is_plainly_a_name, is_talk, looks_like_name
from lifecycle.source import CheckMark, Line, Purpose, Shape, Stated
from lifecycle.words import has_chinese

_ACTION = r"(?:actions?(?: (?:items?|points?))?|to-? ?dos?|next (?:steps?|actions?))"
_OPENS_A_LIST = re.compile(
    rf"(?:(?:suggested|new|key|agreed|immediate|open|my|your|our) )?"
    rf"(?:{_ACTION}|tasks|follow[- ]?ups?(?: (?:tasks|actions|items))?)"
    rf"(?: (?:and|&) (?:{_ACTION}|owners|follow[- ]?ups?)|(?: arising| agreed| list)?"
    r"(?: (?:from|for) (?:today|this meeting|next (?:week|meeting|time)))?)"
    r"|(?:会议|会后|后续|下一步|本次|ai ?)?(?:待办|待辦|行动|行動|跟进)"
    r"(?:事项|事項|项|項|任务|清单|列表|计划)?"
    r"|(?:会后|后续)?任务(?:清单|列表|分配|分工|安排)?|(?:任务|人员|工作)?分工|下一步"
    r"|(?:本期|本次|会议)?遗留(?:问题|事项|任务)|改进措施|(?:下周|下一步|后续)(?:计划|工作|安排)"
)
_LIST = rf"(?i:{_ACTION}|tasks|follow[- ]?ups?)"
_SOMEONES_LIST = re.compile(
    rf"\W*(?:{_LIST} for ([A-Z@][\w .-]{{1,30}}?)|([A-Z][\w .-]{{1,30}})['’]s {_LIST}"
    r"|给?(\w{2,4}?) ?的(?:任务|待办(?:事项)?))(?: ?[(（].*)?\W*"
)
_LABELS_AN_ACTION = re.compile(rf"{_ACTION}(?: ?#?\d+)?|待办(?:事项)?|行动项?|分工")
_SAYS_NONE = re.compile(
    r"(?:none|nil|n/?a|tb[acd]|no(?:thing|ne)? (?:\w+ ){0,2}(?:actions?|steps|tasks|items|to-?dos?"
    r"|updates?|identified|recorded|noted|today|yet)\b.*|暂?无.{0,6}|没有.{0,4}|待定|待补充)"
)
_SIGN_OFF = re.compile(
    r"(?i)(?:many )?thanks\b|thank you\b|(?:best|kind|warm) (?:regards|wishes)|regards\b|cheers\b"
    r"|best,?$|sincerely\b|谢谢|此致|祝好"
)
_CHECKS = {
    CheckMark.DONE: re.compile(r"\[[xX✓√]\\?\]|[☑☒]"),  # many lists use ✅ as a mere bullet
    CheckMark.CANCELLED: re.compile(r"\[-\\?\]"),
    CheckMark.OPEN: re.compile(r"\[[ />!]?\\?\]|[☐□]"),
}
_ROLL_CALL = re.compile(r"(?i)attend|members|present\b|participants|roll call|参会|出席|与会")
_UNFINISHED = re.compile(
    "not (?:yet )?(?:done|started|finished|completed?)|incomplete|in progress|remaining|still to do"
    "|(?:[待未](?:完成|实现|开始|解决)|进行中)的?(?:事项|任务|工作|功能)?"
)
_STRUCK = re.compile(r"(?:[^~]{0,40}[:：]\W*)?~~(?P<struck>.+)~~.{0,60}")
_BOLD = re.compile(r"(?:>? ?\*{2,3}|__)[^*]{1,80}(?:\*{2,3}|__)\s*(?:[(（][^()]{1,40}[)）])?")
_LONGEST_LABEL = 50
_LONGEST_ENTRY = 400  # characters, of one that has no bullet
_LONGEST_PARAGRAPH = 1_000  # of any
_TEXT_RANK = 7  # below every heading


@dataclass
class _List:
    opener: Line
    purpose: Purpose  # of the lines under the opener; DETAIL under a lone entry
    entry: Line | None = None  # the latest
    spacing: int = 0  # lines from the one above to the latest entry
    has_parts: bool = False  # names or topics divide it


def with_purposes(lines: Sequence[Line]) -> list[Line]:
    """Each line with its purpose and check mark."""
    return [
        replace(line, stated=Stated(purpose, check)) if purpose or check else line
        for line, (purpose, check) in zip(lines, _purposes(lines), strict=True)
    ]


def rank(line: Line) -> int:
    """A line stands over the following lines of a greater rank."""
    if line.shape is Shape.HEADING:
        return len(line.marker)
    if line.shape is Shape.TEXT and not line.depth:
        return _TEXT_RANK
    return _TEXT_RANK + 1 + line.depth


def is_a_title(line: Line) -> bool:
    """A heading, or words that do the work of one."""
    if line.shape is Shape.HEADING or len(line.text) > _LONGEST_LABEL or _check(line):
        return line.shape is Shape.HEADING
    is_bold = _BOLD.fullmatch(line.text) and len(re.findall(r" [a-z]{3}", line.text)) < 2
    return bool(is_bold) or line.text.rstrip("*_ ").endswith((":", "："))


def _purposes(lines: Sequence[Line]) -> Iterator[tuple[Purpose | None, CheckMark | None]]:
    within: _List | None = None
    header: Line | None = None
    title = ""
    for index, line in enumerate(lines):
        below = lines[index + 1] if index + 1 < len(lines) else None
        purpose: Purpose | None = None
        title = bare_label(line.text) if is_a_title(line) else title
        if within and _ends(within, line, lines[index - 1], below):
            within = None
        if line.shape is not Shape.TABLE_ROW:
            header = line if line.shape is Shape.TABLE_HEADER else None
        if line.speaker or line.stated.purpose:
            purpose = line.stated.purpose
        elif header:
            purpose = _in_a_table(header, line)
        elif (opened := _opened_by(line)) and not _is_dialogue(lines[index + 1 : index + 7]):
            is_nested = within and within.purpose is opened and rank(line) > rank(within.opener)
            within, purpose = within if is_nested else _List(line, opened), Purpose.LABEL
        elif _is_labelled_an_action(line):
            purpose = Purpose.ACTION
            if not within or within.purpose is not Purpose.ACTION:
                is_first = line.text.startswith("分工")  # its label and first entry share a line
                within = _List(line, Purpose.ACTION if is_first else Purpose.DETAIL, spacing=1)
            within.entry = line
        elif within and within.purpose is not Purpose.DETAIL:
            purpose = _in_a_list(within, line, lines[index - 1], below)
        elif _check(line) and not _ROLL_CALL.search(title) and not _is_only_names(line.text):
            within, purpose = _List(line, Purpose.DETAIL, line), Purpose.ACTION
        elif within:
            purpose = Purpose.DETAIL
        if purpose is Purpose.ACTION and len(line.text) > _LONGEST_PARAGRAPH:
            purpose = None
        is_unfinished = line.shape is Shape.BULLET and _UNFINISHED.fullmatch(title)
        check = _check(line) if purpose is Purpose.ACTION else None
        yield purpose, check or (CheckMark.OPEN if is_unfinished else None)


def _check(line: Line) -> CheckMark | None:
    struck = "~~" in line.text[:50] and _STRUCK.fullmatch(line.text)
    if struck and 2 * len(struck["struck"]) > len(line.text):
        return CheckMark.CANCELLED
    return next((check for check, mark in _CHECKS.items() if mark.search(line.marker)), None)


def opens_an_action_list(line: Line) -> bool:
    return _opened_by(line) is Purpose.ACTION


def whose_list(line: Line) -> str | None:
    """Bo, in a title such as "Bo's actions" or "Tasks for Bo". It may as well be a day."""
    found = _SOMEONES_LIST.fullmatch(line.text[: 2 * _LONGEST_LABEL]) if is_a_title(line) else None
    return found[found.lastindex or 0] if found else None


def _opened_by(line: Line) -> Purpose | None:
    label = leading_label(line.text)
    if len(line.text) > 2 * _LONGEST_LABEL or (label and line.text[label[1] :].strip("*_ ")):
        return None
    if _OPENS_A_LIST.fullmatch(bare_label(line.text)) or whose_list(line):
        return Purpose.ACTION
    return Purpose.AGENDA if field_named(line.text) is Field.AGENDA else None


def _is_dialogue(below: Sequence[Line]) -> bool:
    """Verbatim minutes have a topic called Next steps too."""
    plain = takewhile(lambda line: line.shape is Shape.TEXT, below)
    turns = ((line.text, leading_label(line.text)) for line in plain)
    return any(
        label and looks_like_name(label[0]) and is_talk(text[label[1] :]) for text, label in turns
    )


def _is_labelled_an_action(line: Line) -> bool:
    label = leading_label(line.text)
    if line.marker == "#action":
        return True
    is_labelled = label and _LABELS_AN_ACTION.fullmatch(bare_label(label[0]))
    return bool(label and is_labelled and not _says_none(line.text[label[1] :]))


def _is_only_names(text: str) -> bool:
    return text.isascii() and not re.search(r"\b[a-z]{2}", re.sub(r"\([^()]*\)", "", text))


def _says_none(text: str) -> bool:
    words = re.sub(r"^[\W_]+|[\W_]+$", "", text[:100].lower())
    return not words or bool(_SAYS_NONE.fullmatch(words))


def _in_a_table(header: Line, line: Line) -> Purpose | None:
    named = columns(header.text, line.text)
    if Field.TASK not in named or not {Field.OWNER, Field.DUE} & named.keys():
        return None
    if line is header:
        return Purpose.LABEL
    return None if _says_none(named[Field.TASK]) else Purpose.ACTION


def _ends(within: _List, line: Line, above: Line, below: Line | None) -> bool:
    opener, entry = within.opener, within.entry
    if (
        line.speaker
        or line.stated.purpose
        or line.said_on != opener.said_on
        or _SIGN_OFF.match(line.text)
    ):
        return True
    if within.purpose is Purpose.DETAIL:
        is_under = line.depth > opener.depth and line.shape is not Shape.HEADING
        return not is_under and not _is_a_field(line)
    if within.purpose is Purpose.AGENDA:  # many minutes write their notes under the agenda's points
        first = entry or line
        return (
            line.shape is not Shape.BULLET
            or line.depth != first.depth
            or rank(line) <= rank(opener)
        )
    if line.shape is Shape.HEADING or opener.shape is Shape.BULLET:
        is_under = rank(line) > rank(opener) and not _opens_other_notes(line)
        is_peer = line.shape is Shape.BULLET and line.marker[-1:] != opener.marker[-1:]
        return not (is_under or (is_peer and rank(line) == rank(opener)))
    if line.shape is not Shape.TEXT or line.depth or _is_a_field(line):
        return False
    if _opens_other_notes(line) or len(line.text) > _LONGEST_ENTRY:
        return True
    if entry is None or _is_labelled_an_action(line) or _signs_an_entry(within, line, above):
        return False
    if _heads_entries(line, below):
        is_alike = below and (below.shape is entry.shape or is_a_title(below))
        return not (is_alike and (within.has_parts or opener.shape is Shape.HEADING))
    return line.number - above.number > (1 if entry.shape is Shape.BULLET else within.spacing)


def _opens_other_notes(line: Line) -> bool:
    label = leading_label(line.text)
    is_set_out = line.shape is not Shape.BULLET
    return is_set_out and field_named(label[0] if label else line.text) is not None


def _is_a_field(line: Line) -> bool:
    label = leading_label(line.text)
    return bool(label and field_named(label[0]) in (Field.OWNER, Field.DUE))


def _is_a_bare_name(line: Line) -> bool:
    if line.shape is not Shape.TEXT or line.text.endswith("."):
        return False
    return is_a_chinese_name(line.text) if has_chinese(line.text) else is_plainly_a_name(line.text)


def _signs_an_entry(within: _List, line: Line, above: Line) -> bool:
    """Where the list opened with an entry, a name just below one is its owner."""
    is_just_below = above is within.entry and line.number == above.number + 1
    return is_just_below and not within.has_parts and _is_a_bare_name(line)


def _heads_entries(line: Line, below: Line | None) -> bool:
    """A title, or a few words above lines that are longer or further in."""
    if not below or _check(line) or _is_a_field(below) or below.shape is Shape.HEADING:
        return line.shape is Shape.HEADING
    if line.shape is Shape.BULLET and rank(below) <= rank(line):
        return False
    if line.shape is below.shape is Shape.TEXT:
        return is_a_title(line) or _is_a_bare_name(line)
    is_few = len(line.text.split()) <= 3 and len(re.findall(r"[^\x00-\u2fff]", line.text)) <= 4
    return is_a_title(line) or (
        is_few and not re.search(r"[.。:：]", line.text[-1:]) and not leading_label(line.text)
    )


def _in_a_list(within: _List, line: Line, above: Line, below: Line | None) -> Purpose | None:
    entry = within.entry
    if within.purpose is Purpose.AGENDA:
        within.entry = line
        return Purpose.AGENDA
    label = leading_label(line.text)
    if _says_none(line.text) or line.shape is Shape.TABLE_ROW:
        return None
    if label and field_named(label[0]) and not _check(line):
        return Purpose.DETAIL if entry else None
    is_under = entry and rank(line) > rank(entry) and not _check(line)
    if is_under or _signs_an_entry(within, line, above):
        return Purpose.DETAIL
    if _heads_entries(line, below):
        within.entry, within.has_parts = None, True
        return Purpose.LABEL
    if line.shape is Shape.TEXT and not _check(line):
        if entry and entry.shape is Shape.BULLET:
            return Purpose.DETAIL
        if not entry and below and below.shape is Shape.BULLET:
            return None  # it leads up to the list
    within.entry, within.spacing = line, line.number - above.number
    return Purpose.ACTION
