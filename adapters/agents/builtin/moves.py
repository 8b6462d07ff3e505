"""Mends the model's cuts, so that each clause makes one move about one piece of work."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace

from adapters.agents.builtin.clauses import Clause
from adapters.agents.builtin.labels import RAISES_WORK, Act, Part
from adapters.agents.builtin.withholding import may_be_withheld
from lifecycle.words import HAN, has_chinese, terms

_GIVES_WORK = (Act.FIRM, Act.WEAK, Act.ASSIGN)
_SPEAKER_DOES = re.compile(
    r"(?:\bI(?:['’]ll| will| can|['’]m going to) |(?<![给帮替跟让])我[来去会]?)$"
)
_NOBODY_YET = re.compile(
    r"(?i)(?:\b(?:some(?:one|body)|one of us) (?:\w+ly |still )?"
    r"(?:(?:has|needs|ought|will have|has got) to|should|must) |(?:得|需要|应该)有个?人)"
    r"(?P<work>[^,.;!?，。；！？]+)"
)
_TO_THE_HEARER = re.compile(r"[给发][你您][。！]?$")
_OTHER_DOER = re.compile(r"[你您他她让叫请]|麻烦|^[^，, ]*$")
_OBJECT_FIRST = re.compile(
    "(?![这那好行嗯对]|另外|然后|还有|回头|到时|所以|但是|不过|其实|反正|要不|放心|没问题|可以"
    "|收到|知道|明白|没事|[你您等])"
    rf"(?P<thing>[{HAN}]{{2,10}}?)(?<![给帮替跟让])我(?!们)(?:[来去](?P<verb>[{HAN}]{{1,2}})(?!\w))?"
)
_JOINT = re.compile(r"(?: ?[,;+&] | (?=and |then ))(?:and )?|[，；]")


def whole_moves(clauses: Sequence[Clause]) -> list[Clause]:
    whole: list[Clause] = []
    mended = (by_its_doer(with_its_object(_as_a_need(clause))) for clause in clauses)
    for clause in (piece for each in mended for piece in each_piece_of_work(each)):
        if whole and (_is_rest_of(whole[-1], clause) or _is_its_owner(whole[-1], clause)):
            whole[-1] = whole[-1].followed_by(clause)
        else:
            whole.append(_with_owner_of(whole[-1], clause) if whole else clause)
    return whole


def by_its_doer(clause: Clause) -> Clause:
    """A name that opens a sentence reads like a request, but after "I'll" it is who is promised."""
    if (
        clause.act not in (Act.ASK, Act.FIRM)
        or Part.TASK not in clause.parts
        or not clause.line.speaker
    ):
        return clause
    before = clause.line.text[clause.start : clause.parts[Part.TASK][0][0]]
    if not _SPEAKER_DOES.search(before) and not _is_for_the_hearer(clause):
        return clause
    parts = dict(clause.parts)
    if Part.OWNER in parts:
        parts[Part.REQUESTER] = parts.pop(Part.OWNER)
    return replace(clause, parts=parts).as_act(Act.FIRM)


def with_its_object(clause: Clause) -> Clause:
    """In 合同我来改 the model may mark the thing or the verb alone. The work is both."""
    found = _OBJECT_FIRST.match(clause.line.text, clause.start, clause.end)
    work = clause.parts.get(Part.TASK)
    if not found or not work or clause.act not in (Act.FIRM, Act.WEAK):
        return clause
    if not clause.between(*found.span("thing")).parts:
        work = [found.span("thing"), *work]
    elif found["verb"] and work == [found.span("thing")]:
        work = [*work, found.span("verb")]
    return replace(clause, parts=clause.parts | {Part.TASK: work})


def _as_a_need(clause: Clause) -> Clause:
    """Spoken work that "someone" must do. It gets a row only if another voice agrees."""
    if clause.act is not Act.OTHER or not clause.line.speaker:
        return clause
    found = _NOBODY_YET.search(clause.line.text, clause.start, clause.end)
    if not found:
        return clause
    return replace(clause, parts=clause.parts | {Part.TASK: [found.span("work")]}).as_act(Act.NEED)


def _is_for_the_hearer(clause: Clause) -> bool:
    """Chinese leaves out the "I" of work that ends by reaching "you"."""
    delivery = _TO_THE_HEARER.search(clause.text)
    return bool(delivery and not _OTHER_DOER.search(clause.text, 0, delivery.start()))


def _with_owner_of(first: Clause, second: Clause) -> Clause:
    """In "Bo will do this, and do that", both are Bo's."""
    is_same_sentence = first.act is second.act is Act.ASSIGN and second.runs_on_from(first)
    gap = first.line.text[first.end - 1 : second.start]
    if not is_same_sentence or Part.OWNER not in first.parts or re.search("[;；|]", gap):
        return second
    return replace(second, parts={Part.OWNER: first.parts[Part.OWNER]} | second.parts)


def _is_rest_of(first: Clause, second: Clause) -> bool:
    if first.line is second.line and first.act is Act.ASSIGN and first.text.endswith((":", "：")):
        return second.act in RAISES_WORK  # a title, and the work
    if first.act is not second.act or first.act is Act.OTHER or first.line is not second.line:
        return False
    kept = [clause for clause in (first, second) if not may_be_withheld(clause)]
    if len(kept) == 1 and Part.TIME in kept[0].parts:
        return False
    has_own_work = Part.TASK in first.parts and Part.TASK in second.parts
    if first.act is Act.ASSIGN and not first.line.speaker:
        has_own_work &= any(p in first.parts and p in second.parts for p in (Part.OWNER, Part.TIME))
    return first.act is Act.INSTRUCTION or (second.runs_on_from(first) and not has_own_work)


def _is_its_owner(action: Clause, rest: Clause) -> bool:
    """In minutes, a name that stands alone after an action is whose it is."""
    if action.line is not rest.line or action.line.speaker or action.act is not Act.ASSIGN:
        return False
    is_only_names = terms(rest.text) == terms(" ".join(rest.words(Part.OWNER)))
    return is_only_names and Part.OWNER in rest.parts


def each_piece_of_work(clause: Clause) -> Iterator[Clause]:
    """Work with its time, and then more work with a time of its own, are two moves."""
    if clause.act in _GIVES_WORK and len(clause.parts.get(Part.TIME, [])) > 1:
        for joint in _JOINT.finditer(clause.line.text, clause.start, clause.end):
            first = clause.between(clause.start, joint.start())
            rest = clause.between(joint.end(), clause.end)
            is_a_break = joint[0] in "，；" or _is_between_parts(clause, joint.start())
            if _is_whole(first) and _is_whole(rest) and is_a_break:
                yield first
                yield from each_piece_of_work(rest)
                return
    yield clause


def _is_whole(clause: Clause) -> bool:
    work = terms(" ".join(clause.words(Part.TASK)))
    return Part.TIME in clause.parts and len(work) > (2 if has_chinese(clause.text) else 1)


def _is_between_parts(clause: Clause, place: int) -> bool:
    return not any(start < place < end for spans in clause.parts.values() for start, end in spans)
