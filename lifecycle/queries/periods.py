"""Reads the stretch of days that a question is about: "this week", "by Friday", 上个月."""

import re
from datetime import date, timedelta

from dateutil.relativedelta import relativedelta

from lifecycle import deadlines
from lifecycle.deadlines.calendar_words import MONTHS, month_named, weekday_named
from lifecycle.queries.filters import Period
from lifecycle.words import fold

_UNITS = {
    "week": re.compile(r"\b(?:week|wk|eow)\b|(?:周|週|星期|礼拜)(?![一二三四五六日天])"),
    "month": re.compile(r"\b(?:month|eom)\b|(?<![\d一二三四五六七八九十])月"),
    "quarter": re.compile(r"\bquarter\b|季"),
}
_SHIFTS = {
    1: re.compile(r"\b(?:next|coming)\b|下"),
    -1: re.compile(r"\b(?:last|past|previous)\b|上(?!午)"),
}
_UP_TO = re.compile(r"\b(?:by|before|until|till)\b|(?:之|以)?前(?!天)|截[至止]")
_SINCE = re.compile(r"\b(?:since|after)\b|以来|[之以]后")
_NEXT_DAYS = re.compile(r"\b(?:within|in the next|next \w+ (?:days|weeks))\b|[天周]内|未来")
_DAYS_AGO = {"yesterday": 1, "昨天": 1, "昨日": 1, "前天": 2}
_WEEKDAY = re.compile(r"\b(?:mon|tue|wed|thu|fri|sat|sun)|(?:周|週|星期|礼拜)[一二三四五六日天]")
_NUMERALS = "一 二 三 四 五 六 七 八 九 十 十一 十二".split()
_A_MONTH = re.compile(
    rf"(?:(?:in|during|for|by|before|since|of) )*(?P<name>[a-z]{{3,9}})"
    rf"|(?P<number>\d\d?|{'|'.join(_NUMERALS[::-1])})月份?(?:[内里]|之?前|以来)?"
)
_PERIOD = re.compile(
    r"(?i)\b(?:(?:by|before|until|since) )?(?:today|tonight|tomorrow|yesterday"
    r"|(?:this|next|last) (?:week|wk|month|quarter)"
    r"|(?:(?:this|next|last) )?(?:mon|tues|wednes|thurs|fri|satur|sun)day)\b"
    rf"|\b(?:in|during) (?:{'|'.join(MONTHS)})\b(?! \d)"
    r"|(?:[今明昨后前][天日儿]|今晚|[本这這上下]个?(?:月底?|季度)"
    r"|[本这這上下]个?(?:周|週|星期|礼拜)[一二三四五六日天]?|(?:周|星期)[一二三四五六日])(?:之?前|以来)?"
)


def periods_in(text: str) -> list[tuple[int, int]]:
    """Where the commonest ways to name a stretch of days stand."""
    return [found.span() for found in _PERIOD.finditer(text)]


def read_period(
    words: str, today: date, *, is_past: bool = False, day_first: bool | None = None
) -> Period | None:
    """With `is_past`, "Monday" is the last one and not the next."""
    text = re.sub("(?<=[今明昨后前])儿个?", "天", fold(words))
    if ".." in text:
        start, end = (_days(part, today, is_past, day_first) for part in text.split("..", 1))
        period = Period(start.first if start else None, end.last if end else None)
        return period if start or end else None
    found = _days(text, today, is_past, day_first)
    if found and _UP_TO.search(text):
        return Period(None, found.last)
    return Period(found.first) if found and _SINCE.search(text) else found


def _days(text: str, today: date, is_past: bool, day_first: bool | None) -> Period | None:
    shift = next((by for by, words in _SHIFTS.items() if words.search(text)), 0)
    if ago := next((days for word, days in _DAYS_AGO.items() if word in text), 0):
        return _one(today - timedelta(days=ago))
    if month := _month_in(text):
        ahead = (month - today.month) % 12
        return _whole("month", today, ahead - 12 if is_past and ahead else ahead)
    weekday = _WEEKDAY.search(text)
    if weekday and (is_past or shift < 0):
        back = today.weekday() - weekday_named(weekday[0])
        in_last_week = shift < 0 and ("week" in text or not text.isascii())
        return _one(today - timedelta(days=back + 7 if in_last_week else back % 7 or -7 * shift))
    unit = next((unit for unit, words in _UNITS.items() if words.search(text)), None)
    if unit and not weekday and not _NEXT_DAYS.search(text):
        return _whole(unit, today, shift)
    words = re.sub(r"^in the next|^next|^未来", "within", text) if _NEXT_DAYS.search(text) else text
    day = deadlines.read_deadline(_SINCE.sub("", words), said_on=today, day_first=day_first).day
    if day is None:
        return _whole(unit, today, shift) if unit else None
    if is_past and day > today:
        day -= relativedelta(years=1)
    return Period(today, day) if _NEXT_DAYS.search(text) else _one(day)


def _month_in(text: str) -> int | None:
    if not (found := _A_MONTH.fullmatch(text)):
        return None
    if name := found["name"]:
        return month_named(name)
    number = found["number"]
    month = int(number) if number.isdecimal() else _NUMERALS.index(number) + 1
    return month if month <= 12 else None


def _one(day: date) -> Period:
    return Period(day, day)


def _whole(unit: str, today: date, shift: int) -> Period:
    if unit == "week":
        monday = today + timedelta(days=7 * shift - today.weekday())
        return Period(monday, monday + timedelta(days=6))
    months = 3 if unit == "quarter" else 1
    first = today.replace(day=1) + relativedelta(months=shift * months - (today.month - 1) % months)
    return Period(first, first + relativedelta(months=months, days=-1))
