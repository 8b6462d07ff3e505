"""Dates written with a month and a number: 2026-03-06, 6 March, 3/6, 3月6日."""

from datetime import date

from lifecycle.deadlines.calendar_words import ANY_MONTH, MONTH_BUT_MAY, month_named
from lifecycle.deadlines.days import Ambiguous, NeedsAnchor, SaidWhen, exact, nearest
from lifecycle.deadlines.phrases import Form, Grammar, Match, find_phrases
from lifecycle.deadlines.spelling import END, HAN, WEEKDAY, pattern, respell

MONTH = rf"(?P<month>{ANY_MONTH})(?![a-z])\.?"
_FULL_YEAR = r"(?:19|20)\d\d"
_YEAR = rf"(?:(?:,? ?|-)(?P<year>{_FULL_YEAR}(?!\d)|(?:this|next) year))?"
_CHINESE_YEAR = r"(?:(?P<year>\d{4}|\d\d|今|明|去)年的?)?"
_YEARS_AHEAD = {"this year": 0, "next year": 1, "去": -1, "今": 0, "明": 1}
_TH = r"(?:st|nd|rd|th)?"
_TO = r"(?: ?[-/&] ?| (?:to|or|and|through|thru) )"
_NOT_IN_A_NUMBER = r"(?<![\d#$£€¥])(?<!\d[./:])"
_NOT_A_LABEL = "".join(
    f"(?<!{word})" for word in ["[a-z]", "version ", "page ", "item ", "step ", "room ", "版本"]
)
_START = _NOT_IN_A_NUMBER + _NOT_A_LABEL
_NOT_A_COUNT = r"(?![\da-z%]|[.:]\d| (?:more |working |business )?(?:hour|day|week|month)s?\b)"
_CHINESE_END = r"[号日前之以到至或周上下晚中早左截交发给提完]"
_CHINESE_START = r"(?<=[在于到至或是为计定止晚迟从周一二三四五六日天])"
_FILE_NAME_DATE = pattern(rf"(?<!\d)({_FULL_YEAR})_(\d\d?)_(\d\d?)(?!\d)")

RULES = Grammar()


def find_date(text: str, *, day_first: bool | None = None) -> date | None:
    """The first date with a year in a title, a header line or a file name.

    Returns None when there is none, or when the first is impossible or could be read two ways.
    """
    spelled = respell(_FILE_NAME_DATE.sub(r"\1-\2-\3", text).replace("_", " "))
    for phrase in find_phrases(spelled, RULES):
        if phrase.match.groupdict().get("year") and phrase.match.groupdict().get("day"):
            try:
                last = phrase.day(SaidWhen(None, day_first=day_first))
                return last.replace(day=int(phrase.match["day"])) if phrase.is_range else last
            except NeedsAnchor:
                continue
            except Ambiguous:
                return None
    return None


def year_of(found: Match, occasion: SaidWhen) -> int | None:
    year = found.groupdict().get("year")
    if year is None:
        return None
    if year in _YEARS_AHEAD:
        return occasion.today.year + _YEARS_AHEAD[year]
    return int(year) + (2000 if len(year) == 2 else 0)


def month_of(found: Match) -> int:
    month = found["month"]
    return int(month) if month.isdigit() else month_named(month[:3]) or 0


@RULES.rule(
    rf"{_NOT_IN_A_NUMBER}(?<!\bv)(?<!version )(?P<year>{_FULL_YEAR})(?P<mark>[-/.])"
    r"(?P<month>\d\d?)(?P=mark)(?P<day>\d\d?)(?!\d|\.\d)[日号]?",
    Form.WRITTEN,
)
@RULES.rule(
    rf"{_NOT_IN_A_NUMBER}(?P<year>20\d\d)(?P<month>0[1-9]|1[0-2])(?P<day>[0-2]\d|3[01])(?!\d)",
    Form.WRITTEN,
)
@RULES.rule(
    rf"\b(?!may \d\d?(?!\d|st|nd|rd|th|,? \d{{4}}|{_TO}\d)(?!{END})){MONTH}[ /-]?(?:the )?"
    rf"(?P<day>\d\d?){_TH}(?:{_TO}(?P<last>\d\d?){_TH}(?! ?{MONTH_BUT_MAY}))?"
    rf"(?:(?=,? ?{_FULL_YEAR})(?!\d)|{_NOT_A_COUNT}){_YEAR}",
    Form.WRITTEN,
)
@RULES.rule(
    rf"(?:\bthe )?{_START}(?P<day>\d\d?){_TH}(?:{_TO}(?:the )?(?P<last>\d\d?){_TH})?"
    r"(?: of |\.? |[/-])?"
    rf"(?!may (?!\d|next year)(?<=may )(?!(?:at|or|to|by|and|if|instead|eod|{WEEKDAY})\b)[a-z])"
    rf"{MONTH}(?! \d\d?{_TH}\b(?![:.]\d)){_YEAR}",
    Form.WRITTEN,
)
@RULES.rule(
    rf"{_START}(?P<day>\d\d?)(?P<mark>[ /-]){MONTH}(?P=mark)(?P<year>[23]\d)"
    r"(?=$|[,)]| \d\d?:| at )",
    Form.WRITTEN,
)
@RULES.rule(
    rf"(?<!\d){_CHINESE_YEAR}(?P<month>\d\d?)月份?的?(?P<day>\d\d?)"
    rf"(?:[日号]?[-到至或、](?P<last>\d\d?)(?![\d月]))?(?:[日号]|(?!\d)(?={_CHINESE_END}|(?!{HAN})))",
    Form.WRITTEN,
)
def _month_and_day(found: Match, occasion: SaidWhen) -> date:
    """Of two days in one month, as in "Feb 10-11", the second must be the later."""
    day = int(found["day"])
    last = int(found.groupdict().get("last") or day)
    if last < day or day == 0:
        raise Ambiguous
    return nearest(occasion, month_of(found), last, year_of(found, occasion))


@RULES.rule(rf"\b(?:end|last day) of {MONTH}(?! \d\d?{_TH}\b){_YEAR}", Form.WRITTEN)
@RULES.rule(rf"\bend[ -]{MONTH}(?! \d\d?{_TH}\b){_YEAR}", Form.WRITTEN)
@RULES.rule(rf"(?<![\d-]){_CHINESE_YEAR}(?P<month>\d\d?)月份?月?(?:[底末]|最后1天)", Form.WRITTEN)
def _end_of_named_month(found: Match, occasion: SaidWhen) -> date:
    return nearest(occasion, month_of(found), None, year_of(found, occasion))


@RULES.rule(
    rf"{_START}(?P<day>\d\d?)(?P<mark>[-/.])(?P<other>\d\d?)(?P=mark)"
    rf"(?P<year>{_FULL_YEAR}|(?<=/)\d\d|(?<=\d\d[-.]\d\d[-.])[23]\d)(?!\d|[./]\d)",
    Form.WRITTEN,
)
@RULES.rule(
    rf"{_START}(?P<day>\d\d?)/(?P<other>\d\d?)(?![\d/])(?:{END}(?!{HAN})|(?={_CHINESE_END}))[日号]?",
    Form.WRITTEN,
)
def _either_order(found: Match, occasion: SaidWhen) -> date:
    """A number over 12 is the day. Otherwise only `day_first` can tell 3/4 from 4/3."""
    day, month = int(found["day"]), int(found["other"])
    if day != month and max(day, month) <= 12:
        if occasion.day_first is None:
            raise Ambiguous
        swap = not occasion.day_first
    else:
        swap = month > 12
    if swap:
        day, month = month, day
    exact(2000, month, day)
    return nearest(occasion, month, day, year_of(found, occasion))


_PAIR = r"(?P<month>0?[1-9]|1[0-2])\.(?P<day>[12]\d|3[01]|0?[1-9])(?!\d|\.\d)"
_PAIR_END = rf"(?=$| ?[,()-]|[号日到至或周]|[之以]?前|截止|左右|[上中下]午|下班|晚| {WEEKDAY})"
_ENGLISH_START = r"(?:^|(?<=\bby )|(?<=\bon )|(?<=\bdue )|(?<=\buntil )|(?<=day )|(?<=[(-]))"


@RULES.rule(rf"{_CHINESE_START}{_PAIR}{_PAIR_END}[日号]?", Form.WRITTEN)
@RULES.rule(rf"(?:^|(?<=[(,-])){_PAIR}{_PAIR_END}(?=\(?{HAN})[日号]?", Form.WRITTEN)
@RULES.rule(rf"{_ENGLISH_START}(?=\d\d?\.\d\d){_PAIR}{_PAIR_END}(?!{HAN})", Form.WRITTEN)
@RULES.rule(
    rf"{_ENGLISH_START}(?P<month>0[1-9]|1[0-2]|(?<=by |on )[1-9])-"
    rf"(?P<day>1[3-9]|2\d|3[01]){_PAIR_END}(?!-\d|[日号])",
    Form.WRITTEN,
)
def _month_dot_day(found: Match, occasion: SaidWhen) -> date:
    """3.20 is month and day only where a date would stand; 2.1 only among Chinese words.

    Where days come first, the same digits outside Chinese are more likely a time.
    """
    if occasion.day_first and found.string.isascii():
        raise Ambiguous
    return nearest(occasion, month_of(found), int(found["day"]))
