"""Checks on the words that are offered as a deadline."""

import re
from datetime import date

from lifecycle.deadlines import DueKind, read_deadline
from lifecycle.deadlines.calendar_words import ANY_MONTH, ANY_WEEKDAY
from lifecycle.quotes import Span

ANY_MONDAY = date(2026, 1, 5)  # to compare two deadlines that were said on one day

_MONTH = rf"{ANY_MONTH}\b\.?"
_WEEKDAY = rf"{ANY_WEEKDAY}\b"
_DAY = r"\d{1,2}(?:st|nd|rd|th)?\b"
_DAY_OF_YEAR = rf"(?:{_MONTH} (?:the )?{_DAY}|(?:the )?{_DAY} (?:of )?{_MONTH})(?:,? 20\d\d\b)?"
_WHOLE_DATES = re.compile(
    rf"\b(?:{_WEEKDAY},? )?{_DAY_OF_YEAR}(?<!\.)"
    rf"|\b(?:(?:next|last(?! \w+ (?:of|in) )) )?{_WEEKDAY}"
    r"(?:,? (?:the \d\d?(?:st|nd|rd|th)|next week|week)\b)?"
    r"|\b(?:the )?day after tomorrow|\d{4}[-./]\d\d?[-./]\d\d?"
    r"|(?:\d{4}年)?(?:\d\d?|[一二三四五六七八九十]{1,2}|(?<!一)[下上]个?)月(?:\d\d?[日号號]|底)"
    r"|(?:(?<!一)[下上]+个?)?(?:周|週|星期|礼拜|禮拜)[一二三四五六日天]|大?[后後]天"
    r"|\b(?:christmas|xmas|new year['’]?s?) eve\b|\b(?:good|black) friday|\b(?:easter|cyber) monday"
    rf"|\b(?:first|second|third|fourth|last) {_WEEKDAY} (?:of|in) (?:{_MONTH}|\w+ month)",
    re.IGNORECASE | re.ASCII,
)
_LOOSE_TIME = re.compile(
    r"(?i)\b(?:days?|weeks?|months?|years?|quarter|sprint|q[1-4]|soon|asap|shortly|later|before|by"
    r"|until|next|end|early|mid|late|time|point|spring|summer|autumn|fall|winter|tb[acd])\b"
    rf"|\b{_MONTH}|\b{_WEEKDAY}|[周週月天日年季前后後内快早晚时]"
)


def names_a_time(words: str) -> bool:
    """Only such words may replace a deadline; a stray word or a typing slip would erase it."""
    is_read = read_deadline(words, said_on=None).kind is not DueKind.LOOSE
    return is_read or bool(_LOOSE_TIME.search(words))


def deadline_in(text: str) -> str | None:
    """The day that "by" or 前 marks as the deadline."""
    for day in _WHOLE_DATES.finditer(text):
        if before := re.search(r"(?i)\b(?:by|before|due:?|until) (?:this )?$", text[: day.start()]):
            return before[0] + day[0]
        if after := re.match("[之以]?前", text[day.end() :]):
            return day[0] + after[0]
    return None


def whole_date(span: Span) -> Span:
    """周三 out of 下周三, or "Friday" out of "Friday, March 13", could be a week wrong."""
    start, end = span.start, span.end
    for phrase in _WHOLE_DATES.finditer(span.line.text, max(0, start - 40), end + 40):
        if phrase.start() < span.end and span.start < phrase.end():
            start, end = min(start, phrase.start()), max(end, phrase.end())
    return Span(span.line, start, end)
