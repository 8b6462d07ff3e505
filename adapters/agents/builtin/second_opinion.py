"""Reads a remark again in other ways, where a wrong link would cost most.

Beside a task, the model takes almost any finished step for the end of it: "the filter has
arrived" for "Replace the filter". The more words the two share, the surer it is.
"""

import re
from math import exp
from statistics import fmean

from adapters.agents.builtin.certainty import LIKELY, log_odds
from adapters.agents.builtin.clauses import Clause
from adapters.agents.builtin.labels import Act, Effect, Role
from adapters.agents.builtin.remarks import Link, Read, read_beside
from adapters.agents.builtin.rivals import without_words_of
from adapters.agents.builtin.threads import Thread
from adapters.agents.builtin.windows import Candidate, stems
from lifecycle.source import Line
from lifecycle.words import terms

CLOSING = {Effect.DONE: Act.DONE, Effect.DROP: Act.WITHDRAW}
_TWO_PARTS = re.compile(r"(\w+) and (?:the )?(\w+)|(\w\w)[并和及与](\w\w)")


def chance_of_closing(read: Read, clause: Clause, link: Link, effect: Effect) -> float:
    """A mean in log-odds, of which the first reading is half.

    The rest is the link, the clause's act, and the clause without the task's words as a reply.
    """
    if effect is Effect.DONE and _names_one_part(clause.text, link.thread):
        return LIKELY
    rest, reply = without_words_of(clause.text, link.thread.text), link
    if terms(rest):
        (reply,) = read_beside(read, Line(0, rest), Role.MESSAGE, [link.thread], link.thread)[1]
    others = link.chance, clause.chances[CLOSING[effect]], reply.share(effect)
    return 1 / (1 + exp(-fmean(map(log_odds, (*[link.share(effect)] * len(others), *others)))))


def _names_one_part(words: str, thread: Thread) -> bool:
    """ "They are printed" says nothing of the rest of "Print and post the letters"."""
    joint = _TWO_PARTS.search(thread.text)
    parts = filter(None, joint.groups()) if joint else ()
    return sum(bool(stems(part) & stems(words)) for part in parts) == 1


def chance_of_same_work(read: Read, to_do: str, thread: Thread) -> float:
    """By the two wordings alone. An owner's name in both makes any two look alike."""
    remark = read(Line(0, to_do), Role.MINUTES, [Candidate(thread.text)])
    return 1 - remark.effects[0][Effect.UNRELATED]
