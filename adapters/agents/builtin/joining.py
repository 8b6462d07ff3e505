"""Goes through the labelled clauses in order and joins them into one decision."""

from collections.abc import Callable, Sequence
from itertools import groupby

from adapters.agents.builtin import raising, updating
from adapters.agents.builtin.answering import answer
from adapters.agents.builtin.clauses import Clause
from adapters.agents.builtin.dependencies import Wait, find_dependencies
from adapters.agents.builtin.doubts import cast_doubts
from adapters.agents.builtin.labels import Act, Part
from adapters.agents.builtin.layout import with_layout
from adapters.agents.builtin.long_talk import imply_hearer, with_faint_work
from adapters.agents.builtin.meeting import Meeting
from adapters.agents.builtin.message import Message, is_message
from adapters.agents.builtin.moves import whole_moves
from adapters.agents.builtin.owners import with_whole_names
from adapters.agents.builtin.people import People
from adapters.agents.builtin.reading import names_in, part_of, quote_of
from adapters.agents.builtin.remarks import Read
from adapters.agents.builtin.restating import add_telling, restated
from adapters.agents.builtin.threads import Thread
from adapters.agents.builtin.times import with_whole_times
from adapters.agents.builtin.withholding import withheld_kinds
from lifecycle.agent.decision import Cite, Flag, FlagKind, LeftOut, Routine, TaskAgentDecision
from lifecycle.agent.work_item import WorkItem

Handler = Callable[[Meeting, Clause], Thread | None]

_PROMISES = (Act.FIRM, Act.WEAK, Act.JOINT)
_RAISING: dict[Act, Handler] = {
    **dict.fromkeys(_PROMISES, raising.promise),
    Act.ASK: raising.request,
    Act.ASSIGN: raising.assignment,
    Act.NEED: raising.need,
}
_UPDATES = (Act.DONE, Act.PROGRESS, Act.EXTEND, Act.CORRECT, Act.WITHDRAW)
_LEFT_OUT = {Act.DONE: "already_done", Act.DECISION: "decision", Act.IDEA: "idea"}
_LIKELY_WORK = 0.65
_LIKELY_DETAIL = 0.6
_PERHAPS_AN_UPDATE = 0.25
_SURE, _SURELY_NOT_PRIVATE = 0.8, 0.02


def join(item: WorkItem, labelled: Sequence[Clause], read: Read) -> TaskAgentDecision:
    people = People(item, labelled)
    laid_out = with_layout(item.minutes.lines, labelled, people)
    clauses = whole_moves(with_whole_names(item, [*map(with_whole_times, laid_out)], people))
    meeting, decision, waits = Meeting(item, read), TaskAgentDecision(), []
    kinds = withheld_kinds(clauses)
    tellings = restated({at: c for at, c in enumerate(clauses) if not kinds[at]}, read)
    retold = {at for places in tellings.values() for at in places}
    for line, places in groupby(range(len(clauses)), lambda at: clauses[at].line):
        own = [(at, clauses[at]) for at in places if at not in retold]
        if is_message(item, line):
            answer(Message(item, meeting, line, [c for _, c in own], people.known), decision)
            waits += [Wait(c, None) for at, c in own if c.act is Act.DEPEND and not kinds[at]]
            continue
        for at, clause in own:
            waits += filter(None, [_go_through(meeting, clause, kinds[at], decision)])
            for told in (clauses[place] for place in tellings.get(at, ())):
                if thread := meeting.in_focus(clause, turns=0):
                    add_telling(meeting, told, thread)
                else:
                    _handle(meeting, told)
    for thread in meeting.threads:
        imply_hearer(meeting, thread)
    threads = list(filter(_stands, meeting.threads))
    keys = {thread.key for thread in threads}
    decision.task_decisions += [thread.record for thread in threads if thread.record]
    decision.task_decisions += [update for update in meeting.updates if update.task in keys]
    decision.task_decisions += find_dependencies(waits, [t for t in threads if not t.is_closed])
    decision.speakers += meeting.likely.values()
    cast_doubts(item, decision, people)
    return decision


def _go_through(
    meeting: Meeting, clause: Clause, kind: FlagKind | None, decision: TaskAgentDecision
) -> Wait | None:
    """Returns what the clause says is waiting, which is joined once all the work is known."""
    meeting.guess_speaker(clause)
    if kind:
        quote = Cite(line=clause.line.number, words=clause.text)
        decision.flags.append(Flag(kind=_withhold(meeting, clause, kind), quote=quote))
        return None
    thread = _handle(meeting, with_faint_work(meeting, clause))
    if thread and thread.is_private:
        decision.flags.append(Flag(kind="private_detail", quote=quote_of(clause)))
        return None
    if thread is None:
        _note(meeting, clause, decision)
    meeting.earlier = [*meeting.earlier[-7:], clause]
    is_waiting = Part.NEEDED in clause.parts or Part.BLOCKED in clause.parts
    return Wait(clause, thread if clause.act is not Act.DEPEND else None) if is_waiting else None


def _handle(meeting: Meeting, clause: Clause) -> Thread | None:
    if clause.line is meeting.title:
        return None
    if clause.act in _RAISING and sum(clause.chances[act] for act in _RAISING) > _LIKELY_WORK:
        return _RAISING[clause.act](meeting, clause)
    if clause.act in _UPDATES:
        return updating.update(meeting, clause)
    if thread := raising.reply(meeting, clause):
        return thread
    if clause.chances[Act.DETAIL] > _LIKELY_DETAIL:
        return raising.detail(meeting, clause)
    if clause.act is Act.REFUSE:
        return updating.update(meeting, clause)
    if sum(clause.chances[act] for act in _UPDATES) > _PERHAPS_AN_UPDATE:
        return updating.update(meeting, clause) or updating.passing_mention(meeting, clause)
    return updating.passing_mention(meeting, clause)


def _withhold(meeting: Meeting, clause: Clause, kind: FlagKind) -> FlagKind:
    """Private work keeps a thread, so that it is counted once and its answer goes with it."""
    is_work = clause.act in _RAISING or {Part.TASK, Part.TIME} <= clause.parts.keys()
    if kind != "private_detail" or not is_work:
        return kind
    if asked := next((t for t in meeting.awaiting(clause) if t.is_private), None):
        asked.awaits_answer = False
        return kind
    thread = meeting.start(clause, "request", meeting.text(clause), names_in(clause, Part.OWNER))
    thread.is_private, thread.awaits_answer = True, clause.act not in _PROMISES
    return "private_item" if clause.act in (Act.ASK, Act.NEED) else "private_commitment"


def _note(meeting: Meeting, clause: Clause, decision: TaskAgentDecision) -> None:
    if clause.private > _SURELY_NOT_PRIVATE:
        return
    if clause.act is Act.ROUTINE and (text := meeting.text(clause)):
        routine = Routine(
            text=text,
            quote=quote_of(clause),
            person=next(iter(names_in(clause, Part.OWNER)), None),
            how_often=part_of(clause, Part.TIME),
            how_long=part_of(clause, Part.DURATION),
        )
        decision.routines.append(routine)
    elif clause.act in _LEFT_OUT and clause.chances[clause.act] > _SURE:
        entry = {"reason": _LEFT_OUT[clause.act], "quote": quote_of(clause)}
        decision.left_out.append(LeftOut.model_validate(entry))


def _stands(thread: Thread) -> bool:
    """A request to nobody, or a need that nobody took up or agreed to, is only talk."""
    record = thread.record
    if thread.is_private or record is None:
        return not thread.is_private
    if record.owners or record.wording in ("firm", "weak", "joint"):
        return True
    is_adopted = record.wording == "assignment" and not thread.awaits_answer
    return record.wording != "request" and (is_adopted or record.agreement is not None)
