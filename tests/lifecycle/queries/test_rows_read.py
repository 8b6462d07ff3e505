"""A command reads as much of a large tracker as of a small one. Nothing here is timed."""

from collections import Counter
from contextlib import closing, contextmanager

import pytest
from sqlalchemy import Engine, event
from sqlalchemy.orm import Mapper

from benchmarks.meetings import TODAY
from benchmarks.trackers import fill, open_refs
from storage.database import Database
from tests.script import Team, record

SMALL, LARGE = 600, 3000  # both are past what a work item and a reply take in


@pytest.fixture(scope="module")
def teams(tmp_path_factory):
    paths = [fill(tmp_path_factory.mktemp("t") / "t.db", n, all_open=True) for n in (SMALL, LARGE)]
    with closing(Database(paths[0])) as small, closing(Database(paths[1])) as large:
        yield [Team(database).on(str(TODAY)) for database in (small, large)]


@contextmanager
def counting():
    """Statements, the records made from their rows, and the steps that SQLite took."""
    used, connections = Counter(), set()

    def on_statement(_, cursor, *__):
        used["statements"] += 1
        connections.add(cursor.connection)
        cursor.connection.set_progress_handler(lambda: used.update(steps=20), 20)

    def on_record(*_):
        used["records"] += 1

    event.listen(Engine, "before_cursor_execute", on_statement)
    event.listen(Mapper, "load", on_record)
    try:
        yield used
    finally:
        event.remove(Engine, "before_cursor_execute", on_statement)
        event.remove(Mapper, "load", on_record)
        for connection in connections:
            connection.set_progress_handler(None, 0)


def show(team, ref):
    assert ref in team.ask("show", ref)


def done_and_undo(team, ref):
    assert ref in team.ask("done", [ref])
    assert ref in team.ask("undo")


def new(team, _):
    assert "Wilhelmina" in team.ask("new", "Oil the hinge", ["Wilhelmina Strand"], "Ruta")


def add(team, _):
    said = "I'll send the lease to Cork."
    reply = team.meet(f"Osk Lind: {said}", record("firm", "Send the lease to Cork", said))
    assert len(reply.splitlines()) < 120


def erase(team, ref):
    assert ref in team.ask("erase", which=ref, yes=True)


def import_a_row(team, _):
    assert "Oil the gate" in team.ask(
        "import", data=b"Task,Owner\nOil the gate,Osk Lind\n", name="a.csv"
    )


@pytest.mark.parametrize("command", [show, done_and_undo, new, add, erase, import_a_row])
def test_five_times_the_items_are_no_more_to_read(teams, command):
    costs = []
    for team in teams:
        (ref,) = open_refs(team.scope.database.path, 1)
        with counting() as used:
            command(team, ref)
        costs.append(used)
    small, large = costs
    scans = command in (add, erase, import_a_row)  # an index of the open items, or one column
    for what in ("statements", "records") if scans else ("statements", "records", "steps"):
        assert 0 < large[what] <= 1.5 * small[what], what


def test_attention_reads_only_the_work_that_is_anchored(teams):
    with counting() as used:
        assert "WATCH" in teams[1].ask("attention")
    assert used["records"] < LARGE


def test_an_old_item_among_thousands_is_in_the_agents_view(teams):
    team = teams[1]
    with team.scope.database.reading() as store:
        old = store.task(team.scope.tracker_id, "C-500")
        owner = store.people_among(old.tracker_id, [old.owner_id])[0].name
    said = f"I'll {old.text}."
    team.meet(f"{owner}: {said}", record("firm", old.text, said))
    in_view = [task.ref for task in team.agent.items[0].tasks]
    assert ("C-500" in in_view, len(in_view)) == (True, 100)
