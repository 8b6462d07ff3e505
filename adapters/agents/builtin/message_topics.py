"""Cuts a message where it turns from one task to another.

Read whole, a message seems to the model to say the same of every task in it.
"""

import re
from collections.abc import Iterator
from dataclasses import replace
from itertools import pairwise

from adapters.agents.builtin.certainty import LIKELY, WORTH_ASKING
from adapters.agents.builtin.clauses import Clause
from adapters.agents.builtin.labels import Intent, Role
from adapters.agents.builtin.message import Message
from adapters.agents.builtin.remarks import Link, read_beside
from adapters.agents.builtin.rivals import names, without_words_of
from adapters.agents.builtin.threads import Thread, named_by
from lifecycle.source import Line
from lifecycle.words import HAN

_BREAK = re.compile(rf"[,;，；。！？]|[.!?](?= )| (?=(?:and|but|then|\+) )|(?<=[{HAN}]) (?=\S)|$")
_NAME = "\0"  # stands for each character of the words that name a task
_LIST = re.compile(rf"{_NAME}[, ]*(?:and|\+) (?:the )?{_NAME}")
_LIST_OF_IDS = re.compile(rf"{_NAME}(?:[, ，]+|[, ]*(?:and|\+) ){_NAME}")
_MOST_TASKS = 6
_AS_SPEECH = 0.65  # of the chance of a link that only that reading finds


def topics(message: Message) -> Iterator[tuple[Clause, list[Link]]]:
    """Each stretch of the message, with its links."""
    whole, text = message.remark.clause, message.line.text
    near = [n.thread for n in message.links if n.chance > WORTH_ASKING or names(text, n.thread)]
    near = near[:_MOST_TASKS]
    cuts = list(_turns(message, near)) if len(near) + len(message.refs(0, len(text))) > 1 else []
    if not cuts:
        yield whole, _or_as_speech(message, text, message.links)
        return
    for start, end in pairwise([0, *cuts, len(text)]):
        remark, links = message.read_part(start, end, near, None if start else message.in_view)
        parts = remark.clause.parts | whole.between(start, end).parts
        yield replace(remark.clause, parts=parts), _or_as_speech(message, text[start:end], links)


def _or_as_speech(message: Message, words: str, links: list[Link]) -> list[Link]:
    """The model links a turn of speech more readily than a message. That is enough to ask."""
    is_for_the_bot = message.item.addressed and message.remark.family in (Intent.NONE, Intent.EDIT)
    if not is_for_the_bot or any(link.chance > LIKELY for link in links):
        return links
    if not (thread := named_by(words, (link.thread for link in links), message.sender)):
        return links
    (link,) = read_beside(message.meeting.read, Line(0, words), Role.SPEECH, [thread])[1]
    return [link.doubted(_AS_SPEECH)] if link.chance > LIKELY else links


def _turns(message: Message, threads: list[Thread]) -> Iterator[int]:
    """Where a piece of the message says something of its own, about another task."""
    text = message.line.text
    ends = [found.end() for found in _BREAK.finditer(text)]
    pieces = [(a, b) for a, b in pairwise([0, *ends]) if text[a:b].strip()]
    joint = _LIST_OF_IDS if message.pointers(0, len(text)) else _LIST
    start, masked, topic = 0, "", set[str]()
    for first, stop in pieces if pieces[1:] else ():
        own, words = _topic(message, first, stop, threads, topic)
        before, masked = masked[start:], masked.ljust(first) + words
        is_listed = any(found.start() < first < found.end() for found in joint.finditer(masked))
        if topic and own - topic and not is_listed and all(map(_says_more, (before, words))):
            yield first
            start, topic = first, set()
        topic |= own


def _topic(
    message: Message, start: int, end: int, threads: list[Thread], so_far: set[str]
) -> tuple[set[str], str]:
    """The tasks that a piece names, and its text with those names masked."""
    words = message.line.text[start:end]
    if pointers := message.pointers(start, end):
        is_id = [any(a <= at < b for a, b in pointers) for at in range(start, end)]
        masked = (_NAME if is_id[at] else letter for at, letter in enumerate(words))
        return set(message.refs(start, end)), "".join(masked)
    if not threads:
        return set(), words
    in_view = None if start else message.in_view
    link = _or_as_speech(message, words, message.read_part(start, end, threads, in_view)[1])[0]
    thread, earlier = link.thread, [each for each in threads if each.key in so_far]
    in_whole = next(other.chance for other in message.links if other.thread is thread)
    is_named = in_whole > WORTH_ASKING if thread is in_view else names(words, thread, earlier)
    if not is_named or link.chance < WORTH_ASKING or max(link.chance, in_whole) < LIKELY:
        return set(), words
    without_verb = thread.text.split(" ", 1)[-1]
    return {thread.key}, without_words_of(words, without_verb, _NAME)


def _says_more(masked: str) -> bool:
    return any(map(str.isalpha, re.sub(r"\b(?:and|the|this)\b", "", masked)))
