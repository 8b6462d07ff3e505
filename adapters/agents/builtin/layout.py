"""Weighs the model's reading of minutes against what their layout states."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import reduce
from itertools import groupby, takewhile

from adapters.agents.builtin.clauses import Clause
from adapters.agents.builtin.labels import RAISES_WORK, Act, Part
from adapters.agents.builtin.people import People
from adapters.agents.builtin.reading import names_in
from adapters.agents.builtin.to_do import as_to_do, shortened
from adapters.agents.builtin.withholding import may_be_withheld
from adapters.readers.action_lists import is_a_title
from adapters.readers.fields import Field, field_named, labelled_values, leading_label, split_names
from adapters.readers.turns import is_plainly_a_name
from lifecycle.agent.decision import Cite
from lifecycle.domain.names import can_be_a_name
from lifecycle.source import CheckMark, Line, Purpose, Shape, Words, outline
from lifecycle.words import terms

_LIST_WEIGHT = 8  # how far an action list, or an agenda, shifts the odds that its words give
_AROUND, _WORK_IN_A_LIST = 3, 0.3  # entries on each side, and their least mean chance of being work
_CLOSED = {CheckMark.DONE: Act.DONE, CheckMark.CANCELLED: Act.WITHDRAW}
_LONGEST_TOPIC = 60  # characters
_PERHAPS = 0.3
_OWNED_WORK = {Part.OWNER, Part.TASK}
_NUMBERED = re.compile(r"\d[.、)] ?([^\d<][^<]*?)(?=<br|$)")
_NO_WORK = (Purpose.TOOL, Purpose.LABEL)
_NUMERALS = " 0123456789一二三四五六七八九十"
_UNDECIDED = (Act.OTHER, Act.DETAIL, Act.IDEA, Act.DECISION, Act.NEED, Act.DEPEND, Act.JOINT)
_PART_OF = {
    Field.TASK: Part.TASK,
    Field.OWNER: Part.OWNER,
    Field.DUE: Part.TIME,
    Field.DATE: Part.TIME,
}


def with_layout(lines: Sequence[Line], clauses: Sequence[Clause], people: People) -> list[Clause]:
    above = {line: [lines[at] for at in up] for line, up in zip(lines, outline(lines), strict=True)}
    by_line = {line: list(own) for line, own in groupby(clauses, key=lambda clause: clause.line)}
    remarks = _remarks_in_lists(by_line)
    result: list[Clause] = []
    opening = 0  # the line above the latest run of entries
    for line, read in by_line.items():
        purpose = None if line in remarks else line.stated.purpose
        opening = opening if purpose in (Purpose.ACTION, Purpose.DETAIL) else line.number
        own = _under([by_line[up] for up in above[line] if up in by_line], read, people)
        is_a_name_above = is_a_title(line) and people.alone_in(line.text)
        if purpose is Purpose.ACTION and (signed := _as_a_signature(own)):
            _mark_action_before(result, line)
            result.append(signed)
        elif purpose is Purpose.ACTION:
            _add_with_fields(result, [replace(c, listed_under=opening) for c in _entry(own)])
        elif purpose in _NO_WORK or line.shape is Shape.TABLE_HEADER or is_a_name_above:
            result += [clause.as_act(Act.OTHER) for clause in own]
        elif line.speaker:
            result += own
        elif line.shape is Shape.HEADING and not any(Part.TIME in c.parts for c in own):
            result += [c.as_act(Act.OTHER) if c.act in RAISES_WORK else c for c in own]
        elif purpose is Purpose.AGENDA or field_named(line.text) or _is_an_agenda_point(line):
            result += [clause.favouring(Act.OTHER, _LIST_WEIGHT) for clause in own]
        elif line.shape is Shape.TABLE_ROW and any(c.act in RAISES_WORK for c in own):
            owned = [c for c in own if c.act in RAISES_WORK and c.parts.keys() >= _OWNED_WORK]
            result += own if owned[1:] else [_as_one(own)]
        else:
            _add_with_fields(result, list(map(_by_its_parts, own)))
    return result


def _remarks_in_lists(by_line: dict[Line, list[Clause]]) -> set[Line]:
    """A discussion may be headed Next steps too. Then few lines around read as work."""
    entries = [line for line in by_line if line.stated.purpose is Purpose.ACTION]
    chances = [max(1 - clause.chances[Act.OTHER] for clause in by_line[line]) for line in entries]
    return {
        line
        for at, line in enumerate(entries)
        if not (line.stated.check or line.stated.owners or line.stated.due)
        if len(near := chances[max(0, at - _AROUND) : at + _AROUND + 1]) > _AROUND
        if sum(near) < _WORK_IN_A_LIST * len(near)
    }


def _under(parents: Sequence[list[Clause]], own: list[Clause], people: People) -> list[Clause]:
    """A line's clauses with what the lines above it, outermost first, say of them."""
    line = own[0].line
    if line.speaker or not parents:
        return own
    owners = next(filter(None, (_owners_over(p, line, people) for p in reversed(parents))), ())
    return [
        replace(clause, owners_above=owners, topic="" if owners else _topic(clause, parents[-1]))
        for clause in own
    ]


def _topic(clause: Clause, parent: Sequence[Clause]) -> str:
    """The bullet above a bare verb says what it is about."""
    is_bare = clause.act is Act.ASSIGN and len(terms(" ".join(clause.words(Part.TASK)))) == 1
    above = parent[0].line
    if not is_bare or clause.line.depth <= above.depth or any(map(may_be_withheld, parent)):
        return ""
    return shortened(as_to_do(above.text), _LONGEST_TOPIC)


def _owners_over(parent: Sequence[Clause], line: Line, people: People) -> tuple[Cite, ...]:
    """A line above names the owners: alone, in a field, or as in "Bo and Cy will:"."""
    above, last = parent[-1].line, parent[-1]
    if names := people.heading(above, line):
        return tuple(Cite(line=above.number, words=name) for name in names)
    leads_in = last.chances[Act.DETAIL] > _PERHAPS and (
        is_a_title(above) or line.depth > above.depth
    )
    return tuple(names_in(last, Part.OWNER)) if leads_in else ()


def _entry(clauses: list[Clause]) -> list[Clause]:
    """An entry of an action list is work unless the model is sure that it is something else."""
    line = clauses[0].line
    if line.stated.check in _CLOSED:
        return [_with_stated_parts(_as_one(clauses)).as_act(_CLOSED[line.stated.check])]
    weighed = [clause.favouring(Act.ASSIGN, _LIST_WEIGHT) for clause in clauses]
    working = [at for at, c in enumerate(weighed) if c.act in RAISES_WORK and Part.TASK in c.parts]
    is_row, is_delicate = line.shape is Shape.TABLE_ROW, any(map(may_be_withheld, clauses))
    if is_row or not (working or is_delicate):
        whole = _as_work(_with_stated_parts(_as_one(weighed)))
        return _each_in_the_cell(whole) if is_row and not is_delicate else [whole]
    for at in working[:1]:
        is_alone = not any({Part.OWNER, Part.TIME} & weighed[i].parts.keys() for i in working[1:])
        clauses[at] = _as_work(_with_stated_parts(weighed[at]) if is_alone else weighed[at])
    return clauses


def _as_a_signature(clauses: list[Clause]) -> Clause | None:
    """Formal minutes close a paragraph with "ACTION: Name", and nothing else in the line."""
    whole, stated = _as_one(clauses), clauses[0].line.stated
    names = stated.task.text if stated.task and not stated.owners else ""
    is_named = Part.OWNER in whole.parts and Part.TASK not in whole.parts
    if (
        not is_named
        or whole.line.marker
        or not names
        or not all(map(is_plainly_a_name, split_names(names)))
    ):
        return None
    start = whole.line.text.index(names)
    return replace(whole, parts={Part.OWNER: [(start, start + len(names))]}).as_act(Act.DETAIL)


def _each_in_the_cell(row: Clause) -> list[Clause]:
    """A numbered list in a row's task cell is several pieces of work for the row's owners."""
    cell = row.parts.get(Part.TASK, [(0, 0)])[0]
    spans = [found.span(1) for found in _NUMBERED.finditer(row.line.text, *cell)]
    if row.act is not Act.ASSIGN or len(spans) < 2:
        return [row]
    return [replace(row, start=a, end=b, parts=row.parts | {Part.TASK: [(a, b)]}) for a, b in spans]


def _as_work(clause: Clause) -> Clause:
    """The more the layout states of an entry, the less its wording matters."""
    stated = clause.line.stated
    overruled = {Act.ASSIGN, Act.ASK, Act.NEED}
    overruled |= {Act.OTHER} if len(terms(clause.text)) > 2 else set()
    overruled |= set(_UNDECIDED) if stated.check or stated.owners or stated.due else set()
    overruled |= {Act.PROGRESS} if stated.check else set()
    return clause.as_act(Act.ASSIGN) if clause.act in overruled else clause


def _with_stated_parts(clause: Clause) -> Clause:
    line, stated = clause.line, clause.line.stated

    def spans(*given: Words | None) -> list[tuple[int, int]]:
        own = (words.text for words in given if words and words.line == line.number)
        return [(at, at + len(text)) for text in own if (at := line.text.find(text)) >= 0]

    parts = {Part.OWNER: spans(*stated.owners), Part.TIME: spans(stated.due)}
    if Part.TASK not in clause.parts or line.shape is Shape.TABLE_ROW:
        parts[Part.TASK] = spans(stated.task)
    above = [
        Cite(line=name.line, words=name.text) for name in stated.owners if name.line != line.number
    ]
    parts = clause.parts | {part: found for part, found in parts.items() if found}
    if above and parts.get(Part.OWNER, [(0, 0)])[0] > parts.get(Part.TASK, [(0, 0)])[0]:
        del parts[Part.OWNER]  # under someone's name, a name within the work is not its owner
    return replace(clause, parts=parts, owners_above=tuple(above) or clause.owners_above)


def _as_one(clauses: Sequence[Clause]) -> Clause:
    whole = reduce(Clause.followed_by, clauses)
    return replace(whole, chances=min(clauses, key=lambda c: c.chances[Act.OTHER]).chances)


def _is_an_agenda_point(line: Line) -> bool:
    label = leading_label(line.text)
    return label is not None and field_named(label[0].rstrip(_NUMERALS)) is Field.AGENDA


def _by_its_parts(clause: Clause) -> Clause:
    """Where the model marks both an owner and their work, it has half seen an action."""
    is_whole = clause.act is Act.OTHER and clause.parts.keys() >= _OWNED_WORK
    return clause.favouring(Act.ASSIGN, _LIST_WEIGHT) if is_whole else clause


def _add_with_fields(result: list[Clause], clauses: list[Clause]) -> None:
    """Adds a line's clauses. A field gives its value exactly; an owner field marks an action."""
    line = clauses[0].line
    fields = [(_PART_OF[field], start, end) for field, start, end in labelled_values(line.text)]
    for clause in clauses:
        own = [field for field in fields if clause.start < field[1] <= clause.end + 1]
        parts = {part: list(_values(line, part, start, end)) for part, start, end in own}
        clause = replace(clause, parts=clause.parts | parts)
        if own and clause.act in (*_UNDECIDED, Act.ASSIGN):
            is_only_fields = sum(map(str.isalnum, line.text[clause.start : own[0][1]])) <= 8
            if is_only_fields:
                clause = clause.as_act(Act.DETAIL)
            if Part.OWNER in parts and is_only_fields:
                _mark_action_before(result, line)
            elif Part.OWNER in parts:
                clause = clause.as_act(Act.ASSIGN)
        result.append(clause)


def _mark_action_before(result: list[Clause], line: Line) -> None:
    if not result or line.number - result[-1].line.number > 2:
        return
    same_line = [i for i in range(len(result))[-6:] if result[i].line is result[-1].line]
    same_line = list(
        takewhile(lambda i: result[i].act in (*_UNDECIDED, Act.ASSIGN), same_line[::-1])
    )
    if same_line:
        best = max(same_line, key=lambda index: result[index].chances[Act.ASSIGN])
        if result[best].act is not Act.DETAIL and not field_named(result[best].text):
            result[best] = result[best].as_act(Act.ASSIGN)


def _values(line: Line, part: Part, start: int, end: int) -> Iterator[tuple[int, int]]:
    text = line.text[start:end]
    if part is Part.OWNER:
        for name in filter(can_be_a_name, split_names(text)):
            if name in text:
                yield start + text.index(name), start + text.index(name) + len(name)
    elif any(char.isalnum() for char in text):
        yield start, end
