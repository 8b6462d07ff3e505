"""One item in full: its quotes, its changes and its dates."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import TYPE_CHECKING

from adapters.presenters.buttons import command_word, every_button
from adapters.presenters.listing import change_lines, entry_of, quoted
from adapters.presenters.notes import speaker_of
from adapters.presenters.phrases import Phrases, on_one_line
from adapters.tracker_files.notes import note_of
from adapters.tracker_files.wording import Wording
from lifecycle.domain.status import Group
from lifecycle.messaging.reply import Entry, Reply, Section
from lifecycle.queries.board import Item
from lifecycle.queries.filters import ItemFilter
from lifecycle.queries.item_history import History
from storage.models.kinds import (
    MARKS,
    Acceptance,
    DateKind,
    EventKind,
    Role,
    SourceKind,
    SourceState,
)
from storage.models.tracker import DateFact, Event, Evidence, Source

if TYPE_CHECKING:
    from storage.models.follow_ups import Check

_IN_NO_CHANGE = (DateKind.EXTERNAL, DateKind.NEXT_CHECK)  # the history tells of the other dates


def history_reply(phrases: Phrases, history: History) -> Reply:
    say, item = phrases.say, history.item
    needs = sorted(item.needs, key=lambda other: other.task.id)
    dates = [f for f in history.dates if not phrases.in_chat or f.kind in _IN_NO_CHANGE]
    return Reply.of(
        _summary(phrases, item),
        Section(say("Waits on"), [entry_of(phrases, other) for other in needs]),
        Section(say("History"), [*_history(phrases, item)]),
        Section(
            say("Merged into it"), [entry_of(phrases, o, quoted(phrases, o)) for o in item.merged]
        ),
        Section(say("Dates"), [Entry(_fact(phrases, fact)) for fact in dates]),
        _last_check(phrases, history.last_check) if history.last_check else Section(None),
    )


def _summary(phrases: Phrases, item: Item) -> Section:
    say, task = phrases.say, item.task
    for_whom = task.requester_id and say("For {name}.", name=phrases.person(task.requester_id))
    if not phrases.in_chat:
        note = note_of(Wording(phrases.board, say.code), item)
        return Section(None, [entry_of(phrases, item, for_whom or "", note)])
    is_unconfirmed = task.acceptance is Acceptance.ASSIGNED_UNACCEPTED and not task.outcome
    waiting = phrases.waiting_on(item)
    entry = entry_of(
        phrases,
        item,
        for_whom or "",
        say("Not yet accepted") if is_unconfirmed else "",
        phrases.doubt(task.doubt) if item.group is Group.CHECK else "",
        waiting and say("Waiting on it: {work}", work=waiting),
    )
    whole = () if task.text in entry.text else (task.text,)
    entry = replace(entry, details=(*whole, *entry.details), buttons=())
    return Section(None, [entry], buttons=every_button(phrases, item))


def _last_check(phrases: Phrases, check: "Check") -> Section:
    """Chat names where it looked. The command line has the trace as it was written."""
    say, day = phrases.say, check.checked_at.astimezone(phrases.board.zone).date()
    title = say("Checked for completion, {day}", day=day)
    if phrases.in_chat:
        places = dict.fromkeys(phrases.proof_source(step["source"]) for step in check.search_trace)
        return Section(None, [on_one_line(title, say.listed(places))])
    steps = (
        f"{step['source']}, {step['locator'] or step['call']}: {step['finding']}"
        for step in check.search_trace
    )
    return Section(title, [*map(Entry, steps)])


def _history(phrases: Phrases, item: Item) -> Iterator[Entry]:
    needed = tuple(e.needs_task_id for h in item.history for e in h.evidence if e.needs_task_id)
    others = phrases.board.find(ItemFilter(task_ids=needed)) if needed else []
    say, refs = phrases.say, {other.task.id: other.ref for other in others}
    for happening in item.history:
        event, link = happening.event, None
        if event.kind is EventKind.IMPORT and not event.before:
            title = say("{name}, {day}", name=say("Imported"), day=event.day)
            yield Entry(title, details=(say('"{words}"', words=item.task.quote),))
            continue
        if happening.source:
            title, link = phrases.meeting(happening.source), happening.source.link
        else:
            title = say("{name}, {day}", name=_command(phrases, event), day=event.day)
        if event.undone or (happening.source and happening.source.state is SourceState.REPLACED):
            why = say("undone") if event.undone else say("since read again")
            title = say("{text} ({words})", text=title, words=why)
        quotes = [
            _recalled(phrases, evidence)
            if evidence.recalled_from
            else _quoted(phrases, evidence, happening.source)
            if event.kind not in MARKS
            else refs[evidence.needs_task_id or 0]
            for evidence in _without_echoes(happening.evidence)
        ]
        yield Entry(title, details=(*quotes, *change_lines(phrases, happening)), link=link)


def _without_echoes(evidence: Sequence[Evidence]) -> Iterator[Evidence]:
    """Words that did something are not shown again as a mention."""
    telling = {one.quote for one in evidence if one.role is not Role.MENTION}
    return (one for one in evidence if one.role is not Role.MENTION or one.quote not in telling)


def _quoted(phrases: Phrases, evidence: Evidence, source: Source | None) -> str:
    say, role, who = phrases.say, _role(phrases, evidence.role), speaker_of(phrases, evidence)
    if phrases.in_chat and source and source.kind in (SourceKind.MESSAGE, SourceKind.REPLY):
        return say('{role}, {who}: "{quote}"', role=role, who=who, quote=evidence.quote)
    return say(
        '{role}, line {line}, {who}: "{quote}"',
        role=role,
        line=evidence.line,
        who=who,
        quote=evidence.quote,
    )


def _recalled(phrases: Phrases, evidence: Evidence) -> str:
    source = phrases.board.meeting(evidence.recalled_from or 0)
    return phrases.say(
        'Recalled from {meeting}, line {line}: "{quote}"',
        meeting=phrases.meeting(source) if source else phrases.say("an earlier source"),
        line=evidence.line,
        quote=evidence.quote,
    )


def _fact(phrases: Phrases, fact: DateFact) -> str:
    say = phrases.say
    kinds = {
        DateKind.CREATED: say("recorded"),
        DateKind.ASSIGNED: say("assigned"),
        DateKind.REQUESTED: say("requested for"),
        DateKind.EXTERNAL: say("due in another system"),
        DateKind.COMMITTED: say("committed to"),
        DateKind.ESTIMATED: say("estimated for"),
        DateKind.NEXT_CHECK: say("to be checked"),
    }
    words = fact.words and say('"{words}"', words=fact.words)
    about = say.listed(filter(None, [phrases.person(fact.actor_id), words]))
    text = f"{kinds[fact.kind]} {say.day(fact.day)}"
    return say("{text} ({words})", text=text, words=about) if about else text


def _role(phrases: Phrases, role: Role) -> str:
    say = phrases.say
    return {
        Role.ORIGIN: say("First said"),
        Role.OWNER: say("Owner"),
        Role.DATE: say("Due"),
        Role.AGREEMENT: say("Agreed"),
        Role.ACCEPTANCE: say("Accepted"),
        Role.RECEIPT: say("Acknowledged"),
        Role.REFUSAL: say("Declined"),
        Role.NEW_DATE: say("New date"),
        Role.NEW_OWNER: say("New owner"),
        Role.NEW_WORDING: say("New wording"),
        Role.COMPLETION: say("Done"),
        Role.WITHDRAWAL: say("Dropped"),
        Role.DEPENDENCY: say("Waits on"),
        Role.PROPOSED: say("Asked about"),
        Role.PROGRESS: say("Progress"),
        Role.REOPENING: say("Reopened"),
        Role.CLAIM: say("Not applied"),
        Role.OUTRANKED: say("Not applied"),
    }.get(role, say("Mentioned"))


def _command(phrases: Phrases, event: Event) -> str:
    say, command = phrases.say, event.kind.value.replace("_", "-")
    if event.proof:
        finished = say("Its TODO was finished")
        return on_one_line(finished, not phrases.in_chat and event.proof["source"])
    if event.account_id:
        return say("{name}: {command}", name=event.actor, command=command_word(say, event.kind))
    if event.kind is EventKind.ADD:
        return say("Added by hand")
    return say("Your command: {command}", command=command)
