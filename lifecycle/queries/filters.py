"""Which of a tracker's items a read is about, and the usual choices."""

from dataclasses import replace
from datetime import date, timedelta

from storage.queries.item_filter import ItemFilter, Period, State

__all__ = ["NO_ITEMS", "OPEN_ITEMS", "ItemFilter", "Period", "State", "lately", "not_done"]

NO_ITEMS = ItemFilter(refs=())
OPEN_ITEMS = ItemFilter(State.OPEN)
_RECENT = timedelta(days=21)  # longer than any change counts as news


def lately(today: date) -> Period:
    return Period(today - _RECENT)


def not_done(wanted: ItemFilter) -> tuple[ItemFilter, ...]:
    """A dropped item may be news, and a merged one passes things on. A done one does neither."""
    return replace(wanted, state=State.OPEN), replace(wanted, state=State.DROPPED)
