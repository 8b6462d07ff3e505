"""Which meetings should have mentioned an item: those of a series in which it has come up."""

import re
from functools import lru_cache

from lifecycle.deadlines.calendar_words import ANY_MONTH
from lifecycle.queries.board import Item
from lifecycle.words import fold
from storage.models.kinds import SourceKind
from storage.models.tracker import Source

_DATE_OR_NUMBER = re.compile(
    rf"[\W\d_]|(?<=\d)(?:st|nd|rd|th)\b|\b{ANY_MONTH}\b"
    r"(?=\W*\d|\W*$)|第[一二三四五六七八九十百]+"
)


def passed_over_in(item: Item) -> list[Source]:
    """Work that came from no meeting belongs to every series."""
    sources = [item.first_said, *(happening.source for happening in item.history)]
    own = {_series_of(s.name) for s in sources if s and s.kind is SourceKind.MEETING}
    return [
        meeting for meeting in item.not_mentioned_in if not own or _series_of(meeting.name) in own
    ]


@lru_cache(maxsize=5000)
def _series_of(name: str | None) -> str:
    return _DATE_OR_NUMBER.sub("", fold(name or ""))
