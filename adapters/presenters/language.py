"""Translates English templates. The files in `locales/zh/` hold one entry for each."""

import tomllib
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from datetime import date
from functools import cache
from importlib.resources import files

from lifecycle.deadlines.calendar_words import CHINESE_WEEKDAYS
from lifecycle.errors import TrackerError

_HALF_A_YEAR = 183  # days, beyond which a date shows its year


@cache
def chinese() -> dict[str, str]:
    catalogues = files(__package__).joinpath("locales", "zh").iterdir()
    return {
        english: text
        for catalogue in catalogues
        for english, text in tomllib.loads(catalogue.read_text(encoding="utf-8")).items()
    }


@dataclass(frozen=True)
class Language:
    code: str = "en"
    spells_days: bool = False  # "Fri 22 Jan" and not 2027-01-22
    today: date | None = None
    instead: Mapping[str, str] = field(default_factory=dict, compare=False)  # of these templates

    def __call__(self, template: str, /, **values: object) -> str:
        translated = chinese().get(template, template) if self.code == "zh" else template
        days = {name: self.day(value) for name, value in values.items() if type(value) is date}
        return self.instead.get(template, translated).format(**values | days)

    def day(self, day: date) -> str:
        if not self.spells_days:
            return str(day)
        is_far = bool(self.today and abs((day - self.today).days) > _HALF_A_YEAR)
        if self.code == "zh":
            weekday = CHINESE_WEEKDAYS[day.weekday()]
            return f"{day.year}年" * is_far + f"{day.month}月{day.day}日（周{weekday}）"
        return f"{day:%a} {day.day} {day:%b}" + f" {day.year}" * is_far

    def error(self, error: TrackerError) -> str:
        values = {
            name: self.error(value) if isinstance(value, TrackerError) else value
            for name, value in error.values.items()
        }
        return self(error.template, **values)

    def counted(self, count: int, one: str, many: str) -> str:
        return self(one if count == 1 and self.code == "en" else many, n=count)

    def platform(self, name: str) -> str:
        return {"slack": "Slack", "dingtalk": "钉钉" if self.code == "zh" else "DingTalk"}.get(
            name, name
        )

    def listed(self, names: Iterable[str]) -> str:
        return ("、" if self.code == "zh" else ", ").join(names)

    def sentences(self, sentences: Iterable[str | None]) -> str:
        return ("" if self.code == "zh" else " ").join(filter(None, sentences))
