"""What a set phrase marks as confidential, where the model sees nothing private."""

import pytest

from tests.adapters.agents.marked import meet

SECRET = "We are buying the Orrin dairy in spring."
GIVES_IT_AWAY = "{firm|I'll [t:send Orrin the offer] [d:by Friday].}"
ORDINARY = "{firm|I'll [t:book the summer hall] [d:by Monday].}"


def texts(team):
    return [team[ref]["task"] for ref in team.items]


@pytest.mark.parametrize(
    "talk",
    [
        f"Wren: This stays in the room. {SECRET}\nOsk: {GIVES_IT_AWAY}",
        f"Wren: {SECRET} Keep that between us.\nOsk: {GIVES_IT_AWAY}",
        f"Wren: {SECRET} {GIVES_IT_AWAY}\nOsk: Wow.\nWren: What I just said doesn't leave this room.",
        f"Osk: {GIVES_IT_AWAY}\nWren: Osk, that's not announced yet!",
        f"Wren: The next part is confidential.\nOsk: {SECRET}\nWren: {GIVES_IT_AWAY}",
        "Wren: 我们春天要收购奥林乳业。\nOsk: {firm|我[d:周五前][t:把报价发给奥林]。}\nWren: 刚才说的先别外传。",
    ],
)
def test_the_matter_and_the_work_that_gives_it_away_are_withheld(team, talk):
    meet(team, f"{talk}\nPia: {ORDINARY}")
    assert texts(team) == ["Book the summer hall"]


@pytest.mark.parametrize("title", ["## Confidential", "CONFIDENTIAL - not for circulation"])
def test_a_confidential_section_ends_where_the_next_begins(team, title):
    meet(
        team,
        f"# Board\nSales are up.\n\n{title}\n{SECRET}\n{{assign|[o:Osk] will [t:value the herd].}}"
        "\n\n## Events\n{assign|[o:Pia] will [t:book the summer hall].}",
    )
    assert texts(team) == ["Book the summer hall"]


@pytest.mark.parametrize(
    "text",
    [
        "Confidential\n# Board\n{assign|[o:Pia] will [t:book the summer hall].}",
        "Hi,\n\n{assign|[o:Pia] will [t:book the summer hall].}\n\nThis email is confidential.",
        f"Wren: The hall wants our confidentiality agreement.\nPia: {ORDINARY}",
        f"Wren: 保密协议已经签好了。\nPia: {ORDINARY}",
    ],
)
def test_a_banner_a_disclaimer_or_an_agreement_marks_nothing(team, text):
    meet(team, text)
    assert texts(team) == ["Book the summer hall"]


@pytest.mark.parametrize(
    "private",
    [
        "{other!|Pia reported that Osk failed his probation.}",
        "{assign!|[o:Pia] will [t:dismiss Osk].}",
    ],
)
def test_whoever_reports_or_handles_a_private_matter_keeps_their_other_work(team, private):
    meet(team, f"# Staff\n- {private}\n- {{assign|[o:Pia] will [t:book the summer hall].}}")
    assert texts(team) == ["Book the summer hall"]


@pytest.mark.parametrize(
    "said",
    [
        "We are buying the Orrin dairy, keep that to yourself.",
        "Confidential: we are buying the Orrin dairy.",
        f"This is confidential. {SECRET}",
    ],
)
def test_other_work_in_the_same_turn_still_counts(team, said):
    meet(team, f"Wren: {said} {{firm|Separately, I'll [t:book the summer hall].}}\nOsk: Good.")
    assert texts(team) == ["Book the summer hall"]
