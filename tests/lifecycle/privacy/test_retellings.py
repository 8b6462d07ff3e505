"""A transcript's line is withheld, while its summary tells of the same work in the open."""

import pytest

from tests.bot.conftest import office, ops  # noqa: F401
from tests.script import flag, record

KEEPER, MEMBER = "Noemi Falk", "Ruta Ozola"
PROMISE = "I'll send the council the depot map on Friday."
TALK = f"Osk Lindgren: {PROMISE}\nPia Varga: Good. I'll book a van for the move.\n"
SUMMARY = """Next steps
- Osk Lindgren will send the council the depot map.
- Pia Varga will book a van for the move by Thursday.
"""
SAID = record("firm", "Send the council the depot map", PROMISE)


@pytest.mark.parametrize("words", [PROMISE, "the council the depot map"])
def test_the_summarys_item_outlives_an_alarm_on_the_transcript(team, words):
    team.meet(SUMMARY)
    team.fix.redate("C-001", "Friday")
    reply = team.meet(TALK, SAID, flag("private_commitment", (4, words)))
    assert "To show it: unhide C-001" in reply
    assert team.row("C-001") == ("open", "Osk Lindgren", "2026-06-05")
    assert "depot map" in team.ask("hidden") and "van" not in team.ask("hidden")


@pytest.mark.parametrize("text", [f"{TALK}\n{SUMMARY}", f"{SUMMARY}\n{TALK}"])
def test_nobody_else_sees_it_until_a_keeper_shows_it(office, ops, text):  # noqa: F811
    office.knows(SAID, flag("private_commitment", PROMISE))
    heard = ops.type(KEEPER, f"Yard weekly 2026-06-01\n{text}")
    (ref,) = (ref for ref, item in ops.items.items() if item["owner"] == "Osk Lindgren")
    assert f"unhide {ref}" in heard.direct
    for asked in ("list all", "search depot", "recap 1"):
        ops.type(MEMBER, asked)
    assert "council" not in ops.public and "van" in ops.public
    ops.type(KEEPER, f"unhide {ref}")
    assert "depot map" in ops.type(MEMBER, "list").text
