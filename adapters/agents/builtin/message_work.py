"""The new work in a message: a promise, a reminder, or a task for someone else."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from adapters.agents.builtin.certainty import LIKELY
from adapters.agents.builtin.clauses import Clause
from adapters.agents.builtin.labels import RAISES_WORK, Act, Intent, Part
from adapters.agents.builtin.message import Message
from adapters.agents.builtin.moves import by_its_doer, each_piece_of_work, with_its_object
from adapters.agents.builtin.raising import with_details
from adapters.agents.builtin.reading import names_in, voice_of
from adapters.agents.builtin.threads import Thread, is_same_person
from lifecycle.agent.decision import Cite, Wording
from lifecycle.deadlines.time_words import deadline_in

_SURELY_WORK, _LIKELY_NEW, _PERHAPS_NEW = 0.9, 0.7, 0.05
_FROM_EITHER_READING = (Part.TASK, Part.TIME, Part.REQUESTER, Part.PRONOUN)
_NOBODYS = (Act.NEED, Act.IDEA)


def brings_work(message: Message) -> bool:
    """Read without its tasks, the message may still be a plain promise."""
    chance = message.remark.chance_of(Intent.NEW)
    is_a_promise = any(map(_is_plainly_work, message.clauses))
    is_about_a_task = any(link.chance > LIKELY for link in message.links)
    is_new = message.remark.family is Intent.NEW
    return is_new or (is_a_promise and chance > _PERHAPS_NEW and not is_about_a_task)


def _is_plainly_work(clause: Clause) -> bool:
    acts = (Act.ASK, Act.ASSIGN, Act.FIRM) if Part.OWNER in clause.parts else (Act.FIRM,)
    return sum(clause.chances[act] for act in acts) > _SURELY_WORK


def record_work(message: Message, kept: Sequence[tuple[int, int]]) -> Iterator[Thread]:
    """`kept` is what is not withheld."""
    for clause in _pieces_of_work(message, kept):
        if text := message.meeting.text(clause):
            wording, owners = _whose(message, clause)
            thread = with_details(message.meeting.start(clause, wording, text, owners), clause)
            if thread.record:
                is_about_a_task = any(link.chance > LIKELY for link in message.links)
                least = _SURELY_WORK if is_about_a_task else _LIKELY_NEW
                is_promised = _is_plainly_work(clause)
                thread.record.sure = is_promised or message.remark.chance_of(Intent.NEW) > least
                thread.record.sure &= not (wording == "weak" and message.named)
            yield thread


def _pieces_of_work(message: Message, kept: Sequence[tuple[int, int]]) -> Iterator[Clause]:
    """The reading with the tasks marks the parts, and the one without them cuts the clauses."""
    own = [clause for clause in message.clauses if clause.act in RAISES_WORK]
    marked = {part: [s for c in own for s in c.parts.get(part, [])] for part in Part}
    parts = message.remark.clause.parts
    for part in _FROM_EITHER_READING:
        parts = {part: marked[part]} | parts if marked[part] else parts
    if Part.TASK not in parts and message.remark.chance_of(Intent.NEW) > _SURELY_WORK:
        parts = parts | {Part.TASK: [max(kept, key=lambda stretch: stretch[1] - stretch[0])]}
    if message.remark.family is not Intent.NEW and marked[Part.OWNER]:
        parts = parts | {Part.OWNER: marked[Part.OWNER]}
    whole = replace(message.remark.clause, parts=parts)
    for start, end in kept:
        stretch = whole.between(start, end)
        working = [c for c in message.clauses if Part.TASK in stretch.between(c.start, c.end).parts]
        moves = [c for c in working if c.act in RAISES_WORK] or working[:1]
        for place, move in enumerate(moves):
            stop = moves[place + 1].start if moves[place + 1 :] else end
            clause = stretch.between(max(start, move.start) if place else start, stop)
            yield from map(
                _with_its_day,
                each_piece_of_work(
                    with_its_object(by_its_doer(replace(clause, chances=move.chances)))
                ),
            )


def _with_its_day(clause: Clause) -> Clause:
    """A deadline after the work, if the model passed over it."""
    after = clause.parts.get(Part.TASK, [(0, clause.end)])[-1][1]
    words = None if Part.TIME in clause.parts else deadline_in(clause.line.text[after : clause.end])
    at = clause.line.text.find(words, after) if words else -1
    return (
        replace(clause, parts=clause.parts | {Part.TIME: [(at, at + len(words))]})
        if words and at >= 0
        else clause
    )


def _whose(message: Message, clause: Clause) -> tuple[Wording, list[Cite]]:
    named = [n for n in names_in(clause, Part.OWNER) if not is_same_person(n.words, message.sender)]
    is_asked = clause.act is Act.ASK and (clause.text.endswith(("?", "？", "吗")))
    if named:
        return "request" if is_asked else "weak" if clause.act is Act.WEAK else "assignment", named
    if sum(clause.chances[act] for act in _NOBODYS) > LIKELY:
        return "assignment", []
    voice = voice_of(clause.line)
    wording: Wording = "weak" if clause.act is Act.WEAK else "firm"
    return "joint" if clause.act is Act.JOINT else wording, [voice] if voice else []
