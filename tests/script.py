"""A scripted agent, and a tracker that tests drive as a keeper would.

Scripts cite by words alone; `cite` finds the line. `(line, words)` names the line outright.
"""

import json
from dataclasses import replace
from datetime import UTC, date, datetime
from textwrap import dedent

from adapters.presenters.approvals import question
from adapters.presenters.language import Language
from adapters.presenters.phrases import Phrases
from adapters.presenters.plain_text import as_plain_text
from adapters.readers import read_minutes
from bot.commands import dispatch
from bot.commands.files import Format
from bot.commands.registry import call, find
from bot.settings import Settings
from bot.wiring import make_context
from lifecycle.agent.decision import TaskAgentDecision
from lifecycle.ingest.submit import Submission
from lifecycle.queries.board import date_facts_of, read_board
from lifecycle.queries.filters import NO_ITEMS, ItemFilter
from lifecycle.scope import Scope, open_tracker
from lifecycle.tasks.approvals import approve
from lifecycle.tasks.edits import Edits

NOW = datetime(2026, 6, 1, 9, tzinfo=UTC)  # a Monday
_CITES = (
    "quote",
    "requester",
    "due",
    "agreement",
    "possible_owner",
    "how_often",
    "how_long",
    "when",
    "name",
)


def record(wording, text, quote, key=None, **more):
    return {
        "action": "record",
        "key": key or text,
        "wording": wording,
        "text": text,
        "quote": quote,
        **more,
    }


def act(action, task, quote, **more):
    return {"action": action, "task": task, "quote": quote, **more}


def request(quote, verb, **more):
    """`quote` only tells a scripted agent which message makes it."""
    return {"list": "requests", "quote": quote, "verb": verb, **more}


def project(name, field, quote):
    return {"list": "projects", "name": name, "field": field, "quote": quote}


def flag(kind, quote):
    return {"list": "flags", "kind": kind, "quote": quote}


class ScriptedAgent:
    name = "scripted"

    def __init__(self, entries, meanwhile=None):
        self.entries, self.meanwhile, self.items = entries, meanwhile, []

    def decide(self, item):
        self.items.append(item)
        if self.meanwhile:
            self.meanwhile()
        return TaskAgentDecision.parse(as_decision(item.minutes.lines, self.entries))


def as_decision(lines, entries):
    decision = {"task_decisions": []}
    for entry in map(dict, entries):
        if entry.get("list") == "requests":  # its fields are plain words
            decision.setdefault("requests", []).append(entry)
            continue
        near = cite(lines, entry["quote"])["line"] if "quote" in entry else 1
        entry |= {name: cite(lines, entry[name], near) for name in _CITES if entry.get(name)}
        if "owners" in entry:
            entry["owners"] = [cite(lines, owner, near) for owner in entry["owners"]]
        decision.setdefault(entry.pop("list", "task_decisions"), []).append(entry)
    return decision


def cite(lines, words, near=1):
    if isinstance(words, tuple):
        return {"line": words[0], "words": words[1]}
    numbers = [line.number for line in lines if words in line.text or words == line.speaker]
    assert numbers, f"the script cites words that are in no line: {words}"
    return {"line": min(numbers, key=lambda number: abs(number - near)), "words": words}


def answer(scope, command, *, agent=None, language=None, **arguments):
    context = replace(make_context(Settings(language=language), scope), agent=lambda: agent)
    return dispatch.answer(context, call(command, **arguments))


def export(scope, form, language=None):
    return answer(scope, "export", language=language, form=Format(form)).document.text


class Team:
    def __init__(self, database, name="default"):
        tracker = open_tracker(database, name, start=True, now=NOW)
        self.scope = Scope(database, tracker.id, clock=lambda: NOW)
        self.agent = None

    def on(self, day):
        self.scope = replace(self.scope, stated_today=date.fromisoformat(day))
        return self

    def as_user(self, name):
        self.scope = replace(self.scope, user=name)
        return self

    def meet(self, text, *entries, day="2026-06-01", name=None, agent=None, meanwhile=None, **more):
        """Adds a meeting and returns the reply."""
        minutes = replace(
            read_minutes(dedent(text).strip()), held_on=day and date.fromisoformat(day)
        )
        self.agent = agent or ScriptedAgent(entries, meanwhile)
        return self.add(Submission(minutes, name, **more), self.agent)

    def add(self, meeting, agent):
        return as_plain_text(answer(self.scope, "add", agent=agent, meeting=meeting))

    def ask(self, command, *given, **arguments):
        """Gives any command of the registry, and returns its reply."""
        arguments |= zip((one.name for one in find(command).parameters), given, strict=False)
        return as_plain_text(answer(self.scope, command, agent=self.agent, **arguments))

    def export(self, form, language=None):
        return export(self.scope, form, language)

    @property
    def fix(self):
        return Edits(self.scope)

    @property
    def questions(self):
        """Those that wait, by number."""
        phrases = Phrases(read_board(self.scope, NO_ITEMS), Language())
        return {p.proposal.number: question(phrases, p).text for p in phrases.board.pending}

    def confirm(self, *numbers):
        return approve(self.scope, numbers or [*self.questions]).refs

    @property
    def items(self):
        return {item["id"]: item for item in json.loads(self.export("json"))["items"]}

    @property
    def document(self):
        return self.export("md")

    @property
    def register(self):
        actions = json.loads(self.export("register"))["actions"]
        return [(action["source_id"], action["owner"], action["due"]) for action in actions]

    def __getitem__(self, ref):
        return self.items[ref]

    def row(self, ref, *keys):
        return tuple(self[ref][key] for key in keys or ("group", "owner", "due_date"))

    def dates(self, ref):
        facts = date_facts_of(self.scope, read_board(self.scope, ItemFilter())[ref])
        return [(fact.kind.value, str(fact.day)) for fact in facts]

    def on_disk(self):
        folder = self.scope.database.path.parent
        return b"".join(file.read_bytes() for file in folder.iterdir())

    def holds(self, words):
        """Whether the words are anywhere in the database's files, plainly or as JSON."""
        return any(form.encode() in self.on_disk() for form in (words, json.dumps(words)[1:-1]))
