"""Clauses about work that is already known: finished, moved, corrected, cancelled or recalled."""

from adapters.agents.builtin.certainty import (
    LIKELY,
    SURE_IN_A_MEETING,
    SURE_OF_A_CLOSE,
    WORTH_ASKING,
)
from adapters.agents.builtin.clauses import Clause
from adapters.agents.builtin.labels import Act, Effect, Part
from adapters.agents.builtin.linking import read_as_about, subject_of
from adapters.agents.builtin.meeting import Meeting
from adapters.agents.builtin.reading import due_in, names_a_day, names_in, quote_of, voice_of
from adapters.agents.builtin.remarks import Link
from adapters.agents.builtin.second_opinion import chance_of_closing
from adapters.agents.builtin.threads import Thread, named_by
from lifecycle.agent.decision import (
    Cite,
    Complete,
    Decline,
    Mention,
    Progress,
    Reassign,
    Redate,
    Update,
    Withdraw,
)
from lifecycle.words import terms

EFFECTS = {
    Act.DONE: (Effect.DONE,),
    Act.PROGRESS: (Effect.PROGRESS,),
    Act.EXTEND: (Effect.REDATE, Effect.SAME),
    Act.CORRECT: (Effect.REDATE, Effect.REASSIGN),
    Act.WITHDRAW: (Effect.DROP,),
    Act.REFUSE: (Effect.DECLINE,),
}
_CLOSING = (Act.DONE, Act.WITHDRAW)


def update(meeting: Meeting, clause: Clause) -> Thread | None:
    """The model reads the clause twice: in its meeting, and beside the tasks. Both count."""
    in_view = meeting.in_focus(clause, turns=2 if clause.line.speaker else 1) or meeting.answered
    if thread := meeting.threads.cited_in(clause.text) or _cited_before(meeting, clause):
        link, linked = read_as_about(meeting, clause, thread), 1.0
    elif found := subject_of(meeting, clause, _about(meeting, clause), in_view):
        link, thread, linked = found, found.thread, found.chance
    else:
        return None

    def chance_of(act: Act) -> float:
        """What the second reading finds unrelated, it has no view on."""
        beside_tasks = sum(link.effects[effect] for effect in EFFECTS[act])
        return ((2 * linked - link.chance) * clause.chances[act] + beside_tasks) / 2

    act = max(EFFECTS, key=chance_of)
    chance = chance_of(act)
    # Work that this meeting raised has no earlier record to harm, unless it was listed as open.
    is_at_stake = not thread.record or (act in _CLOSING and thread.listed_under is not None)
    is_sure = chance > (SURE_IN_A_MEETING if is_at_stake else LIKELY)
    if is_sure and is_at_stake and act in _CLOSING:
        closing = chance_of_closing(meeting.read, clause, link, *EFFECTS[act])
        is_sure = closing > SURE_OF_A_CLOSE
    if thread.record and act is Act.DONE and not clause.line.speaker:
        # Minutes seldom give an action and then report it done, and never in quite other words.
        is_sure &= bool(terms(clause.line.text) & terms(thread.said))
    is_worth_it = is_sure or (chance > 2 * WORTH_ASKING and not thread.record)
    changes = _changes(link, clause, act, is_sure) if is_worth_it else []
    if not changes and linked > LIKELY:
        is_report = act in (Act.DONE, Act.PROGRESS, Act.EXTEND) and not thread.is_closed
        changes = [(Progress if is_report else Mention)(task=thread.key, quote=quote_of(clause))]
    meeting.updates += changes
    return meeting.touch(thread, clause) if changes else None


def passing_mention(meeting: Meeting, clause: Clause) -> Thread | None:
    """ "How is the price list going?" changes nothing, but is what the next "done" is about."""
    thread, is_question = meeting.threads.cited_in(clause.text), clause.text.endswith(("?", "？"))
    if thread is None:
        shared = terms(clause.text)
        close = [t for t in meeting.threads.known if shared & terms(t.text)]
        thread = named_by(clause.text, close, meeting.who(clause))
        if thread is None and close and is_question:
            link = subject_of(meeting, clause, None, None)
            thread = link.thread if link and link.chance > LIKELY else None
        elif thread and not is_question and _sounds_finished(meeting, clause):
            return update(meeting, clause)
    if thread:
        meeting.updates.append(Mention(task=thread.key, quote=quote_of(clause)))
        meeting.touch(thread, clause)
    return thread


def _sounds_finished(meeting: Meeting, clause: Clause) -> bool:
    """ "Investors got their update" is a report only beside its task."""
    link = subject_of(meeting, clause, meeting.who(clause), None)
    return link is not None and link.effects[Effect.DONE] > SURE_IN_A_MEETING


def _about(meeting: Meeting, clause: Clause) -> str | None:
    """Whose work the clause speaks of. A correction names the new owner, which tells nothing."""
    named = [] if clause.act is Act.CORRECT else clause.words(Part.OWNER)
    return next(iter(named), meeting.who(clause))


def _cited_before(meeting: Meeting, clause: Clause) -> Thread | None:
    """An ID earlier in the line, unless the clause names other work."""
    thread = meeting.threads.cited_in(clause.line.text[: clause.start])
    text = meeting.text(clause)
    return thread if named_by(text, meeting.threads.sharing(text)) in (None, thread) else None


def _changes(link: Link, clause: Clause, act: Act, sure: bool) -> list[Update]:
    thread, task, quote = link.thread, link.thread.key, quote_of(clause)
    if thread.is_closed or act is Act.PROGRESS:
        return []
    old_due = terms(thread.due or "")
    named = terms(" ".join(clause.words(Part.TASK)))
    if act is Act.WITHDRAW and named & old_due and not named & terms(thread.text):
        return [Redate(task=task, quote=quote, due=None, sure=sure)]  # only the deadline is off
    if act in _CLOSING:
        return [(Complete if act is Act.DONE else Withdraw)(task=task, quote=quote, sure=sure)]
    if act is Act.REFUSE:
        voice = voice_of(clause.line)
        is_theirs = not clause.line.speaker or (voice and thread.is_owned_by(voice.words))
        return [Decline(task=task, quote=quote, sure=sure)] if is_theirs and thread.owners else []
    changes: list[Update] = []
    is_handed_over = link.share(Effect.REASSIGN) > LIKELY
    owners = [n for n in names_in(clause, Part.OWNER) if not thread.is_owned_by(n.words)]
    owners = [n for n in owners if is_handed_over or n.words not in thread.text]
    if owners and act is Act.CORRECT:
        is_sure = sure and (is_handed_over or thread.record is not None)
        changes.append(Reassign(task=task, quote=quote, owners=owners, sure=is_sure))
        thread.owners = [owner.words for owner in owners] if is_sure else thread.owners
    old_values = clause.words(Part.OLD_VALUE) or ([] if owners else [clause.text])
    drops_date = act is Act.CORRECT and any(terms(old) & old_due for old in old_values)
    # Beside the old day, another that the model took for old is the new one.
    days = (d for d in old_values if drops_date and not terms(d) & old_due and names_a_day(d))
    due = due_in(clause) or next((Cite(line=quote.line, words=day) for day in days), None)
    if due or drops_date:
        changes.append(Redate(task=task, quote=quote, due=due, sure=sure))
    return changes
