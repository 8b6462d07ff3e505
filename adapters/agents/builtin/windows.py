"""Packs text into the windows that the model reads, in training and in use alike."""

import re
from bisect import bisect_right
from collections.abc import Container, Iterator, Sequence
from dataclasses import dataclass, field

from tokenizers import Tokenizer

from adapters.agents.builtin.labels import Role
from lifecycle.domain.names import tidy_name
from lifecycle.source import Line, outline
from lifecycle.words import HAN, fold, has_chinese, terms

START, PADDING, LINE_END = 0, 1, 2  # token IDs
WINDOW = 170  # tokens labelled in one pass
REMARK = 110  # tokens read of a remark
_TASK = 26  # tokens shown of a task
_LEAD_IN = 40  # tokens of the previous window shown again
_OUTLINE = 20  # tokens shown of each heading, parent bullet or table header
LONG_TALK, _CLOSING_SHARE = 100, 0.2  # turns, and the share of them at the end
_STEM = 5  # letters that "register" and "registration" must share
_WORD = re.compile(rf"[^\W_{HAN}]+")
_NOISE = re.compile(r"(?<=\])\([^()\s]*\)|https?://[!-~]+|</?[a-z]+ ?/?>|\*\*|\\")


@dataclass
class Tokens:
    """A meeting as one run of tokens. `offsets` place each token in its line's text."""

    ids: list[int] = field(default_factory=list)
    offsets: list[tuple[int, int]] = field(default_factory=list)
    starts: list[int] = field(default_factory=list)  # per line, with its speaker or marker
    texts: list[range] = field(default_factory=list)  # per line, its text alone


@dataclass(frozen=True)
class Window:
    """A text, and after it any tasks that it is read beside."""

    ids: list[int]
    roles: list[Role]
    sizes: list[int]  # of the text, and of each task
    covers: range  # the tokens that it labels, which are the last of the text
    lead_in: int = 0  # tokens before those, which the previous window labels

    @property
    def labelled(self) -> slice:
        return slice(self.sizes[0] - len(self.covers), self.sizes[0])

    @property
    def places(self) -> list[int]:
        """Each task counts from the start again, so that their order tells nothing."""
        return [at + bool(group) for group, size in enumerate(self.sizes) for at in range(size)]


@dataclass(frozen=True)
class Candidate:
    """A task as the model is shown it."""

    text: str
    owner: str | None = None
    is_in_view: bool = False  # the remark is in its thread, or the bot has just shown it


def tokenize(tokenizer: Tokenizer, lines: Sequence[Line]) -> Tokens:
    tokens = Tokens()
    for line in lines:
        opening = tokenizer.encode(_opening(line), add_special_tokens=False).ids
        text = _NOISE.sub(lambda noise: " " * len(noise[0]), line.text)
        encoded = tokenizer.encode(text, add_special_tokens=False)
        kept = [
            (token, (end - len(text[start:end].lstrip()), end))
            for token, (start, end) in zip(encoded.ids, encoded.offsets, strict=True)
            if text[start:end].strip() and tokenizer.id_to_token(token) != "▁"
        ]
        first = len(tokens.ids) + len(opening)
        tokens.starts.append(len(tokens.ids))
        tokens.texts.append(range(first, first + len(kept)))
        tokens.ids += [*opening, *(token for token, _ in kept), LINE_END]
        tokens.offsets += [(0, 0)] * len(opening) + [offset for _, offset in kept] + [(0, 0)]
    return tokens


def windows(tokens: Tokens, lines: Sequence[Line], size: int = WINDOW) -> Iterator[Window]:
    """Each token is labelled once, with what came just before it and the headings above it."""
    outlines = outline(lines)
    start = 0
    while start < len(tokens.ids):
        end = min(start + size, len(tokens.ids))
        line_start = tokens.starts[bisect_right(tokens.starts, end) - 1]
        if end < len(tokens.ids) and line_start > start + size // 3:
            end = line_start
        is_closing = _is_closing(lines, bisect_right(tokens.starts, end))
        role = Role.CLOSING if is_closing else Role.MEETING
        yield _window(tokens, outlines, range(start, end), min(start, _LEAD_IN), role)
        start = end


def lone_windows(tokens: Tokens, lines: Sequence[Line], chosen: Container[Line]) -> list[Window]:
    """Each chosen line with nothing but its headings."""
    outlines = outline(lines)
    return [
        _window(tokens, outlines, range(start, min(start + WINDOW, text.stop + 1)), 0, Role.MEETING)
        for line, first, text in zip(lines, tokens.starts, tokens.texts, strict=True)
        if line in chosen
        for start in range(first, text.stop, WINDOW)
    ]


def _window(
    tokens: Tokens, outlines: Sequence[list[int]], covers: range, lead_in: int, role: Role
) -> Window:
    ids, begins = [START], covers.start - lead_in
    for above in outlines[bisect_right(tokens.starts, covers.start) - 1][-2:]:
        if (first := tokens.starts[above]) < begins:
            ids += [*tokens.ids[first : tokens.texts[above].stop][:_OUTLINE], LINE_END]
    ids += tokens.ids[begins : covers.stop]
    return Window(ids, [role] * len(ids), [len(ids)], covers, lead_in)


def remark_window(
    tokenizer: Tokenizer, text: str, role: Role, tasks: Sequence[Candidate]
) -> tuple[Tokens, Window]:
    tokens = tokenize(tokenizer, [Line(0, text)])
    ids = [START, *tokens.ids[:REMARK]]
    if role is Role.MESSAGE and any(task.is_in_view for task in tasks):
        role = Role.REPLY
    roles, sizes, heard = [role] * len(ids), [len(ids)], (fold(text), stems(text))
    for task in tasks:
        shown = _shown(task)
        own = tokenize(tokenizer, [Line(0, shown)])
        plain, echoed = (Role.TASK, Role.TASK_ECHOED)
        if task.is_in_view:
            plain, echoed = (Role.IN_VIEW, Role.IN_VIEW_ECHOED)
        ids += own.ids[:_TASK]
        roles += (echoed if _is_echoed(shown, *at, *heard) else plain for at in own.offsets[:_TASK])
        sizes.append(len(own.ids[:_TASK]))
    return tokens, Window(ids, roles, sizes, range(sizes[0] - 1))


def stems(text: str) -> frozenset[str]:
    return frozenset(term[:_STEM] for term in terms(text))


def _shown(task: Candidate) -> str:
    text = task.text[:1].lower() + task.text[1:] if task.text[1:2].islower() else task.text
    name = tidy_name(task.owner or "").split(" ")[0]
    return f"{name}: {text}" if name else text


def _is_echoed(task: str, start: int, end: int, remark: str, heard: frozenset[str]) -> bool:
    if has_chinese(task[start:end]):
        return task[start:end] in remark
    word = next((w[0] for w in _WORD.finditer(task) if w.start() <= start < w.end() and end), "")
    return bool(stems(word) & heard)


def _is_closing(lines: Sequence[Line], index: int) -> bool:
    is_long_talk = len(lines) >= LONG_TALK and lines[index - 1].speaker is not None
    return is_long_talk and index > len(lines) * (1 - _CLOSING_SHARE)


def _opening(line: Line) -> str:
    indent = ">" if line.depth and line.marker else ""
    return " ".join(filter(None, [indent, line.marker, line.speaker and f"{line.speaker}:"]))
