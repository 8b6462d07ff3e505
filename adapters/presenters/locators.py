"""Words where a completion check found its proof. A locator is stored in English."""

import re
from datetime import date

from adapters.presenters.language import Language

_DAY = r"(?P<day>\d{4}-\d\d-\d\d)"
_TIME = rf"{_DAY} \d\d:\d\d UTC"


def place_of_proof(say: Language, locator: str) -> str:
    """A link, a file's name or a title is shown as it is."""
    if re.fullmatch(rf"a reply at {_TIME}", locator):
        return say("a thread reply")
    if found := re.fullmatch(rf"(unverified )?mail from (\S*), {_TIME}", locator):
        if found[1]:
            return say("unverified mail from {address}", address=found[2])
        return say("mail from {address}", address=found[2])
    if found := re.fullmatch(rf"(meeting|message|reply|report), {_DAY}", locator):
        kinds = {"meeting": say("Untitled meeting"), "report": say("Weekly report")}
        name = kinds.get(found[1], say("Chat message"))
        return say("{name}, {day}", name=name, day=date.fromisoformat(found["day"]))
    if locator.startswith("finished Lark task "):
        return say("a finished Lark task")
    return say("a Lark chat") if locator.startswith("Lark chat ") else locator
