"""Names and speaker labels become people without merging two or inventing one."""

from tests.script import act, record

UNNAMED = "Speaker 1: Could I have the lease figures?\nSpeaker 1: You'll have them Thursday."
FIGURES = record("firm", "Send the lease figures", "You'll have them Thursday.", due="Thursday")


def assigned(name, work):
    return record("assignment", work, work, owners=[name])


def test_an_unnamed_speaker_accepts_nothing_and_is_not_the_sender(team):
    reply = team.as_user("Wren").meet(UNNAMED, FIGURES)
    assert team.row("C-001", "group", "owner", "acceptance") == (
        "open",
        "Unnamed speaker (Speaker 1)",
        "none",
    )
    assert "I couldn't tell who said some lines: Speaker 1" in reply
    assert "I couldn't confirm who said what" in reply


def test_a_label_is_not_carried_to_another_meeting(team):
    team.meet(UNNAMED, FIGURES)
    team.meet(
        "Speaker 1: The lease figures are sent.", act("complete", "C-001", "figures are sent")
    )
    assert team["C-001"]["group"] == "open"


def test_naming_the_speaker_later_updates_the_same_row(team):
    team.meet(UNNAMED, FIGURES)
    team.meet(UNNAMED, FIGURES, speaker_names={"speaker 1": "Osk Lindgren"})
    assert {ref: team.row(ref, "owner", "acceptance") for ref in team.items} == {
        "C-001": ("Osk Lindgren", "accepted")
    }


def test_a_likely_speaker_is_marked_accepts_nothing_and_gets_no_note(team):
    reply = team.meet(
        "Wren Adeyemi: Osk, can you fix the gate?\nRoom audio: Yes, will do.",
        record("request", "Fix the gate", "can you fix the gate?", "it", owners=["Osk"]),
        act("accept", "it", "Yes, will do."),
        {"list": "speakers", "line": 2, "name": "Osk"},
    )
    assert team.row("C-001", "group", "acceptance") == ("open", "assigned_unaccepted")
    assert "| Osk (likely) | Fix the gate |" in team.document
    assert "Who was there: Wren Adeyemi, Osk (likely)." in team.document
    assert "Please confirm Osk (likely)." in reply
    assert "To Osk" not in reply


def test_a_named_speaker_cannot_be_renamed_by_the_agent(team):
    team.meet(
        "Wren Adeyemi: Osk, I'll fix the gate.",
        record("firm", "Fix the gate", "I'll fix the gate."),
        {"list": "speakers", "line": 1, "name": "Osk"},
    )
    assert team["C-001"]["owner"] == "Wren Adeyemi"


def test_a_first_name_in_minutes_is_the_speaker_of_a_later_meeting(team):
    team.meet("- Osk will fix the gate.", assigned("Osk", "fix the gate"))
    team.meet("Osk Lindgren: The gate is fixed.", act("complete", "C-001", "The gate is fixed."))
    assert team.row("C-001", "owner", "group") == ("Osk Lindgren", "done")


def test_a_namesake_is_another_person(team):
    team.meet(
        "Osk Lindgren: I'll fix the gate.", record("firm", "Fix the gate", "I'll fix the gate.")
    )
    team.meet("Osk Brandvold: The gate is fixed.", act("complete", "C-001", "The gate is fixed."))
    assert team.row("C-001", "owner", "group") == ("Osk Lindgren", "open")


def test_a_name_that_fits_two_people_is_kept_as_written_and_queried(team):
    reply = team.meet(
        "参会人：温如初、温如楚\n- 如初负责改合同。\n- 温总负责订场地。",
        assigned("如初", "改合同"),
        assigned("温总", "订场地"),
    )
    assert [item["owner"] for item in team.items.values()] == ["温如初", "温总"]
    assert "请核对名字“温总”，可能是温如初 / 温如楚。" in reply


def test_a_name_that_looks_misspelt_keeps_its_spelling(team):
    team.meet(
        "Present: Marguerite, Osk\n- Margeurite will fix the gate.",
        assigned("Margeurite", "fix the gate"),
    )
    assert team["C-001"]["owner"] == "Margeurite"
    assert "Names to check: Margeurite (likely Marguerite)" in team.document


def test_two_speakers_told_apart_only_by_their_teams_are_two_people(team):
    team.meet(
        "Alex (Sales): I'll fix the gate.\nAlex (Legal): The gate is fixed.",
        record("firm", "Fix the gate", "I'll fix the gate.", "it"),
        act("complete", "it", "The gate is fixed."),
    )
    assert team.row("C-001", "owner", "group") == ("Alex (Sales)", "open")


def test_linking_two_people_leaves_no_record_of_the_one_who_went(team):
    said = "I'll ring the insurer."
    team.meet(f"Osk Lind: {said}", record("firm", "Ring the insurer", said), day="2026-06-08")
    outranked = "Wen Cen takes the insurer call."
    team.meet(f"Osk Lind: {outranked}", act("reassign", "C-001", outranked, owners=["Wen Cen"]))
    team.ask("new", "Oil the hinge", ["Osk Lind", "Wen Cen"])
    team.ask("reassign", "C-002", "Osk Lind")
    with team.scope.database.reading() as store:
        (gone,) = (person.id for person in store.people(1) if person.name == "Wen Cen")
        assert {task_id for task_id, _ in store.ever_named([gone])} == {1, 2}
    team.ask("link", "Wen Cen", "Wilma Strand")
    with team.scope.database.reading() as store:
        assert not store.ever_named([gone])
