"""Clauses that bring up work or answer for it: promises, requests, assignments, needs, replies."""

import re

from adapters.agents.builtin.certainty import LIKELY, SAME_WORK, SURE_IN_A_MEETING
from adapters.agents.builtin.clauses import Clause
from adapters.agents.builtin.labels import Act, Effect, Part
from adapters.agents.builtin.linking import is_handed_over, said_again, same_work, steps_in
from adapters.agents.builtin.meeting import Meeting
from adapters.agents.builtin.reading import due_in, names_in, owners_of, quote_of, voice_of
from adapters.agents.builtin.remarks import Link
from adapters.agents.builtin.threads import (
    Thread,
    contrast,
    is_same_person,
    share_found,
)
from adapters.agents.builtin.times import is_unchanged
from adapters.agents.builtin.to_do import as_to_do
from lifecycle.agent.decision import (
    Accept,
    Acknowledge,
    Cite,
    Decline,
    Mention,
    Reassign,
    Redate,
    Wording,
)
from lifecycle.deadlines import DueKind, read_deadline, without_preposition
from lifecycle.words import has_chinese, terms

_WORDING: dict[Act, Wording] = {Act.FIRM: "firm", Act.WEAK: "weak", Act.JOINT: "joint"}
_REPLIES = (Act.ACCEPT, Act.AGREE, Act.RECEIPT, Act.DEFLECT, Act.REFUSE)
_ASKS = re.compile(r"(?i)[?？吗]|\b(?:can|could|would|will) (?:you|u)\b|能不能|能否|可不可以")
_REPLY_WHEN_ONE_IS_DUE = 0.2
_FAINT_YES = 0.1
_SURE_WITHOUT_AN_OWNER = 0.7
_SURE_OF_A_YES, _SURE_OF_A_NO = 0.55, 0.75
_MOST_SAID = 1000  # characters


def promise(meeting: Meeting, clause: Clause) -> Thread | None:
    who, text = meeting.who(clause), meeting.text(clause)
    named = [n for n in names_in(clause, Part.OWNER) if not is_same_person(n.words, who)]
    is_under_a_name = clause.owners_above and not who and clause.act is not Act.JOINT
    if is_under_a_name or (named and (clause.act is Act.WEAK or not clause.line.speaker)):
        return assignment(meeting, clause)
    if asked := next((t for t in meeting.awaiting(clause) if _is_about(clause, text, t)), None):
        return _take(meeting, clause, asked, text)
    own = meeting.in_focus(clause, turns=2)
    if own and meeting.is_the_speakers(own, who) and _is_vague(clause, text):
        is_other_work = text and Part.TIME in clause.parts and own.record
        if not is_other_work:
            return _take(meeting, clause, own, text)
    link = said_again(meeting, clause, text, [who or ""])
    if link and (same := same_work(link, clause, [who or ""])):
        return _take(meeting, clause, same, text, link.chance)
    voice = voice_of(clause.line)
    if link and voice and (is_handed_over(link) or steps_in(link, clause)):
        return _hand_over(meeting, clause, link, [voice], link.effects[Effect.REASSIGN])
    is_note_takers_own = clause.act is Act.FIRM and not _is_quoted(meeting, clause)
    is_fragment = len(terms(clause.text)) < 2
    if not text or is_fragment or not (voice or is_note_takers_own):
        return None
    thread = meeting.start(clause, _WORDING[clause.act], text, [voice] if voice else [])
    thread.owners = [who or ""]
    return with_details(thread, clause, link)


def request(meeting: Meeting, clause: Clause) -> Thread | None:
    text = meeting.text(clause)
    owners = names_in(clause, Part.OWNER) or _addressed(meeting, clause)
    need = meeting.in_focus(clause, turns=2)
    is_open_need = need and need.record and need.awaits_answer and not need.owners
    if need and is_open_need and _is_about(clause, text, need):
        text = need.text if _is_vague(clause, text) else text
        meeting.threads.remove(need)
    names = [owner.words for owner in owners]
    link = said_again(meeting, clause, text, names)
    is_own = link and link.chance > SAME_WORK and link.thread.is_owned_by(meeting.who(clause))
    if link and (thread := same_work(link, clause, names)):
        _add_to(meeting, clause, thread, owners, link.chance)
    elif link and owners and (is_own or is_handed_over(link)):
        chance = link.chance if is_own else link.effects[Effect.REASSIGN]
        thread = _hand_over(meeting, clause, link, owners, chance)
    elif thread := meeting.start(clause, _as_asked(clause), text, owners) if text else None:
        with_details(thread, clause, link)
        thread.requester = meeting.who(clause)
    if thread:
        thread.awaits_answer = True
    return thread


def _as_asked(clause: Clause) -> Wording:
    """In a chat message, named work that is no question is an instruction."""
    is_told = clause.line.account_id and Part.OWNER in clause.parts
    return "assignment" if is_told and not _ASKS.search(clause.text) else "request"


def assignment(meeting: Meeting, clause: Clause) -> Thread | None:
    text, owners = meeting.text(clause), owners_of(clause)
    is_doubtful = not owners and clause.chances[clause.act] < _SURE_WITHOUT_AN_OWNER
    if is_doubtful or (not text and clause.line.speaker):
        return None
    text = text or as_to_do(clause.text)
    names = [owner.words for owner in owners]
    link = said_again(meeting, clause, text, names)
    if link and (same := same_work(link, clause, names)):
        return _add_to(meeting, clause, same, owners, link.chance)
    if link and owners and is_handed_over(link):
        return _hand_over(meeting, clause, link, owners, link.effects[Effect.REASSIGN])
    wording: Wording = "weak" if clause.act is Act.WEAK else "assignment"
    thread = with_details(meeting.start(clause, wording, text, owners), clause, link)
    thread.awaits_answer = bool(clause.line.speaker)
    return thread


def need(meeting: Meeting, clause: Clause) -> Thread | None:
    text = meeting.text(clause)
    link = said_again(meeting, clause, text, [])
    if link and (same := same_work(link, clause, [])):
        if same in meeting.awaiting(clause) and same.record and same.record.wording == "need":
            same.record.agreement = quote_of(clause)
            return same
        return _add_to(meeting, clause, same, [], link.chance)
    if not text:
        return None
    thread = with_details(meeting.start(clause, "need", text, []), clause)
    thread.awaits_answer = True
    return thread


def detail(meeting: Meeting, clause: Clause) -> Thread | None:
    thread = meeting.in_focus(clause, turns=2 if clause.line.speaker else 1)
    if thread is None:
        return None
    beside = [t for t in meeting.threads.since(thread.turn) if t.record and not t.owners]
    for each in dict.fromkeys([*beside, thread]):
        _add_to(meeting, clause, each, names_in(clause, Part.OWNER), LIKELY)
    return thread


def reply(meeting: Meeting, clause: Clause) -> Thread | None:
    """Where an answer is due, a faint sign of one is enough."""
    waiting = meeting.awaiting(clause)
    if not waiting:
        return None
    thread, quote = waiting[0], quote_of(clause)
    is_request = thread.record and thread.record.wording == "request"
    is_echo = (thread.owners or is_request) and _is_about(clause, meeting.text(clause), thread)
    echo = clause.chances[Act.FIRM] if is_echo else 0  # half a yes and half a promise is a yes
    act = max(_REPLIES, key=clause.chances.__getitem__)
    if act is Act.ACCEPT and _repeats_the_day(clause, thread):
        echo += clause.chances[Act.OTHER] if clause.chances[Act.ACCEPT] > _FAINT_YES else 0
    if sum(clause.chances[act] for act in _REPLIES) + echo < _REPLY_WHEN_ONE_IS_DUE:
        return None
    record = thread.record
    is_handed_out = record and record.wording == "assignment" and act is Act.RECEIPT
    if record and not thread.owners and record.wording != "request" and not is_handed_out:
        if act is Act.ACCEPT and clause.chances[Act.ACCEPT] > 0.8:
            return _take(meeting, clause, thread, "")
        if act in (Act.AGREE, Act.ACCEPT) and not record.agreement:
            record.agreement = quote
            return meeting.touch(thread, clause)
        return None
    if clause.chances[Act.ACCEPT] + clause.chances[Act.AGREE] + echo > _SURE_OF_A_YES:
        together = [t for t in waiting if t.turn == thread.turn and t.owners == thread.owners]
        return [_take(meeting, clause, asked, "") for asked in reversed(together)][-1]
    _address_to_speaker(meeting, clause, thread)
    if clause.chances[Act.REFUSE] > _SURE_OF_A_NO:
        meeting.updates.append(Decline(task=thread.key, quote=quote))
        thread.awaits_answer = False
    elif act is Act.RECEIPT:
        meeting.updates.append(Acknowledge(task=thread.key, quote=quote))
    return thread


def _repeats_the_day(clause: Clause, thread: Thread) -> bool:
    """Whoever was asked by name says the day again, so this answers the request, however late."""
    due = thread.record.due if thread.record and thread.owners else None
    day = terms(without_preposition(due.words)) if due else frozenset()
    return bool(day) and day <= terms(clause.text) and not clause.text.endswith(("?", "？"))


def _take(meeting: Meeting, clause: Clause, thread: Thread, text: str, chance: float = 1) -> Thread:
    """The speaker says yes. Work that had no owner yet is recorded as their promise."""
    record, voice, due = thread.record, voice_of(clause.line), due_in(clause)
    hedged, quote = clause.act in (Act.WEAK, Act.JOINT), quote_of(clause)
    sure = _is_sure(thread, chance)
    thread.awaits_answer, thread.is_unsettled = False, hedged
    if (
        record
        and record.wording == "request"
        and not is_same_person(meeting.who(clause), thread.raised_by)
    ):
        _address_to_speaker(meeting, clause, thread)
    if record and not thread.owners and not record.agreement:
        record.wording, record.quote = _WORDING.get(clause.act, "firm"), quote
        record.owners, record.due = [voice] if voice else [], due or record.due
        if not _is_vague(clause, text):
            meeting.word(record, text, clause)
    elif not thread.owners and voice and not clause.line.speaker:
        meeting.updates.append(Reassign(task=thread.key, quote=quote, owners=[voice], sure=sure))
    else:
        meeting.updates.append(
            Accept(task=thread.key, quote=quote, hedged=hedged, due=due, sure=sure)
        )
    thread.owners = thread.owners or [meeting.who(clause) or ""]
    thread.said = f"{thread.said} {text}"[:_MOST_SAID]
    meeting.threads.add_words(thread, text)
    return meeting.touch(thread, clause)


def _address_to_speaker(meeting: Meeting, clause: Clause, thread: Thread) -> None:
    """A request that named nobody was put to whoever answers it."""
    voice = voice_of(clause.line)
    if thread.record and not thread.owners and voice:
        thread.record.owners, thread.owners = [voice], [meeting.who(clause) or ""]


def _add_to(
    meeting: Meeting, clause: Clause, thread: Thread, owners: list[Cite], chance: float = 1
) -> Thread:
    """The same work again, perhaps now with its owner or date."""
    record, quote, due = thread.record, quote_of(clause), due_in(clause)
    is_close, sure = meeting.is_beside(clause, thread), _is_sure(thread, chance)
    if record and is_close and owners and not record.owners and not thread.owners:
        record.owners = owners
        if record.wording == "need":
            record.wording = "request" if clause.act is Act.ASK else "assignment"
    elif record and is_close and clause.act is Act.DETAIL and not clause.line.speaker:
        record.owners = owners or record.owners
    elif owners and (not thread.owners or clause.act is Act.ASSIGN):
        meeting.updates.append(Reassign(task=thread.key, quote=quote, owners=owners, sure=sure))
    elif not is_close:
        meeting.updates.append(Mention(task=thread.key, quote=quote))
    if record and is_close and not record.due:
        record.due = due
    elif due:
        meeting.updates.append(Redate(task=thread.key, quote=quote, due=due, sure=sure))
    thread.owners = thread.owners or [owner.words for owner in owners]
    return meeting.touch(thread, clause)


def _hand_over(
    meeting: Meeting, clause: Clause, link: Link, owners: list[Cite], chance: float
) -> Thread:
    thread, quote, sure = link.thread, quote_of(clause), _is_sure(link.thread, chance)
    meeting.updates.append(Reassign(task=thread.key, quote=quote, owners=owners, sure=sure))
    if (due := due_in(clause)) and not is_unchanged(due.words):
        meeting.updates.append(Redate(task=thread.key, quote=quote, due=due, sure=sure))
    thread.owners = [owner.words for owner in owners] if sure else thread.owners
    return meeting.touch(thread, clause)


def _is_sure(thread: Thread, chance: float) -> bool:
    """Work that this meeting raised has no earlier record to harm."""
    return thread.record is not None or chance > SURE_IN_A_MEETING


def with_details(thread: Thread, clause: Clause, perhaps_same: Link | None = None) -> Thread:
    if record := thread.record:
        record.same_as = (
            perhaps_same.thread.key if perhaps_same and not perhaps_same.thread.record else ""
        )
        record.due = due_in(clause)
        record.requester = next(iter(names_in(clause, Part.REQUESTER)), record.requester)
        kind = read_deadline(record.due.words, said_on=None).kind if record.due else None
        record.repeats = kind is DueKind.ONGOING
    return thread


def _is_quoted(meeting: Meeting, clause: Clause) -> bool:
    """In minutes, an "I" in quotation marks, or after a name or "…said:", is not the writer."""
    before = clause.line.text[: clause.start + 1]
    is_in_marks = before.count('"') % 2 or before.count("“") > before.count("”")
    names_someone = any(c.line is clause.line and Part.OWNER in c.parts for c in meeting.earlier)
    is_introduced = before[:-1].rstrip().endswith((":", "：")) and not clause.line.stated.purpose
    return bool(is_in_marks) or names_someone or is_introduced


def _addressed(meeting: Meeting, clause: Clause) -> list[Cite]:
    """The person named earlier in the same turn."""
    for other in reversed(meeting.earlier):
        if other.line is not clause.line:
            break
        if names := names_in(other, Part.OWNER) if other.act in (Act.ASK, Act.OTHER) else []:
            return names
        words = other.text.strip(" ,，.。?？!！@")
        if any(is_same_person(words, speaker) for speaker in meeting.speakers):
            return [Cite(line=clause.line.number, words=words)]
    return []


def _is_about(clause: Clause, text: str, thread: Thread) -> bool:
    if _is_vague(clause, text):
        return True
    return share_found(text, thread.said) >= 0.2 and not contrast(text, thread.text)


def _is_vague(clause: Clause, text: str) -> bool:
    """It leans on what was just said: "I'll do it", 我来弄."""
    if Part.PRONOUN not in clause.parts and len(clause.parts.get(Part.TASK, ())) > 1:
        return False  # 场地我来订 names its object first
    most = 2 if has_chinese(text) else 1
    return len(terms(text)) <= most or (
        Part.PRONOUN in clause.parts and len(terms(text)) <= most + 1
    )
