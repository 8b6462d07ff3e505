"""Turns the model's scores for each token into labelled clauses."""

import re
from collections.abc import Container, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import compress, groupby, pairwise

import numpy as np
from numpy.typing import NDArray

from adapters.agents.builtin.labels import Act, Part
from adapters.agents.builtin.windows import Tokens
from lifecycle.agent.decision import Cite
from lifecycle.source import Line
from lifecycle.words import HAN

Scores = NDArray[np.float32]

# The model's outputs for one token.
ACTS = slice(0, len(Act))
PARTS = slice(ACTS.stop, ACTS.stop + len(Part))
BEGINS, PRIVATE = PARTS.stop, PARTS.stop + 1
OUTPUTS = PRIVATE + 1

_PHRASES = np.array([part in (Part.TASK, Part.NEEDED, Part.BLOCKED) for part in Part])
_EXACT = np.array([part in (Part.TIME, Part.OWNER) for part in Part])
_DATED_WORK = np.array([part in (Part.TASK, Part.TIME) for part in Part])
_DOUBTFUL, _REACH = -2.5, 6
_PRIVATE_GAP = 0.5

SENTENCE_END = re.compile(r"(?:[.?!]\s|[。？！；])[\s\"”’)）]*$")
_ABBREVIATED = re.compile(r"\b(?:e\.g|i\.e|vs|cf|incl|approx|M[rs]s?|Dr|Prof|St)\.\s$")
_PAUSE = re.compile(rf"(?:[,;:，：、—–]\s*|\s-\s|[{HAN}]\s+)$")
_JOINT = re.compile(r"\b(?:and|but|because|as|since|so) |(?<=[,;] )|(?<=[，；])")
_WORD = re.compile(r"[0-9A-Za-zÀ-ɏ]+(?:[-'’_][0-9A-Za-zÀ-ɏ]+)*")
_UNBROKEN = re.compile(r"[!-~À-ɏ’]{2}")
_EDGES = " \t,，、;；:：.。!！?？*|@"


@dataclass(frozen=True)
class Clause:
    line: Line
    start: int
    end: int
    chances: dict[Act, float]
    private: float
    parts: dict[Part, list[tuple[int, int]]]  # offsets in the line's text
    listed_under: int | None = None  # for an entry of an action list, the line above that list
    topic: str = ""  # for "Bo to review", the bullet that it stands under
    owners_above: tuple[Cite, ...] = ()  # the people whose heading or bullet it stands under

    @cached_property
    def act(self) -> Act:
        return max(self.chances, key=self.chances.__getitem__)

    @property
    def text(self) -> str:
        return self.line.text[self.start : self.end]

    def words(self, part: Part) -> list[str]:
        return [self.line.text[start:end] for start, end in self.parts.get(part, [])]

    def as_act(self, act: Act) -> "Clause":
        return replace(self, chances={other: float(other is act) for other in Act})

    def favouring(self, act: Act, factor: float) -> "Clause":
        odds = self.chances | {act: self.chances[act] * factor}
        return replace(self, chances={other: odds[other] / sum(odds.values()) for other in Act})

    def followed_by(self, rest: "Clause") -> "Clause":
        parts = {p: self.parts.get(p, []) + rest.parts.get(p, []) for p in self.parts | rest.parts}
        has_the_work = Part.TASK in rest.parts and Part.TASK not in self.parts
        chances, private = (rest if has_the_work else self).chances, max(self.private, rest.private)
        return replace(self, end=rest.end, chances=chances, parts=parts, private=private)

    def between(self, start: int, end: int) -> "Clause":
        """That stretch of the line, with as much of each part as lies in it."""
        cut = {
            part: [(max(a, start), min(b, end)) for a, b in spans if a < end and start < b]
            for part, spans in self.parts.items()
        }
        return replace(self, start=start, end=end, parts={p: s for p, s in cut.items() if s})

    def runs_on_from(self, previous: "Clause") -> bool:
        """Whether the two are parts of one sentence."""
        gap = self.line.text[previous.end - 1 : self.start]
        return self.line is previous.line and not SENTENCE_END.search(gap)


def read_clauses(
    lines: Sequence[Line], tokens: Tokens, scores: Scores, only: Container[Line] | None = None
) -> list[Clause]:
    clauses = []
    for line, text in zip(lines, tokens.texts, strict=True):
        if only is not None and line not in only:
            continue
        offsets, own = tokens.offsets[text.start : text.stop], scores[text.start : text.stop]
        cuts = [0, *_cuts(line.text, offsets, sigmoid(own[:, BEGINS])), len(offsets)]
        cuts = sorted({*cuts, *_private_reasons(line.text, offsets, own, cuts)})
        clauses += [
            clause_of(line, offsets[first:stop], own[first:stop])
            for first, stop in pairwise(cuts)
            if first < stop
        ]
    return [clause for clause in clauses if any(char.isalnum() for char in clause.text)]


def _cuts(text: str, offsets: list[tuple[int, int]], begins: Scores) -> Iterator[int]:
    """Punctuation lowers the model's bar for starting a clause; it never starts inside a word."""
    for index in np.flatnonzero(begins[1:] > 0.05) + 1:
        start = offsets[index][0]
        before = text[max(0, start - 9) : start]
        bar = 0.05 if SENTENCE_END.search(before) else 0.45 if _PAUSE.search(before) else 0.6
        is_inside = _UNBROKEN.fullmatch(text[max(0, start - 1) : start + 1])
        if begins[index] > bar and not is_inside and not _ABBREVIATED.search(before):
            yield int(index)


def _private_reasons(
    text: str, offsets: list[tuple[int, int]], scores: Scores, cuts: Sequence[int]
) -> Iterator[int]:
    """Where ordinary work with its time meets a private matter. Each is then judged by itself."""
    private, marked = sigmoid(scores[:, PRIVATE]), scores[:, PARTS] > 0

    def gap(work: slice, reason: slice) -> float:
        is_dated_work = marked[work, _DATED_WORK].any(axis=0).all()
        return float(private[reason].mean() - private[work].mean()) if is_dated_work else 0

    for first, stop in pairwise(cuts if private.max(initial=0) > _PRIVATE_GAP else ()):
        joints = [at for at in range(first + 1, stop) if _JOINT.match(text, offsets[at][0])]
        sides = ((at, slice(first, at), slice(at, stop)) for at in joints)
        widest, at = max(((max(gap(a, b), gap(b, a)), at) for at, a, b in sides), default=(0, 0))
        if widest > _PRIVATE_GAP:
            yield at


def clause_of(line: Line, offsets: list[tuple[int, int]], scores: Scores) -> Clause:
    chances = dict(zip(Act, softmax(scores[:, ACTS].mean(axis=0)), strict=True))
    marked = _marked(scores[:, PARTS])
    parts = {
        part: spans
        for column, part in compress(enumerate(Part), np.count_nonzero(marked, axis=0))
        if (spans := spans_where(line.text, offsets, marked[:, column]))
    }
    private = float(sigmoid(scores[:, PRIVATE]).mean())
    start, end = whole_words(line.text, offsets[0][0], offsets[-1][1])
    return Clause(line, start, end, chances, private, parts)


def _marked(scores: Scores) -> NDArray[np.bool_]:
    """A phrase grows over the doubtful tokens beside it, since half a phrase is of no use."""
    marked = scores > 0
    is_time_or_name = marked[:, _EXACT].any(axis=1, keepdims=True)
    could_be = (scores > _DOUBTFUL) & ~is_time_or_name & _PHRASES
    for _ in range(_REACH if (marked & _PHRASES).any() else 0):
        before = marked.copy()
        marked[1:] |= could_be[1:] & before[:-1]
        marked[:-1] |= could_be[:-1] & before[1:]
    return marked


def spans_where(
    text: str, offsets: list[tuple[int, int]], marked: NDArray[np.bool_]
) -> list[tuple[int, int]]:
    spans: list[tuple[int, int]] = []
    for is_marked, group in groupby(zip(offsets, marked, strict=True), key=lambda pair: pair[1]):
        if is_marked:
            run = [offset for offset, _ in group]
            start, end = whole_words(text, run[0][0], run[-1][1])
            if spans and not text[spans[-1][1] : start].strip():
                start = spans.pop()[0]
            spans.append((start, end))
    trimmed = (
        (end - len(text[start:end].lstrip(_EDGES)), start + len(text[start:end].rstrip(_EDGES)))
        for start, end in spans
    )
    return [(start, end) for start, end in trimmed if start < end]


def whole_words(text: str, start: int, end: int) -> tuple[int, int]:
    for word in _WORD.finditer(text, max(0, start - 40), end + 40):
        if word.start() < start < word.end():
            start = word.start()
        if word.start() < end < word.end():
            end = word.end()
    return start, end


def sigmoid(scores: Scores) -> Scores:
    return np.asarray(1 / (1 + np.exp(-scores)), dtype=np.float32)


def softmax(scores: Scores) -> list[float]:
    odds = np.exp(scores - scores.max())
    return list((odds / odds.sum()).tolist())
