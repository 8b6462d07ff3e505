"""Finds the names that a layout puts beside, below or above an entry of an action list."""

import re
from collections.abc import Sequence

from adapters.readers.action_lists import whose_list
from adapters.readers.fields import (
    Field,
    field_named,
    labelled_values,
    leading_label,
    next_step,
    split_names,
)
from adapters.readers.known_people import KnownPeople
from lifecycle.domain.names import can_be_a_name, looks_like_a_name
from lifecycle.source import Line, Purpose, Shape, Words
from lifecycle.words import HAN

_NAMES = r"(?P<names>[^()\[\]{}（）【】:：]{1,80}?)"
# Places where nothing but an owner stands.
_MARKED = [
    re.compile(
        r"^(?P<names>(?:@[\w.'-]++(?: [A-Z][\w.'-]*+)*?"
        r"(?=[:：,]| [\w&@])(?! [A-Z])[ ,]*(?:and |& )?)++)(?:[:：]|to |will )?"
    ),
    re.compile(r"(?<=[.。;；])\s*(?P<names>(?:@[^@.。,，]{1,40}[,，、]? ?)+)$"),
    re.compile(
        rf"(?<=[{HAN}])(?<![给与和跟向找])(?<!同步|通知|抄送|联系|对接|提醒) ?"
        rf"(?P<names>(?:@[{HAN}]{{2,4}}[ ,，、]*)+)$"
    ),
    re.compile(rf"[{{｛](?P<names>[{HAN},，、 ]{{2,40}})[}}｝]\W*$"),
]
_NICKS = re.compile(  # as MeetBot and the W3C minute an action
    r"^(?!(?i:needs?|all|we|talk|reply|write|try|remember|move|add|go|switch)\b)"
    r"(?P<names>[\w|^`-]+(?:(?:, | and | & )[\w|^`-]+)*)(?: to| will|:) "
)
_LINKED = re.compile(
    r"^(?P<names>(?:\[\[[^\[\]|/]{1,40}\]\](?:,| and| &)? ?)+)(?:[:：]|to |will )?"
)
# Places where a topic, a customer or a verb may stand as well.
_LABEL = re.compile(rf"^[*_]*{_NAMES}(?: ?[(（][^()]{{1,40}}[)）])?[*_]*(?:[:：]| [-–—] )[*_]*")
_SUBJECT = re.compile(r"^[*_]*(?P<names>[A-Z][^:,.]{1,50}?)[*_]* (?:to|will) ")
_CLOSING = re.compile(rf"(?<!\])[(\[（【{{]{_NAMES}[)\]）】}}][\s*_.。]*$")
_AFTER_THE_STOP = re.compile(r"(?<=。)\s*(?P<names>[^。，！？：:\s][^。，！？：:]{1,19})$")
_UNMARKED = [
    _LABEL,
    _SUBJECT,
    re.compile(rf"^[*_]*\\?[(\[（【]{_NAMES}\\?[)\]）】](?!\()[*_:：]*"),
    _CLOSING,
    re.compile(r"(?:\s[-–—]+>?|-->?|——|→)\s*(?P<names>[^-–—:：]{1,80}?)[\s.。*]*$"),
    _AFTER_THE_STOP,
]
_A_SENTENCE = re.compile("负责[^人]|完成|尽快|需要|即可|确认|进行|[前内了]$|^[请待已需并]")


class Owners:
    def __init__(self, people: KnownPeople, tasks: Sequence[str]) -> None:
        """`tasks` are all the entries, which show where this text puts its owners."""
        self._people = people
        self._places = [
            place
            for place in _UNMARKED
            if people.fill([found["names"] for text in tasks if (found := place.search(text))])
        ]
        are_titled = all(leading_label(text) or text.startswith("**") for text in tasks)
        if are_titled and all(map(_CLOSING.search, tasks)):  # as Teams and Granola write them
            self._places.append(_CLOSING)

    def beside(self, line: Line, task: str) -> tuple[tuple[Words, ...], str]:
        """The owners in the entry's own words, and the rest of those words."""
        if step := next_step(task):
            return names_in(line, task[slice(*step[0])] if step[0] else ""), task[step[1] :]
        is_minuted = line.marker == "#action" or line.text.startswith("ACTION:")
        marked = [*_MARKED, _NICKS] if is_minuted else _MARKED
        for place in (*marked, _LINKED, *self._places):
            found = place.search(task)
            if found and (place in marked or self._holds_people(place, found["names"])):
                rest = task[found.end() :] if found.start() == 0 else task[: found.start()]
                title = leading_label(rest) if place is _CLOSING else None
                is_titled = title and title[0].istitle()
                return names_in(line, found["names"]), rest[
                    title[1] if title and is_titled else 0 :
                ]
        return (), task

    def below(self, details: Sequence[Line]) -> tuple[Words, ...]:
        """腾讯会议 ends an entry's description with its owner, under any nickname."""
        for line in details[:1]:
            if line.shape is Shape.TEXT and (found := _AFTER_THE_STOP.search(line.text)):
                return names_in(line, found["names"])
            if self._people.has(line.text):
                return names_in(line, line.text)
        return ()

    def above(self, titles: Sequence[Line]) -> tuple[Words, ...]:
        for title in reversed(titles):
            for field, start, end in labelled_values(title.text):
                if field is Field.OWNER:
                    return names_in(title, title.text[start:end])
            words = whose_list(title) or title.text
            may_be_a_topic = (
                title.stated.purpose is not Purpose.LABEL or f"for {words}" in title.text
            )
            if self._people.has(words, in_a_list=not may_be_a_topic):
                return names_in(title, words)
        return ()

    def _holds_people(self, place: re.Pattern[str], words: str) -> bool:
        may_be_a_verb = place is _SUBJECT and " " not in words  # "Reply to the council"
        return self._people.has(words) if may_be_a_verb else self._people.may_be(words)


def names_in(line: Line, text: str) -> tuple[Words, ...]:
    names = (name.strip("`_:：\\ ") for name in split_names(text))
    return tuple(
        Words(line.number, name) for name in names if name in line.text and _is_a_name(name)
    )


def _is_a_name(words: str) -> bool:
    is_short = len(words) <= 20 or looks_like_a_name(words)
    return (
        is_short and can_be_a_name(words) and not (_A_SENTENCE.search(words) or field_named(words))
    )
