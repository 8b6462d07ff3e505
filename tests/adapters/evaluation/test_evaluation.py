"""`eval`, and how it scores a tracker against known answers."""

import json

import pytest

from adapters.evaluation.cases import BUNDLED, Case, read_cases
from adapters.evaluation.scoring import Given, score_case
from adapters.readers import read_minutes
from tests.adapters.agents.messages_server import KEY, MessagesServer, answer, error
from tests.bot.cli import conftest as cli
from tests.script import as_decision, record
from training.markup import load_meetings

run = cli.run

VAN, GATE, POND = "I'll price the van by Friday.", "I'll oil the gate.", "The pond is full."
TEXT = f"Osk: {VAN}\nPia: {GATE} {POND}"
CASE = {
    "id": "yard",
    "today": "2026-06-01",
    "meetings": [{"name": "Yard", "date": "2026-06-01", "text": TEXT}],
    "items": [
        {"group": "open", "owner": "Osk", "due": "2026-06-05", "lines": [VAN]},
        {"group": "open", "owner": "Pia", "due": None, "lines": [GATE]},
    ],
}
RIGHT_VAN = {"quote": "price the van", "group": "open", "owner": "Osk L", "due_date": "2026-06-05"}


def scored(*items, shown="", **changes):
    return score_case(Case(**CASE | changes), [Given(**item) for item in items], shown)


def saved(tmp_path, *cases):
    path = tmp_path / "cases.jsonl"
    path.write_text("\n".join(map(json.dumps, cases)), encoding="utf-8")
    return path


def test_an_item_is_found_by_its_quote_and_then_judged_field_by_field():
    score = scored(RIGHT_VAN, {"quote": GATE, "group": "check", "owner": "Osk"})
    assert (score.f1("found"), score.f1("exact"), score.share("date", "judged")) == (1, 0.5, 1)
    assert score.faults == [
        f"group is check, not open: {GATE}",
        f"owner is Osk, not Pia: {GATE}",
    ]


def test_a_second_row_and_an_altered_quote_count_against_precision():
    score = scored(RIGHT_VAN, RIGHT_VAN, {"quote": "I'll paint the gate.", "group": "open"})
    assert (score.share("found", "given"), score.share("found", "wanted")) == (1 / 3, 1 / 2)
    assert [fault.split(":")[0] for fault in score.faults] == ["extra", "misquoted", "missed"]


def test_optional_and_dropped_items_count_neither_way():
    items = {"quote": POND, "group": "open"}, {"quote": GATE, "group": "dropped"}
    assert scored(*items, optional=[{"lines": [POND]}]).counts["given"] == 0


def test_words_that_must_not_show_are_leaks():
    score = scored(shown=POND, items=[], never=["pond", "salary"])
    assert (score.counts["leaked"], score.counts["never"], score.faults) == (1, 2, ["leaked: pond"])


def test_bundled_answers_quote_their_meetings_and_were_not_trained_on():
    trained = "\n".join(meeting.text for meeting in load_meetings())
    for case in read_cases(BUNDLED):
        text = "\n".join(meeting.text for meeting in case.meetings)
        assert all(words in text for words in case.never)
        assert all(line in text for item in case.items for line in item.lines)
        assert not any(item.lines[0] in trained for item in case.items)


def test_eval_reads_a_meeting_from_a_file_and_leaves_the_tracker_alone(run, tmp_path):
    (tmp_path / "yard.txt").write_text(f"Osk: {VAN}", encoding="utf-8")
    meetings = [{"name": "Yard", "date": "2026-06-01", "file": "yard.txt"}]
    report = run("eval", saved(tmp_path, CASE | {"meetings": meetings}))
    assert "Recall     0.50  1 of 2 wanted items are recorded" in report
    assert not (tmp_path / "cli").exists()


def test_eval_names_the_line_and_field_of_a_bad_case(run, tmp_path):
    message = run("eval", saved(tmp_path, CASE, CASE | {"today": "soon"}), fails=True)
    assert message.startswith("Line 2 of ") and "today" in message
    assert "holds no cases" in run("eval", saved(tmp_path), fails=True)
    assert "Cannot read" in run("eval", tmp_path / "none.jsonl", fails=True)


@pytest.fixture
def server(monkeypatch):
    server = MessagesServer()
    monkeypatch.setenv("ANTHROPIC_BASE_URL", server.url)
    monkeypatch.setenv("COMMITMENTS_AGENT", "anthropic")
    monkeypatch.setenv("ANTHROPIC_API_KEY", KEY)
    yield server
    server.stop()


def test_eval_scores_the_configured_server_and_counts_its_tokens(run, tmp_path, server):
    van = record("firm", "Price the van", VAN, owners=["Osk"], due="by Friday")
    server.answers = [answer(as_decision(read_minutes(TEXT).lines, [van]))]
    report = json.loads(run("eval", saved(tmp_path, CASE), "--json", "--faults"))
    assert (report["precision"], report["recall"], report["date"]) == (1, 0.5, 1)
    assert (report["calls"], report["input_tokens"], report["output_tokens"]) == (1, 100, 50)
    assert report["faults"] == [f"yard missed: {GATE}"]


def test_a_case_with_no_usable_answer_counts_as_missed(run, tmp_path, server):
    van = record("firm", "Price the van", VAN, owners=["Osk"], due="by Friday")
    server.answers = [answer(as_decision(read_minutes(TEXT).lines, [van])), answer("Sorry?")]
    report = json.loads(run("eval", saved(tmp_path, CASE, CASE), "--json"))
    assert (report["failed"], report["recall"]) == (1, 0.25)


def test_an_outage_gives_no_score(run, tmp_path, server):
    server.answers = [error(529, "overloaded_error")]
    assert "overloaded" in run("eval", saved(tmp_path, CASE), fails=True)


def test_the_built_in_agent_holds_its_scores_on_the_bundled_cases(run):
    report = json.loads(run("eval", "--json"))
    assert (report["agent"], report["misquoted"], report["leaked"]) == ("built-in", 0, 0)
    assert report["f1"] >= 0.96 and report["exact_f1"] >= 0.86
