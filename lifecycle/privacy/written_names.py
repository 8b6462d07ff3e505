"""Finds each way in which one person's name is written: whole, in part, or in an address."""

import re
from collections.abc import Callable, Collection, Iterator

from lifecycle.deadlines.time_words import names_a_time
from lifecycle.privacy.secrets import REMOVED
from lifecycle.words import has_chinese

# Names that are also everyday words. Alone, one is a name only if it is written as one.
_ALSO_WORDS = frozenset(
    "art ash baker ball banks bar bear bell best bill bird bishop black block blue board bond book "
    "brand brown bush can card carter case cash chance chase chip church clay cliff cook cross "
    "dawn day dean drew early faith field fields fish ford forest fox frank free frost gates gene "
    "glass gold good grace grant gray green grey guy hall hand hardy hay head hill holder hope "
    "house hunt hunter iris jack job joy judge key king lamb land lane law lee link little long "
    "love low man mark marsh mason max miles miller min moon new north page park pat penny pierce "
    "ping pool porter post potter power price ray read reed rice rich rob rock rose ruby sales "
    "sharp short small smart snow son stone story street strong sue sun tan walker wall ward water "
    "wells west white will winter wise wood woods young".split()
)
_DOMAIN = r"(?:[\d.]*@[\w-]+(?:\.[\w-]+)+)?"
_DETERMINER = re.compile(r"(?i)\b(?:the|an?|our|my|your|their|its|each|every) $")
_ASKS = re.compile(r" (?:you|we|it|they|I|be|do|the|this|that)\b")
_STORED_VALUE = re.compile(r"[a-z_]+")  # a key or a kind in stored JSON


class WrittenNames:
    """`is_only_theirs` says whether a part of a name could be nobody else's."""

    def __init__(self, names: Collection[str], is_only_theirs: Callable[[str], bool]) -> None:
        self.found: dict[str, None] = {}  # each spelling that has been blanked
        self._names = set(names)
        parts = {part for name in names for part in _parts(name) if is_only_theirs(part)}
        # Every spelling holds one of these.
        self.words = {word for name in self._names | parts for word in name.split()}
        joined = [form for name in names for form in _joined(name)]
        longest_first = sorted(self._names | parts, key=len, reverse=True)
        spelt = (r"\s+".join(map(re.escape, name.split())) for name in longest_first)
        self._pattern = re.compile(
            rf"(?<![A-Za-z])(?:{'|'.join([*joined, *spelt])}){_DOMAIN}(?![A-Za-z])", re.IGNORECASE
        )

    def blanked(self, text: str) -> str:
        if _STORED_VALUE.fullmatch(text) and text not in self._names:
            return text
        return self._pattern.sub(self._blank, text)

    def _blank(self, match: re.Match[str]) -> str:
        word, text = match[0], match.string
        if word.isascii() and word.isalpha() and word != text:
            is_a_word = word.casefold() in _ALSO_WORDS
            if (is_a_word or word.islower()) and _DETERMINER.search(text[: match.start()][-7:]):
                return word
            if is_a_word and (word.islower() or _ASKS.match(text, match.end())):
                return word
        self.found[word] = None
        return REMOVED


def _parts(name: str) -> Iterator[str]:
    """Not a particle, a month or a weekday."""
    if has_chinese(name):
        yield from [name[-2:]] if len(name) > 2 else []
        return
    words = name.split()
    yield from (
        word
        for word in words
        if len(word) > 1 and not names_a_time(word) and (name.islower() or not word.islower())
        if len(word) > 2 or word == words[0]
    )


def _joined(name: str) -> Iterator[str]:
    """As in an address or a handle: ann.lee, leeann, and alee or annl before an @."""
    words = [re.escape(word) for word in name.split()]
    if len(words) > 1 and not has_chinese(name):
        given, family = words[0], words[-1]
        yield rf"{given}[._-]?{family}|{family}(?:[._-]?|, ){given}"
        if given[0].isalpha() and family[0].isalpha():
            yield rf"(?:{given[0]}[._-]?{family}|{given}[._-]?{family[0]})(?=\d*@)"
