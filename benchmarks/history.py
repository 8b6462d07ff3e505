"""Invents a year of a tracker's rows, as the service would have written them."""

import random
from collections import defaultdict
from datetime import UTC, date, datetime, time, timedelta
from functools import cache
from typing import Any

from sqlmodel import SQLModel

from benchmarks.meetings import names, small_talk, work
from lifecycle.ingest.fingerprints import OF_THE_TEXT
from lifecycle.ingest.stored_lines import as_stored
from lifecycle.source import Line
from lifecycle.tasks.journal import snapshot
from storage.models.chat import Proposal
from storage.models.follow_ups import Check, FollowUp, Handling, Point
from storage.models.projects import Grouping, Project, ProjectFact
from storage.models.tracker import Event, Evidence, Person, Source, SourceText, Task, TaskState

Row = dict[str, Any]

_A_MEETING = 20  # items
_IN_VIEW = 100  # items that a meeting was read with
_DAYS = 360
_SERIES = ("Review", "Planning", "Stand-up", "Steering")
_DATES = ("due_date", "closed_on")
_NEW = snapshot(TaskState(text=""))


class History:
    """The seed chooses the words, the number of people and projects, and each share of items."""

    def __init__(self, items: int, seed: int, today: date, all_open: bool) -> None:
        self.rows: defaultdict[type[SQLModel], list[Row]] = defaultdict(list)
        self._today, self._work = today, work(1000 + seed)
        self._chance = chance = random.Random(seed)
        self._shares = {
            "left open": 1 if all_open else chance.uniform(0.02, 0.08),
            "undated": chance.uniform(0.1, 0.3),
            "unowned": chance.uniform(0.02, 0.05),
            "unaccepted": chance.uniform(0.05, 0.15),
            "shared": chance.uniform(0.02, 0.06),
            "waiting": chance.uniform(0.03, 0.15),
            "moved": chance.uniform(0.1, 0.3),
            "reminded": chance.uniform(0.1, 0.4),
            "questioned": chance.uniform(0.005, 0.02),
            "grouped": chance.uniform(0.002, 0.01),
            "pinned": chance.uniform(0.0005, 0.002),
            "hidden": chance.uniform(0.0005, 0.002),
            "routine": chance.uniform(0.0005, 0.002),
        }
        self._names = names(max(12, items // chance.randrange(150, 300)))
        self._projects = [
            next(self._work).partition(" the ")[2] for _ in range(chance.randint(3, 9))
        ]
        for name in self._names:
            self._add(Person, tracker_id=1, name=name)
        for number in range(1, len(self._projects) + 1):
            self._add(Project, tracker_id=1, number=number)
        meetings, reported = items // _A_MEETING, date.min
        for ago in range(meetings - 1, -1, -1):
            day = today - timedelta(days=1 + ago * min(7 * meetings, _DAYS) // meetings)
            if (day - reported).days >= 7:
                self._report(reported := day)
            self._meet(day)

    def _is(self, kind: str) -> bool:
        return self._chance.random() < self._shares[kind]

    def _report(self, day: date) -> None:
        source = self._source(day, "Weekly report", kind="report")
        lines: list[Line] = []
        for project, name in enumerate(self._projects, 1):
            deadline = self._today + timedelta(weeks=project + self._chance.randrange(2))
            fields = {"name": name, "owner": self._names[project], "deadline": str(deadline)}
            for field, words in (fields | {"risk": small_talk(self._chance)}).items():
                lines.append(Line(len(lines) + 1, f"{field}: {words}"))
                said = {"field": field, "line": len(lines), "words": words}
                self._add(ProjectFact, source_id=source["id"], project_id=project, **said)
        self.rows[SourceText].append({"source_id": source["id"], "lines": as_stored(lines)})

    def _meet(self, day: date) -> None:
        source = self._source(day, self._chance.choice(_SERIES))
        in_view = [task["ref"] for task in self.rows[Task][-_IN_VIEW:]]
        source["findings"] = {"tasks_in_view": in_view, "routines": []}
        lines: list[Line] = []
        for line in range(1, 2 * _A_MEETING, 2):
            speaker = self._chance.randrange(len(self._names))
            task = self._promise(source, line, speaker + 1)
            self._follow_up(task, day)
            lines.append(Line(line, task["quote"], self._names[speaker]))
            lines.append(Line(line + 1, small_talk(self._chance), self._names[0]))
            if self._is("routine"):
                routine = {"line": line, "person": self._names[speaker], "how_often": "weekly"}
                routine |= {"text": task["text"], "quote": task["quote"], "how_long": None}
                source["findings"]["routines"].append(routine)
        self.rows[SourceText].append({"source_id": source["id"], "lines": as_stored(lines)})

    def _promise(self, source: Row, line: int, speaker: int) -> Row:
        chance, day, text = self._chance, source["held_on"], next(self._work)
        due = None if self._is("undated") else day + timedelta(days=chance.randrange(1, 15))
        quote = f"I'll {text}{f' by {due:%d %B}' if due else ''}."
        state = _NEW | {"text": text, "requester_id": chance.randrange(len(self._names)) + 1}
        if not self._is("unowned"):
            acceptance = "assigned_unaccepted" if self._is("unaccepted") else "accepted"
            state |= {"owner_id": speaker, "acceptance": acceptance}
            state |= {"co_owner_ids": [speaker % len(self._names) + 1] * self._is("shared")}
        if due:
            state |= {"due_words": f"{due:%d %B}", "due_kind": "date", "due_date": str(due)}
            state |= {"due_given_by_id": speaker, "due_agreed_by_id": speaker}
        said = {"source_id": source["id"], "line": line, "quote": quote}
        task = self._add(Task, tracker_id=1, ref=f"C-{len(self.rows[Task]) + 1:03}", **said)
        event = self._change(task, "meeting", day, state, source_id=source["id"])
        cited = {"event_id": event["id"], "line": line, "quote": quote, "speaker_id": speaker}
        self._add(Evidence, **cited, role="origin")
        if self._is("waiting") and task["id"] > _A_MEETING:
            needed = task["id"] - chance.randrange(1, _A_MEETING)
            self._add(Evidence, **cited, role="dependency", needs_task_id=needed)
        return task

    def _follow_up(self, task: Row, agreed: date) -> None:
        """What became of it in the next three weeks."""
        days = sorted(agreed + timedelta(days=self._chance.randrange(1, 21)) for _ in range(3))
        *earlier, last = days
        for day in (day for day in earlier if day < self._today and task["due_date"]):
            if self._is("moved"):
                due = task["due_date"] + timedelta(days=7)
                self._change(
                    task, "redate", day, {"due_date": str(due), "due_words": f"{due:%d %B}"}
                )
        ours = {"task_id": task["id"]}
        if self._is("pinned"):
            self._change(task, "pin", agreed, {})
        if self._is("hidden"):
            self.rows[Handling].append(_defaults(Handling) | ours | {"is_sensitive": True})
        if self._is("grouped"):
            project = self._chance.randrange(len(self._projects)) + 1
            self._add(Grouping, **ours, project_id=project, is_confirmed=True)
        if self._is("reminded") and last < self._today:
            sent = {"state": "sent", "made_on": agreed, "quiet_until": last}
            draft = self._add(FollowUp, tracker_id=1, number=len(self.rows[FollowUp]) + 1, **sent)
            self._add(Point, **ours, follow_up_id=draft["id"], reason="remind", handover=1)
            self._add(Check, **ours, checked_at=_noon(agreed))
        if last < self._today and not self._is("left open"):
            self._change(task, "done", last, {"outcome": "done", "closed_on": str(last)})
        elif self._is("questioned"):
            asked = {"before": {"outcome": None}, "after": {"outcome": "done"}}
            asked |= {"source_id": task["source_id"], "line": task["line"], "quote": task["quote"]}
            number = len(self.rows[Proposal]) + 1
            self._add(Proposal, **ours, **asked, tracker_id=1, number=number, made_at=_noon(agreed))

    def _change(self, task: Row, kind: str, day: date, changes: Row, **more: Any) -> Row:
        before = self.rows[Event][-1]["after"] if task["version"] else None
        after = (before or {}) | changes
        days = {name: after[name] and date.fromisoformat(after[name]) for name in _DATES}
        task.update(after | days, version=task["version"] + 1)
        event = {"task_id": task["id"], "version": task["version"], "day": day}
        event |= more or {"command_id": f"{len(self.rows[Event]):032}"}
        return self._add(
            Event, **event, kind=kind, recorded_at=_noon(day), before=before, after=after
        )

    def _source(self, day: date, name: str, **more: Any) -> Row:
        fingerprint = f"{OF_THE_TEXT}{len(self.rows[Source])}"
        days = {"held_on": day, "added_on": day, "received_at": _noon(day)}
        return self._add(
            Source,
            tracker_id=1,
            state="applied",
            fingerprint=fingerprint,
            name=name,
            **days,
            **more,
        )

    def _add(self, table: type[SQLModel], **values: Any) -> Row:
        rows = self.rows[table]
        rows.append(_defaults(table) | values | {"id": len(rows) + 1})
        return rows[-1]


@cache
def _defaults(table: type[SQLModel]) -> dict[str, Any]:
    fields = table.model_fields.items()
    return {n: f.get_default(call_default_factory=True) for n, f in fields if not f.is_required()}


def _noon(day: date) -> datetime:
    return datetime.combine(day, time(12), UTC)
