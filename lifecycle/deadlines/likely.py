"""The day that vague words probably mean. It is offered to a person, and never set unasked."""

import re
from datetime import date, timedelta

from lifecycle.deadlines.calendar_words import ANY_WEEKDAY, weekday_named
from lifecycle.deadlines.workdays import Calendar
from lifecycle.words import fold, has_chinese

_DAY, _WEEK = timedelta(days=1), timedelta(days=7)
_NEXT_WEEKDAY = re.compile(rf"\bnext ({ANY_WEEKDAY})\b")
_THIS_OR_NEXT = (
    r"(?<!after )(?<!before )\b(?:this|(next)) {}\b(?!['’])"
    r"|(?:[本这這]|(?<!下)(下))个?(?:{})(?!.?[后後])"
)
_WEEK_WORDS = re.compile(_THIS_OR_NEXT.format("week", "周|週|星期|礼拜"))
_MONTH_WORDS = re.compile(_THIS_OR_NEXT.format("month", "月"))
_EARLY = re.compile(r"\b(?:early|start|beginning)\b|初")
_MIDDLE = re.compile(r"\bmid|中")
_AFTER_A_BREAK = re.compile(
    r"\bafter (?:the )?(?:holidays?|break|(christmas|easter|thanksgiving|new year))"
    r"|(?:(国庆|十一|中秋|五一|劳动|清明|端午|元旦|春节|(?<![\d一两三半今明])年)[节假期]*|(?<![调环细章季情])节|(?<![休请病年产婚])假期?)[之以过]?后"
)
_HOLIDAYS = {  # as the calendars name them in English
    "国庆": "national day",
    "十一": "national day",
    "中秋": "mid-autumn",
    "五一": "labor day",
    "劳动": "labor day",
    "清明": "tomb-sweeping",
    "端午": "dragon boat",
    "元旦": "new year's day",
    "春节": "spring festival",
    "年": "spring festival",
}
_NEAR, _NAMED = 35, 120  # days within which "the holiday", and one that is named, is looked for


def likely_day(
    words: str, said_on: date, calendar: Calendar, due: date | None = None
) -> date | None:
    """Work that is `due` and moves past "the holiday" moves past one that makes it later."""
    words, monday = fold(words), said_on - said_on.weekday() * _DAY
    if found := _AFTER_A_BREAK.search(words):
        calendar = Calendar("CN") if has_chinese(words) and not calendar.region else calendar
        written = found[1] or found[2] or ""
        name = _HOLIDAYS.get(written, written)
        later = _after_holiday(name, due, calendar) if due and due > said_on else None
        return later or _after_holiday(name, said_on, calendar)
    if found := _NEXT_WEEKDAY.search(words):
        return monday + _WEEK + weekday_named(found[1]) * _DAY
    if found := _WEEK_WORDS.search(words):
        first = monday + _WEEK if found[1] or found[2] else monday
        return _workday_in(words, first, first + _WEEK, said_on, calendar)
    if found := _MONTH_WORDS.search(words):
        first = _next_month(said_on) if found[1] or found[2] else said_on.replace(day=1)
        return _workday_in(words, first, _next_month(first), said_on, calendar)
    return None


def _workday_in(
    words: str, first: date, end: date, said_on: date, calendar: Calendar
) -> date | None:
    """The period's last working day, or the last of its first or middle part."""
    period = (first + n * _DAY for n in range((end - first).days))
    days = list(filter(calendar.is_workday, period))
    share = 0.3 if _EARLY.search(words) else 0.6 if _MIDDLE.search(words) else 1
    day = days[max(0, round(len(days) * share) - 1)] if days else None
    return day if day and day >= said_on else None


def _after_holiday(name: str, said_on: date, calendar: Calendar) -> date | None:
    for day in (said_on + n * _DAY for n in range(_NAMED if name else _NEAR)):
        holiday = calendar.holiday_on(day)
        if holiday and name in holiday.lower():
            return calendar.after(day, 1)
    return None


def _next_month(day: date) -> date:
    return (day.replace(day=1) + 32 * _DAY).replace(day=1)
