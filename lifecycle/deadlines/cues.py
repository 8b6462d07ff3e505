"""The words around a day that say whether it is the deadline.

These patterns read an outline, in which § stands for a day and ¤ for an amount of time.
"""

from lifecycle.deadlines.calendar_words import MONTH_BUT_MAY
from lifecycle.deadlines.spelling import WEEKDAY, pattern

_PERIOD = r"(?:day|weekday|week|fortnight|month|quarter|year|sprint|morning|evening|night|time)"

VAGUE = pattern(r"^[等过]2天(?:再说|吧)?$")
"""过两天 means "some time soon", not two days."""

REPEATS = pattern(
    rf"\b(?:every|each) ?(?:other |single |working |business |\d+(?:st|nd|rd|th)? )?"
    rf"(?:{_PERIOD}|{WEEKDAY}|afternoon|hour|meeting|release|end of|few|\d)"
    r"|\b(?:(?:bi-?)?(?:week|month)|dai|night|fortnight|quarter|year|hour)ly\b"
    rf"(?=$| ?[^\w ]| (?:on|by|at|from|starting|beginning|until|basis|before|after|{WEEKDAY})\b)"
    rf"|\b(?:{WEEKDAY}s|weekdays|annually|regularly|continuous(?:ly)?|indefinitely|recurring)\b"
    rf"|\b(?:once|twice|times) (?:a|per) {_PERIOD}\b|\b24/7\b"
    r"|\bon-?going\b|\bfrom (?:now|here) on\b|\b(?:going|moving) forward\b|\buntil further notice"
    r"|每个?(?:[天日周月年季次隔逢晚早半双\d]|工作日|小时)|天天(?<![今明后]天天)|[天周月][\d一二两三四五六]次"
    r"|持续|长期|定期|日常|常态|今后|[以往]后都|从现在(?:起|开始)|从今以后|即日起$"
)
STARTS = pattern(
    r"\b(?:starting|beginning|commencing|effective|as of|as from|1th (?:1|time))"
    r"(?: (?:on|from|with|is|due|by))* §(?:,? §)?|\bfrom §(?:,? §)?|§ onwards?\b"
    r"|§(?:\(§\))?(?:起|开始)|(?:首次|第1次)[是在]?§"
)
UNREAD_AFTER_START = pattern(r" (?:of|in|after|before|or)\b")
ENDS = pattern(r"(?:\b(?:until|till|through|to|ending|by) |[到至]|- ?)§|§之?前")

REJECTED = pattern(
    r"(?:\b(?:not|instead of|rather than|was|originally|can't do|cannot do|can't make)"
    r"(?: (?:on|by|due))* |不是|而非|而不是|原定于?|原来是?|原计划|本来是?)§"
    r"|§(?: (?:won't|doesn't|does not|will not|isn't|is not) \w+| is out\b|(?:之?前)?"
    r"(?:不行|来不及|赶不上|[做完交][不][完成了]))"
    r"|\b(?:moved?|push(?:ed)?|changed?|slip(?:s|ped)?)(?: \w+)? from § (?=to §)"
    r"|§(?=,? ?(?:no,? wait|no|sorry|actually|i mean|make (?:it|that)|->|→),? ?§)"
    r"|[从由]?§,?(?=(?:改[到成为在]?|不对,?|(?:推迟?|延期?|顺延|延后|提前|挪|调整?)[到至])§)"
)
"""A day that is named only to be turned down or replaced."""

_AFTER = (
    r"\b(?:after(?:wards?)?(?! next\b(?! \w)| (?:all|hours|lunch)\b| a while\b| ¤$)"
    r"|(?<!at )once|upon|pending"
    r"|(?<!the )following|not before|no (?:earlier|sooner) than|subject to|on (?:approval|receipt"
    r"|completion|delivery)|(?:when(?:ever)?|as soon as)(?! (?:possible|convenient|time)\b"
    r"| (?:i|we|you) (?:can\b|(?:get|have) (?:a |the |some )?(?:chance|time|moment|minute))|$))\b"
)
_CHINESE_AFTER = r"(?<![最往延推稍随然今午前饭班挪])(?<!^[以之])(?<!^)后(?![续端台面期勤])"
_WAIT = r"(?:^|(?<=[,;要得需先]))(?:等(?!到?§|1?[下会等]|一[下会])|待(?![定办]|确[定认]$|会))"
AFTER_EVENT = pattern(
    rf"\b(?:the|1th) § after\b[^,;]*|(?:[节假期年庆]后|后的|后第\d个)§"
    rf"|{_AFTER}(?:(?!\b(?:by|before|no later than|but)\b)[^,;(])*"
    rf"|{_WAIT}[^,;]*?(?:{_CHINESE_AFTER}|(?=§之?前)|(?=[,;])|$)"
    rf"|(?:(?!§之?前)[^,;前])*?(?<!¤)(?<!¤[之以]){_CHINESE_AFTER}"
    r"|^一(?:旦|[^,;]+就)[^,;§]*|^[^,;§¤]+[完好了到]再[^,;§¤]*$"
)
"""A clause that names what must happen first. A day inside it dates that event, not the work."""
AMOUNT_AFTER_EVENT = pattern(r"¤(?: more)? (?:of|from) (?!§|now\b|here\b|work\b)|[之]日起¤")

UNREAD = pattern(
    rf"\b(?:(?:week|fortnight|month|year|quarter)s?|{MONTH_BUT_MAY}|q[1-4]|half|ago|since)\b(?!')"
    r"|\b(?:in|of) may\b|\bw/c\b|\b(?:days?|night|eve) (?:before|of|prior)\b"
    r"|\b(?:next|last|following|previous|that|other|a|any|some|\d+(?:st|nd|rd|th)|good|black"
    r"|easter|cyber) §|§,? \d\d?$|§ ?(?:[-+/]|or|to) ?\d|\d ?(?:[-/]|or|to) ?§|\d[./]\d+ ?§"
    r"|§,? \(?\d+[./]\d|§,? (?:the )?\d\d?(?:st|nd|rd|th)\b"
    r"|§,? the \d|§ or (?:later|after)|\bthe § (?:before|prior|of)\b|前的§"
    r"|\bat the earliest\b|最早§|不早于§"
    r"|[下上本这那当次同\d]个?[周月]|月[初中份]|[明去后\d]年|季度|[农阴旧]历|[正腊]月|(?:个|黑色)§"
    r"|§的?(?:之?前|头)[\d几]|几[天周个]|[月年]§"
)
"""Calendar words that no rule has read. They could move the day, so none is given."""
NAMED_PERIOD = pattern(
    r"\b(?:this|next) (?:week|month)\b(?! or)(?<!or \w{4} week)|[下本这]个?[周月](?!或)"
)
"""A week or month that only repeats what a written date says: "next week, March 13"."""

ROUGHLY = pattern(
    r"\b(?:(?:around|about)(?! \d\d?$)|roughly|approx\w*|or so|ish)\b|左右|前后|大约|大概|约[§¤]"
)

_TODAY_FILLER = (
    r"\b(?:by|at|before|until|till|due|no|not|later|than|the|latest|around|about|sharp|please|my"
    r"|your|our|local|time|on|or|to|instead|[a-z]{1,2}[sd]t)\b|[之以]?前|最[晚迟]|截止|左右|[在到于吧]"
    r"|[^\w\u4e00-\u9fff]"
)
_PART_OF_TODAY = r"\b(?:eod|lunch(?:time)?)\b|下班|[中下]午|晚上|傍晚"
_IMPLIED_TODAY = pattern(rf"{_TODAY_FILLER}|{_PART_OF_TODAY}")


def means_today(text: str, *, has_clock: bool) -> bool:
    """A time of day with nothing else, such as "by 3pm" or "EOD", is today's."""
    has_time = has_clock or pattern(_PART_OF_TODAY).search(text) is not None
    return has_time and not _IMPLIED_TODAY.sub("", text)
