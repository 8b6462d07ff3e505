"""What the built-in agent has gathered so far, as it goes through a meeting's clauses."""

from itertools import count

from adapters.agents.builtin.clauses import Clause
from adapters.agents.builtin.index import ThreadIndex
from adapters.agents.builtin.labels import Act, Part
from adapters.agents.builtin.persons import with_name, without_you
from adapters.agents.builtin.reading import names_in, quote_of, voice_of
from adapters.agents.builtin.remarks import Read
from adapters.agents.builtin.threads import Thread, is_same_person, without_times
from adapters.agents.builtin.to_do import task_text, with_context
from lifecycle.agent.decision import Cite, LikelySpeaker, Record, Update, Wording
from lifecycle.agent.work_item import WorkItem
from lifecycle.deadlines import find_date
from lifecycle.domain.faults import NEAR
from lifecycle.domain.names import is_unnamed, mentions, tidy_name
from lifecycle.source import Line, Minutes
from lifecycle.words import fold


class Meeting:
    def __init__(self, item: WorkItem, read: Read) -> None:
        self.lines = item.minutes.lines
        self.title = _dated_title(item.minutes)
        self.threads = ThreadIndex(map(Thread.of, item.tasks))
        self.read = read
        self.answered = next((t for t in self.threads if t.key == item.reply_to), None)
        self.updates: list[Update] = []
        self.likely: dict[int, LikelySpeaker] = {}
        self.earlier: list[Clause] = []  # the last few clauses that may be kept
        self.focus: Thread | None = None  # the work last spoken of
        self.speakers = item.minutes.speakers
        self._numbers = count(1)
        self._turns = {line.number: index for index, line in enumerate(self.lines)}
        self._told = {fold(label): name for label, name in item.speaker_names}

    def turn(self, clause: Clause) -> int:
        return self._turns[clause.line.number]

    def turn_of(self, cite: Cite) -> int:
        return self._turns[cite.line]

    def is_beside(self, clause: Clause, thread: Thread) -> bool:
        """Whether the clause follows on from the thread's record, near enough to be cited in it."""
        if thread.record is None:
            return False
        turn = self.turn(clause)
        return turn - thread.turn <= 1 and turn - self.turn_of(thread.record.quote) <= NEAR

    def who(self, clause: Clause) -> str | None:
        """The name, or failing that the label, of whoever says the clause."""
        voice = voice_of(clause.line)
        if voice and clause.line.number in self.likely:
            return self.likely[clause.line.number].name.words
        return self._told.get(fold(voice.words), voice.words) if voice else None

    def is_the_speakers(self, thread: Thread, who: str | None) -> bool:
        """沈总 may be short for 沈若岚, but not where both speak."""
        is_anothers = who not in thread.owners and set(thread.owners) <= set(self.speakers)
        return thread.is_owned_by(who) and not (is_anothers and thread.record)

    def text(self, clause: Clause) -> str:
        near = [other for other in self.earlier if self.turn(clause) - self.turn(other) <= 2]
        return task_text(clause, near)

    def lead_up(self, clause: Clause) -> str:
        """What was said just before the clause, in the same turn."""
        last = self.earlier[-1] if self.earlier else None
        return last.text if last and last.line is clause.line else ""

    def word(self, record: Record, text: str, clause: Clause) -> None:
        """Gives the record its to-do. Work that is promised to "you" is for that person."""
        last = self.earlier[-1] if self.earlier else None
        if last and self.turn(clause) - self.turn(last) <= bool(clause.line.speaker):
            text = with_context(text, last)
        record.text = text
        if clause.act not in (Act.FIRM, Act.WEAK, Act.JOINT):
            record.text = with_name(text, "me", clause.line.speaker and self.who(clause))
        elif clause.line.speaker and (hearer := self._spoken_to(clause)):
            record.text = with_name(text, "you", self._told.get(fold(hearer.words), hearer.words))
            record.requester = record.requester or (hearer if record.text != text else None)
        record.text = without_you(record.text)

    def _spoken_to(self, clause: Clause) -> Cite | None:
        """Whoever the clause names, the only other voice, or the voice that has just asked."""
        if named := names_in(clause, Part.REQUESTER):
            return named[0]
        last = next((c.line for c in reversed(self.earlier) if c.line is not clause.line), None)
        if not last or not last.speaker or last.speaker == clause.line.speaker:
            return None
        acts = {other.act for other in self.earlier if other.line is last}
        asks = acts & {Act.ASK, Act.NEED, Act.DEPEND} or last.text.endswith(("?", "？"))
        is_named = mentions(clause.text, tidy_name(last.speaker) or last.speaker)
        return voice_of(last) if asks or is_named or len(self.speakers) == 2 else None

    def start(self, clause: Clause, wording: Wording, text: str, owners: list[Cite]) -> Thread:
        key = f"new-{next(self._numbers)}"
        record = Record(key=key, wording=wording, text=text, quote=quote_of(clause), owners=owners)
        self.word(record, text, clause)
        names = [self._told.get(fold(owner.words), owner.words) for owner in owners]
        said = without_times(f"{record.text} {clause.text}", clause.words(Part.TIME))
        thread = Thread(key, record.text, said, names, record=record)
        thread.label, thread.raised_by = clause.line.label, self.who(clause)
        thread.requester = next(iter(clause.words(Part.REQUESTER)), None)
        thread.is_unsettled = wording != "firm" and not (wording == "assignment" and owners)
        thread.listed_under = clause.listed_under
        self.threads.add(thread)
        return self.touch(thread, clause)

    def touch(self, thread: Thread, clause: Clause) -> Thread:
        self.threads.touch(thread, self.turn(clause))
        self.focus = thread
        return thread

    def in_focus(self, clause: Clause, turns: int = 1) -> Thread | None:
        return self.focus if self.focus and self.turn(clause) - self.focus.turn <= turns else None

    def awaiting(self, clause: Clause) -> list[Thread]:
        """The requests and needs that this speaker could be answering, the latest first."""
        who, turn = self.who(clause), self.turn(clause)

        def could_answer(thread: Thread) -> bool:
            if who is None:  # minutes report the answer right after the request
                return bool(thread.owners) and turn - thread.turn <= 1
            if thread.owners:
                return thread.is_owned_by(who) and turn - thread.turn <= 2 * NEAR
            is_other_voice = not is_same_person(who, thread.raised_by) or is_unnamed(who or "")
            return is_other_voice and 0 < turn - thread.turn <= NEAR

        waiting = [
            t for t in self.threads.since(turn - 2 * NEAR) if t.awaits_answer and could_answer(t)
        ]
        return sorted(waiting, key=lambda thread: (bool(thread.owners), thread.turn))[::-1]

    def guess_speaker(self, clause: Clause) -> None:
        """An unnamed voice that follows a request to a named person is probably that person."""
        label, asked = clause.line.speaker, self.in_focus(clause)
        if not label or not is_unnamed(label) or fold(label) in self._told:
            return
        if asked and asked.awaits_answer and asked.turn < self.turn(clause) and asked.record:
            name = next(iter(asked.record.owners), None)
            if name and not is_unnamed(name.words):
                self.likely[clause.line.number] = LikelySpeaker(line=clause.line.number, name=name)


def _dated_title(minutes: Minutes) -> Line | None:
    """The line that gave the meeting its name and day, which can read like a task and a date."""
    first = minutes.lines[0]
    is_title = minutes.lines[1:] and minutes.title and minutes.title in first.text
    is_dated = is_title and minutes.held_on and find_date(first.text) == minutes.held_on
    return first if is_dated and not first.speaker else None
