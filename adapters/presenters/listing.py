"""Items as entries, and the list of them."""

from collections.abc import Sequence
from dataclasses import replace
from datetime import date

from adapters.presenters.buttons import menu_of
from adapters.presenters.item_line import is_late, item_line
from adapters.presenters.notes import changes_of
from adapters.presenters.phrases import Phrases, on_one_line
from adapters.presenters.screen import clipped
from adapters.tracker_files.notes import note_of
from adapters.tracker_files.wording import Wording
from lifecycle.domain.status import COMMITMENTS, UNTAKEN, Group, Status, deadline_of, is_taken
from lifecycle.messaging.reply import Entry, Reply, Section
from lifecycle.queries.board import HistoryEntry, Item
from lifecycle.queries.filters import OPEN_ITEMS, ItemFilter, Period, State
from lifecycle.scope import Rank
from storage.models.tracker import TaskState

_MOST_AT_FIRST = 15  # of the whole list, in chat


def entry_of(phrases: Phrases, item: Item, *details: str, names_owner: bool = True) -> Entry:
    """In chat one line with a menu, and on the command line the specification's sentence."""
    say, report = phrases.say, item.progress
    if report:
        quote = clipped(report.quote) if phrases.in_chat else report.quote
        details = (*details, say('Latest, {day}: "{quote}"', day=report.day, quote=quote))
    if phrases.in_chat:
        text = item_line(phrases, item, names_owner=names_owner)
        return Entry(
            text, item.ref, tuple(filter(None, details)), is_late(item), menu_of(phrases, item)
        )
    if waiting := phrases.waiting_on(item):
        details = (say("Waiting on it: {work}", work=waiting), *details)
    text = _sentence(phrases, item)
    return Entry(text, item.ref, tuple(filter(None, details)), item.status is Status.OVERDUE)


def changed_entry(
    phrases: Phrases, item: Item, before: TaskState | None, *, undoes: bool = True
) -> Entry:
    """With nothing before, the item is new."""
    if not phrases.in_chat:
        return entry_of(phrases, item, *difference_lines(phrases, before, item.task))
    text = item_line(phrases, item, before)
    is_reworded = before and before.text != item.task.text
    return Entry(
        text if before else phrases.say("{label}: {n}", label=phrases.say("New"), n=text),
        item.ref,
        (phrases.say("Was: {work}", work=clipped(before.text)),) if before and is_reworded else (),
        is_late(item),
        menu_of(phrases, item, undoes=undoes and before is not None),
    )


def soonest_first(items: Sequence[Item]) -> list[Item]:
    return sorted(items, key=lambda item: deadline_of(item.task) or date.max)


def _sentence(phrases: Phrases, item: Item) -> str:
    say, task = phrases.say, item.task
    values = {"owner": phrases.owners(task), "work": phrases.work(task)}
    if item.group is Group.NEEDS_OWNER:
        call = say("Finding an owner.") if task.finding_owner else say("Nobody took it.")
        text = say("{work}. {call}", work=values["work"], call=call)
    elif item.group is Group.ASKED and task.requester_id:
        asker = phrases.person(task.requester_id)
        text = say("{asker} asked {owner} and got no yes: {work}.", asker=asker, **values)
    elif item.group is Group.ASKED:
        text = say("{owner} was asked and gave no yes: {work}.", **values)
    elif is_taken(task):
        text = say("{owner}: {work}, {due}.", due=phrases.due_in_a_sentence(task), **values)
    else:
        text = say("{owner}: {work}.", **values)
    marks = [phrases.status(item.status)] if item.status not in (Status.OPEN, None) else []
    if item.group is Group.CHECK:
        marks.append(phrases.doubt(task.doubt))
    return say("{text} ({words})", text=text, words=say.listed(marks)) if marks else text


def quoted(phrases: Phrases, item: Item) -> str:
    return phrases.say('"{words}"', words=item.task.quote) if item.first_said else ""


def list_reply(phrases: Phrases, wanted: ItemFilter, *, whole: bool = False) -> Reply:
    """The whole tracker, or else the items asked for, under how that was understood."""
    say, board = phrases.say, phrases.board
    if phrases.in_chat and board.is_empty and board.scope.rank is not Rank.GUEST:
        nothing = say("Nothing is tracked here yet. Give me minutes, or a promise.")
        return Reply.saying(nothing, *unread_notice(phrases))
    if replace(wanted, limit=None, skip=0) not in (ItemFilter(), OPEN_ITEMS):
        entries = [entry_of(phrases, item) for item in soonest_first(board.items)]
        found = Section(_understood(phrases, wanted), [*entries] or [say("Nothing.")])
        found = replace(found, found_nothing=not entries)
        return Reply.of(phrases.with_more(found, board.more, say("export")))
    if not phrases.in_chat:
        return _by_group(phrases, board.items)
    items = sorted(soonest_first(board.items), key=lambda item: bool(item.task.outcome))
    shown = items if whole or wanted.state is State.ALL else items[:_MOST_AT_FIRST]
    opening = [phrases.counts(with_undated=False), *unread_notice(phrases)]
    section = Section(None, [*opening, *(entry_of(phrases, item) for item in shown)])
    rest = say("list in full") if len(shown) < len(items) else say("export")
    return Reply.of(phrases.with_more(section, len(items) - len(shown) + board.more, rest))


def _understood(phrases: Phrases, wanted: ItemFilter) -> str:
    say = phrases.say

    def names(person_ids: Sequence[int]) -> str:
        return say.listed(dict.fromkeys(map(phrases.person, person_ids))) or say("you")

    def days(period: Period) -> str:
        if period.first and period.last:
            ends = dict.fromkeys(map(say.day, (period.first, period.last)))
            return " – ".join(ends)
        return (
            say("since {day}", day=period.first)
            if period.first
            else say("by {day}", day=period.last)
        )

    states = {
        State.OPEN: say("Open"),
        State.LATE: say("Overdue"),
        State.UNDATED: say("No date given"),
        State.UNOWNED: say("Needs an owner"),
        State.UNANSWERED: say("Not yet accepted"),
        State.DONE: say("Done"),
        State.DROPPED: say("Dropped"),
    }
    parts = [
        states.get(wanted.state),
        wanted.owner_ids is not None and names(wanted.owner_ids),
        wanted.requester_ids is not None and say("for {name}", name=names(wanted.requester_ids)),
        wanted.due and say("due {due}", due=days(wanted.due)),
        wanted.closed and days(wanted.closed),
        wanted.agreed and say("agreed {days}", days=days(wanted.agreed)),
        wanted.words and say('"{words}"', words=wanted.words),
    ]
    return on_one_line(*parts)


def _by_group(phrases: Phrases, items: Sequence[Item]) -> Reply:
    say, board = phrases.say, phrases.board

    def section(*groups: Group) -> Section:
        chosen = (item for item in items if item.group in groups)
        return Section(
            phrases.group(groups[0]),
            [
                entry_of(phrases, i, note_of(Wording(phrases.board, phrases.say.code), i))
                for i in chosen
            ],
        )

    opening = say("The tracker is empty. Add a meeting with: add FILE") if board.is_empty else None
    return Reply.of(
        Section(None, [opening or phrases.counts(with_undated=True), *unread_notice(phrases)]),
        *map(section, UNTAKEN),
        Section(say("Waiting on each other"), [*map(Entry, phrases.mutual_waits())]),
        *map(section, COMMITMENTS),
        section(Group.DONE, Group.DROPPED),
        phrases.with_more(Section(None), board.more, say("export")),
    )


def unread_notice(phrases: Phrases) -> list[str]:
    count = len(phrases.board.unread)
    unread = phrases.say.counted(
        count, "1 meeting is saved but not yet read.", "{n} meetings are saved but not yet read."
    )
    return [phrases.say.sentences([unread, phrases.say("To try again: retry")])] if count else []


def change_lines(phrases: Phrases, happening: HistoryEntry) -> list[str]:
    return difference_lines(phrases, happening.before, happening.after)


def difference_lines(phrases: Phrases, before: TaskState | None, after: TaskState) -> list[str]:
    lines = [
        phrases.say("{what}: {old} → {new}", what=what, old=old, new=new)
        for what, old, new in changes_of(phrases, before, after)
    ]
    if after.merged_into:
        lines.append(phrases.say("Merged into {ref}.", ref=after.merged_into))
    return lines
