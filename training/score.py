"""Scores an exported model on held-out data or the test data. Pairs are precision/recall."""

import argparse
from collections.abc import Iterator
from pathlib import Path

from adapters.agents.builtin.agent import BuiltinAgent
from adapters.agents.builtin.model import WEIGHTS, ClauseModel
from training import real
from training.markup import DATA, TEST_DATA, is_held_out, load_meetings
from training.messages import load_messages
from training.score_links import link_scores
from training.score_meetings import clause_scores
from training.score_messages import message_scores


def report(corpus: Path | None, weights: Path, is_a_test: bool) -> Iterator[str]:
    model, agent = ClauseModel(weights), BuiltinAgent(weights=weights)
    folder = TEST_DATA if is_a_test else DATA
    for language in ("en", "zh"):
        meetings = [
            m for m in load_meetings(language, folder) if is_a_test or is_held_out(m.series)
        ]
        meetings = [meeting for meeting in meetings if meeting.kind != "thread"]
        messages = [m for m in load_messages(language, folder) if is_a_test or is_held_out(m.block)]
        yield _section(f"{language}, {len(meetings)} meetings", clause_scores(meetings, model))
        yield _section(f"{language}, their series", link_scores(meetings, agent))
        yield _section(f"{language}, messages", message_scores(messages, agent))
    held_out = list(filter(real.is_held_out, real.load_real(corpus))) if corpus else []
    for kind in sorted({meeting.kind for meeting in held_out}):
        meetings = [meeting for meeting in held_out if meeting.kind == kind]
        yield _section(f"{kind}, {len(meetings)} meetings", clause_scores(meetings, model))


def _section(title: str, rows: Iterator[str]) -> str:
    return "\n  ".join([title, *rows])


if __name__ == "__main__":
    parser = argparse.ArgumentParser(prog="python -m training.score", description=__doc__)
    parser.add_argument("corpus", type=Path, nargs="?", help="the folder of the real minutes")
    parser.add_argument("--weights", type=Path, default=WEIGHTS)
    parser.add_argument("--test", action="store_true", help="for final figures only")
    options = parser.parse_args()
    for section in report(options.corpus, options.weights, options.test):
        print(section, flush=True)
