"""Owners that the layout of minutes states, where the model marks none or marks a false one."""

import pytest

from tests.adapters.agents.marked import meet

PRESENT = "Attendees: Ilse Brandt, Tam Okoro\n\n## News\n- Sales are up.\n- The roof leaks.\n\n"


def owners(team, minutes):
    meet(team, PRESENT + minutes)
    return [team[ref]["owner"] for ref in team.items]


@pytest.mark.parametrize(
    "entry",
    [
        "- (Ilse) {assign|[t:Service the big kiln].}",
        "- **[Ilse]** {assign|[t:Service the big kiln].}",
        "- {assign|[t:Service the big kiln]} (Ilse)",
        "- {assign|[t:Service the big kiln]} -- Ilse",
        "- [ ] Service the big kiln. @Ilse",
        "**Ilse:**\n- Service the big kiln.",
        "- Ilse\n  - {firm|I'll [t:service the big kiln].}",
    ],
)
def test_a_name_beside_or_above_an_action_owns_it(team, entry):
    assert owners(team, f"## Action items\n{entry}") == ["Ilse Brandt"]


def test_actions_under_an_owner_field_are_that_owners(team):
    found = owners(team, "- Kiln room, owner: Tam\n  - {assign|[t:Replace the cracked shelves].}")
    assert found[-1] == "Tam Okoro"


@pytest.mark.parametrize(
    "entry",
    [
        "- (Urgent) {assign|[t:Service the big kiln].}",
        "- {assign|[t:Service the big kiln]} - Basement",
        "**Kilns:**\n- {assign|[t:Service the big kiln].}",
        "- {assign|[t:Set up kilns@[o:pottery].example for bookings].}",
        "- {assign|[t:把[o:窑]炉检修一遍]。}",
    ],
)
def test_other_words_in_those_places_own_nothing(team, entry):
    assert owners(team, f"## Action items\n{entry}") == [None]


@pytest.mark.parametrize("owner", ["Owner: Tam", "   Owner: Tam", "{detail|[o:Tam]}"])
def test_the_owner_of_one_entry_does_not_get_the_next(team, owner):
    entries = f"1. {{assign|[t:Sweep the yard].}}\n{owner}\n2. {{assign|[t:Service the kiln].}}"
    assert owners(team, f"## Action items\n{entries}") == ["Tam Okoro", None]


@pytest.mark.parametrize(
    "minutes",
    [
        "- {detail|[o:Ilse] and her people will:}\n  - {assign|[t:Service the big kiln].}",
        "- Ilse\n  - Kilns\n    - {assign|[t:Service the big kiln].}",
        "- Late: {assign|Ilse to [t:service the big kiln].}",
        "- Ilse has seen the cracks. {assign|She will [t:service the big kiln].}",
        "## Action items\n***Ilse***\n> ***Carried over***\n> * Service the big kiln.",
        "## Action items\n**Ilse**\n- {assign|[t:Ask] [o:Kilnco] [t:for a service date].}",
    ],
)
def test_the_owner_may_be_named_further_off(team, minutes):
    assert owners(team, minutes) == ["Ilse Brandt"]


@pytest.mark.parametrize(
    "minutes",
    [
        "- Ilse and Tam have seen the cracks. {assign|She will [t:service the big kiln].}",
        "- {assign|[t:Email] [o:partner] [t:studios the firing plan].}",
        "- {assign|[o:Kiln Guard]: [t:Put a guard on the big kiln].}",
        "## Actions\n| Task | Owner |\n|---|---|\n| Service the big kiln | Not assigned |",
    ],
)
def test_an_unclear_pronoun_an_object_or_a_title_is_no_owner(team, minutes):
    assert owners(team, minutes) == [None]


def test_a_name_above_the_next_entries_does_not_own_the_last(team):
    minutes = (
        "- {assign|[t:Sweep the yard].}\n\n***{detail|[o:Tam]}***\n- {assign|[t:Mix the glaze].}"
    )
    assert owners(team, minutes) == [None, "Tam Okoro"]


@pytest.mark.parametrize(
    "minutes",
    [
        "{assign|[t:The big kiln is to be serviced].}\nACTION: {other|[o:Ilse] Brandt}",
        "### Follow-ups for Ilse (kilns)\n- Service the big kiln",
        "### Ilse's actions\n- Service the big kiln",
        "- {assign|[t:Service the big kiln]} --> Ilse",
        "Action\tOwner\tDue\nService the big kiln\tIlse\t3 July",
        "| Member | Last week | Plan for next week |\n|-|-|-|\n| Ilse | Glazes | Service the kiln |",
    ],
)
def test_other_ways_in_which_minutes_give_an_owner(team, minutes):
    assert owners(team, minutes) == ["Ilse Brandt"]


def test_a_list_for_a_product_has_no_owner(team):
    assert owners(team, "### Tasks for Kilnwatch\n- Rewrite the alarm page") == [None]


def test_a_numbered_list_in_a_cell_is_several_items(team):
    table = "| 成员 | 下周计划 |\n|-|-|\n| 顾南星 | 1.检修窑炉<br>2.采购白泥 |"
    assert owners(team, table) == ["顾南星", "顾南星"]


def test_a_numbered_resolution_is_no_speaker(team):
    meet(team, "决议一：通过年度预算。\n决议二：{assign|由[o:顾南星][t:检修窑炉]。}")
    assert team.row("C-001", "group", "owner") == ("open", "顾南星")
