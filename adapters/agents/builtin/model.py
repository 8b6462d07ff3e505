"""Runs the shipped encoder over a meeting, or over a remark and its tasks."""

import os
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import Any

import numpy as np
import onnxruntime
from numpy.typing import NDArray
from tokenizers import Tokenizer

from adapters.agents.builtin.clauses import (
    OUTPUTS,
    PARTS,
    PRIVATE,
    Clause,
    Scores,
    clause_of,
    read_clauses,
    sigmoid,
    softmax,
)
from adapters.agents.builtin.labels import Effect, Intent, Role
from adapters.agents.builtin.remarks import Remark
from adapters.agents.builtin.windows import (
    PADDING,
    Candidate,
    Window,
    lone_windows,
    remark_window,
    tokenize,
    windows,
)
from lifecycle.source import Line

WEIGHTS = Path(__file__).with_name("weights")
SLOW_FUSIONS = ["SkipLayerNormFusion"]  # its one kernel is slower than the two that it replaces
_WORKERS = min(4, os.cpu_count() or 1)
_CERTAIN, _NOT_PRIVATE = 0.97, 0.002
_WEIGHT_ALONE = np.where(np.arange(OUTPUTS) == PRIVATE, 0.5, 0.35)


class ClauseModel:
    def __init__(self, folder: Path = WEIGHTS) -> None:
        onnxruntime.disable_telemetry_events()
        # A window is too small to share among cores; each core takes windows of its own.
        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads = 1
        self._session = ThreadPoolExecutor(1).submit(  # it loads while the text is tokenized
            onnxruntime.InferenceSession,
            str(folder / "model.onnx"),
            options,
            providers=["CPUExecutionProvider"],
            disabled_optimizers=SLOW_FUSIONS,
        )
        self._tokenizer = Tokenizer.from_file(str(folder / "tokenizer.json"))

    def label(
        self, lines: Sequence[Line], progress: Callable[[float], None] | None = None
    ) -> list[Clause]:
        """A line in doubt is read again alone, since its neighbours sway the model."""
        tokens = tokenize(self._tokenizer, lines)
        scores = np.zeros((len(tokens.ids), OUTPUTS), dtype=np.float32)
        for covers, output in self._run_all(list(windows(tokens, lines))):
            scores[covers] = output
            if progress:
                progress(covers.stop / len(tokens.ids))
        clauses = read_clauses(lines, tokens, scores)
        doubtful = {clause.line for clause in clauses if _is_in_doubt(clause)}
        for covers, output in self._run_all(lone_windows(tokens, lines, doubtful)):
            scores[covers] += _WEIGHT_ALONE * (output - scores[covers])
        clauses = [clause for clause in clauses if clause.line not in doubtful]
        clauses += read_clauses(lines, tokens, scores, doubtful)
        return sorted(clauses, key=lambda clause: clause.line.number)

    def read(self, line: Line, role: Role, tasks: Sequence[Candidate]) -> Remark:
        tokens, window = remark_window(self._tokenizer, line.text, role, tasks)
        scores, intent, effects = self._run(window)
        count = max(1, min(len(window.covers), len(tokens.texts[0])))
        offsets, own = tokens.offsets[:count], scores[window.labelled][:count]
        private = sigmoid(own[:, PRIVATE]).tolist()
        return Remark(
            clause_of(line, offsets, own),
            dict(zip(Intent, softmax(intent), strict=True)),
            [dict(zip(Effect, softmax(row), strict=True)) for row in effects[1:]],
            [(start, end, chance) for (start, end), chance in zip(offsets, private, strict=True)],
            own[:, PARTS],
        )

    def _run_all(self, packed: Sequence[Window]) -> Iterator[tuple[slice, Scores]]:
        with ThreadPoolExecutor(_WORKERS) as pool:
            for window, outputs in zip(packed, pool.map(self._run, packed), strict=True):
                yield slice(window.covers.start, window.covers.stop), outputs[0][window.labelled]

    def _run(self, window: Window) -> list[Scores]:
        return [output[0] for output in self._session.result().run(None, inputs_for([window]))]


def _is_in_doubt(clause: Clause) -> bool:
    """What a spoken turn does depends on the turn before, so only its privacy is doubted."""
    is_unclear = not clause.line.speaker and max(clause.chances.values()) < _CERTAIN
    return is_unclear or _NOT_PRIVATE < clause.private < _CERTAIN


def inputs_for(batch: Sequence[Window]) -> dict[str, NDArray[Any]]:
    """The network's inputs, with a row for each window."""
    shape = len(batch), max(len(window.ids) for window in batch)
    ids, places, roles = np.full(shape, PADDING, np.int64), *np.zeros((2, *shape), np.int64)
    groups = np.zeros((shape[0], max(len(w.sizes) for w in batch), shape[1]), np.float32)
    for row, window in enumerate(batch):
        own = np.arange(len(window.ids))
        ids[row, own], places[row, own], roles[row, own] = window.ids, window.places, window.roles
        groups[row, np.repeat(range(len(window.sizes)), window.sizes), own] = 1
    return {"ids": ids, "places": places, "roles": roles, "groups": groups}
