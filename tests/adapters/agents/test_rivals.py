"""Which task a remark means, and when it may close it, with the shipped model."""

import pytest

from adapters.agents.builtin.agent import BuiltinAgent
from adapters.agents.builtin.rivals import without_words_of
from adapters.readers import read_minutes
from lifecycle.agent.decision import Record
from lifecycle.agent.work_item import KnownTask, WorkItem
from lifecycle.source import Line, Minutes

AGENT = BuiltinAgent()
CHANGES = ("complete", "withdraw", "redate", "reassign", "done", "drop")


def decide(minutes, tasks, **more):
    known = tuple(
        KnownTask(f"C-{number:03}", text, "open", ("Osk",), None, None, text)
        for number, text in enumerate(tasks, 1)
    )
    return AGENT.decide(WorkItem(minutes, known, "Osk", **more))


def made(decision):
    """The changes that are applied without a question."""
    updates = [(u.action, u.task) for u in decision.task_decisions if u.sure and hasattr(u, "task")]
    edits = [(r.verb, ref) for r in decision.requests if r.sure for ref in r.tasks]
    return sorted(change for change in (*updates, *edits) if change[0] in CHANGES)


def told(words, *tasks):
    return made(decide(Minutes((Line(1, words, "Osk"),)), tasks, is_talk=True, addressed=True))


def test_each_stretch_of_a_message_changes_its_own_task():
    tasks = "Paint the boat shed", "Renew the mooring permit"
    assert told("close the boat shed one and move the mooring permit to Friday", *tasks) == [
        ("done", "C-001"),
        ("redate", "C-002"),
    ]


def test_a_list_of_ids_shares_what_is_said_of_it():
    tasks = "Paint the shed", "Renew the permit", "Oil the gate"
    assert told("move C-1 and C-2 to Friday, cancel C-3", *tasks) == [
        ("drop", "C-003"),
        ("redate", "C-001"),
        ("redate", "C-002"),
    ]


def test_both_means_two_tasks_that_the_words_fit_alike():
    tasks = "Send the Harlow invoice", "Send the Norvik invoice"
    assert told("both invoices are sent, close them", *tasks) == [
        ("done", "C-001"),
        ("done", "C-002"),
    ]
    assert told("mark the invoice as done", *tasks) == []


@pytest.mark.parametrize(
    ("words", "task"),
    [
        ("the flyers are printed", "Print and deliver the flyers"),
        ("标签打印好了", "打印并张贴标签"),
    ],
)
def test_one_of_two_parts_closes_nothing(words, task):
    assert told(words, task) == []


def test_a_terse_report_in_a_tasks_words_is_at_least_asked():
    minutes = Minutes((Line(1, "sent the NDA template", "Osk"),))
    decision = decide(minutes, ["Send Norvik the NDA template"], is_talk=True, addressed=True)
    assert [(u.action, u.task) for u in decision.task_decisions] == [("complete", "C-001")]


def test_an_owner_for_untracked_work_does_not_take_the_task_before_it():
    assert ("reassign", "C-001") not in told("菜单改到周四，门头招牌给阿杰", "设计新菜单")


def test_a_report_names_its_task_although_another_was_just_spoken_of():
    said = "Pia: Where are we?\nOsk: The shed is painted. The permit is pushed to Friday."
    decision = decide(read_minutes(said), ("Paint the shed", "Renew the permit"))
    assert ("redate", "C-002") in made(decision)
    assert ("redate", "C-001") not in made(decision)


def test_the_next_step_of_known_work_is_not_merged_into_it():
    minutes = read_minutes("Actions\n- Osk to get a valuation for the tractor by 9 June")
    decision = decide(minutes, ("Book the tractor service",))
    assert made(decision) == []
    assert any(isinstance(entry, Record) for entry in decision.task_decisions)


@pytest.mark.parametrize(
    ("text", "task", "rest"),
    [
        ("filters have arrived", "Swap the filter", "have arrived"),
        ("滤芯到货了", "更换滤芯", "到货了"),
    ],
)
def test_a_second_reading_leaves_out_the_tasks_words(text, task, rest):
    assert without_words_of(text, task).strip() == rest
