"""What the chat layer relies on from the shipped weights."""

import pytest

from adapters.agents.builtin.agent import BuiltinAgent
from lifecycle.agent.work_item import KnownTask, WorkItem
from lifecycle.source import Line, Minutes

LIST = KnownTask("C-001", "Send the price list", "open", ("Osk",), "Wren", None, "I'll send it")
GATE = KnownTask("C-002", "Oil the gate hinges", "open", ("Osk",), None, None, "I'll oil them")
QUOTE = KnownTask("C-003", "把报价单发给客户", "open", ("Osk",), None, None, "我来发")


@pytest.fixture(scope="module")
def actions():
    agent = BuiltinAgent()

    def actions(text, tasks, reply_to=None):
        minutes = Minutes((Line(1, text, "Osk"),))
        item = WorkItem(minutes, tasks, "Osk", reply_to=reply_to, is_talk=True)
        entries = agent.decide(item).task_decisions
        return [(each.action, getattr(each, "task", None)) for each in entries if each.sure]

    return actions


@pytest.mark.parametrize("task", [LIST, QUOTE], ids=["en", "zh"])
@pytest.mark.parametrize(
    ("text", "action"),
    [
        ("done", "complete"),
        ("Friday instead", "redate"),
        ("sure", "accept"),
        ("noted", "acknowledge"),
        ("not mine", "decline"),
        ("in progress", "progress"),
        ("not done yet", "progress"),
        ("完成了", "complete"),
        ("改到周五", "redate"),
        ("收到", "acknowledge"),
        ("快好了", "progress"),
    ],
)
def test_a_short_reply_in_a_thread_acts_on_its_task(actions, task, text, action):
    assert actions(text, (task,), task.ref) == [(action, task.ref)]


@pytest.mark.parametrize("text", ["should be OK", "is this done?"])
def test_a_hedge_or_a_question_in_a_thread_changes_nothing(actions, text):
    assert actions(text, (LIST,), "C-001") in ([("mention", "C-001")], [("progress", "C-001")])


def test_outside_a_thread_only_named_work_is_closed(actions):
    assert actions("done", (LIST, GATE)) == []
    assert actions("The price list is done.", (LIST, GATE)) == [("complete", "C-001")]


@pytest.mark.parametrize(
    "text",
    [
        "The price list is nearly done.",
        "I haven't sent the price list yet.",
        "Is the price list done?",
        "I sent the guest list.",
        "The fire drill is done.",
    ],
)
def test_only_words_that_finish_this_very_work_complete_it(actions, text):
    assert ("complete", "C-001") not in actions(text, (LIST,))


def test_work_outlives_a_private_reason_in_its_sentence(team):
    said = "I'll order the printer paper by Tuesday, because on Friday I have my chemotherapy."
    team.meet(f"Osk: {said}\nWren: Thanks.", agent=BuiltinAgent())
    assert team["C-001"]["quote"] == "I'll order the printer paper by Tuesday"


def test_an_abbreviation_ends_no_sentence(team):
    notes = (
        "# Notes\n- Osk to call local firms (e.g. Kilnco) about the spring fair.\n- Sales are up."
    )
    team.meet(notes, agent=BuiltinAgent())
    assert ["spring fair" in team[ref]["task"] for ref in team.items] == [True]
