"""The changes that a message makes to known tasks, and how sure each is."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace

from adapters.agents.builtin import certainty
from adapters.agents.builtin.certainty import LIKELY, SURE_BY_ID, WORTH_ASKING
from adapters.agents.builtin.clauses import Clause
from adapters.agents.builtin.labels import Effect, Intent, Part
from adapters.agents.builtin.message import Message
from adapters.agents.builtin.message_topics import topics
from adapters.agents.builtin.reading import due_in, names_in
from adapters.agents.builtin.remarks import Effects, Link, likeliest_change
from adapters.agents.builtin.rivals import likeliest, names
from adapters.agents.builtin.second_opinion import CLOSING, chance_of_closing
from adapters.agents.builtin.threads import has_other_numbers, is_same_person, without_times
from adapters.agents.builtin.windows import stems
from lifecycle.agent.decision import Cite
from lifecycle.deadlines.time_words import names_a_time

_BY_ID = {Intent(f"edit {e}"): e for e in Effect if f"edit {e}" in list(Intent)}
_BOTH = re.compile(r"(?i)\bboth\b|[两俩].*都")
_AND = re.compile(r"\band\b|[+和、]")
_MOST_CHOICES = 3
_ALSO = 0.08  # for a new date beside a new owner, or the reverse
_PERHAPS_REOPENED, _STILL_GOING = 0.1, 0.35
_PLAIN = 0.9


@dataclass(frozen=True)
class Change:
    ref: str
    effect: Effect
    chance: float
    due: Cite | None = None
    owners: tuple[Cite, ...] = ()  # none, in a reassignment: the sender takes it
    is_sure: bool = False


def changes_in(message: Message) -> list[Change]:
    """A message may name some tasks by ID and others in words."""
    if mistake := _closed_by_mistake(message):
        return mistake
    changes: dict[tuple[str, Effect], Change] = {}
    for clause, links in topics(message):
        for change in (*_by_id(message, clause), *_in_words(message, clause, links)):
            changes.setdefault((change.ref, change.effect), change)
    return list(changes.values())


def _in_words(message: Message, clause: Clause, links: list[Link]) -> Iterator[Change]:
    words = without_times(clause.text, clause.words(Part.TIME))
    cited, has_ids = message.refs(0, len(message.line.text)), message.refs(clause.start, clause.end)
    links = [link for link in links if link.thread.key not in cited]
    if has_ids:
        links = [n for n in links if n.thread is not message.in_view and n.chance > LIKELY]
    for link, is_clear in _meant(message, words, links):
        is_clear &= not has_ids and not has_other_numbers(words, link.thread.text)
        if likeliest_change(link.effects)[1] > WORTH_ASKING:
            for change in _changes(message, link.thread.key, link.effects, clause):
                is_sure = is_clear and _is_sure(message, clause, link, change)
                yield replace(
                    change, is_sure=is_sure and not _follows_other_work(clause, link, change)
                )


def _meant(message: Message, words: str, links: list[Link]) -> list[tuple[Link, bool]]:
    """The tasks that the words may mean, and for each whether they leave no doubt of it."""
    likely = [link for link in links if link.chance > _PLAIN and names(words, link.thread)]
    if len(likely) == 2 and _BOTH.search(words):
        return [(link, True) for link in likely]
    best = likeliest(words, links, message.in_view, message.sender)[:_MOST_CHOICES]
    named = [link for link in likely if names(words, link.thread, (n.thread for n in best))]
    clear = [] if best[1:] and not named else [*best[:1], *(named if _AND.search(words) else ())]
    return [(link, link in clear) for link in links if link in best or link in named]


def _is_sure(message: Message, clause: Clause, link: Link, change: Change) -> bool:
    thread, is_order = link.thread, message.remark.family is Intent.EDIT
    if is_order and thread is (message.named or message.in_view):
        linked = LIKELY
    elif thread is message.in_view:
        linked = certainty.LINKED_IN_VIEW
    elif all(map(str.isdigit, stems(clause.text) & stems(thread.text))):
        linked = certainty.LINKED_BY_MEANING_ALONE
    else:
        linked = certainty.LINKED_BY_WORDS
    if link.chance < linked:
        return False
    if is_order or not (act := CLOSING.get(change.effect)):
        bar = certainty.SURE_OF_AN_ORDER if is_order else certainty.SURE_OF_A_REPORT
        return change.chance / link.chance > bar
    own = [c.chances for c in message.clauses if c.start < clause.end and clause.start < c.end]
    clause = replace(clause, chances=max(own or [clause.chances], key=lambda each: each[act]))
    chance = chance_of_closing(message.meeting.read, clause, link, change.effect)
    return chance > certainty.SURE_OF_A_CLOSE


def _follows_other_work(clause: Clause, link: Link, change: Change) -> bool:
    """In "poster to Friday, the till goes to Bo", Bo's work may be one that is not tracked."""
    values = sorted(span for part in (Part.TIME, Part.OWNER) for span in clause.parts.get(part, []))
    if not (values and (cite := change.due or next(iter(change.owners), None))):
        return False
    between = clause.line.text[values[0][1] : clause.line.text.rfind(cite.words, 0, clause.end)]
    has_both = {Part.TIME, Part.OWNER} <= clause.parts.keys()
    return has_both and len(stems(between) - stems(link.thread.text)) > 1


def _closed_by_mistake(message: Message) -> list[Change]:
    """The task just closed is not finished, and the message names another."""
    closed = message.in_view
    if not closed or not closed.is_closed or not message.item.shown:
        return []
    effects = next(link.effects for link in message.links if link.thread is closed)
    goes_on = effects[Effect.REOPEN] > _PERHAPS_REOPENED or effects[Effect.PROGRESS] > _STILL_GOING
    others = (n.thread for n in message.links if n.chance > LIKELY and not n.thread.is_closed)
    if not goes_on or not (meant := next(others, None)):
        return []
    return [Change(closed.key, Effect.REOPEN, LIKELY), Change(meant.key, Effect.DONE, LIKELY)]


def _by_id(message: Message, clause: Clause) -> Iterator[Change]:
    """An order shows in the intent. A report is read again, as if it stood in the task's thread."""
    start, end = clause.start, clause.end
    if not (refs := message.refs(start, end)):
        return
    remark, _ = message.read_part(start, end, [])
    ordered = dict.fromkeys(Effect, 0.0) | {e: remark.intents[i] for i, e in _BY_ID.items()}
    is_order, (order, sureness) = sum(ordered.values()) > LIKELY, likeliest_change(ordered)
    for ref in refs:
        thread, effects = message.meeting.threads.get(ref), ordered
        if thread and sureness <= SURE_BY_ID:
            reported = message.read_part(start, end, [thread], thread)[1][0].effects
            effect, chance = likeliest_change(reported)
            if not is_order or (effect is order and chance > sureness):
                effects = reported
        if likeliest_change(effects)[1] > WORTH_ASKING:
            for change in _changes(message, ref, effects, remark.clause):
                yield replace(change, is_sure=change.chance > SURE_BY_ID)
        elif effects[Effect.PROGRESS] > LIKELY:
            yield Change(ref, Effect.PROGRESS, effects[Effect.PROGRESS])


def _changes(message: Message, ref: str, effects: Effects, clause: Clause) -> Iterator[Change]:
    """Effects that would leave the task in the same state add up."""
    (effect, chance), thread = likeliest_change(effects), message.meeting.threads.get(ref)
    due, named = due_in(clause), names_in(clause, Part.OWNER)
    named = [name for name in named if not names_a_time(name.words) or message.knows(name.words)]
    owners = tuple(n for n in named if not (thread and thread.is_owned_by(n.words)))
    is_own = thread is not None and thread.is_owned_by(message.sender)
    same, accept, redate, reassign = (
        effects[e] for e in (Effect.SAME, Effect.ACCEPT, Effect.REDATE, Effect.REASSIGN)
    )
    if effect in (Effect.REDATE, Effect.REASSIGN) and due and owners:
        if reassign > _ALSO:
            yield Change(ref, Effect.REASSIGN, reassign + min(redate, 2 * reassign), owners=owners)
        yield Change(ref, Effect.REDATE, redate + min(reassign, 10 * redate), due)
    elif effect is Effect.REDATE:
        yield Change(ref, effect, redate + same + accept * is_own if due else chance, due)
    elif effect not in (Effect.SAME, Effect.ACCEPT, Effect.REASSIGN):
        yield Change(ref, effect, chance)
    elif owners and not all(is_same_person(n.words, message.sender) for n in owners):
        is_free = thread is not None and not thread.owners
        if effect is Effect.REASSIGN or is_free:
            yield Change(ref, Effect.REASSIGN, reassign + same * is_free, owners=owners)
            yield from [Change(ref, Effect.REDATE, reassign + same, due)] if due else []
        else:
            yield Change(ref, Effect.SAME, chance)
    elif is_own and effect is Effect.REASSIGN:  # to whom, it does not say
        yield Change(ref, Effect.DECLINE, min(chance, LIKELY))
    elif is_own or (thread and not thread.owners):
        taken = same + accept + (redate if due else 0) + (0 if is_own else reassign)
        yield Change(ref, Effect.ACCEPT, taken, due)
    elif named and (effect is Effect.SAME or not owners):  # the owner is told again
        yield Change(ref, Effect.REDATE if due else Effect.PROGRESS, same + redate, due)
    else:
        yield Change(ref, effect, chance, due)
