"""Give the many ways of writing a deadline one spelling, so that each rule is written once."""

import re
import unicodedata

from lifecycle.deadlines.calendar_words import WEEKDAYS
from lifecycle.deadlines.numerals import with_digits

DAY = "§"
"""Stands for a phrase that names a day, once it has been lifted out of the text."""
AMOUNT = "¤"
"""Stands for an amount of time in the same way."""

HAN = "[\u4e00-\u9fff]"
WEEKDAY = f"(?:{'|'.join(WEEKDAYS)})"
END = (
    r"(?=$| ?[^\w '/%]| (?:at|or|to|by|and|if|in|on|as|so|for|not|then|instead|latest|please|eod"
    r"|cob|morning|afternoon|evening|night|noon|through|until|after|before|onwards?|works|is|now"
    r"|around|about|from|between|early|late|when|once|because|but|with"
    rf"|{WEEKDAY})\b)"
)
"""Looks ahead for the end of an English phrase: "the 2nd" ends there, "the 2nd draft" does not."""

_CHARACTERS = str.maketrans(
    "週禮後個號這點時間內兩來兒鐘裡會給遲長續從開過結審發盡儘當頭線農曆臘節約務東國舊現隨記們為較動準該並將於際區歐紐倫韓灣"
    "順寬暫臺樓話還須終報計預來緩對調‐‑‒–—−~〜’‘。【】" + DAY + AMOUNT,
    "周礼后个号这点时间内两来儿钟里会给迟长续从开过结审发尽尽当头线农历腊节约务东国旧现随记们为较动准该并将于际区欧纽伦韩湾"
    "顺宽暂台楼话还须终报计预来缓对调--------'',()  ",
)
_AFTER_SHORT_DAY = (
    r"(?=\.?(?:$| ?[,;)/-]| \d| the \d| (?:or|to|at|next|this|morning|afternoon|evening|night|eod"
    r"|instead|jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)))\.?"
)
_BEFORE_SHORT_DAY = r"\b(?:by|on|due|until|till|before|this|next|every|or|to|eod|cob|than|\d*[ap]m)"
_REWRITES = [
    (re.compile(source, re.ASCII), replacement)
    for source, replacement in [
        (rf"(?<={HAN}) | (?={HAN})", ""),
        (r"(?<![a-z])([ap])\.m\b\.?", r"\1m"),
        (r"\bmon\b\.?", "monday"),
        (r"\btues?\b\.?", "tuesday"),
        (r"\bweds?\b\.?", "wednesday"),
        (r"\bthu(?:rs?)?\b\.?", "thursday"),
        (r"\bfri\b\.?", "friday"),
        (rf"({_BEFORE_SHORT_DAY} |day[/-]|\bsat[/-])sun\b{_AFTER_SHORT_DAY}", r"\1sunday"),
        (rf"({_BEFORE_SHORT_DAY} |day[/-])sat\b{_AFTER_SHORT_DAY}", r"\1saturday"),
        (r"^sun\b(?=.)" + _AFTER_SHORT_DAY + r"(?! (?:at|next|to)\b(?! \d| week))", "sunday"),
        (r"^sat\b(?=.)" + _AFTER_SHORT_DAY + r"(?! (?:at|next|to)\b(?! \d| week))", "saturday"),
        (r"\b(?:tmrw?|tmw|tomm?orr?ow)\b", "tomorrow"),
        (r"^one day$", "someday"),
        (r"\bwk(s?)\b", r"week\1"),
        (r"\beow\b", "end of week"),
        (r"\beom\b|\bmonth[ -]end\b", "end of month"),
        (r"\beoy\b|\byear[ -]end\b", "end of year"),
        (r"\bend-of-", "end of "),
        (r"\b(?:end|close) of (?:the )?(?:(?:work(?:ing)?|business) ?)?day\b", "eod"),
        (r"\b(?:end|close) of (?:business|play)\b|\b(?:cob|eob|cop|eop)\b|\bday's end\b", "eod"),
        (r"(?<![下上这本每])个(?:星期|礼拜)|个?(?:星期|礼拜|周)", "周"),
        ("廿", "二十"),
        ("卅", "三十"),
    ]
]


def respell(words: str) -> str:
    """Return lower case, half width, simplified characters, whole weekdays and digits.

    "sat" and "sun" are weekdays only beside other words of time, or alone with a capital.
    """
    text = " ".join(unicodedata.normalize("NFKC", words).translate(_CHARACTERS).split())
    text = text.strip(' .,!?"“”*_`')
    text = {"Sat": "saturday", "Sun": "sunday"}.get(text, text).lower()
    for rewrite, replacement in _REWRITES:
        text = rewrite.sub(replacement, text)
    return with_digits(text)


def pattern(source: str) -> re.Pattern[str]:
    """Compile a rule so that a Chinese character ends an English word or a number."""
    return re.compile(source, re.ASCII)
