"""Tells a sender what was withheld, and a keeper what is hidden."""

from collections.abc import Sequence

from adapters.presenters.phrases import Style
from lifecycle.messaging.reply import Button, Entry, Reply, Section
from lifecycle.privacy.putting_back import WithheldLine

_MOST_BUTTONS, _LONGEST_SHOWN = 15, 100


def withheld_section(style: Style, lines: Sequence[WithheldLine]) -> Section:
    """A terminal's output gets copied and logged, so it has the lines' numbers and no words."""
    say = style.say
    if not lines:
        return Section(None)
    if not style.in_chat:
        text = say(
            "Withheld as private, by line: {lines}. To put one back, add the file again with "
            "--put-back {first}",
            lines=_numbers(style, lines),
            first=min(lines, key=lambda line: line.is_small_talk).number,
        )
        return Section(None, [text], for_sender_only=True)
    likeliest = sorted(lines, key=lambda line: (line.is_small_talk, line.command is None))
    offered = {line: line.command for line in likeliest[:_MOST_BUTTONS] if line.command}
    parts: list[str | Entry] = [
        Entry(_shortened(line.words), buttons=(Button(say("Put back"), command),))
        for line, command in offered.items()
    ]
    if rest := [line for line in lines if line not in offered]:
        parts.append(
            say(
                "By line: {lines}. To put one back, send me that part by itself.",
                lines=_numbers(style, rest),
            )
        )
    return Section(say("Withheld as private, and not kept"), [*parts], for_sender_only=True)


def retellings_section(style: Style, refs: Sequence[str]) -> Section:
    say = style.say
    unhide = " ".join([say("unhide"), *refs])
    text = say(
        "Hidden, as it may repeat what I withheld: {refs}. To show it: {command}",
        refs=say.listed(refs),
        command=unhide,
    )
    return Section(None, [text] if refs else [], True, (Button(say("Undo"), unhide),))


def put_back_reply(style: Style, _: object) -> Reply:
    return Reply.saying(style.say("Put back."))


def hidden_reply(style: Style, refs: Sequence[str]) -> Reply:
    say = style.say
    text = say(
        "Hidden from all but keepers and the owner: {refs}. Messages already sent stay.",
        refs=say.listed(refs),
    )
    return Reply.saying(text, buttons=(Button(say("Undo"), " ".join([say("unhide"), *refs])),))


def unhidden_reply(style: Style, refs: Sequence[str]) -> Reply:
    return Reply.saying(style.say("No longer hidden: {refs}.", refs=style.say.listed(refs)))


def left_out_of_export(style: Style, count: int) -> Section:
    text = style.say.counted(
        count,
        "That file leaves out 1 hidden item. For all of them, ask for it here.",
        "That file leaves out {n} hidden items. For all of them, ask for it here.",
    )
    return Section(None, [text] if count else [], for_sender_only=True)


def _numbers(style: Style, lines: Sequence[WithheldLine]) -> str:
    return style.say.listed(str(line.number) for line in lines)


def _shortened(words: str) -> str:
    return words if len(words) <= _LONGEST_SHOWN else f"{words[:_LONGEST_SHOWN].rstrip()}…"
