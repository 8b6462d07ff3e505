"""What the built-in agent makes of one chat message, given what its model says of it."""

from dataclasses import replace

import numpy as np
import pytest

from adapters.agents.builtin.clauses import Clause
from adapters.agents.builtin.joining import join
from adapters.agents.builtin.labels import Act, Effect, Intent, Part
from adapters.agents.builtin.positions import refs_named
from adapters.agents.builtin.remarks import Remark
from lifecycle.agent.work_item import KnownTask, WorkItem
from lifecycle.source import Line, Minutes
from training.messages import unmark

VAN = KnownTask("C-001", "Price the van", "open", ("Osk",), "Wren", "Monday", "")
NORTH = KnownTask("C-002", "Oil the north gate", "open", ("Pia",), None, None, "")
SOUTH = KnownTask("C-003", "Oil the south gate", "open", ("Tam",), None, None, "")
POND = KnownTask("C-004", "Drain the pond", "done", ("Osk",), None, None, "")
TASKS = (VAN, NORTH, SOUTH, POND)


def decide(marked, intent="none", effects=None, act=Act.OTHER, sender="Osk", **more):
    """`effects` maps a task to the model's effect on it and the chance of that."""
    said, parts = unmark(marked), {}
    for start, end, part in sorted(said.parts):
        parts.setdefault(part, []).append((start, end))
    line = Line(1, said.text, sender)
    clause = Clause(line, 0, len(said.text), {}, float(bool(said.withheld)), parts).as_act(act)
    by_text = {task.text: effect for task, effect in (effects or {}).items()}

    def on(task):
        effect, chance = by_text.get(task.text, ("done", 0.0))
        return dict.fromkeys(Effect, 0.0) | {Effect(effect): chance, Effect.UNRELATED: 1 - chance}

    def read(_, role, tasks):
        intents = {each: float(each == intent) for each in Intent}
        private = [
            (at, at + 1, float(any(start <= at < end for start, end in said.withheld)))
            for at in range(len(said.text))
        ]
        marks = np.full((len(said.text), len(Part)), -4.0)
        for start, end, part in said.parts:
            marks[start:end, list(Part).index(part)] = 2
        return Remark(clause, intents, list(map(on, tasks)), private, marks)

    item = WorkItem(
        Minutes((line,)), more.pop("tasks", TASKS), sender, **{"addressed": True} | more
    )
    return join(item, [replace(clause, parts={})], read)


def actions(decision):
    return [(one.action, getattr(one, "task", None), one.sure) for one in decision.task_decisions]


def requests(decision):
    return [request.model_dump(exclude_defaults=True) for request in decision.requests]


@pytest.mark.parametrize(
    ("chance", "expected"),
    [(0.99, [("complete", "C-001", True)]), (0.6, [("complete", "C-001", False)]), (0.05, [])],
)
def test_a_report_is_applied_asked_about_or_ignored_by_how_likely_it_is(chance, expected):
    assert actions(decide("van is priced", effects={VAN: ("done", chance)})) == expected


def test_part_done_is_progress():
    decision = decide("one price in", effects={VAN: ("progress", 0.9)})
    assert actions(decision) == [("progress", "C-001", True)]


def test_words_that_fit_two_tasks_close_the_senders_own_or_ask():
    both = {NORTH: ("done", 0.99), SOUTH: ("done", 0.99)}
    asked = [("complete", "C-002", False), ("complete", "C-003", False)]
    assert sorted(actions(decide("gate is oiled", effects=both))) == asked
    assert actions(decide("gate is oiled", effects=both, sender="Tam")) == [
        ("complete", "C-003", True)
    ]
    assert all(sure for *_, sure in actions(decide("north and south oiled", effects=both)))


def test_a_private_reason_is_withheld_and_the_new_date_still_counts():
    decision = decide("[v:scan at the clinic], so van on [d:Friday]", effects={VAN: ("redate", 1)})
    (moved,) = decision.task_decisions
    assert [flag.quote.words for flag in decision.flags] == ["scan at the clinic"]
    assert (moved.quote.words, moved.due.words) == ("so van on Friday", "Friday")


def test_a_delay_with_no_new_date_takes_no_date_away():
    decision = decide("van will be late", effects={VAN: ("redate", 1)})
    assert actions(decision) == [("progress", "C-001", True)]


def test_a_closed_task_can_only_be_reopened():
    assert actions(decide("pond drained", effects={POND: ("done", 1)})) == []
    assert actions(decide("pond is still full", effects={POND: ("reopen", 1)})) == [
        ("reopen", "C-004", True)
    ]


def test_a_question_becomes_a_query_in_the_senders_words():
    decision = decide("what is [o:Pia] late with for [r:me]?", "list late")
    assert requests(decision) == [
        {"verb": "list", "owner": "Pia", "requester": "me", "state": "late"}
    ]


def test_a_topic_is_one_item_or_a_filter():
    assert requests(decide("how is the [k:van]", "list")) == [{"verb": "list", "tasks": ["C-001"]}]
    assert requests(decide("any [k:gate] work", "list")) == [{"verb": "list", "topic": "gate"}]


def test_only_words_addressed_to_the_bot_make_a_request():
    decision = decide("send the digest", "digest", addressed=False, reply_to="C-001")
    assert (requests(decision), actions(decision)) == ([], [("mention", "C-001", True)])


def test_an_edit_names_its_items_by_id_place_or_words():
    shown = ("C-003", "C-002")
    assert requests(decide("tick off C-1 and [i:the second]", "edit done", shown=shown)) == [
        {"verb": "done", "tasks": ["C-001", "C-002"]}
    ]
    assert requests(decide("give the van to [o:Pia]", "edit", {VAN: ("reassign", 1)})) == [
        {"verb": "reassign", "tasks": ["C-001"], "owner": "Pia"}
    ]


@pytest.mark.parametrize(
    ("words", "refs"),
    [
        ("c7", ["C-007"]),
        ("the first one", ["C-005"]),
        ("第二条", ["T-001"]),
        ("the last one", ["C-002"]),
        ("倒数第二个", ["T-001"]),
        ("the first two", ["C-005", "T-001"]),
        ("#9", ["C-009"]),
        ("the ninth", []),
    ],
)
def test_a_place_counts_in_the_list_last_shown(words, refs):
    assert refs_named(words, ["C-005", "T-001", "C-002"], ["C-009"]) == refs


@pytest.mark.parametrize(
    ("marked", "act", "wording", "owners"),
    [
        ("note to self, [t:book the ferry]", Act.OTHER, "firm", ["Osk"]),
        ("[o:Pia] to [t:book the ferry]", Act.ASK, "assignment", ["Pia"]),
        ("[o:Pia], can you [t:book the ferry]?", Act.ASK, "request", ["Pia"]),
        ("someone must [t:book the ferry]", Act.NEED, "assignment", []),
    ],
)
def test_new_work_is_the_senders_unless_it_names_another_or_nobody(marked, act, wording, owners):
    (record,) = decide(marked, "new", act=act).task_decisions
    assert (record.text, record.wording) == ("Book the ferry", wording)
    assert [owner.words for owner in record.owners] == owners


def test_new_work_that_may_be_known_is_kept_with_a_question():
    (record,) = decide("I'll [t:cost the lorry]", "new", {VAN: ("same", 0.6)}).task_decisions
    assert (record.action, record.same_as) == ("record", "C-001")


def test_own_work_promised_again_keeps_its_row():
    decision = decide("I'll [t:cost the van] [d:Friday]", "new", {VAN: ("same", 0.99)})
    assert actions(decision) == [("accept", "C-001", True)]


RENT = KnownTask("C-005", "续租仓库", "open", ("欧阳晴",), "田甜", None, "")


@pytest.mark.parametrize(
    ("marked", "parts"),
    [
        ("what has Pia got tomorrow", {"owner": "Pia", "due": "tomorrow"}),
        ("[o:欧阳]晴下[d:周]有啥", {"owner": "欧阳晴", "due": "下周"}),
        ("[o:我都]欠了啥", {"owner": "me"}),
        ("anything of [o:Tam]'s, [k:btw]", {"owner": "Tam"}),
        ("anything on [k:cranes]", {"topic": "cranes"}),
    ],
)
def test_a_question_has_whole_names_and_periods_and_no_idle_topic(marked, parts):
    (request,) = requests(decide(marked, "list", tasks=(*TASKS, RENT)))
    said = {"owner": request.pop("requester", None)} | request  # a tie may fall either way
    assert {name: words for name, words in said.items() if words} == {"verb": "list"} | parts


def test_part_of_a_known_name_is_all_of_it():
    decision = decide("仓库交给田[o:甜]", "edit", {RENT: ("reassign", 0.99)}, tasks=(RENT,))
    assert requests(decision) == [{"verb": "reassign", "tasks": ["C-005"], "owner": "田甜"}]


def test_words_about_an_item_that_change_nothing_show_it():
    decision = decide("who has the van", effects={VAN: ("about", 0.9)})
    assert requests(decision) == [{"verb": "list", "tasks": ["C-001"]}]


@pytest.mark.parametrize(("name", "is_sure"), [("Pia", True), ("Purchasing", False)])
def test_a_report_hands_work_to_a_stranger_only_as_a_question(name, is_sure):
    decision = decide(f"[o:{name}] gets the van price", effects={VAN: ("reassign", 0.99)})
    assert actions(decision) == [("reassign", "C-001", is_sure)]


def test_an_order_in_a_tasks_own_words_needs_no_strong_link():
    doubtful = {VAN: ("done", 0.5)}
    assert requests(decide("tick the van", "edit", doubtful)) == [
        {"verb": "done", "tasks": ["C-001"]}
    ]
    assert not decide("tick the lorry", "edit", doubtful).requests[0].sure


def test_the_wrong_item_closed_is_offered_back_with_the_right_one():
    effects = {POND: ("progress", 0.7), VAN: ("progress", 0.8)}
    decision = decide("no, pond still wet, I meant the van", effects=effects, shown=("C-004",))
    assert actions(decision)[:2] == [("reopen", "C-004", False), ("complete", "C-001", False)]
