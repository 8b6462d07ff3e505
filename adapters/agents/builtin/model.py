"""Runs the shipped encoder over a meeting, or over a remark and its tasks."""

import os
from collections.abc import Callable, Sequence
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
    remark_window,
    tokenize,
    windows,
)
from lifecycle.source import Line

WEIGHTS = Path(__file__).with_name("weights")
SLOW_FUSIONS = ["SkipLayerNormFusion"]  # its one kernel is slower than the two that it replaces
_WORKERS = min(4, os.cpu_count() or 1)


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
        tokens = tokenize(self._tokenizer, lines)
        scores = np.zeros((len(tokens.ids), OUTPUTS), dtype=np.float32)
        packed = list(windows(tokens, lines))
        with ThreadPoolExecutor(_WORKERS) as pool:
            outputs = pool.map(lambda window: self._run(window)[0], packed)
            for window, output in zip(packed, outputs, strict=True):
                scores[window.covers.start : window.covers.stop] = output[window.labelled]
                if progress:
                    progress(window.covers.stop / len(tokens.ids))
        return read_clauses(lines, tokens, scores)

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

    def _run(self, window: Window) -> list[Scores]:
        return [output[0] for output in self._session.result().run(None, inputs_for([window]))]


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
