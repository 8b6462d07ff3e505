"""How likely the model must find a change before it is made, or asked about.

The bars were set on held-out data, where `python -m training.score` shows what they cost.
"""

from math import log

# That a message is about the task at all.
LINKED_IN_VIEW = 0.7  # in the task's thread, or just after the bot showed it
LINKED_BY_WORDS = 0.95
LINKED_BY_MEANING_ALONE = 0.99  # it shares no word with the task
# Of what it says of that task.
SURE_BY_ID = 0.9
SURE_OF_AN_ORDER = 0.93
SURE_OF_A_REPORT = 0.95

SURE_OF_A_CLOSE = 0.97  # in a message or a meeting, by the mean of several readings
SURE_IN_A_MEETING = 0.88
WORTH_ASKING = 0.15
LIKELY = 0.5  # enough for what changes no state, owner or date
SAME_WORK, PERHAPS_SAME_WORK = 0.8, 0.4

_NEVER = 1e-4


def log_odds(chance: float) -> float:
    return log(max(chance, _NEVER) / max(1 - chance, _NEVER))
