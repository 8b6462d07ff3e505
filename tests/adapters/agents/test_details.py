"""The owner, date and group come out right where the model's marks are a little off."""

from dataclasses import replace

import pytest

from adapters.agents.builtin.clauses import Clause
from adapters.agents.builtin.labels import Act
from tests.adapters.agents.marked import meet


def rows(team, *keys):
    return [team.row(ref, *keys) for ref in team.items]


@pytest.mark.parametrize(
    ("said", "day"),
    [
        ("顾南星：{firm|我[t:把仓库盘一遍]，要两[d:天]。}", "2026-06-03"),
        ("Osk: {firm|I'll [t:price the van], you'll get [d:that Wednesday].}", "2026-06-03"),
        (
            "Osk: {firm|I'll [t:price the van] [d:on Friday before we leave for Easter].}",
            "2026-06-05",
        ),
    ],
)
def test_a_time_is_read_to_its_true_edges(team, said, day):
    meet(team, said)
    assert rows(team, "due_date") == [(day,)]


def test_an_extension_counts_from_the_old_date_that_it_names(team):
    meet(team, "Osk: {firm|I'll [t:price the van] [d:by June 12].}")
    meet(team, "Osk: {extend|To [t:price the van] I need two more [d:days] past [x:June 12].}")
    assert rows(team, "due_date") == [("2026-06-14",)]


def test_work_that_ends_by_reaching_the_hearer_is_the_speakers(team):
    meet(team, "邵一鸣：{ask|[o:顾南星]，[t:盘点表][d:周三][t:发您]。}")
    assert rows(team, "owner", "requester") == [("邵一鸣", "顾南星")]


def test_a_request_to_have_something_sent_to_the_hearer_stays_a_request(team):
    meet(team, "邵一鸣：{ask|[o:顾南星]，[t:让仓库把盘点表发你]。}")
    assert rows(team, "group", "owner") == [("asked", "顾南星")]


def test_a_chinese_comma_parts_two_dated_promises_marked_as_one(team):
    meet(team, "邵一鸣：{firm|我[d:周二][t:盘点仓库，采购清单][d:周四][t:交财务]。}")
    assert rows(team, "due_date") == [("2026-06-02",), ("2026-06-04",)]


def test_a_second_request_with_no_word_of_the_first_is_other_work(team):
    meet(
        team,
        """
        Wren: {ask|[o:Osk], please [t:price the van].}
        Wren: {ask|[o:Osk], please [t:book a hall].}
        """,
        alike=[("book a hall", "Price the van")],
    )
    assert rows(team, "owner") == [("Osk",), ("Osk",)]


def test_stepping_in_for_another_leaves_one_task_and_asks_who_has_it(team):
    meet(
        team,
        """
        Osk: {firm|I'll [t:price the van] [d:by Friday].}
        Pia: {firm|Let me [t:price the van] instead, [d:same deadline].}
        """,
    )
    assert rows(team, "owner", "due_date") == [("Osk", "2026-06-05")]
    assert any("Pia" in question for question in team.questions.values())


def test_a_yes_that_is_half_a_promise_answers_a_request_that_named_nobody(team, monkeypatch):
    def torn(clause, act):
        chances = {Act.FIRM: 0.5, Act.ACCEPT: 0.45} if act is Act.ACCEPT else {act: 1.0}
        return replace(clause, chances=dict.fromkeys(Act, 0.0) | chances)

    monkeypatch.setattr(Clause, "as_act", torn)
    meet(team, "Wren: {ask|Could you [t:price the van]?}\nOsk: {accept|Yes, consider it handled.}")
    assert rows(team, "group", "owner") == [("open", "Osk")]


def test_a_corrected_day_replaces_the_old_one_that_it_mentions(team):
    said = "{correct|No, [x:Friday], the parts only come [x:Thursday].}"
    meet(team, "Osk: {firm|I'll [t:oil the gate] [d:by Thursday].} " + said)
    assert team.row("C-001", "due_date") == ("2026-06-05",)


def test_whom_the_work_goes_to_is_not_its_new_owner(team):
    meet(team, "Osk: {firm|I'll [t:send the bid to Norvik] [d:by Thursday].}")
    meet(team, "Osk: {correct|[t:The bid] goes to [o:Norvik] [d:on Friday] instead.}")
    assert team.row("C-001", "owner", "due_date") == ("Osk", "2026-06-05")


@pytest.mark.parametrize("said", ["[t:请柬]我来写。", "请柬我来[t:写]。"])
def test_work_that_names_its_thing_first_is_whole_and_new(team, said):
    meet(team, f"顾总：{{firm|[t:酒店]我来[t:订]。}}\n顾南星：{{firm|{said}}}")
    assert [item["task"] for item in team.items.values()] == ["订酒店", "写请柬"]
