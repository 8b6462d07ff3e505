"""Mends the names that the model marks, using those that the meeting and the tracker know."""

import re
from collections.abc import Collection, Sequence
from dataclasses import replace

from adapters.agents.builtin.clauses import Clause, whole_words
from adapters.agents.builtin.labels import Act, Part
from adapters.agents.builtin.people import People
from adapters.agents.builtin.reading import voice_of
from adapters.agents.builtin.windows import stems
from adapters.readers.known_people import is_a_chinese_name
from lifecycle.agent.work_item import WorkItem
from lifecycle.domain.names import given_name, meanings
from lifecycle.words import HAN, has_chinese

_REST_OF_A_NAME = re.compile(
    rf" [Tt]eam\b|团队|小?组(?![织建装合成])|(?<=秘书)处"
    rf"|(?![来将也会要再并总同继续])[{HAN}](?=牵头|负责(?!人))"
)
_BEFORE_A_DOMAIN = re.compile(r"[A-Za-z\d]@$")
_NAMED_DOER = re.compile(r"([A-Z][\w'-]+(?: [A-Z][\w'-]+)?) (?:to|will) ")
_HE_OR_SHE = re.compile(r"(?i)\bs?he\b|(?<![其给让跟和与])[他她](?![们的])")
_ALSO_WORDS = "will may mark bill pat sue rob art grant chase april june it".split()


def with_whole_names(item: WorkItem, clauses: Sequence[Clause], people: People) -> list[Clause]:
    labels = {line.label for line in item.minutes.lines} | {task.ref for task in item.tasks}
    mended = (with_known_names(clause, people.known, labels) for clause in clauses)
    return [_without_objects(_with_stated_owner(c, people), people) for c in mended]


def with_known_names(
    clause: Clause, known: Sequence[str], labels: Collection[str | None] = ()
) -> Clause:
    if not clause.parts.keys() & {Part.OWNER, Part.REQUESTER}:
        return clause
    return _without_false_names(_widened(clause, known), labels)


def named_in(text: str, known: Sequence[str]) -> list[tuple[int, int]]:
    """Where those people are named: in full, by a given name, or as 小李 or 李总."""
    found: list[tuple[int, int]] = []
    for name in sorted({form for one in known for form in _forms(one)}, key=len, reverse=True):
        is_a_word = name.casefold() in _ALSO_WORDS
        at = (text if is_a_word else text.casefold()).find(name if is_a_word else name.casefold())
        end = at + len(name)
        is_whole = has_chinese(name) or whole_words(text, at, end)[0] == at
        is_whole &= has_chinese(name) or not re.match("[A-Za-z]", text[end : end + 1])
        if at >= 0 and is_whole and not any(a < end and at < b for a, b in found):
            found.append((at, end))
    return found


def _forms(name: str) -> list[str]:
    if not has_chinese(name):
        return [name, given_name(name)]
    short = [form.format(name[0]) for form in ("小{}", "老{}", "{}总", "{}工", "{}老师", "{}经理")]
    return [name, *([name[1:]] if len(name) == 3 else []), *(short if len(name) < 4 else [])]


def _without_false_names(clause: Clause, labels: Collection[str | None]) -> Clause:
    """A note's label, a task's ID, a lone character or part of an address is no name."""
    if Part.OWNER not in clause.parts:
        return clause
    text = clause.line.text
    names = [
        (start, end)
        for start, end in clause.parts[Part.OWNER]
        if text[start:end] not in labels
        and not (end - start == 1 and has_chinese(text[start]))
        and not _BEFORE_A_DOMAIN.search(text[max(0, start - 2) : start])
    ]
    return _with_only_owners(clause, names)


def _without_objects(clause: Clause, people: People) -> Clause:
    """In "Email partner pantries", a word within the work is no owner. Nor is the work's title."""
    text, work = clause.line.text, clause.parts.get(Part.TASK, [])

    def is_an_object(start: int, end: int) -> bool:
        name = text[start:end]
        is_common = (
            not is_a_chinese_name(name) and len(name) < 3 if has_chinese(name) else name.islower()
        )
        is_after_work = any(a < start and not text[b:start].strip() for a, b in work)
        is_inside = is_common and is_after_work and work[-1][1] > end
        is_a_title = " " in name and text[end : end + 1] == ":" and stems(name) & stems(text[end:])
        return bool(is_inside or is_a_title) and not meanings(name, people.known)

    names = [span for span in clause.parts.get(Part.OWNER, []) if not is_an_object(*span)]
    return _with_only_owners(clause, names)


def _with_only_owners(clause: Clause, names: list[tuple[int, int]]) -> Clause:
    parts = clause.parts | {Part.OWNER: names}
    return replace(clause, parts={part: spans for part, spans in parts.items() if spans})


def _widened(clause: Clause, known: Sequence[str]) -> Clause:
    """Chinese has no spaces to show where a name ends, so part of a known name is all of it."""
    text = clause.line.text

    def whole(start: int, end: int) -> tuple[int, int]:
        given = (name[1:] for name in known if len(name) == 3 and has_chinese(name))
        for name in (*known, *given):
            at = text.find(name, max(0, end - len(name)), start + len(name))
            if at >= 0:
                return at, at + len(name)
        rest = _REST_OF_A_NAME.match(text, end)
        return start, rest.end() if rest else end

    names = {
        part: list(dict.fromkeys(whole(*span) for span in clause.parts[part]))
        for part in (Part.OWNER, Part.REQUESTER)
        if part in clause.parts
    }
    return replace(clause, parts=clause.parts | names) if names else clause


def _with_stated_owner(clause: Clause, people: People) -> Clause:
    """In minutes, an action is theirs whose name labels its line or stands apart from it."""
    if clause.act is not Act.ASSIGN or Part.OWNER in clause.parts or clause.line.speaker:
        return clause
    names = people.beside(clause.line.text) or _label(clause, people) or _subject(clause, people)
    return replace(clause, parts=clause.parts | {Part.OWNER: names}) if names else clause


def _label(clause: Clause, people: People) -> list[tuple[int, int]]:
    label = voice_of(clause.line)
    is_told_to = re.match(r"[^:]+:\W* to ", clause.line.text)
    if not label or not (label.words.startswith("@") or is_told_to or people.includes(label.words)):
        return []
    start = clause.line.text.index(label.words)
    end = start + len(label.words)
    return [(start, end)] if clause.start <= end + 4 else []


def _subject(clause: Clause, people: People) -> list[tuple[int, int]]:
    """Someone known before "to" or "will", or else the one person whom "she" can mean."""
    if (named := _NAMED_DOER.match(clause.text)) and people.includes(named[1]):
        return [(clause.start, clause.start + named.end(1))]
    lead_in = clause.line.text[clause.start : clause.parts.get(Part.TASK, [(0, 0)])[0][0]]
    before = clause.line.text[: clause.start + len(lead_in)]
    found = named_in(before, people.named) if _HE_OR_SHE.search(lead_in) else []
    return found if len(found) == 1 else []
