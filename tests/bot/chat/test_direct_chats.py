"""A direct chat that reaches several trackers acts on the right one, and keeps them apart."""

import pytest

from tests.script import act, flag, record, request

KEEPER, OWNER, OTHER = "Noemi Falk", "Tobias Renn", "Ruta Ozola"


@pytest.fixture(autouse=True)
def made(ops):
    for work in ("Draft the rota", "Paint the gate"):
        ops.type(KEEPER, f"new: {work}; owner @{OWNER}; for @{KEEPER}")
    ops.type(OWNER, "mine")


@pytest.fixture
def yard(office, ops):
    """With it, Tobias has items in two groups and in a tracker of his own."""
    yard = office.group("yard").join(KEEPER, OWNER)
    yard.type(KEEPER, f"new: Sweep the slip; owner @{OWNER}")
    ops.dm(OWNER, "new: Renew my permit; owner me")
    return yard


def test_words_between_two_updates_stay_out_of_their_tracker(office, ops, yard):
    office.knows(
        act("complete", "#1 C-001", "rota went out"), act("complete", "#1 C-002", "gate is painted")
    )
    ops.dm(OWNER, "rota went out, the Zephyr sale is with the lawyers, gate is painted")
    assert [ops.row(ref, "group") for ref in ops.items] == [("done",), ("done",)]
    assert "lawyers" not in ops.type(OTHER, "search Zephyr").text


def test_a_flag_that_reaches_into_a_quote_is_kept_to(office, ops, yard):
    office.knows(
        act("complete", "#1 C-001", "biopsy, the rota went out"),
        flag("private_detail", "just before my biopsy"),
    )
    ops.dm(OWNER, "just before my biopsy, the rota went out")
    assert not office.holds("biopsy")


def test_a_not_before_the_quote_still_counts(office, ops, yard):
    office.knows(act("complete", "#1 C-002", "painted the gate"))
    ops.dm(OWNER, "I haven't painted the gate")
    assert ops.row("C-002", "group") == ("open",)


@pytest.mark.parametrize("words", ["undo", "scratch that"])
def test_undo_takes_back_the_last_change_wherever_it_was(office, ops, yard, words):
    office.knows(request("scratch that", "undo"))
    ops.dm(OWNER, "done C-2")
    ops.dm(OWNER, "mine")
    ops.dm(OWNER, words)
    assert ops.row("C-002", "group") == ("open",)
    assert "Renew my permit" in ops.dm(OWNER, "mine").direct


def test_an_answer_goes_to_the_tracker_whose_question_it_is(ops, yard):
    ops.type(OTHER, "done C-2")
    yard.type(OWNER, "drop C-1")
    assert "#1 (#ops), #2 (#yard)" in ops.dm(KEEPER, "approve p-1").direct
    ops.dm(OWNER, "#2 reject P-1")
    ops.dm(OWNER, "approve P-1")
    assert ops.row("C-002", "group") == ("done",)


def test_done_under_a_message_about_several_trackers_is_asked(office, ops, yard):
    ops.dm(OWNER, "mine")
    ops.dm(OWNER, "done", thread=ops.platform.sent[-1]["id"])
    assert "Renew my permit" in ops.dm(OWNER, "mine").direct


def test_a_member_who_cannot_be_confirmed_keeps_new_work_in_their_own_tracker(office, ops):
    ops.platform.lists_members = False
    office.knows(
        record("firm", "Oil the lock", "I'll oil the lock"),
        act("complete", "#1 C-001", "rota went out"),
    )
    ops.dm(OWNER, "rota went out, and I'll oil the lock")
    assert [ops.row(ref, "group") for ref in ops.items] == [("done",), ("open",)]
    assert "Oil the lock" in ops.dm(OWNER, "mine").direct


@pytest.mark.parametrize(
    "closing",
    [act("complete", "C-002", "C-2 is all painted"), request("C-2", "done", tasks=["C-002"])],
)
def test_naming_a_teams_item_does_not_hand_that_team_the_whole_message(office, ops, yard, closing):
    office.knows(closing, record("firm", "Ring my lawyer", "I'll ring my lawyer"))
    ops.dm(OWNER, "C-2 is all painted, and I'll ring my lawyer")
    assert [ops.row(ref, "group") for ref in ops.items] == [("open",), ("done",)]
    assert "Ring my lawyer" in ops.dm(OWNER, "mine").direct
    assert "ring" not in ops.type(OTHER, "search lawyer").text.casefold()


def test_someone_elses_item_can_be_asked_about_by_its_id(office, ops, yard):
    ops.type(KEEPER, f"new: Order the signs; owner @{OTHER}")
    office.knows(request("any word on C-3", "list", tasks=["C-003"]))
    assert "Order the signs" in ops.dm(OWNER, "any word on C-3 yet").direct


@pytest.fixture
def keeper_of_three(office, ops, yard):
    """Noemi keeps both groups and a tracker of her own. Only the yard has anything late."""
    ops.dm(KEEPER, "new: Book my train; owner me")
    yard.type(KEEPER, "redate C-1 tomorrow")
    office.wait(days=3)


def test_a_digest_covers_every_tracker_and_a_draft_is_marked_in_its_own(ops, keeper_of_three):
    digest = ops.dm(KEEPER, "digest").direct
    assert "#ops (#1)" in digest and "#yard (#2)" in digest
    assert "Sweep the slip" in ops.dm(KEEPER, "chase Tobias").direct
    ops.dm(KEEPER, "#1 skip D-1")
    marked = ops.dm(KEEPER, "sent D-1").direct
    assert "In #yard (#2)" in marked and "marked as sent" in marked


def test_a_draft_number_that_two_trackers_have_open_is_asked_about(ops, keeper_of_three):
    ops.dm(KEEPER, "chase Tobias")
    assert "#1 (#ops), #2 (#yard)" in ops.dm(KEEPER, "sent D-1").direct


def test_the_digest_is_turned_on_and_off_for_every_tracker(office, ops, keeper_of_three):
    def subscribed():
        with office.database.reading() as store:
            return sorted(one.tracker_id for _, one in store.follow_ups.subscribers())

    ops.dm(KEEPER, "digest on")
    assert subscribed() == [1, 2, 4]
    ops.dm(KEEPER, "digest off")
    assert subscribed() == []


def test_a_command_that_could_be_for_any_tracker_asks_which(ops, keeper_of_three):
    assert "Which tracker?" in ops.dm(KEEPER, "brief on").direct
    assert "Sweep the slip" in ops.dm(OWNER, "done").direct


@pytest.mark.parametrize("words", ["undo", "scratch that"])
def test_undo_takes_back_a_message_in_each_tracker_that_it_changed(office, ops, yard, words):
    office.knows(
        act("complete", "#1 C-001", "rota went out"),
        act("complete", "#2 C-001", "slip is swept"),
        request("scratch that", "undo"),
    )
    ops.dm(OWNER, "rota went out and the slip is swept")
    assert [group.row("C-001", "group") for group in (ops, yard)] == [("done",)] * 2
    ops.dm(OWNER, words)
    assert [group.row("C-001", "group") for group in (ops, yard)] == [("open",)] * 2


@pytest.mark.parametrize(
    "said", ["rota went out and the slip is swept", "rota went out, the slip is swept too!"]
)
def test_one_quote_for_two_trackers_gives_each_only_its_own_clause(office, ops, yard, said):
    office.knows(act("complete", "#1 C-001", said), act("complete", "#2 C-001", said))
    ops.dm(OWNER, said)
    assert [group.row("C-001", "group") for group in (ops, yard)] == [("done",)] * 2
    assert "slip" not in ops.type(OTHER, "show C-1").text
    assert "rota" not in yard.type(KEEPER, "show C-1").text


def test_trackers_in_which_nothing_was_found_are_left_out(ops, keeper_of_three):
    assert "Nothing" not in ops.dm(KEEPER, "overdue").direct
    assert "Nobody" not in ops.dm(KEEPER, "drafts").direct
    assert ops.dm(KEEPER, "approvals").direct.strip() == "No change is waiting."


def test_a_reminder_to_oneself_is_no_draft_that_could_be_meant(office, ops, yard):
    ops.dm(KEEPER, "new: Book my train; owner me; due tomorrow")
    office.wait(days=3)
    ops.dm(KEEPER, "drafts")
    ops.dm(KEEPER, "#1 skip D-1")
    assert "In #yard (#2)" in ops.dm(KEEPER, "sent D-1").direct
