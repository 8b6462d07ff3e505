from datetime import timedelta
from itertools import count

import pytest

from lifecycle.completion.checking import Checker
from lifecycle.completion.sources.protocol import Excerpt, Hit, Results, SourceUnavailable
from lifecycle.queries.board import read_board
from lifecycle.queries.filters import ItemFilter
from lifecycle.scope import Scope
from lifecycle.source import Line
from tests.lifecycle.completion.conftest import FINISHED, checks
from tests.lifecycle.follow_ups.conftest import at
from tests.script import act


class Endless:
    """Always has another page, and with `words`, no end of hits on each."""

    def __init__(self, name, words="About the fleet plan"):
        self.name, self.words, self.numbers = name, words, count()

    def serves(self, query):
        return True

    def search(self, query, page):
        excerpt = Excerpt((Line(1, self.words, "Tobias Renn"),), query.until.date())
        earlier = query.until - timedelta(minutes=1)
        hits = (Hit(self.name, f"{self.name} {n}", earlier, excerpt) for n in self.numbers)
        return Results(hits if self.words else (), "more")


class Down(Endless):
    def search(self, query, page):
        raise SourceUnavailable("no answer")


@pytest.fixture
def check(office, ops):
    office.knows(act("complete", "C-001", FINISHED))

    def run(*sources, day=4):
        at(office, day)
        scope = Scope(office.database, 1, clock=lambda: office.now)
        board = read_board(scope, ItemFilter())
        return Checker(lambda _: sources, lambda: office.agent).check_all(scope, board, board.items)

    return run


@pytest.mark.parametrize(("words", "calls", "reads"), [("About the fleet plan", 5, 3), ("", 8, 0)])
def test_sources_that_never_stop_answering_cannot_exceed_the_budget(
    office, check, words, calls, reads
):
    check(Endless("first", words), Endless("second", words))
    trace = checks(office)[-1].search_trace
    assert len(trace) == calls and {step["source"] for step in trace} == {"first", "second"}
    assert sum(step["call"] == "read" for step in trace) == len(office.agent.items) - 1 == reads


def test_an_early_source_cannot_spend_the_reads_of_a_later_one(ops, check):
    check(Endless("chatter"), Endless("mail", FINISHED))
    assert ops.row("C-001", "group") == ("done",)


def test_a_source_that_the_budget_did_not_reach_goes_first_next_time(office, ops, check):
    sources = [*map(Endless, "abc"), Endless("last", FINISHED)]
    check(*sources)
    assert checks(office)[-1].search_trace[-1]["call"] == "put off"
    check(*sources)
    assert ops.row("C-001", "group") == ("done",)


def test_a_source_that_is_down_holds_the_chase_but_not_the_search(ops, check):
    assert check(Down("lark"), Endless("mail")).out_of_reach == {"lark"}
    assert not check(Down("lark"), Endless("mail", FINISHED)).unchecked
    assert ops.row("C-001", "group") == ("done",)


def test_readings_go_to_the_first_items_and_then_to_each_of_the_rest_in_turn(ops, check):
    for number in range(2, 25):
        ops.type("Noemi Falk", f"new: Paint door {number}; owner Ruta Ozola")
    mail = Endless("mail")
    assert check(mail).unchecked == {21, 22, 23, 24}
    assert check(mail, day=5).unchecked == {17, 18, 19, 20}


def test_a_round_with_no_readings_left_stops_and_calls_the_rest_unchecked(
    office, ops, check, monkeypatch
):
    monkeypatch.setattr("lifecycle.completion.task_check.MOST_READINGS", 3)
    monkeypatch.setattr("lifecycle.completion.checking._MOST_PUT_OFF", 1)
    for work in ("Paint the door", "Oil the hinge"):
        ops.type("Noemi Falk", f"new: {work}; owner Ruta Ozola")
    checked = check(Endless("mail"))
    assert checked.unchecked == {2, 3} and checked.is_backlog
    with office.database.reading() as store:
        assert [one.task_id for one in store.follow_ups.checks_of(1, 2, 3)] == [1, 2]
    assert not check(Down("lark"), Endless("mail"), day=5).is_backlog


def test_a_digest_spends_its_readings_on_what_it_shows_first(office, ops, monkeypatch):
    monkeypatch.setattr("lifecycle.completion.task_check.MOST_READINGS", 3)
    monkeypatch.setattr("bot.completion_sources._sources", lambda *_: [Endless("mail")])
    ops.type("Noemi Falk", "new: Oil the hinge; owner Ruta Ozola; due Tuesday")
    digest = ops.ask(4)
    assert "Oil the hinge" in digest.partition("Due or late")[2]
    assert "I couldn't check whether C-001 may be done" in digest
