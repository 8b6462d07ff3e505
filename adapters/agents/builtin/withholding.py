"""Chooses the words that must not be kept."""

import re
from collections.abc import Sequence
from itertools import groupby

from adapters.agents.builtin.clauses import Clause, whole_words
from adapters.agents.builtin.confidential import confidential
from adapters.agents.builtin.labels import Act, Intent, Part
from adapters.agents.builtin.reading import names_in, voice_of
from adapters.agents.builtin.remarks import Remark
from lifecycle.agent.decision import FlagKind
from lifecycle.domain.names import mentions

PRIVATE = 0.15
_SURELY_PRIVATE, _PRIVATE_BESIDE_THAT = 0.6, 0.08
_PRIVATE_WORD, _PRIVATE_BESIDE_A_WORD, _SURELY_A_PRIVATE_WORD = 0.45, 0.2, 0.85
_PLAINLY_ORDINARY = 0.02
_WORK = {Part.TASK, Part.TIME, Part.OWNER}
_INSTRUCTION = 0.5
_TOLD_OF_ANOTHER = re.compile(
    r"^.*?\b(?:reported|said|noted|mentioned|explained|advised) that (?!s?he\b|they\b|h(?:is|er)\b)"
)
_GAP = 4  # characters between two private stretches that are withheld with them


def withheld_kinds(clauses: Sequence[Clause]) -> list[FlagKind | None]:
    """For each clause of a meeting, why it is withheld, or None."""
    kinds: list[FlagKind | None] = []
    noted = [_about(c) for c in clauses if c.private > _SURELY_PRIVATE and not c.line.speaker]
    marked_so = confidential(clauses)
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
    found, is_new_work = [], remark.family is Intent.NEW
    marked_so = confidential(clauses)
    for index, clause in enumerate(clauses):
        if index in marked_so:
            found.append((clause.start, clause.end))
            continue
        tokens = [token for token in remark.private if clause.start <= token[0] < clause.end]
        chances = [chance for _, _, chance in tokens] or [clause.private]
        mean, is_plain = sum(chances) / len(chances), clause.private < _PLAINLY_ORDINARY
        if is_plain and mean < _SURELY_A_PRIVATE_WORD:
            continue
        runs = (list(run) for _, run in groupby(tokens, lambda t: t[2] > _PRIVATE_BESIDE_A_WORD))
        marked = [
            whole_words(clause.line.text, run[0][0], run[-1][1])
            for run in runs
            if max(chance for _, _, chance in run) > _PRIVATE_WORD
        ]
        has_work = bool(remark.clause.between(clause.start, clause.end).parts.keys() & _WORK)
        # A plain private reason can be cut out. Where the model wavers, as over "…and that stays
        # between us", the work itself may be the secret.
        is_wavering = is_new_work and PRIVATE < clause.private < _SURELY_A_PRIVATE_WORD and marked
        is_unmarked = not marked and clause.private + max(chances) > 1
        is_whole = is_wavering or is_unmarked or (mean > _PRIVATE_WORD and not has_work)
        found += [(clause.start, clause.end)] if is_whole else marked
    joined: list[tuple[int, int]] = []
    for start, end in sorted(found):
        joined.append((joined.pop()[0] if joined and start - joined[-1][1] <= _GAP else start, end))
    return joined
