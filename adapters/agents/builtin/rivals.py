"""Tells apart the tasks that the model links to one remark. It scores each almost by itself."""

import re
from collections.abc import Iterable, Sequence

from adapters.agents.builtin.certainty import WORTH_ASKING, log_odds
from adapters.agents.builtin.remarks import Link
from adapters.agents.builtin.threads import Thread, has_other_numbers
from adapters.agents.builtin.windows import stems
from lifecycle.words import HAN, has_chinese

_CLEAR_LEAD = 3.0  # in log-odds
_UNIT = re.compile(rf"(?=([{HAN}]{{2}}|(?<![^\W_{HAN}])[^\W_{HAN}]+))")


def likeliest(
    words: str, links: Sequence[Link], in_view: Thread | None, person: str | None
) -> list[Link]:
    """Of those that fit alike, the ones with words of their own, in view, open, or the person's.

    "The deck is done" fits two decks. If nothing tells them apart, both are returned.
    """
    links = [link for link in links if link.chance > WORTH_ASKING]
    links = [link for link in links if not has_other_numbers(words, link.thread.text)] or links
    best = [n for n in links if log_odds(links[0].chance) - log_odds(n.chance) < _CLEAR_LEAD]

    def standing(link: Link) -> tuple[bool, ...]:
        thread = link.thread
        is_named, is_in_view = names(words, thread, (n.thread for n in best)), thread is in_view
        is_theirs, leads = thread.is_owned_by(person), link is links[0]
        return is_in_view and leads, is_named, is_in_view, not thread.is_closed, is_theirs

    highest = max(map(standing, best), default=None)
    return [link for link in best if standing(link) == highest]


def names(words: str, thread: Thread, beside: Iterable[Thread] = ()) -> bool:
    """Whether the words share one with the task that none of the others has."""
    theirs = (stems(other.text) for other in beside if other is not thread)
    return bool((stems(words) & stems(thread.text)).difference(*theirs))


def without_words_of(text: str, words: str, mark: str = " ") -> str:
    """With the mark in the place of each character of the words that the two share."""
    letters, shared = list(text), stems(words)
    for unit in _UNIT.finditer(text):
        if unit[1] in words if has_chinese(unit[1]) else stems(unit[1]) & shared:
            letters[slice(*unit.span(1))] = mark * len(unit[1])
    return "".join(letters)
