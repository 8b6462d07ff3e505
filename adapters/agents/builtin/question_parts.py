"""Settles which words of a question say whose, for whom, when and about what.

The model marks each part by itself, so its marks may overlap, or fall a character short. Known
names, the sender and periods are found whole first, and the model says only which part each is.
"""

import re
from collections.abc import Iterator, Sequence

from adapters.agents.builtin.labels import Part
from adapters.agents.builtin.message import Message
from adapters.agents.builtin.owners import named_in
from lifecycle.queries.periods import periods_in

Stretch = tuple[int, int]
Reading = tuple[float, Part, Stretch]  # with its log-odds

_WHO, _WHEN = (Part.OWNER, Part.REQUESTER), (Part.TIME, Part.AGREED)
_ME = re.compile(r"(?i)(?<![a-z])(?:i|me|my|mine)(?![a-z])|我(?![们們])")
# The least log-odds at which words of each kind count. They were set on held-out questions.
_A_NAME, _A_PERIOD, _THE_SENDER, _SECOND_CHOICE = -6.0, -5.0, -2.0, -2.5
_SHORT = 3  # characters


def parts_of_question(message: Message) -> dict[Part, str]:
    text = message.line.text
    chosen: dict[Part, Stretch] = {}
    for readings in (_known_words(message), _other_words(message)):
        for _, part, stretch in sorted(readings, reverse=True):
            if part not in chosen and not any(_overlap(stretch, one) for one in chosen.values()):
                chosen[part] = stretch
    if len(chosen) > 1 and Part.TOPIC in chosen and _is_stray(message, chosen[Part.TOPIC]):
        del chosen[Part.TOPIC]
    words = {part: text[start:end] for part, (start, end) in chosen.items()}
    return {part: "me" if _ME.fullmatch(said) else said for part, said in words.items()}


def _known_words(message: Message) -> Iterator[Reading]:
    for stretch in named_in(message.line.text, message.people):
        yield from _readings(message, stretch, _WHO, _A_NAME)
    for stretch in periods_in(message.line.text):
        yield from _readings(message, _with_marked(message, stretch, _WHEN), _WHEN, _A_PERIOD)


def _other_words(message: Message) -> Iterator[Reading]:
    """The sender, who is only one of the parts, and whatever else the model marked."""
    remark, text = message.remark, message.line.text
    pronouns = [found.span() for found in _ME.finditer(text)]
    if pronouns:
        likeliest = max(pronouns, key=lambda one: max(remark.odds(part, *one) for part in _WHO))
        yield from _readings(message, likeliest, _WHO, _THE_SENDER)
    for part in (*_WHO, *_WHEN, Part.TOPIC):
        for start, end in remark.clause.parts.get(part, []):
            is_the_sender = _ME.search(text, start, end) and (part in _WHO or end - start < _SHORT)
            if end - start > 1 and not is_the_sender:
                yield remark.odds(part, start, end), part, (start, end)


def _readings(
    message: Message, stretch: Stretch, parts: Sequence[Part], least: float
) -> Iterator[Reading]:
    second, first = sorted((message.remark.odds(part, *stretch), part) for part in parts)
    if first[0] > least and message.remark.odds(Part.TOPIC, *stretch) < max(0, first[0]):
        yield *first, stretch
        yield from [(*second, stretch)] if second[0] > _SECOND_CHOICE else []


def _with_marked(message: Message, stretch: Stretch, parts: Sequence[Part]) -> Stretch:
    marked = (one for part in parts for one in message.remark.clause.parts.get(part, []))
    starts, ends = zip(stretch, *(one for one in marked if _overlap(one, stretch)), strict=True)
    return min(starts), max(ends)


def _is_stray(message: Message, topic: Stretch) -> bool:
    """A plain word that no task has, such as "btw", would hide the whole answer."""
    words = message.line.text[slice(*topic)]
    return words.islower() and not message.meeting.threads.sharing(words)


def _overlap(one: Stretch, other: Stretch) -> bool:
    return one[0] < other[1] and other[0] < one[1]
