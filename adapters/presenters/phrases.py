"""Short phrases for a task's people, dates and meetings, shared by replies and documents."""

import re
from dataclasses import replace
from datetime import date

from adapters.presenters.language import Language
from adapters.presenters.locators import place_of_proof
from lifecycle.deadlines import DueKind
from lifecycle.domain.status import Group, Status, deadline_of, is_taken
from lifecycle.messaging.reply import Button, Reply, Section
from lifecycle.privacy.secrets import REMOVED
from lifecycle.queries.board import Board, Item
from lifecycle.words import fold
from storage.models.kinds import Doubt, SourceKind, SourceState
from storage.models.tracker import Source, TaskState

_MOST_IN_CHAT = 120  # parts of a section


def on_one_line(*facts: object) -> str:
    """Less those that are empty."""
    return " · ".join(str(fact) for fact in facts if fact)


def _shows_day(name: str, day: date) -> bool:
    month, number = f"{day:%b}", rf"0?{day.day}(?:st|nd|rd|th)?"
    spellings = rf"\b{number} {month}|\b{month}[a-z]* {number}\b|(?<!\d){day.month}月{number}[日号]"
    return bool(re.search(spellings, name, re.IGNORECASE))


class Style:
    """For whom a reply is worded."""

    def __init__(self, language: Language, *, in_chat: bool = False, platform: str = "") -> None:
        self.say = replace(language, spells_days=in_chat)
        self.platform = platform
        self.in_chat = in_chat  # so it has buttons, and a hint names no flag of the command line

    def on(self, board: Board) -> "Phrases":
        return Phrases(board, self.say, in_chat=self.in_chat, platform=self.platform)

    def fitted(self, section: Section, most: int, command: str) -> Section:
        """The section's first parts, and the way to the rest."""
        return self.with_more(
            replace(section, parts=section.parts[:most]), len(section.parts) - most, command
        )

    def with_more(self, section: Section, count: int, command: str) -> Section:
        if count <= 0:
            return section
        if self.in_chat:
            more = Button(self.say("{n} more", n=count), command)
            return replace(section, buttons=(*section.buttons, more))
        rest = self.say("and {n} more. To see them: {command}", n=count, command=command)
        return replace(section, parts=[*section.parts, rest])

    def fitting(self, reply: Reply) -> Reply:
        export = self.say("export")
        return replace(
            reply, sections=[self.fitted(s, _MOST_IN_CHAT, export) for s in reply.sections]
        )


class Phrases(Style):
    def __init__(
        self, board: Board, language: Language, *, in_chat: bool = False, platform: str = ""
    ) -> None:
        super().__init__(replace(language, today=board.today), in_chat=in_chat, platform=platform)
        self.board = board

    def person(self, person_id: int | None) -> str:
        if person_id is None:
            return ""
        person = self.board.people[person_id]
        is_label = person.unnamed_in and person.name != REMOVED
        return self.unnamed(person.name) if is_label else person.name

    def unnamed(self, label: str) -> str:
        return (
            self.say("Unnamed speaker ({label})", label=label)
            if label
            else self.say("Unnamed speaker")
        )

    def likely(self, name: str) -> str:
        return self.say("{name} (likely)", name=name)

    def owners(self, task: TaskState) -> str:
        if task.owner_id is None:
            return self.say("No owner")
        owner = self.person(task.owner_id)
        first = self.likely(owner) if task.owner_is_guess else owner
        return self.say.listed([first, *map(self.person, task.co_owner_ids)])

    def work(self, task: TaskState) -> str:
        """Work that nobody has taken has no due date, so it keeps its date words in its text."""
        return task.text if is_taken(task) else self.work_with_time(task)

    def work_with_time(self, task: TaskState) -> str:
        if not task.due_words or fold(task.due_words) in fold(task.text):
            return task.text
        return self.say("{text} ({words})", text=task.text, words=task.due_words)

    def due(self, task: TaskState) -> str:
        say, words, day = self.say, task.due_words, task.due_date
        if not words:
            return say("No date given")
        if task.due_kind == DueKind.ONGOING:
            ongoing = say('Ongoing ("{words}")', words=words)
            return say("{day}, then {ongoing}", day=day, ongoing=ongoing) if day else ongoing
        if task.due_kind == DueKind.EVENT:
            is_after = words.lower().startswith("after ")
            return (
                f"After {words[6:]}" if is_after else say('After an event: "{words}"', words=words)
            )
        if day is None:
            return say('"{words}"', words=words)
        if task.due_kind == DueKind.RANGE and self.in_chat:
            return say("about {day}", day=day)
        if task.due_kind == DueKind.RANGE:
            return say('"{words}" (by {day})', words=words, day=day)
        if task.due_at:
            at = task.due_at.astimezone(self.board.zone)
            return f"{say.day(at.date())} {at:%H:%M}" + f" {at:%Z}" * (not self.in_chat)
        return say.day(day)

    def due_in_a_sentence(self, task: TaskState) -> str:
        due = self.due(task)
        has_deadline = task.due_words and task.due_kind not in (DueKind.ONGOING, DueKind.EVENT)
        return self.say("due {due}", due=due) if has_deadline else due[:1].lower() + due[1:]

    def meeting(self, source: Source | None) -> str:
        if source is None:
            return self.say("Added by hand")
        name = self.meeting_name(source)
        if self.in_chat and source.held_on and _shows_day(name, source.held_on):
            return name
        day = source.held_on or self.say("Meeting date not known")
        return self.say("{name}, {day}", name=name, day=day)

    def meeting_name(self, source: Source) -> str:
        if source.state is SourceState.ERASED:
            return self.say("Erased source")
        if source.kind is SourceKind.PROOF and source.name:
            return place_of_proof(self.say, source.name)
        if source.kind is SourceKind.REPORT:
            return source.name or self.say("Weekly report")
        if source.kind is not SourceKind.MEETING:
            return source.name or self.say("Chat message")
        return source.name or self.say("Untitled meeting")

    def waiting_on(self, item: Item) -> str:
        return "; ".join(
            self.say(
                "{text} ({ref}, {owner}), due {day}",
                text=other.task.text,
                ref=other.ref,
                owner=self.owners(other.task),
                day=deadline_of(other.task),
            )
            for other in item.dated_work_waiting
        )

    def mutual_waits(self) -> list[str]:
        return [
            self.say(
                '{a} needs "{one}" ({one_ref}) from {b}, '
                'and {b} needs "{other}" ({other_ref}) from {a}.',
                a=self.person(other.task.owner_id),
                b=self.person(one.task.owner_id),
                one=one.task.text,
                one_ref=one.ref,
                other=other.task.text,
                other_ref=other.ref,
            )
            for one, other in self.board.mutual_waits()
        ]

    def counts(self, *, with_undated: bool) -> str:
        counts, counted = self.board.counts, self.say.counted
        if self.in_chat:
            return self._counts_in_brief()
        return self.say.sentences(
            [
                counted(counts.need_an_owner, "1 task needs an owner.", "{n} tasks need an owner."),
                counted(
                    counts.unanswered, "1 request got no answer.", "{n} requests got no answer."
                ),
                counted(counts.open, "1 commitment is open.", "{n} commitments are open."),
                self.say("{n} to check.", n=counts.to_check),
                counted(counts.overdue, "1 is overdue.", "{n} are overdue."),
                counted(counts.undated, "1 has no date.", "{n} have no date.")
                if with_undated
                else None,
            ]
        )

    def _counts_in_brief(self) -> str:
        say, counts = self.say, self.board.counts
        n_open = counts.open + counts.to_check + counts.unanswered + counts.need_an_owner
        if not n_open:
            return say("Nothing is open.")
        return on_one_line(
            say("{n} open", n=n_open),
            counts.overdue and say("{n} late", n=counts.overdue),
            counts.need_an_owner and say("{n} unowned", n=counts.need_an_owner),
            counts.unanswered and say("{n} unanswered", n=counts.unanswered),
        )

    def group(self, group: Group) -> str:
        say = self.say
        return {
            Group.NEEDS_OWNER: say("Needs an owner"),
            Group.ASKED: say("Asked, not answered"),
            Group.OPEN: say("Open commitments"),
            Group.CHECK: say("Check these"),
        }.get(group, say("Done and dropped"))

    def agent(self, name: str) -> str:
        return self.say("built-in") if name == "built-in" else name

    def proof_source(self, name: str) -> str:
        """Where a completion check looks."""
        say = self.say
        return {
            "agent": say("agent"),
            "thread": say("threads"),
            "todo": say("TODOs"),
            "later source": say("later meetings and messages"),
            "workspace": say("workspace"),
            "mail": say("mail"),
            "DingTalk minutes": say("DingTalk minutes"),
            "Lark tasks": say("Lark tasks"),
            "Lark messages": say("Lark messages"),
            "Lark documents": say("Lark documents"),
        }.get(name, name)

    def status(self, status: Status | None) -> str:
        say = self.say
        return {
            None: "",
            Status.OPEN: say("Open"),
            Status.CHECK: say("Check"),
            Status.OVERDUE: say("Overdue"),
            Status.DONE: say("Done"),
            Status.DROPPED: say("Dropped"),
        }[status]

    def doubt(self, doubt: Doubt | None) -> str:
        say = self.say
        return {
            None: "",
            Doubt.WEAK: say("weak wording"),
            Doubt.JOINT: say('"we"'),
            Doubt.ABSENT: say("said for someone who wasn't there"),
            Doubt.IMPLIED: say("owner implied"),
            Doubt.GARBLED: say("words look garbled"),
        }[doubt]
