"""English phrases that count a day from today."""

from datetime import date, timedelta

from lifecycle.deadlines import days
from lifecycle.deadlines.calendar_words import WEEKDAYS
from lifecycle.deadlines.days import Ambiguous, SaidWhen
from lifecycle.deadlines.phrases import Form, Grammar, Match
from lifecycle.deadlines.spelling import END, WEEKDAY

_DAY = rf"(?P<weekday>{WEEKDAY})\b"
_AHEAD = {"last": -1, "next": 1, "after next": 2}
_WEEK = r"(?:(?P<which>this|next|last) week|(?:the )?week (?P<far>after next))\b(?!'s)"
_THIS_OR_NEXT = r"(?:the |this |the current |(?:the )?(?P<which>next) )?"
_ORDINAL = r"(?P<day>\d\d?)(?:st|nd|rd|th)"
_OR_ORDINAL = r"(?:(?: ?[-/] ?| (?:or|to|and) )(?:the )?(?P<last>\d\d?)(?:st|nd|rd|th))?"

RULES = Grammar()


def weekday_of(found: Match) -> int:
    """The weekday in an English phrase; Monday is 0."""
    return WEEKDAYS.index(found["weekday"])


def _ahead(found: Match) -> int:
    groups = found.groupdict()
    return _AHEAD.get(groups.get("which") or groups.get("far") or "", 0)


@RULES.rule(r"\b(?:end of )?(?:today|tonight|tonite)\b", Form.RELATIVE)
@RULES.rule(r"\bthis (?:morning|afternoon|evening)\b", Form.RELATIVE)
def _today(found: Match, occasion: SaidWhen) -> date:
    return occasion.today


@RULES.rule(r"\b(?P<after>(?:the )?day after )?tomorrow\b", Form.RELATIVE)
def _tomorrow(found: Match, occasion: SaidWhen) -> date:
    return occasion.today + timedelta(days=2 if found["after"] else 1)


@RULES.rule(r"\byesterday\b", Form.RELATIVE)
def _yesterday(found: Match, occasion: SaidWhen) -> date:
    return occasion.today - timedelta(days=1)


@RULES.rule(r"\b(?:the )?next (?:working|business) day\b", Form.RELATIVE)
def _next_working_day(found: Match, occasion: SaidWhen) -> date:
    return occasion.calendar.after(occasion.today, 1)


@RULES.rule(rf"\b(?:(?:this |the )?(?:coming|upcoming) )?{_DAY}", Form.WEEKDAY)
def _bare_weekday(found: Match, occasion: SaidWhen) -> date:
    return days.coming(occasion.today, weekday_of(found))


@RULES.rule(rf"\bthis {_DAY}", Form.WEEK_AND_DAY)
def _this_weekday(found: Match, occasion: SaidWhen) -> date:
    return days.on_or_after(occasion.today, weekday_of(found))


@RULES.rule(rf"\bnext {_DAY}", Form.WEEK_AND_DAY)
@RULES.rule(rf"\b{_DAY} next{END}", Form.WEEK_AND_DAY)
def _next_weekday(found: Match, occasion: SaidWhen) -> date:
    return days.next_weekday(occasion.today, weekday_of(found))


@RULES.rule(rf"(?<!the )\b(?:last|this past) {_DAY}", Form.WEEK_AND_DAY)
def _last_weekday(found: Match, occasion: SaidWhen) -> date:
    return days.on_or_after(occasion.today - timedelta(weeks=1), weekday_of(found))


@RULES.rule(
    rf"\b{_DAY}(?: (?:morning|afternoon|evening|night|eod))?(?: of| in|,)? +{_WEEK}",
    Form.WEEK_AND_DAY,
)
@RULES.rule(rf"\b{_WEEK},? (?:(?:on|by|before|probably) )*{_DAY}", Form.WEEK_AND_DAY)
def _weekday_in_week(found: Match, occasion: SaidWhen) -> date:
    return days.in_week(occasion.today, _ahead(found), weekday_of(found))


@RULES.rule(rf"\b{_DAY} week\b", Form.WEEK_AND_DAY)
def _weekday_week(found: Match, occasion: SaidWhen) -> date:
    """Read "Friday week" as a week after the coming Friday, which is unclear on a Friday."""
    if weekday_of(found) == occasion.today.weekday():
        raise Ambiguous
    return days.coming(occasion.today, weekday_of(found)) + timedelta(weeks=1)


@RULES.rule(rf"\b(?:the )?{_DAY} after next\b", Form.WEEK_AND_DAY)
def _weekday_after_next(found: Match, occasion: SaidWhen) -> date:
    raise Ambiguous


@RULES.rule(rf"\bend of {_THIS_OR_NEXT}(?:work(?:ing)? ?)?week\b", Form.RELATIVE, is_range=True)
@RULES.rule(r"\bbefore (?:the|this) weekend\b", Form.RELATIVE, is_range=True)
def _end_of_week(found: Match, occasion: SaidWhen) -> date:
    return days.in_week(occasion.today, _ahead(found), days.FRIDAY)


@RULES.rule(r"\b(?:the|this)(?: coming)? weekend\b|^weekend$", Form.RELATIVE, is_range=True)
def _weekend(found: Match, occasion: SaidWhen) -> date:
    return days.on_or_after(occasion.today, days.SUNDAY)


@RULES.rule(r"\bnext weekend\b", Form.RELATIVE, is_range=True)
def _next_weekend(found: Match, occasion: SaidWhen) -> date:
    return days.next_weekday(occasion.today, days.SATURDAY) + timedelta(days=1)


@RULES.rule(rf"\b(?:end|last day) of {_THIS_OR_NEXT}month\b", Form.RELATIVE)
def _end_of_month(found: Match, occasion: SaidWhen) -> date:
    return days.month_end(occasion.today, _ahead(found))


@RULES.rule(rf"\bend of {_THIS_OR_NEXT}year\b", Form.RELATIVE)
def _end_of_year(found: Match, occasion: SaidWhen) -> date:
    return days.exact(occasion.today.year + _ahead(found), 12, 31)


@RULES.rule(r"\bend of (?P<year>20\d\d)\b(?![-/.]\d)", Form.RELATIVE)
def _end_of_named_year(found: Match, occasion: SaidWhen) -> date:
    return days.exact(int(found["year"]), 12, 31)


@RULES.rule(rf"\b(?:the )?{_ORDINAL}(?: of)? (?P<which>this|next) month\b", Form.WRITTEN)
@RULES.rule(rf"\b(?P<which>this|next) month,? (?:on |by )?the {_ORDINAL}{END}", Form.WRITTEN)
def _day_in_month(found: Match, occasion: SaidWhen) -> date:
    return days.in_month(occasion.today, _ahead(found), int(found["day"]))


@RULES.rule(
    r"(?:(?<=day )the |\bthe (?=\d\d))(?P<day>\d\d?)(?P<last>)(?=$|,| at \d)", Form.DAY_OF_MONTH
)
@RULES.rule(
    rf"(?:\bthe |(?<=day )|(?<=day, )|(?<=\bby )|(?<=\bon )|^(?=\d\d)){_ORDINAL}{_OR_ORDINAL}"
    rf"(?: of the month)?{END}(?! {WEEKDAY})",
    Form.DAY_OF_MONTH,
)
def day_of_month(found: Match, occasion: SaidWhen) -> date:
    """Of two days, as in "the 30th or the 2nd", the second follows the first."""
    first = days.day_of_month(occasion.today, int(found["day"]))
    return days.day_of_month(first, int(found["last"])) if found["last"] else first
