"""Words a clause's work as a to-do, from the clause's own words."""

import re
from collections.abc import Sequence
from itertools import chain, pairwise, zip_longest

from adapters.agents.builtin.clauses import Clause
from adapters.agents.builtin.labels import Act, Part
from lifecycle.words import HAN, has_chinese

_MARKUP = re.compile(r"\]\([^()\s]*\)?|\*\*|[\[\]`\\]|</?[a-z]+ ?/?>")
_STUMBLE = re.compile(r"(?<![\w'’-])(?:(?:[Uu]h|[Uu]m|erm?),? |([a-z]+),? (?=\1\b(?!-)))|[嗯呃]，?")
_AUXILIARY = r"(?:['’]ll|will|shall|to|must|should|please|(?:can|could|would) you)"
_STARTS_AT_ITS_VERB = re.compile(rf"(?i)\b{_AUXILIARY} $")
_VERB_LEFT_OUT = re.compile(rf"(?i)\b{_AUXILIARY} (?=(?:[a-z]+ ){{1,2}}$)")
_BARE_PRONOUN = re.compile(r"\w+ (?:(?:\w+ of )?(?:it|them)\b|(?:that|this|those)$)")
_LOOSE_ENDS = re.compile(r"(?i)^(?:(?:also|just|then|still|and) )+|(?: (?:and|or|the|an?|at|of))+$")
_DOER = re.compile("[我你您由]")
_SHORT_VERB = re.compile(rf"[来去]?([{HAN}]{{1,2}}?)(?:一下|下)?")
_LONGEST_TEXT = 240
_LONGEST_CONTEXT = 60


def task_text(clause: Clause, earlier: Sequence[Clause]) -> str:
    """The words marked as the work, with what a pronoun in them stands for."""
    is_chinese = has_chinese(clause.text)
    text = _verb_first(clause) if is_chinese else _unbroken(clause)
    subjects = [words for other in (*earlier, clause) for words in other.words(Part.SUBJECT)]
    for pronoun in clause.words(Part.PRONOUN)[:1] if subjects else ():
        whole = rf"(?<![A-Za-z]){re.escape(pronoun)}(?![A-Za-z])"
        subject = re.sub(r"^(?:The|That|This|Those|Our|My)\b", lambda m: m[0].lower(), subjects[-1])
        text = re.sub(whole, subject.replace("\\", ""), text, count=1)
    return as_to_do(f"{text}: {clause.topic}" if clause.topic else text)


def with_context(text: str, before: Clause) -> str:
    """ "Rewrite it" means little without the remark that it follows."""
    context = shortened(before.text, _LONGEST_CONTEXT).strip(" .,;")
    is_a_remark = before.act is Act.OTHER and context.count(" ") > 1 and context[0].isupper()
    return as_to_do(f"{text} ({context})") if is_a_remark and _BARE_PRONOUN.match(text) else text


def _verb_first(clause: Clause) -> str:
    """Chinese often names the thing first: 合同我来改 is 改合同. A longer verb stays in place."""
    spans, line = clause.parts.get(Part.TASK, []), clause.line.text
    pieces = clause.words(Part.TASK)
    gaps = [line[one[1] : other[0]] for one, other in pairwise(spans)]
    verb = gaps and _DOER.search(gaps[0]) and _SHORT_VERB.fullmatch(pieces[1])
    if verb and not re.match("[把将给跟和让找]", pieces[0]):
        pieces[:2], gaps = [verb[1] + pieces[0]], gaps[1:]
    if pieces and pieces[-1].endswith("给"):
        pieces += clause.words(Part.REQUESTER)[:1]
    pauses = ["，" if re.search("[，；]", gap) and not _DOER.search(gap) else "" for gap in gaps]
    return "".join(chain.from_iterable(zip_longest(pieces, pauses, fillvalue="")))


def _unbroken(clause: Clause) -> str:
    """English pieces read badly end to end, so only times and owners between them are cut."""
    spans, line = clause.parts.get(Part.TASK), clause.line.text
    if not spans:
        return ""
    start, end = spans[0][0], spans[-1][1]
    lead_in = line[clause.start : start]
    verb = None if _STARTS_AT_ITS_VERB.search(lead_in) else _VERB_LEFT_OUT.search(lead_in)
    start = clause.start + verb.end() if verb else start
    if re.search(r"[,;]", line[spans[0][1] : spans[-1][0]]):
        end = clause.end
    cuts = [*clause.parts.get(Part.TIME, []), *clause.parts.get(Part.OWNER, [])]
    kept = (
        line[at]
        for at in range(start, end)
        if any(a <= at < b for a, b in spans) or not any(a <= at < b for a, b in cuts)
    )
    return _LOOSE_ENDS.sub("", re.sub(r" +(?=[,;.])|\(\s*\)", "", "".join(kept)).strip())


def as_to_do(text: str) -> str:
    text = shortened(
        " ".join(_STUMBLE.sub("", _MARKUP.sub("", text)).split()), _LONGEST_TEXT
    ).strip(" .。,，;；|")
    return text[:1].upper() + text[1:] if text.split(" ")[0].islower() else text


def shortened(text: str, most: int) -> str:
    return (
        text
        if len(text) <= most
        else re.sub(r"[0-9A-Za-z'’]*$", "", text[:most]).rstrip() or text[:most]
    )
