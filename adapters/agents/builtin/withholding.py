"""Chooses the words that must not be kept."""

import re
from collections.abc import Sequence
from itertools import groupby

from adapters.agents.builtin.clauses import Clause, whole_words
from adapters.agents.builtin.confidential import confidential
from adapters.agents.builtin.labels import RAISES_WORK, Act, Intent, Part
from adapters.agents.builtin.reading import names_in, voice_of
from adapters.agents.builtin.remarks import Remark
from adapters.readers.known_people import is_a_chinese_name
from lifecycle.agent.decision import FlagKind
from lifecycle.domain.names import mentions
from lifecycle.words import HAN

PRIVATE = 0.15
_SURELY_PRIVATE, _PRIVATE_BESIDE_THAT = 0.6, 0.08
_PRIVATE_WORD, _PRIVATE_BESIDE_A_WORD, _SURELY_A_PRIVATE_WORD = 0.45, 0.2, 0.85
_PLAINLY_ORDINARY = 0.02
_WORK = {Part.TASK, Part.TIME, Part.OWNER}
_INSTRUCTION = 0.5
_TOLD_OF_ANOTHER = re.compile(
    r"^.*?\b(?:reported|said|noted|mentioned|explained|advised) that (?!s?he\b|they\b|h(?:is|er)\b)"
)
_SOMEONES = re.compile(
    r"(?:\b(?!(?:Today|Friday|Monday|Let)\b)[A-Z][a-z]+['’]s|\b(?:his|her)) (?:PIP|salary|appraisal"
    r"|performance review|offer letter|background check|non-compete|probation)\b"
    r"|\bon a (?:PIP|performance improvement plan)\b|\b(?:background|reference) checks? on [A-Z]"
)
_SOMEONES_IN_CHINESE = re.compile(
    rf"([{HAN}]{{2,3}})(?:的(?:年终奖|薪资|绩效|竞业|转正|背调|试用期)|[发的] ?[Oo]ffer)"
)
_GAP = 4  # characters between two private stretches that are withheld with them


def withheld_kinds(clauses: Sequence[Clause]) -> list[FlagKind | None]:
    """For each clause of a meeting, why it is withheld, or None."""
    kinds: list[FlagKind | None] = []
    noted = [_about(c) for c in clauses if c.private > _SURELY_PRIVATE and not c.line.speaker]
    marked_so = _marked_by_set_words(clauses)
    for index, clause in enumerate(clauses):
        around = clauses[max(0, index - 2) : index + 3]
        is_beside = any(other.private > _SURELY_PRIVATE for other in around)
        if is_instruction(clause):
            kinds.append("instruction")
        elif clause.line.is_put_back:
            kinds.append(None)
        elif index in marked_so:
            kinds.append("private_detail")
        elif clause.act is Act.PERSONAL:
            kinds.append("personal")
        elif clause.private > (_PRIVATE_BESIDE_THAT if is_beside else PRIVATE) or (
            noted and _is_listed_for_its_subject(clause, noted)
        ):
            kinds.append("private_detail")
        else:
            kinds.append(None)
    return kinds


def _marked_by_set_words(clauses: Sequence[Clause]) -> set[int]:
    staff_matters = {at for at, clause in enumerate(clauses) if _is_a_staff_matter(clause.text)}
    return confidential(clauses) | staff_matters


def _is_a_staff_matter(text: str) -> bool:
    """Set terms for one person's pay, performance or hiring, of which the model misses many."""
    whose = (found[1][-n:] for found in _SOMEONES_IN_CHINESE.finditer(text) for n in (2, 3))
    return bool(_SOMEONES.search(text)) or any(map(is_a_chinese_name, whose))


def _about(clause: Clause) -> str:
    """The words that name its subject: not whoever tells of the matter, or deals with it."""
    text = _TOLD_OF_ANOTHER.sub("", re.split("[,;，；]", clause.text)[0])
    for doer in clause.words(Part.OWNER) if clause.act is Act.ASSIGN else ():
        text = text.replace(doer, "")
    return text


def _is_listed_for_its_subject(clause: Clause, private: Sequence[str]) -> bool:
    """Notes tell of someone's private matter and give them work, which may give it away.

    The model cannot tell whether it does. The sender can, and puts the line back.
    """
    if clause.line.speaker or Part.TASK not in clause.parts:
        return False
    cited = [*names_in(clause, Part.OWNER), *filter(None, [voice_of(clause.line)])]
    owners = [*(cite.words for cite in cited), *(name.text for name in clause.line.stated.owners)]
    return any(mentions(text, name) for text in private for name in owners)


def may_be_withheld(clause: Clause) -> bool:
    return clause.private > _PRIVATE_BESIDE_THAT or clause.act in (Act.PERSONAL, Act.INSTRUCTION)


def is_instruction(clause: Clause) -> bool:
    return clause.chances[Act.INSTRUCTION] > _INSTRUCTION


def private_stretches(remark: Remark, clauses: Sequence[Clause]) -> list[tuple[int, int]]:
    """In a message the model marks the very words, so that the work beside them still counts."""
    if remark.clause.line.is_put_back:
        return []
    marked_so = _marked_by_set_words(clauses)
    has_a_reason = any(clause.private > _SURELY_PRIVATE for clause in clauses)
    found: list[tuple[int, int]] = []
    for index, clause in enumerate(clauses):
        is_plain_work = clause.private < _PLAINLY_ORDINARY and clause.act in RAISES_WORK
        if index in marked_so:
            found.append((clause.start, clause.end))
        elif not (has_a_reason and is_plain_work):  # the marks tend to run on from the reason
            found += _private_in(remark, clause)
    joined: list[tuple[int, int]] = []
    for start, end in sorted(found):
        joined.append((joined.pop()[0] if joined and start - joined[-1][1] <= _GAP else start, end))
    return joined


def _private_in(remark: Remark, clause: Clause) -> list[tuple[int, int]]:
    """A plain private reason can be cut out. If the work itself may be the secret, all goes."""
    tokens = [token for token in remark.private if clause.start <= token[0] < clause.end]
    chances = [chance for _, _, chance in tokens] or [clause.private]
    mean = sum(chances) / len(chances)
    if clause.private < _PLAINLY_ORDINARY and mean < _SURELY_A_PRIVATE_WORD:
        return []
    runs = (list(run) for _, run in groupby(tokens, lambda t: t[2] > _PRIVATE_BESIDE_A_WORD))
    marked = [
        whole_words(clause.line.text, run[0][0], run[-1][1])
        for run in runs
        if max(chance for _, _, chance in run) > _PRIVATE_WORD
    ]

    def has_work(start: int, end: int) -> bool:
        return bool(remark.clause.between(start, end).parts.keys() & _WORK)

    is_wavering = PRIVATE < clause.private < _SURELY_A_PRIVATE_WORD
    is_new_work = remark.family is Intent.NEW or clause.act in RAISES_WORK
    is_whole = (
        (is_new_work and any(is_wavering or has_work(*stretch) for stretch in marked))
        or (not marked and clause.private + max(chances) > 1)
        or (mean > _PRIVATE_WORD and not has_work(clause.start, clause.end))
    )
    return [(clause.start, clause.end)] if is_whole else marked
