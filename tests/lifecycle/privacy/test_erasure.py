"""Erasure leaves no spelling, no roster entry and no change behind, and takes nothing else."""

import pytest
from sqlalchemy import text

from bot.commands.erasure import Kind
from lifecycle.errors import TrackerError
from lifecycle.privacy.written_names import WrittenNames
from tests.script import act, record

PARCEL = "I'll post the samples to Vandelay by Tuesday."


def erase(team, kind, which):
    return team.ask("erase", Kind(kind), which, True)


@pytest.fixture
def promised(team):
    work = record("firm", "Post the samples", PARCEL, due="by Tuesday", requester="Vandelay")
    team.meet(f"Ilse Marr: {PARCEL}\nOsk Dahl: Tuesday suits me.", work)
    return team


def test_a_name_that_only_the_item_held_leaves_the_roster(promised):
    assert "Vandelay" in promised.ask("people")
    erase(promised, "item", "C-1")
    assert not promised.holds("Vandelay")
    assert "Tuesday suits me" in promised.ask("search", "suits")


def test_an_erased_item_leaves_the_word_index(promised):
    def terms():
        with promised.scope.database.reading() as store:
            count = "SELECT (SELECT count(*) FROM task_term), (SELECT count(*) FROM source_term)"
            return tuple(store._session.execute(text(count)).one())

    assert all(terms())
    erase(promised, "meeting", "1")
    assert terms() == (0, 0)
    assert "Ilse" not in promised.ask("people")


def test_what_a_meeting_closed_or_moved_is_as_it_was(promised):
    moved, posted = "The samples slip to Midsummer Eve, June 23.", "I posted the samples."
    promised.meet(
        f"Ilse Marr: {moved}\nIlse Marr: {posted}",
        act("redate", "C-001", moved, due="June 23"),
        act("complete", "C-001", posted),
        day="2026-06-02",
    )
    assert promised.row("C-001") == ("done", "Ilse Marr", "2026-06-23")
    assert "undone: C-001" in erase(promised, "meeting", "2")
    assert promised.row("C-001") == ("open", "Ilse Marr", "2026-06-02")
    assert not promised.holds("June 23") and not promised.holds("2026-06-23")
    assert "Post the samples" in promised.ask("show", "C-1")


def test_what_a_person_changed_after_the_meeting_stays(promised):
    moved = "The samples slip to June 23."
    promised.meet(
        f"Ilse Marr: {moved}", act("redate", "C-001", moved, due="June 23"), day="2026-06-02"
    )
    promised.fix.redate("C-001", "June 30")
    erase(promised, "meeting", "2")
    assert promised.row("C-001", "due_date") == ("2026-06-30",)
    assert not promised.holds("June 23")
    promised.fix.undo("C-001")
    assert promised.row("C-001", "due_date") == ("2026-06-02",)


@pytest.mark.parametrize("typed", ["Osk Dahl", "osk"])
def test_a_speaker_with_no_item_goes_with_what_they_said(promised, typed):
    promised.meet("Ilse Marr: Thanks, Osk.\nOsk Dahl: The quay was a blunder.", day="2026-06-02")
    erase(promised, "person", typed)
    assert not any(map(promised.holds, ["Osk", "Dahl", "blunder", "suits"]))
    assert list(promised.items) == ["C-001"]


def test_someone_who_was_only_spoken_of_can_be_erased(promised):
    promised.meet("Ilse Marr: quillon brandt rang, from q.brandt@example.org.", day="2026-06-02")
    assert "q.brandt@example.org" in promised.ask("erase", Kind.PERSON, "Quillon Brandt")
    erase(promised, "person", "Quillon Brandt")
    assert not promised.holds("brandt")
    with pytest.raises(TrackerError, match="Nobody"):
        erase(promised, "person", "Quillon Brandt")


def test_a_first_name_that_two_share_is_asked_about_and_kept(promised):
    promised.meet("Osk Berg: Ask Osk about it.", day="2026-06-02")
    with pytest.raises(TrackerError, match="Which Osk"):
        erase(promised, "person", "Osk")
    erase(promised, "person", "Osk Dahl")
    assert promised.holds("Ask Osk about it") and not promised.holds("Dahl")


@pytest.mark.parametrize(
    ("name", "written", "left"),
    [
        ("Ilse Marr", "ta ilse, and ILSE knows; Marr's too", "ta #, and # knows; #'s too"),
        ("Ilse Marr", "ilse.marr@example.org, imarr2@example.org, @ilse_marr", "#, #, @#"),
        ("Ilse Marr", "Marr, Ilse likes marrow", "# likes marrow"),
        ("Will Page", "Will said we will fix the Page title", "# said we will fix the Page title"),
        ("Will Page", "Will you ask will page?", "Will you ask #?"),
        ("沈若兰", "若兰说沈若兰周五到", "#说#周五到"),
        ("Tom Bullet", "bullet", "bullet"),
    ],
)
def test_a_name_is_found_however_it_is_written_and_a_word_is_left(name, written, left):
    assert WrittenNames([name], lambda _: True).blanked(written) == left.replace("#", "[removed]")


@pytest.mark.parametrize(
    ("name", "written"),
    [
        ("Émile Noël", "ÉMILE"),
        ("Ilkay Tezcan", "İlkay"),
        ("欧阳小满", "小满"),
        ("Wen Cen", "wcen@x.org"),
    ],
)
def test_a_stored_line_that_has_only_another_spelling_is_blanked(promised, name, written):
    promised.meet(f"{name}: Hello.", day="2026-06-02")
    promised.meet(f"Osk Dahl: The ladder is with\t{written} now.", day="2026-06-03")
    assert written in promised.ask("search", "ladder")
    erase(promised, "person", name)
    found = promised.ask("search", "ladder")
    assert "The ladder is with" in found and written not in found
