"""The names of months and weekdays. The patterns are in lower case, and have no groups."""

MONTHS = tuple(
    "january february march april may june july august september october november december".split()
)
WEEKDAYS = ("monday", "tuesday", "wednesday", "thursday", "friday", "saturday", "sunday")
CHINESE_WEEKDAYS = "一二三四五六日"

MONTH_BUT_MAY = (
    r"(?:jan(?:uary)?|feb(?:ruary)?|mar(?:ch)?|apr(?:il)?|june?|july?|aug(?:ust)?"
    r"|sep(?:t|tember)?|oct(?:ober)?|nov(?:ember)?|dec(?:ember)?)"
)
ANY_MONTH = f"(?:{MONTH_BUT_MAY}|may)"
ANY_WEEKDAY = r"(?:mon|tues?|wed(?:nes|s)?|thu(?:rs?)?|fri|sat(?:ur)?|sun)(?:day)?"


def month_named(name: str) -> int | None:
    """From its name or the start of it. January is 1."""
    return next((n for n, month in enumerate(MONTHS, 1) if month.startswith(name)), None)


def weekday_named(name: str) -> int:
    """From its English name, the first three letters of that, or its Chinese one. Monday is 0."""
    if name.isascii():
        return [weekday[:3] for weekday in WEEKDAYS].index(name[:3])
    return CHINESE_WEEKDAYS.index(name[-1].replace("天", "日"))
