"""Notes often tell of an action in prose, and list it in other words. That is one item."""

import re
from collections.abc import Mapping, Sequence

from adapters.agents.builtin.clauses import Clause
from adapters.agents.builtin.labels import RAISES_WORK, Part, Role
from adapters.agents.builtin.meeting import Meeting
from adapters.agents.builtin.reading import owners_of, quote_of
from adapters.agents.builtin.remarks import Read, read_beside
from adapters.agents.builtin.threads import Thread, has_other_numbers, share_found
from adapters.agents.builtin.to_do import task_text
from adapters.readers.fields import bare_label
from lifecycle.agent.decision import Mention, Reassign
from lifecycle.source import Line
from lifecycle.words import terms

_CANDIDATES, _LEAD_UP = 5, 300  # entries, and characters
_MOST_ENTRIES = 200  # more make a register, which no prose retells
_SUMMARY = re.compile(  # a note-taker's heading
    "(?:meeting )?(?:summary|overview)|quick recap|key takeaways"
    "|(?:会议|全文|智能)?(?:总结|[摘概]要|小结)"
)
# A fit is the model's chance plus the share of the entry's words found, so it runs from 0 to 2.
_GOOD_FIT, _FIT_IN_A_FULL_LIST = 1.2, 0.05
_WITHOUT_AN_OWNER = 0.35  # is taken off the fit
_FULL = 0.35  # a list that has this share of the work told elsewhere is meant to have it all


def restated(clauses: Mapping[int, Clause], read: Read) -> dict[int, list[int]]:
    """By the place of the clause that makes each such item, the places of its other tellings."""
    work = {at: c for at, c in clauses.items() if c.act in RAISES_WORK and not c.line.speaker}
    entries = [_as_thread(at, c) for at, c in work.items() if c.listed_under is not None]
    entries = [entry for entry in entries if len(terms(entry.text)) > 1]
    if len(entries) > _MOST_ENTRIES:
        return {}
    fits = {at: fit for at, c in work.items() if (fit := _best_fit(at, c, entries, read))}
    good = sum(fit > _GOOD_FIT for fit, _ in fits.values())
    is_a_summary = any(_SUMMARY.fullmatch(bare_label(c.line.text)) for c in clauses.values())
    bar = _FIT_IN_A_FULL_LIST if is_a_summary or good > _FULL * (len(fits) + 1) else _GOOD_FIT
    found = {at: entry for at, (fit, entry) in fits.items() if fit > bar}
    tellings: dict[int, list[int]] = {}
    for at, entry in found.items():
        if entry not in found:
            tellings.setdefault(entry, [entry]).append(at)
    # Only later words can add to a record, so it starts from the first to give a date.
    ranked = (
        sorted(same, key=lambda at: not _gives_a_date(work[at])) for same in tellings.values()
    )
    return {first: rest for first, *rest in ranked}


def add_telling(meeting: Meeting, clause: Clause, thread: Thread) -> None:
    task, quote, owners = thread.key, quote_of(clause), owners_of(clause)
    if owners and not thread.owners and thread.record and thread.record.quote.line < quote.line:
        meeting.updates.append(Reassign(task=task, quote=quote, owners=owners))
        thread.owners = [owner.words for owner in owners]
    else:
        meeting.updates.append(Mention(task=task, quote=quote))


def _best_fit(
    place: int, clause: Clause, entries: Sequence[Thread], read: Read
) -> tuple[float, int] | None:
    """An entry can be restated too, by a later list."""
    told, said = _as_thread(place, clause), clause.line.text[: clause.end][-_LEAD_UP:]

    def may_be(entry: Thread) -> bool:
        is_later = int(entry.key) > place and entry.listed_under != told.listed_under
        if told.listed_under is not None and not is_later:
            return False
        is_theirs = not (told.owners and entry.owners) or any(map(entry.is_owned_by, told.owners))
        return is_theirs and not has_other_numbers(told.text, entry.text)

    def by_words(entry: Thread) -> float:
        is_theirs = bool(told.owners and entry.owners)
        return share_found(entry.text, said) - (0 if is_theirs else _WITHOUT_AN_OWNER)

    others = sorted(filter(may_be, entries), key=by_words, reverse=True)[:_CANDIDATES]
    if not others:
        return None
    links = read_beside(read, Line(clause.line.number, clause.text), Role.MINUTES, others)[1]
    return max((link.chance + by_words(link.thread), int(link.thread.key)) for link in links)


def _gives_a_date(clause: Clause) -> bool:
    return Part.TIME in clause.parts and (
        clause.listed_under is not None or bool(owners_of(clause))
    )


def _as_thread(place: int, clause: Clause) -> Thread:
    names = [owner.words for owner in owners_of(clause)]
    text = task_text(clause, ()) or clause.text
    return Thread(str(place), text, text, names, listed_under=clause.listed_under)
