"""Finds what a set phrase marks as confidential. The model reads the phrase apart from it."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import takewhile

from adapters.agents.builtin.clauses import Clause
from adapters.agents.builtin.labels import RAISES_WORK
from lifecycle.source import Line, Shape
from lifecycle.words import has_chinese, terms

_SECRET = "confidential|between (?:us|ourselves)|off the record|under (?:wraps|embargo)|embargoed"
_PHRASES = (
    rf"\bkeep (?:this|that|it) (?:\w+ )?(?:{_SECRET}|to yoursel|quiet(?! near| in)|in th\w+ room)",
    rf"(?:\bis|['’]s|\bstays?|\bremains)(?: strictly| all| still| just)? (?:{_SECRET})\b",
    rf"(?:^\W*|\()(?:strictly |just )?(?:{_SECRET}|not public)(?: yet| for now)?\b(?! \w|, we can)",
    r"\bstays? in th\w+ room|(?:n['’]t|\bnot(?: to)?) leave th\w+ room",
    r"(?:n['’]t|\bnot)(?: been| yet)* announced(?! the\b)",
    r"\b(?:this|that)(?:['’]s| is)(?:n['’]t| not) public",
    r"(?:^\W*|, |please )do(?:n['’]?t| not) (?:tell anyone|(?:share|forward|repeat) th(?:is|at)"
    r"(?= outside| with anyone| yet|\W*$))",
    r"(?:^|[先请要时外是])保密(?=[\W的啊哈]|$)|内容涉密|(?:还没有?|[尚暂]未)(?:官宣|对外公[布开告])",
    "(?:[别勿]|不[要得能])(?:外传|往外[说传讲]|对外(?:透露|[说讲])|声张|说出去"
    "|(?:[跟和]|告诉)(?:其他|别|任何)人(?:[说讲提]|\\W*$))",
)
_MARK = re.compile("|".join(_PHRASES), re.IGNORECASE)
_POINTS_BACK = re.compile(r"(?i)^\W*(?:\w+\W+){0,4}(?:that|just said|above)\b|^.{0,6}(?:上面|刚才)")
_POINTS = re.compile(r"(?i)^\W*(?:\w+\W+){0,4}(?:this|it)\b|^.{0,6}这|^.{0,9}$")
_POINTS_ON = re.compile(
    r"(?i)\b(?:next (?:bit|part|item|one|point)|following|follows|below)\b"
    r"|以下|下面|接下来|[:：]\W*$"
)
_MOVES_ON = re.compile(
    r"(?i)anyway|separately|unrelated|on an\w* \w* ?note|other than|另外|对了|说回"
)
_DISCLAIMER = re.compile(
    r"(?i)\bthis (?:e-?mail|communication)\b|intended (?:only )?(?:for|recip)|本邮件"
)
_NEAR = 4  # lines
_LONGEST_TITLE = 5  # terms


def confidential(clauses: Sequence[Clause]) -> set[int]:
    """The places of the phrases, of what they speak of, and of work that gives that away."""
    marks = {at for at, clause in enumerate(clauses) if _MARK.search(clause.text)}
    marks = {at for at in marks if not _DISCLAIMER.search(clauses[at].line.text)}
    if not marks:
        return marks
    places: dict[Line, list[int]] = {}
    for at, clause in enumerate(clauses):
        places.setdefault(clause.line, []).append(at)
    lines = list(places)
    order, repeats = {line: n for n, line in enumerate(lines)}, Counter(n.text for n in lines)
    uses = Counter(term for clause in clauses for term in terms(clause.text))
    covered = set(marks)
    for mark in marks:
        line = clauses[mark].line
        before = lines[max(0, order[line] - _NEAR) : order[line]][::-1]
        after = lines[order[line] + 1 :][: 5 * _NEAR]
        said = [at for at in places[line] if at not in marks and _says_much(clauses[at].text)]
        is_complete = _holds_the_matter(clauses[mark])
        meant = [] if is_complete else [at for at in said if at < mark][-1:]
        is_a_footer = repeats[line.text] > 1
        if not (meant or is_a_footer or is_complete):
            is_enough = said and not _POINTS_BACK.search(clauses[mark].text)
            others = [] if is_enough else _lines_meant(clauses[mark], before, after)
            meant = [*takewhile(lambda at: not _MOVES_ON.match(clauses[at].text), said)]
            meant += (at for one in others for at in places[one])
        secret = Counter(term for at in meant or [mark] for term in terms(clauses[at].text))
        near = [at for one in (line, *after[:_NEAR]) for at in places[one] if at not in meant]
        work = [at for at in near if at != mark and clauses[at].act in RAISES_WORK]
        heard = secret + Counter(term for at in work for term in terms(clauses[at].text))
        telling = {term for term in secret if heard[term] == uses[term]}  # said nowhere else
        covered |= {*meant, *(at for at in work if telling & terms(clauses[at].text))}
    return covered


def _holds_the_matter(mark: Clause) -> bool:
    """It stands before the phrase in the same clause, or after a colon."""
    before, after = _MARK.split(mark.text, maxsplit=1)
    is_told = (
        _says_much(before) and not _POINTS_BACK.search(before) and not _POINTS_ON.search(before)
    )
    return is_told or _says_much("".join(re.split("[:：]", after)[1:]))


def _lines_meant(mark: Clause, before: Sequence[Line], after: Sequence[Line]) -> Iterator[Line]:
    """For a phrase that opens its line. `before` runs backwards."""
    if not mark.line.speaker and not mark.line.text.endswith((".", "。")):
        is_a_banner = len(before) < 2  # of the whole text, which its sender chose to hand in
        if not is_a_banner and len(terms(mark.line.text)) <= _LONGEST_TITLE:
            yield from _section(mark.line, after)
    elif _POINTS_ON.search(mark.text):
        yield from after[:1]
    elif _POINTS_BACK.search(mark.text) or _POINTS.search(mark.text):
        said = [line for line in before if _says_much(line.text)]
        turn = takewhile(lambda line: line.speaker == said[0].speaker, said)
        yield from [*turn][: 2 if mark.line.speaker else 1]


def _section(title: Line, after: Sequence[Line]) -> Iterator[Line]:
    for above, line in zip([title, *after], after, strict=False):
        is_outside = above is not title and line.number > above.number + 1
        is_outside |= line.shape is title.shape is Shape.BULLET and line.depth <= title.depth
        if line.shape is Shape.HEADING or (is_outside and title.shape is not Shape.HEADING):
            return
        yield line


def _says_much(text: str) -> bool:
    return len(terms(text)) >= (4 if has_chinese(text) else 3)
