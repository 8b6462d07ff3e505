"""Which thread a clause of a meeting is about. Code picks candidates; the model judges them."""

import re
from collections.abc import Sequence

from adapters.agents.builtin.certainty import LIKELY, PERHAPS_SAME_WORK, SAME_WORK
from adapters.agents.builtin.clauses import Clause
from adapters.agents.builtin.labels import Act, Effect, Part, Role
from adapters.agents.builtin.meeting import Meeting
from adapters.agents.builtin.remarks import Link, read_beside
from adapters.agents.builtin.rivals import likeliest, names
from adapters.agents.builtin.second_opinion import chance_of_same_work
from adapters.agents.builtin.threads import Thread, has_other_numbers, share_found, without_times
from adapters.agents.builtin.windows import stems
from lifecycle.source import Line
from lifecycle.words import same_words, terms

# On held-out series, about half of the links that rest on no shared word are wrong.
_UNNAMED_AND_THEIRS, _UNNAMED = 0.75, 0.45
_FEW_TERMS = 3
_FOR_AN_UPDATE, _FOR_NEW_WORK = 10, 5  # candidates
_TAKES_OVER = re.compile(r"(?i)\btak(?:e|ing) (?:\w+ )?over\b|接手")
_INSTEAD = re.compile(r"\binstead\b(?! of)|换我|我替[你您他她]")


def subject_of(
    meeting: Meeting, clause: Clause, person: str | None, in_view: Thread | None
) -> Link | None:
    """The thread that a report means by its own words, or failing that by what came before it."""
    own = without_times(clause.text, clause.words(Part.TIME))
    says_what = len(terms(meeting.text(clause))) > 1 or len(stems(own)) > _FEW_TERMS

    def read(lead_up: str = "", in_view: Thread | None = None) -> Link | None:
        words = f"{lead_up} {own}"
        threads = meeting.threads.candidates(words, person, _FOR_AN_UPDATE, first=[in_view])
        links = _links(meeting, clause, f"{lead_up} {clause.text}".strip(), threads, in_view)
        if not (best := likeliest(words, links, in_view, person)):
            return None
        thread = best[0].thread
        is_meant = (thread is in_view and not says_what) or names(words, thread)
        is_near = thread is in_view or thread.concerns(person)
        trust = 1 if is_meant else _UNNAMED_AND_THEIRS if is_near else _UNNAMED
        trust = _UNNAMED if has_other_numbers(own, thread.text) else trust
        return best[0].doubted(trust / len(best))

    alone, lead_up = read(), "" if says_what else meeting.lead_up(clause)
    names_its_work = Part.TASK in clause.parts and Part.PRONOUN not in clause.parts
    if names_its_work or (alone and alone.chance > LIKELY and names(own, alone.thread)):
        return alone
    return read(lead_up, in_view) if lead_up or in_view else alone


def read_as_about(meeting: Meeting, clause: Clause, thread: Thread) -> Link:
    """The clause cites the thread, so it is read as a reply to it."""
    return _links(meeting, clause, clause.text, [thread], thread)[0]


def said_again(meeting: Meeting, clause: Clause, text: str, owners: list[str]) -> Link | None:
    """The open thread that a promise, request or assignment may repeat, whoever has it now."""
    sharing, is_listed = meeting.threads.sharing(text), clause.listed_under is not None
    work = without_times(text, clause.words(Part.TIME))

    def may_be(thread: Thread) -> bool:
        is_theirs = any(map(thread.is_owned_by, owners))
        is_in_its_list = is_listed and thread.listed_under == clause.listed_under
        is_other_entry = is_in_its_list and not same_words(text, thread.text)
        is_other_entry |= bool(clause.topic) and share_found(clause.topic, thread.said) < LIKELY
        is_apart = thread.is_closed or is_other_entry or has_other_numbers(work, thread.text)
        is_reworded = is_theirs and not (thread.record and clause.act is Act.ASK)
        return not is_apart and (is_reworded or thread in sharing)

    found = meeting.threads.candidates(text, next(iter(owners), None), 3 * _FOR_NEW_WORK)
    threads = list(filter(may_be, found))[:_FOR_NEW_WORK] if terms(text) else []
    links = _links(meeting, clause, clause.text, threads, None)
    likely = [_checked(meeting, text, link) for link in links if link.chance > PERHAPS_SAME_WORK]
    return next((link for link in likely if _fits(link.thread, clause, owners)), None) or next(
        iter(likely), None
    )


def _checked(meeting: Meeting, text: str, link: Link) -> Link:
    """Known work that the bare to-do does not match as well is only asked about."""
    if link.thread.record or is_handed_over(link):
        return link
    chance = max(LIKELY, chance_of_same_work(meeting.read, text, link.thread))
    return link.doubted(min(1, chance / link.chance))


def same_work(link: Link | None, clause: Clause, owners: list[str]) -> Thread | None:
    """Sure enough to be one row."""
    is_same = link and link.chance > SAME_WORK and _fits(link.thread, clause, owners)
    return link.thread if link and is_same else None


def is_handed_over(link: Link | None) -> bool:
    return link is not None and link.effects[Effect.REASSIGN] > SAME_WORK


def steps_in(link: Link, clause: Clause) -> bool:
    """Taking work over, or doing "instead" what another has just taken on, leaves one task."""
    is_instead = link.thread.record is not None and _INSTEAD.search(clause.text)
    is_said = is_instead or _TAKES_OVER.search(clause.text)
    return bool(is_said) and clause.act is Act.FIRM and link.chance > SAME_WORK


def _fits(thread: Thread, clause: Clause, owners: list[str]) -> bool:
    """A list of actions may call people by handles, where the discussion gave their names."""
    by_handle = clause.listed_under is not None and any(
        f"@{owner}" in clause.line.text for owner in owners
    )
    is_theirs = any(map(thread.is_owned_by, owners)) or (by_handle and thread.record is not None)
    return is_theirs or not any(owners) or not thread.owners


def _links(
    meeting: Meeting, clause: Clause, said: str, threads: Sequence[Thread], in_view: Thread | None
) -> list[Link]:
    role = Role.MESSAGE if in_view else Role.SPEECH if clause.line.speaker else Role.MINUTES
    line = Line(clause.line.number, said)
    return read_beside(meeting.read, line, role, threads, in_view)[1] if threads else []
