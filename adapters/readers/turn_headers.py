"""Decides which lines that fit a layout really open a turn, and whether enough of them do."""

import re
from collections import Counter
from dataclasses import dataclass, replace

from adapters.readers.fields import field_named, leading_label
from adapters.readers.speech import seconds_in
from adapters.readers.transcript_layouts import TranscriptLayout
from adapters.readers.turns import is_plainly_a_name, is_talk, looks_like_name
from lifecycle.deadlines import find_date
from lifecycle.domain.names import is_unnamed

_LEADS_TO_A_TIME = re.compile(
    r"(?i)(?:^|\s)(?:at|by|to|from|until|till|before|after|around|about|is|say|it's|due|today"
    r"|tomorrow|(?:mon|tues|wednes|thurs|fri|satur|sun)day|start(?:s|ed)?|end(?:s|ed)?)$"
    r"|(?:[在到至是]|[上中下]午|[早晚]上|[今明后][天晚早]|(?:周|星期)[一二三四五六日天])$"
)
_SENTENCE = re.compile(
    r"(?<!\b[A-Z])(?<!\b[JS]r)(?<!Ph\.D)\.$|[?!,，。？！]$|^(?:[-*•#|>]|\+ |\d+[.)] )"
)
_DIRECT = re.compile(r"(?i)[(（][^()]*(?:dire[ck]t|dirett|priv|prywat|личн|私|直接)[^()]*[)）]\s*$")
_OPENING = 300  # characters of a turn in which to look for talk
_ESTABLISHED = 4  # turns of returning speakers, after which an odd name is believed
_LEAST_SHARE = 0.6  # of the lines that fit, how many must hold a name


@dataclass(frozen=True)
class TurnHeader:
    name: str | None
    start: int
    end: int
    stop: int  # where its turn ends
    seconds: int | None = None  # since the start; None for a time of day, which may wrap around
    date: str | None = None
    is_set_apart: bool = False  # more than a space lies between the name and the time
    is_direct: bool = False  # a chat message to one person


def headers_in(text: str, layout: TranscriptLayout) -> list[TurnHeader]:
    """Nothing, unless the text is in this layout."""
    beginning = re.search(layout.begins, text)
    if not beginning:
        return []
    fitting = [_header(match) for match in layout.headers(text)]
    if 2 * sum(header.seconds is None for header in fitting) > len(fitting):
        # Slack puts a bare time between two messages of one sender, below words that are no name.
        fitting = [header for header in fitting if header.seconds is None or not header.name]
    if layout.begins:
        voices = {header.name for header in fitting if header.start >= beginning.start()}
        fitting = [header for header in fitting if header.name in voices]
    named = fitting if layout.is_unmistakable else _holding_names(fitting)
    stops = [*(header.start for header in named[1:]), len(text)]
    headers = [replace(header, stop=stop) for header, stop in zip(named, stops, strict=False)]
    if layout.is_unmistakable:
        return headers
    if layout.begins:
        returns = len({header.name for header in headers}) < len(headers)
        return headers if returns or any(is_talk(text[h.end : h.stop]) for h in headers) else []
    is_usual = len(headers) >= _LEAST_SHARE * len(fitting) or len(fitting) < 4
    return headers if is_usual and _is_speech(text, [h for h in headers if h.name]) else []


def _header(match: re.Match[str]) -> TurnHeader:
    parts = match.groupdict()
    is_of_the_day = re.search(r"(?i)\d ?[ap]\.?m\b|[上下]午", match[0]) or parts.get("date")
    seconds = seconds_in(parts["time"]) if parts.get("time") and not is_of_the_day else None
    name = " ".join(parts["name"].split()) if parts["name"] else None
    is_set_apart = parts.get("gap") not in (None, "", " ")
    is_direct = bool(parts.get("to") and _DIRECT.search(parts["to"]))
    return TurnHeader(
        name, match.start(), match.end(), 0, seconds, parts.get("date"), is_set_apart, is_direct
    )


def _holding_names(fitting: list[TurnHeader]) -> list[TurnHeader]:
    uses = Counter(header.name for header in fitting)
    apart = Counter(header.name for header in fitting if header.is_set_apart)
    possible = {name for name in uses if name and (apart[name] > 2 or _could_be_a_name(name))}
    regulars = [
        h for h in fitting if h.name in possible and (uses[h.name] > 1 or is_unnamed(h.name))
    ]
    is_usually_apart = 2 * sum(header.is_set_apart for header in regulars) > len(regulars)
    kept: list[TurnHeader] = []
    for header, following in zip(fitting, [*fitting[1:], None], strict=False):
        if header.name is None:
            is_kept = _is_in_order(kept, header, following)
        elif header.name not in possible:
            is_kept = False
        elif uses[header.name] > 1 or is_unnamed(header.name) or header.is_set_apart:
            is_kept = True
        else:
            is_established = len(regulars) >= _ESTABLISHED and header.seconds is not None
            is_like_them = looks_like_name(header.name) or (is_established and not is_usually_apart)
            is_kept = is_like_them and _is_in_order(kept, header, following)
        if is_kept:
            kept.append(header)
    return kept


def _could_be_a_name(name: str) -> bool:
    if _SENTENCE.search(name) or _LEADS_TO_A_TIME.search(name) or field_named(name):
        return False
    is_date = re.search(r"\d{4}", name) and find_date(name, day_first=True)
    return not is_date and len(name.split()) <= 12 and any(map(str.isalnum, name))


def _is_in_order(kept: list[TurnHeader], header: TurnHeader, following: TurnHeader | None) -> bool:
    """A time that is merely spoken of does not fall between those of the turns around it."""
    before = (kept[-1].seconds or 0) if kept else 0
    if header.seconds is None:
        return True
    if following is None or following.seconds is None:
        return before <= header.seconds
    return following.seconds < before or before <= header.seconds <= following.seconds


def _is_speech(text: str, headers: list[TurnHeader]) -> bool:
    """An agenda has times and names of topics too, but its topics neither return nor say "I"."""
    said = [words for header in headers if (words := text[header.end : header.stop].strip())]
    labels = (leading_label(line) for words in said for line in words.split("\n")[:2])
    labelled = sum(bool(label and is_plainly_a_name(label[0])) for label in labels)
    if not said or 2 * len(said) < len(headers) or 2 * labelled >= len(said):
        return False
    names = [header.name or "" for header in headers]
    if any(map(is_unnamed, names)):
        return True
    talking = sum(is_talk(words.split("\n\n")[0][:_OPENING]) for words in said)
    returns = 3 * len(set(names)) <= 2 * len(names)
    counts_from_zero = headers[0].seconds is not None and headers[0].seconds < 60
    is_listed = 2 * sum(words[0] in "-*•" for words in said) > len(said)
    if len(headers) == 1:
        opens_the_text = _are_full(names) and not text[: headers[0].start].strip()
        return bool(talking) and (counts_from_zero or headers[0].is_set_apart or opens_the_text)
    return returns or (
        not is_listed and (2 * talking >= len(said) or (counts_from_zero and _are_full(names)))
    )


def _are_full(names: list[str]) -> bool:
    return all(is_plainly_a_name(name) and (" " in name or not name.isascii()) for name in names)
