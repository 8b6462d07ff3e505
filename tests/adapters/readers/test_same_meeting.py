"""Which files are the same meeting, and which are not."""

import pytest

from adapters.readers import read_file, read_minutes
from lifecycle.ingest.submit import Submission, submit
from lifecycle.source import Line, Minutes
from tests.script import ScriptedAgent, record


def add(team, data, words, name=None, **more):
    minutes = read_file(data, "2026-06-01.txt")
    agent = ScriptedAgent([record("firm", words, words, **more)])
    return team.add(Submission(minutes, name), agent)


def test_one_text_in_three_encodings_is_one_meeting(team):
    for encoding in ("gb18030", "utf-8-sig", "utf-16"):
        add(team, "顾南星：我周四交预算。".encode(encoding), "我周四交预算", due="周四")
    assert [team.row(ref) for ref in team.items] == [("open", "顾南星", "2026-06-04")]


def test_meetings_with_one_title_stay_apart(team):
    add(team, b"# Ops\nPia: I'll book the van.", "book the van", "Ops")
    add(team, b"# Ops 2026-06-08\nPia: I'll renew the licence.", "renew the licence", "Ops")
    assert [item["meeting_date"] for item in team.items.values()] == ["2026-06-01", "2026-06-08"]
    assert "Meetings in this tracker: 2." in team.document


def test_a_corrected_transcript_keeps_the_id_and_the_keepers_date(team):
    add(team, b"Pia   0:03\nI'll ring the printer.", "ring the printer", "Ops")
    team.fix.redate("C-001", "2026-06-09")
    reply = add(team, b"Wren   0:03\nI'll ring the printer.", "ring the printer", "Ops")
    assert [(ref, *team.row(ref)) for ref in team.items] == [
        ("C-001", "open", "Wren", "2026-06-09")
    ]
    assert "To Wren" in reply
    assert "To Pia" not in reply


@pytest.mark.parametrize(
    ("before", "same"),
    [
        ("09:01:00 <osk> I'll oil gate 4", True),
        ("09:01:00 <osk> I'll oil [removed]", True),
        ("09:01:00 <osk> I'll oil gate 5", False),
        ("09:01:00 <wren> I'll oil gate 4", False),
    ],
)
def test_a_meeting_that_an_earlier_version_cut_into_other_lines_is_known(team, before, same):
    rest = ["09:01:05 <pia> thanks", "09:01:09 <pia> that is all"]
    stored = Minutes(tuple(Line(n, text) for n, text in enumerate([before, *rest], 1)))
    first = submit(team.scope, Submission(stored))
    log = read_minutes("\n".join(["09:01:00 <osk> I'll oil gate 4", *rest]))
    assert (submit(team.scope, Submission(log)).id == first.id) is same


def test_a_list_with_a_new_tick_is_not_the_same_text(team):
    texts = (f"# Ops 2026-06-01\n- [{mark}] Osk to oil the gate" for mark in " x-")
    assert len({submit(team.scope, Submission(read_minutes(text))).id for text in texts}) == 3


@pytest.mark.parametrize(
    ("opening", "title"), [("周会 2026-06-01", "周会"), ("2026-06-01 周一", None)]
)
def test_a_weekly_meetings_name_is_not_taken_for_a_weekday(opening, title):
    minutes = read_minutes(f"{opening}\n顾南星：我周四交预算。\n孟繁星：好。")
    assert (minutes.title, str(minutes.held_on)) == (title, "2026-06-01")
