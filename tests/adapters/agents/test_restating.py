"""Work that minutes tell of in prose, list, or give in a word under its topic."""

from tests.adapters.agents.marked import meet

NOTES = """
    ## {heading}
    The flue is blocked. {{assign|[o:Ilse] will [t:get someone in to look]{due}.}}

    ## Next steps
    - {{assign|[o:{owner}] to [t:book a chimney sweep].}}
    - {{assign|[o:Tam] to [t:order white clay].}}
"""
ALIKE = {("get someone in", "Book a chimney sweep"): 0.2}


def notes(heading="Quick recap", owner="Ilse", due=""):
    return NOTES.format(heading=heading, owner=owner, due=due)


def texts(team):
    return [team[ref]["task"] for ref in team.items]


def test_a_note_takers_entry_stands_for_the_prose_that_it_retells(team):
    meet(team, notes(), ALIKE)
    assert texts(team) == ["Book a chimney sweep", "Order white clay"]


def test_a_date_that_only_the_prose_gives_is_kept(team):
    meet(team, notes(due=" [d:by 6 July]"), ALIKE)
    assert [item["due_date"] for item in team.items.values()] == ["2026-07-06", None]


def test_another_owners_entry_is_other_work(team):
    meet(team, notes(owner="Tam"), ALIKE)
    assert len(team.items) == 3


def test_a_persons_list_need_not_hold_all_the_work(team):
    meet(team, notes(heading="Kiln room"), ALIKE)
    assert len(team.items) == 3


def test_a_bare_verb_takes_the_topic_that_it_stands_under(team):
    meet(
        team,
        """
        - Glaze price list
          - {assign|[o:Ilse] to [t:review].}
        - Kiln lease
          - {assign|[o:Ilse] to [t:review].}
        """,
    )
    assert texts(team) == ["Review: Glaze price list", "Review: Kiln lease"]


def test_a_private_topic_is_lent_to_no_task(team):
    meet(team, "- Studio\n- {other!|Tam's dismissal}\n  - {assign|[o:Ilse] to [t:review].}")
    assert "dismissal" not in str(texts(team))


def test_a_discussion_headed_next_steps_is_no_action_list(team):
    remarks = [
        "Spring is the busy season",
        "Most members prefer evenings",
        "The hall has good light",
    ]
    meet(team, "\n- ".join(["## Next steps", *remarks, "Parking remains rather tight"]))
    assert not team.items


def test_minutes_do_not_close_their_own_action_in_other_words(team):
    minutes = (
        "# Hall\n- {assign|[o:Ilse] to [t:circulate the benchmarks].}\n- {done|The benches came.}"
    )
    meet(team, minutes, [("benches", "Circulate the benchmarks")])
    assert team.row("C-001", "group") == ("open",)
