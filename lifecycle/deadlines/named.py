"""Days that are known by name (Christmas Eve, 国庆节) or by their place in a month."""

from collections.abc import Callable
from datetime import date, timedelta
from functools import partial

from lifecycle.deadlines import days
from lifecycle.deadlines.calendar_words import weekday_named
from lifecycle.deadlines.days import Ambiguous, SaidWhen
from lifecycle.deadlines.phrases import Form, Grammar, Match
from lifecycle.deadlines.spelling import END, HAN, WEEKDAY
from lifecycle.deadlines.workdays import Calendar
from lifecycle.deadlines.written import MONTH, month_of, year_of

# Its words in English and in Chinese, its name in the `holidays` package, the calendar that has
# it, and the days to add. A tracker's own calendar comes first for those with a home of "".
_HOLIDAYS = [
    ("(?:christmas|xmas) eve", "平安夜", "Christmas Day", "US", -1),
    ("(?:christmas|xmas)(?: day)?", "[圣聖][诞誕]节?", "Christmas Day", "US", 0),
    ("boxing day", "节礼日", "Christmas Day", "US", 1),
    ("new year'?s? eve", "跨年夜", "New Year's Eve", "US", 0),
    ("new year'?s? day|new year's", "元旦", "New Year's Day", "US", 0),
    ("good friday", "", "Easter Sunday", "US", -2),
    ("easter(?: sunday)?", "复活节", "Easter Sunday", "US", 0),
    ("easter monday", "", "Easter Sunday", "US", 1),
    ("thanks ?giving(?: day)?", "感恩节", "Thanksgiving", "", 0),
    ("black friday", "黑五|黑色周五", "Thanksgiving", "US", 1),
    ("cyber monday", "", "Thanksgiving", "US", 4),
    ("hallowe'?en", "万圣节", "Halloween", "US", 0),
    ("valentine'?s(?: day)?", "情人节", "Valentine's Day", "US", 0),
    ("memorial day", "", "Memorial Day", "", 0),
    ("labou?r day", "", "Labou?r Day", "", 0),
    ("independence day", "", "Independence Day", "", 0),
    ("(?:chinese|lunar) new year|spring festival", "春节|过年", "Spring Festival", "CN", 0),
    ("", "除夕|大年三十", "Spring Festival", "CN", -1),
    ("lantern festival", "元宵节?", "Spring Festival", "CN", 14),
    ("qingming", "清明节?", "Tomb-Sweeping", "CN", 0),
    ("", "五一(?:劳动)?节?|[劳勞]动节", "Labor Day", "CN", 0),
    ("dragon boat festival", "端午节?", "Dragon Boat", "CN", 0),
    ("mid-autumn(?: festival)?", "中秋节?", "Mid-Autumn", "CN", 0),
    ("", f"国[庆慶]节?|(?<![双雙二三月第])十一(?!{HAN}*[点号])", "National Day", "CN", 0),
]
_SALES = {
    "[双雙](?:十一|11)": (11, 11),
    "[双雙](?:十二|12)": (12, 12),
    r"(?<![\d.])618(?=[之以]?前)": (6, 18),
}
_ENGLISH_YEAR = r"(?:,? (?:of )?(?P<year>20\d\d|(?:this|next) year))?"
_CHINESE_YEAR = r"(?:(?P<year>20\d\d|今|明)年的?)?"
_CHINESE_END = r"(?:假期|长假|放假)?(?=$|[之以]?[前后]|[当那]天|[,()])"
_WHICH_MONTH = rf"(?:{MONTH}{_ENGLISH_YEAR}|(?:the |(?P<which>this|next) )month)\b"
_WHICH_CHINESE_MONTH = r"(?:(?<!\d)(?P<month>\d\d?)月份?|(?P<which>下|本|这)个?月)的?"

RULES = Grammar()


def _next(in_year: Callable[[int], date], found: Match, occasion: SaidWhen) -> date:
    if year := year_of(found, occasion):
        return in_year(year)
    day = in_year(occasion.today.year)
    return day if day >= occasion.today else in_year(day.year + 1)


def _holiday(name: str, home: str, offset: int, found: Match, occasion: SaidWhen) -> date:
    calendar = Calendar(home or occasion.calendar.region or "US")

    def in_year(year: int) -> date:
        if not (day := calendar.first_day_of(name, year)):
            raise Ambiguous
        return day + timedelta(offset)

    return _next(in_year, found, occasion)


def _fixed(month: int, day: int, found: Match, occasion: SaidWhen) -> date:
    return _next(lambda year: date(year, month, day), found, occasion)


for english, chinese, name, home, offset in _HOLIDAYS:
    forms = [rf"\b(?:{english}){_ENGLISH_YEAR}{END}"] * bool(english)
    forms += [f"{_CHINESE_YEAR}(?:{chinese}){_CHINESE_END}"] * bool(chinese)
    for form in forms:
        RULES.rule(form, Form.WRITTEN)(partial(_holiday, name, home, offset))
for words, (month, day) in _SALES.items():
    RULES.rule(_CHINESE_YEAR + words + _CHINESE_END, Form.WRITTEN)(partial(_fixed, month, day))


@RULES.rule(
    rf"\b(?:the )?(?:(?P<place>[1-5])(?:st|nd|rd|th)|last) "
    rf"(?:(?P<weekday>{WEEKDAY})|(?:working|business) day) (?:of|in) {_WHICH_MONTH}",
    Form.WRITTEN,
)
@RULES.rule(
    rf"{_WHICH_CHINESE_MONTH}(?:第(?P<place>[1-5])|最后1)个?(?:周(?P<weekday>[一二三四五六日天])|工作日)",
    Form.WRITTEN,
)
def _place_in_month(found: Match, occasion: SaidWhen) -> date:
    if found["month"]:
        end = days.nearest(occasion, month_of(found), None, year_of(found, occasion))
    else:
        end = days.month_end(occasion.today, found["which"] in ("next", "下"))
    month = (end.replace(day=number) for number in range(1, end.day + 1))
    if name := found["weekday"]:
        weekday = weekday_named(name)
        fitting = [day for day in month if day.weekday() == weekday]
    else:
        fitting = list(filter(occasion.calendar.is_workday, month))
    place = int(found["place"] or len(fitting))
    if place > len(fitting):
        raise Ambiguous
    return fitting[place - 1]
