"""What people type that is nearly a command, or leaves something out."""

import pytest

from tests.script import act, flag, record, request

KEEPER, OWNER = "Noemi Falk", "Tobias Renn"


@pytest.fixture(autouse=True)
def made(ops):
    ops.type(KEEPER, f"new: Draft the rota; owner @{OWNER}; due Friday")


def test_one_remark_in_another_language_does_not_change_the_trackers(office, ops):
    office.knows(act("progress", "C-001", "排班表写了一半"))
    ops.type(OWNER, "排班表写了一半")
    assert "1 open" in ops.type(KEEPER, "list").text


def test_a_flag_that_names_nothing_withholds_its_whole_line(office, ops):
    office.knows(
        record("firm", "List the depots", "I'll list the depots"), flag("private_detail", "we're")
    )
    heard = ops.type(OWNER, "I'll list the depots we're closing, not a word to anyone")
    assert "depots we're closing" in heard.direct
    assert "depots" not in ops.public and [*ops.items] == ["C-001"]


@pytest.mark.parametrize(
    ("typed", "answer"),
    [
        ("list Zebedee", "Nobody in this tracker is called Zebedee."),
        ("erase meeting", "Say which"),
        ("digest at 8:30", "at 8:00"),
        ("notes are here https://example.com/d/1", "To have me read a link, send it by itself."),
    ],
)
def test_a_near_command_is_answered_as_one_and_offers_no_edit(office, ops, typed, answer):
    office.knows(request("list Zebedee", "reassign", sure=False), request("erase", "drop"))
    heard = ops.type(KEEPER, typed)
    assert answer in heard.text + heard.direct


def test_work_that_names_no_requester_answers_what_someone_owes_me(office, ops):
    office.knows(request("what does Tobias owe me", "list", owner="Tobias", requester="me"))
    ops.type(KEEPER, f"new: Paint the gate; owner @{OWNER}; for Ruta Ozola")
    said = ops.type(KEEPER, "what does Tobias owe me").text
    assert "Draft the rota" in said and "gate" not in said and "for Noemi" not in said


@pytest.mark.parametrize(
    ("title", "due"),
    [
        ("Yard sync 28 May", "2026-05-29"),
        ("5月28日周会纪要", "2026-05-29"),
        ("Planning for 9 June", None),
        ("Review of the 28 May outage", None),
    ],
)
def test_a_recent_day_at_either_end_of_a_title_needs_no_year(office, ops, title, due):
    office.knows(record("firm", "Wash the van", "I'll wash the van tomorrow", due="tomorrow"))
    said = ops.type(KEEPER, f"{title}\nOsk: I'll wash the van tomorrow.\nPia: Good.").text
    assert ops.row("C-002", "due_date") == (due,)
    assert "Thu 28 May" not in said


def test_a_keeper_is_not_told_in_private_who_may_answer(ops):
    assert "or a keeper to answer" in ops.type("Ruta Ozola", "done C-1").text
    assert "to answer" not in ops.dm(KEEPER, "approvals").direct
