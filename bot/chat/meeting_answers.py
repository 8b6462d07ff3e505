"""Reads the answer to the question about a meeting: its date, and who its speakers were."""

import re
from dataclasses import dataclass, field
from datetime import date, timedelta

from lifecycle.deadlines import find_date
from lifecycle.deadlines.calendar_words import ANY_MONTH, ANY_WEEKDAY
from lifecycle.domain.names import can_be_a_name, is_me, is_unnamed, looks_like_a_name
from lifecycle.errors import TrackerError
from lifecycle.queries.board import findings_of
from lifecycle.queries.periods import read_period
from lifecycle.scope import Rank, Scope
from lifecycle.words import fold
from storage.models.kinds import SourceKind, SourceState
from storage.models.tracker import Source

_NUMBERED = re.compile(r"(?i)(?:meeting|会议) ?(\d{1,9}) ?[:：]\s*(.+)", re.DOTALL)
_PARTS = re.compile(r"[;；，、\n]|,(?! ?\d{4}\b)| and ")
_PAIR = re.compile(r"(?i)(.+?)\s*(?:[=＝]| is | was |就?是)\s*(.+)")
_ABOUT_THE_DATE = re.compile(
    r"(?:(?:the )?(?:meeting|date|it|that|we met)(?: date)?|(?:会议)?(?:日期|时间)|会议?)?"
    r" ?(?:is|was|happened|[=:]|就?是)? ?(?:on )?(.+?)(?:开?的会?)?"
)
_PART_OF_DAY = r"(?: ?(?:morning|afternoon|evening|lunchtime|早上|上午|中午|下午|晚上))?"
_TODAY = re.compile(
    r"(?:(?:earlier )?today|this(?= )|just now|今天|今早|今晚|刚才|刚刚|(?=[早上中下][上午]))"
    + _PART_OF_DAY
)
_RECENT_DAY = re.compile(
    rf"(?:yesterday|昨天|前天|(?:last |this )?{ANY_WEEKDAY}"
    r"|(?:上|这|本)?个?(?:周|星期|礼拜)[一二三四五六日天])" + _PART_OF_DAY
)
_A_DATE = re.compile(
    r"\d{4}[-/.]\d\d?[-/.]\d\d?|(?:\d{4}年)?\d\d?月\d\d?[日号]|\d\d?[-/.]\d\d?(?:[-/.]\d{4})?"
    r"|(?:[a-z]{3,9}\.? \d\d?(?:st|nd|rd|th)?|\d\d?(?:st|nd|rd|th)? [a-z]{3,9})(?:,? \d{4})?"
)
_DAY = r"\d\d?(?:st|nd|rd|th)?"
_NO_YEAR = rf"\d\d?月\d\d?[日号]|{ANY_MONTH} {_DAY}|{_DAY} {ANY_MONTH}"
_IN_A_TITLE = re.compile(rf"^(?:{_NO_YEAR})(?![a-z\d])|(?<![a-z\d年])(?:{_NO_YEAR})(?=\)?$)")
_STILL_ASKING = timedelta(days=7)


@dataclass
class MeetingAnswer:
    source: Source
    held_on: date | None = None
    speakers: dict[str, str] = field(default_factory=dict)
    names: dict[str, str] = field(default_factory=dict)  # a name as written, and who it is


def is_numbered_answer(text: str) -> bool:
    return bool(_NUMBERED.fullmatch(text))


def answer_in(scope: Scope, text: str, thread: list[Source]) -> MeetingAnswer | None:
    """Only if all of the text answers what is still open about a meeting of the sender's."""
    numbered = _NUMBERED.fullmatch(text)
    with scope.database.reading() as store:
        if numbered:
            text, thread = numbered[2], [*store.sources_among([int(numbered[1])])]
        if numbered or thread:
            sources = store.sources_of_meetings({source.meeting_id for source in thread})
        else:
            sources = store.sources_from(scope.account_id, scope.clock() - _STILL_ASKING)
    for source in reversed(sources):
        is_own = source.account_id == scope.account_id
        is_meant = source.tracker_id == scope.tracker_id
        is_open = source.state is SourceState.APPLIED and source.kind is not SourceKind.REPLY
        may_answer = is_own or scope.rank is Rank.KEEPER
        if is_meant and is_open and may_answer and (answer := _read(scope, source, text)):
            with scope.database.reading() as store:
                if store.chat.tasks_touched_by([source.id]):  # or nothing was asked
                    return answer
    if numbered and _a_past_day(scope, text):
        raise TrackerError("That question is answered, or is not yours to answer.")
    return None


def _read(scope: Scope, source: Source, text: str) -> MeetingAnswer | None:
    findings, answer = findings_of(source), MeetingAnswer(source)
    labels = {_squeezed(label): label for label in findings.unnamed_labels}
    doubtful = {_squeezed(name): name for name in findings.names_to_check}
    parts = [part.strip(" .。") for part in _PARTS.split(text) if part.strip(" .。")]
    for part in parts:
        pair = _PAIR.fullmatch(part)
        subject, name = (_squeezed(pair[1]), pair[2]) if pair else ("", "")
        is_given = can_be_a_name(name) and bool(re.search("[=＝@]", part))
        is_name = is_given or looks_like_a_name(name) or is_me(name)
        if subject in labels and is_name and (not is_unnamed(name) or fold(name) == "me"):
            answer.speakers[labels[subject]] = name
        elif (
            subject in doubtful
            and can_be_a_name(name)
            and ((pair and "=" in part) or name in findings.names_to_check[doubtful[subject]])
        ):
            answer.names[doubtful[subject]] = name
        elif source.held_on is None and (day := _a_past_day(scope, part)):
            answer.held_on = day
        else:
            return None
    return answer if parts else None


def _squeezed(label: str) -> str:
    return fold(label).replace(" ", "")


def _a_past_day(scope: Scope, text: str) -> date | None:
    about = _ABOUT_THE_DATE.fullmatch(fold(text))
    words, today = about[1] if about else "", scope.today
    if _TODAY.fullmatch(words):
        return today
    if _RECENT_DAY.fullmatch(words) and (period := read_period(words, today, is_past=True)):
        return period.first
    if not _A_DATE.fullmatch(words):
        return None
    if stated := find_date(words, day_first=scope.day_first):
        return stated if stated <= today else None
    return _lately(scope, words, timedelta(days=180))


def day_in_title(scope: Scope, title: str | None) -> date | None:
    """A day of the last two weeks, with no year, at either end: 6月1日周会, Sync 1 June."""
    found = _IN_A_TITLE.search(fold(title or ""))
    return _lately(scope, found[0], timedelta(days=14)) if found else None


def _lately(scope: Scope, words: str, within: timedelta) -> date | None:
    """`words` lack the year."""
    today = scope.today
    for year in (today.year, today.year - 1):
        spellings = (f"{words} {year}", f"{year}年{words}", f"{words}/{year}")
        days = (find_date(spelling, day_first=scope.day_first) for spelling in spellings)
        day = next(filter(None, days), None)
        if day and timedelta(0) <= today - day < within:
            return day
    return None
