"""Which days are worked: weekends, public holidays and China's make-up workdays."""

import re
from dataclasses import dataclass
from datetime import date, timedelta, tzinfo
from functools import cache, lru_cache
from importlib.resources import files
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from holidays import HolidayBase

NO_HOLIDAYS = "none"
_DAY = timedelta(days=1)
_BY_ZONE = {
    # Slack reports one zone for people in all these countries.
    "Europe/Amsterdam": "NL/DE/IT/AT/SE",
    "Europe/Brussels": "BE/FR/ES/DK",
    "Europe/Warsaw": "PL/HR/BA/MK",
    "Europe/Athens": "GR/RO",
    "Europe/Helsinki": "FI/EE/LV/LT/BG",
    "Asia/Kuala_Lumpur": "MY/SG",
    "Asia/Bangkok": "TH/VN/ID",
    "Asia/Muscat": "OM/AE",
    "Asia/Kuwait": "KW/SA",
    "Africa/Harare": "ZW/ZA",
    "America/Bogota": "CO/PE/EC",
    # Here most holidays are a part's, and not the country's.
    "Europe/London": "GB-ENG",
    "Australia/Canberra": "AU-ACT",
    "Australia/Sydney": "AU-NSW",
    "Australia/Melbourne": "AU-VIC",
    "Australia/Brisbane": "AU-QLD",
    "Australia/Adelaide": "AU-SA",
    "Australia/Perth": "AU-WA",
}


@dataclass(frozen=True)
class Calendar:
    region: str | None = None  # CN or DE-BY; for NL/DE, only the days off that both have
    is_assumed: bool = False  # from a zone

    @classmethod
    def of(cls, region: str | None, zone: tzinfo) -> "Calendar":
        """Unless one is chosen, that of the zone's country, or what its countries share."""
        chosen = region or _BY_ZONE.get(str(zone)) or _countries().get(str(zone))
        return cls(None if chosen == NO_HOLIDAYS else chosen, is_assumed=not region)

    def is_workday(self, day: date) -> bool:
        calendars = _holidays(self.region)
        return (
            any(each.is_working_day(day) for each in calendars) if calendars else day.weekday() < 5
        )

    def holiday_on(self, day: date) -> str | None:
        """Its name in English."""
        names = [each.get(day) for each in _holidays(self.region)]
        return names[0] if names and all(names) else None

    def first_day_of(self, name: str, year: int) -> date | None:
        """Of the holiday whose English name holds this pattern, if the whole region agrees."""
        found = set()
        for calendar in _holidays(self.region, year):
            own = (
                day
                for day, names in calendar.items()
                if re.search(rf"{name}(?![^;]*observed)", names)
            )
            found.add(min(own, default=None))
        return found.pop() if len(found) == 1 else None

    def after(self, day: date, workdays: int) -> date:
        """Backwards, for a negative count."""
        return _after(self, day, workdays)


WEEKDAYS_ONLY = Calendar()


def is_a_region(region: str) -> bool:
    return len(_holidays(region)) == region.count("/") + 1


@lru_cache(maxsize=1000)
def _after(calendar: Calendar, day: date, workdays: int) -> date:
    step = _DAY if workdays > 0 else -_DAY
    for _ in range(abs(workdays)):
        day += step
        while not calendar.is_workday(day):
            day += step
    return day


@cache
def _holidays(region: str | None, named_in: int | None = None) -> list["HolidayBase"]:
    """With a year, it holds that year alone, and also America's days that are merely named."""
    if not region:
        return []
    from holidays import country_holidays

    parts = (code.partition("-") for code in region.split("/"))
    categories = ("public", "unofficial") if named_in and region.startswith("US") else None
    try:
        return [
            country_holidays(
                country, part or None, named_in, language="en_US", categories=categories
            )
            for country, _, part in parts
        ]
    except NotImplementedError:
        return []


@cache
def _countries() -> dict[str, str]:
    """By each zone's name, and by its other names."""
    data = files("tzdata.zoneinfo")
    table = data.joinpath("zone.tab").read_text(encoding="utf-8")
    rows = (line.split("\t") for line in table.splitlines() if not line.startswith("#"))
    countries = {row[2]: row[0] for row in rows} | _BY_ZONE
    links = re.findall(
        r"(?m)^L (\S+) (\S+)", data.joinpath("tzdata.zi").read_text(encoding="utf-8")
    )
    return {other: countries[name] for name, other in links if name in countries} | countries
