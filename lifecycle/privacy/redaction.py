"""Turns an agent's flags into the spans that are withheld, and blanks them."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace

from lifecycle.agent.decision import Flag, FlagKind
from lifecycle.privacy.secrets import REMOVED
from lifecycle.quotes import Span, occurrences
from lifecycle.source import Line
from lifecycle.words import has_chinese, terms

TITLE_LINE = 0
# What its sender may put back. A secret or an instruction never is.
PRIVATE_KINDS = ("private_commitment", "private_item", "private_detail", "personal", "confidential")
_TELLING = 3  # terms, for confidential words to be withheld wherever they are repeated


@dataclass(frozen=True)
class Withheld:
    kind: FlagKind
    span: Span


def find_withheld(
    lines: Sequence[Line], flags: Iterable[Flag]
) -> tuple[list[Withheld], list[Flag]]:
    """The spans to withhold, and the flags that misquote.

    Doubt withholds more: words flagged on the wrong line go wherever they are, and a flag whose
    words are nowhere, or name nothing, takes its whole line. A secret, or a confidential
    phrase, goes from every line that repeats it.
    """
    by_number = {line.number: line for line in lines}
    withheld: list[Withheld] = []
    misquoted = []
    for flag in flags:
        line = by_number.get(flag.quote.line)
        spans = list(occurrences(line, flag.quote.words)) if line else []
        is_telling = flag.kind == "confidential" and len(terms(flag.quote.words)) >= _TELLING
        if not spans or is_telling or flag.kind == "secret":
            spans = [span for other in lines for span in occurrences(other, flag.quote.words)]
        if not spans:
            misquoted.append(flag)
            spans = [Span(line, 0, len(line.text))] if line else []
        if flag.kind in PRIVATE_KINDS:
            if flag.kind != "personal" and _names_nothing(flag.quote.words):
                spans = [Span(span.line, 0, len(span.line.text)) for span in spans]
            spans = [span for span in spans if not span.line.is_put_back]
        withheld += (Withheld(flag.kind, span) for span in spans)
    return list(dict.fromkeys(withheld)), misquoted


def _names_nothing(words: str) -> bool:
    """Such as "we're". The private matter must then be in the words around it."""
    return not terms(words) and not has_chinese(words) and words != REMOVED


def blanked(span: Span, withheld: Iterable[Withheld]) -> str:
    """The span's words, with "[removed]" for each part that is withheld."""
    text, position = "", span.start
    for start, end in sorted((w.span.start, w.span.end) for w in withheld if w.span.overlaps(span)):
        if start > position or not text:
            text += span.line.text[position:start] + REMOVED
        position = max(position, end)
    return text + span.line.text[position : span.end]


def blanked_lines(lines: Iterable[Line], withheld: Sequence[Withheld]) -> list[Line]:
    """A label with nothing left under it goes too: it may be the subject, not a speaker."""
    touched: dict[int, list[Withheld]] = {}
    for one in withheld:
        touched.setdefault(one.span.line.number, []).append(one)
    kept = [
        replace(line, text=blanked(Span(line, 0, len(line.text)), touched[line.number]))
        if line.number in touched
        else line
        for line in lines
    ]
    heard = {line.speaker for line in kept if re.search(r"\w", line.text.replace(REMOVED, ""))}
    return [line if line.speaker in heard else replace(line, speaker=None) for line in kept]
