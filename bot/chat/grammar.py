"""Reads a message as exact commands, by patterns that are made from the registry."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cache
from typing import get_args

from bot.chat.meeting_answers import is_numbered_answer
from bot.commands.arguments import ID
from bot.commands.registry import Call, Command, Parameter, call, every_command
from lifecycle.messaging.instruction import Instruction

_LONGEST, _MOST_LINES = 1000, 30
_GAP = r"[\s:：]*"  # Chinese puts no space after a command's word
_PART = re.compile(r"<(\w+)>| ")
_NARROW = {code: code - 0xFEE0 for code in map(ord, "＃＝＠－＿／＋")} | {0x3000: 0x20}
_NARROW |= {code: code - 0xFEE0 for code in range(0xFF10, 0xFF5B) if chr(code).isalnum()}
_TRACKER = re.compile(r"#(\d{1,9})\s+(.*)", re.DOTALL)
_COURTESY = re.compile(
    r"(?i)(?:/?commitments-tracker|please|pls|(?:can|could) you|请|麻烦|帮我|给我"
    r"|(?:show|give|send)(?: me)?\b|prepare|get\b|what(?:['’]s| is| are)"
    r"|(?:my|the|our|today['’]s)\b"
    r"|查看|看看|看一?下|发一?下|生成|准备|我的|今天的?)[\s,，]*"
)
_QUESTION = re.compile(r"[?？]|吗\W*$")
_REQUEST = re.compile(r"(?i)(?:can|could) you\b")
_ENDING = re.compile(r"(?i)(?:[\s,，.。!！?？]|\bplease|\bthanks|谢谢|吧)+$")


@dataclass(frozen=True)
class Parsed:
    text: str  # less the tracker's number
    tracker_id: int | None = None
    calls: list[Call] = field(default_factory=list)  # none: it is for the agent to read
    incomplete: Command | None = None  # it names this command, and lacks its arguments


def parse(text: str, *, is_addressed: bool = True) -> Parsed:
    """Several lines are commands only if each of them is one."""
    text = text.strip()
    typed, tracker_id = text.translate(_NARROW), None
    if chosen := _TRACKER.fullmatch(typed):
        tracker_id, typed = int(chosen[1]), chosen[2]
    rest, lines = text[len(text) - len(typed) :], [*filter(str.strip, typed.splitlines())]
    if 0 < len(lines) <= _MOST_LINES and all(len(line) <= _LONGEST for line in lines):
        calls = [found for line in lines if (found := _call_in(line, is_addressed))]
        if len(calls) == len(lines):
            return Parsed(rest, calls[0].arguments.get("tracker") or tracker_id, calls)
        if named := next((one for one, bare in _bare_names() if bare.fullmatch(typed)), None):
            return Parsed(rest, tracker_id, incomplete=named)
    is_for_the_bot = is_numbered_answer(rest) or Instruction.of(rest).text != rest
    return Parsed(rest, tracker_id) if is_for_the_bot else Parsed(text)


def _call_in(line: str, is_addressed: bool) -> Call | None:
    """ "C-1 done?" changes nothing. Nor does "can you take C-2?", unless it is said to the bot."""
    found = next(filter(None, map(_best_match, _without_courtesies(line, is_addressed))), None)
    is_question = _QUESTION.search(line) and not (is_addressed and _REQUEST.match(line))
    if found and is_question and found.changes and "text" not in found.arguments:
        if found.refs:
            return call("show", ref=found.refs[0])
        return None if any(found.arguments.values()) or "refs" in found.arguments else found
    return found


def _without_courtesies(line: str, is_addressed: bool) -> Iterator[str]:
    """As it was typed, and then with each courtesy before it taken away."""
    typed = _ENDING.sub("", " ".join(line.split())) or line
    while typed:
        yield typed
        courtesy = _COURTESY.match(typed) if is_addressed else None
        typed = typed[courtesy.end() :] if courtesy else ""


def _best_match(typed: str) -> Call | None:
    """Of several readings, the one that leaves the least as free text. So order plays no part."""
    matches = [(one, found) for one, form in _forms() if (found := form.fullmatch(typed))]
    if not matches:
        return None

    def free_text(command: Command, match: re.Match[str]) -> int:
        given = match.groupdict()
        return sum(
            len(given.get(p.name) or "") for p in command.parameters if not p.argument.choices
        )

    command, match = min(matches, key=lambda pair: free_text(*pair))
    return Call(command, _arguments(command, match))


def _arguments(command: Command, match: re.Match[str]) -> dict[str, object]:
    given = match.groupdict()
    fields = re.split(f"(?i)({_label(command)})", given["fields"]) if given.get("fields") else [""]
    for label, value in zip(fields[1::2], fields[2::2], strict=True):
        for one in (one for one in command.parameters if one.argument.labels):
            if re.search(rf"(?i)(?:{one.argument.labels}){_GAP}$", label):
                given[one.name] = value
    return {
        one.name: _value(one, (given.get(one.name) or "").strip())
        for one in command.parameters
        if given.get(one.name) or one.argument.is_implied
    }


def _value(parameter: Parameter, words: str) -> object:
    argument = parameter.argument
    for value, pattern in argument.choices.items():
        if re.fullmatch(pattern, words, re.IGNORECASE):
            return value
    if argument.split:
        return argument.split(words)
    return int(words) if int in (parameter.kind, *get_args(parameter.kind)) else words


@cache
def _forms() -> list[tuple[Command, re.Pattern[str]]]:
    return [(one, _compiled(one, form)) for one in every_command() for form in one.forms]


@cache
def _bare_names() -> list[tuple[Command, re.Pattern[str]]]:
    commands = (one for one in every_command() if one.forms and one.topic)
    return [(one, re.compile(f"(?i){_verb(one, 1)}{_GAP}(?:{ID})?")) for one in commands]


def _compiled(command: Command, form: str) -> re.Pattern[str]:
    typed = {p.name: p for p in command.parameters if p.argument.pattern and not p.argument.labels}
    if form == "<usual>":
        form = " ".join(
            ["<verb>", *(f"<{n}>{'' if p.is_required else '?'}" for n, p in typed.items())]
        )

    def part(found: re.Match[str]) -> str:
        if not (name := found[1]):
            return _GAP
        if name in ("verb", "label"):
            return _verb(command) if name == "verb" else _label(command)
        argument = typed[name].argument
        return f"(?P<{name}>{'|'.join(argument.choices.values()) or argument.pattern})"

    has_labels = any(one.argument.labels for one in command.parameters)
    fields = f"(?P<fields>{_label(command)}.+)?" if has_labels else ""
    return re.compile(_PART.sub(part, form) + fields, re.IGNORECASE)


def _verb(command: Command, most: int | None = None) -> str:
    """With `most`, only the first names in each language."""
    english = [name for name in command.names if name.isascii()][:most]
    chinese = [name for name in command.names if not name.isascii()][:most]
    spelt = ("[ -]".join(map(re.escape, re.split("[ -]", name))) + "(?![a-z])" for name in english)
    return f"(?:{'|'.join([*spelt, *chinese])})"


def _label(command: Command) -> str:
    labels = "|".join(one.argument.labels for one in command.parameters if one.argument.labels)
    return rf"\s*(?:[;；]|--|—)\s*(?:{labels})(?![a-z]){_GAP}"
