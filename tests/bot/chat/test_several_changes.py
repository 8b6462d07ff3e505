"""One message that makes several changes: each is accounted for, and `undo` takes back all."""

import pytest

from tests.script import act, record, request

KEEPER, OWNER, OTHER = "Noemi Falk", "Tobias Renn", "Ruta Ozola"


@pytest.fixture(autouse=True)
def made(ops):
    ops.type(KEEPER, f"new: Draft the rota; owner @{OWNER}; due Friday")
    ops.type(KEEPER, f"new: Paint the gate; owner @{KEEPER}; due Friday")
    ops.type(KEEPER, f"new: Oil the lock; owner @{OWNER}; due Friday")


@pytest.mark.parametrize("verb", ["approve", "reject"])
def test_an_answer_to_several_questions_names_those_that_it_could_not_answer(ops, verb):
    ops.type(OTHER, "done C-1 C-2")
    said = ops.type(OWNER, f"{verb} P-1 P-2 P-9").text
    assert "can answer P-2." in said and "No change P-9 is waiting." in said
    assert ops.row("C-001", "group") == ("done" if verb == "approve" else "open",)
    again = ops.type(OWNER, f"{verb} P-1 P-2").text
    assert "No change P-1 is waiting." in again and "can answer P-2." in again


@pytest.mark.parametrize(
    "typed",
    ["drop C-1 C-9", "hide C-1 C-9", "pin C-1 C-9", "stop C-1 C-9", "done C-1\nredate C-9 Monday"],
)
def test_a_refusal_of_one_item_says_that_the_others_did_not_change(ops, typed):
    before = ops.items
    heard = ops.type(KEEPER, typed)
    assert "There is no C-009 in this tracker. Nothing changed." in heard.text + heard.direct
    assert ops.items == before


def test_a_chase_names_an_item_that_is_not_there(ops):
    assert "no C-009" in ops.type(KEEPER, "chase C-1 C-9").direct


@pytest.mark.parametrize(
    "message",
    [
        f"redate C-1 Monday\nreassign C-1 @{OTHER}\ndone C-2",
        "gate is painted, push the rota to Monday, give the rota to Ruta, drop the lock",
    ],
)
def test_undo_takes_back_every_change_of_the_last_message_and_no_other(office, ops, message):
    office.knows(
        act("complete", "C-002", "gate is painted"),
        request("push the rota", "redate", tasks=["C-001"], due="Monday"),
        request("give the rota", "reassign", tasks=["C-001"], owner="Ruta"),
        request("drop the lock", "drop", tasks=["C-003"]),
        request("undo that", "undo"),
    )
    ops.type(KEEPER, "redate C-3 Thursday")
    before = [ops.row(ref) for ref in ops.items]
    ops.type(KEEPER, message)
    assert ops.row("C-002", "group") == ("done",) and ops.row("C-001")[2] == "2026-06-08"
    ops.type(KEEPER, "no, undo that")
    assert [ops.row(ref) for ref in ops.items] == before


def test_undoing_one_merge_leaves_the_messages_other_changes(ops):
    ops.type(KEEPER, "merge C-3 C-1\ndone C-2")
    ops.type(KEEPER, "undo C-3")
    assert [ops.row(ref, "group")[0] for ref in ops.items] == ["open", "done", "open"]


def test_undo_just_after_minutes_leaves_the_change_before_them(office, ops):
    office.knows(record("firm", "Wash the van", "I'll wash the van"))
    ops.type(KEEPER, "done C-2")
    office.wait(minutes=5)
    ops.type(KEEPER, "Yard sync 2026-06-01\nOsk: I'll wash the van.\nPia: Good.")
    assert "erase meeting 1" in ops.type(KEEPER, "oops, undo that").text
    assert ops.row("C-002", "group") == ("done",)


def test_several_drafts_are_marked_at_once(office, ops):
    ops.type(KEEPER, f"reassign C-3 @{OTHER}")
    office.wait(days=8)
    ops.dm(KEEPER, "drafts")
    assert ops.dm(KEEPER, "sent D-1, D-2").direct.count("is marked as sent") == 2
