"""One use of each command, as it is typed in chat. Each can follow the one before."""

import re
import sqlite3
from contextlib import closing
from pathlib import Path

from bot.chat.grammar import parse
from bot.commands.registry import Call, RunMode, call

ADD, IMPORT, TALK = "add", "import", "a promise in plain words"

EXAMPLES = [
    *"""list / list in full / overdue / who / mine / home / show {ref} / search invoice / map
    approvals / people / matches / keepers / leads / settings / trackers / use / help / joined
    brief / post brief / agenda / attention / projects / meetings / recap {meeting}
    notes {meeting} / hidden / export / digest / digest all / drafts / chase
    sent D-{draft} / skip D-{draft} / snooze D-{draft} / stop {ref} / resume {ref}
    still-open {ref} / digest on / digest off / brief on / brief off / my language en / retry
    note-takers / done {ref} / reopen {ref} / drop {ref} / undo {ref} / redate {ref} to Friday
    reword {ref} Send the lease / reassign {ref} to Pia Brandvold / decline {ref}
    find-owner {ref} / take {ref} / accept {ref} / remind me {ref} / pin {ref} / unpin {ref}
    group {ref} PJ-1 / ungroup {ref} PJ-1 / depend {ref} on {other} / undepend {ref} on {other}
    hide {ref} / unhide {ref} / reject P-{question} / approve P-{next_question}
    new: Oil the hinge; owner Osk Lind; due Friday / not-a-task {new} / undo {new}
    merge {new} into {other} / erase {new} confirm / link Osky = Osk Lind / unlink Osky
    contact Gil Marsh = Osk Lind / rename-meeting {meeting} to Review / join / link account
    unlink account""".replace("\n    ", " / ").split(" / "),
    *("workspace", ADD, IMPORT, TALK),
]
UNTIMED = {
    "need DingTalk": ("todo", "untodo", "join with", "part", "part confirm", "link account with"),
    "only answer the bot": ("file", "put-back", "undo change", "link known", "offer", "unable"),
}

_OPEN = """SELECT id FROM task WHERE outcome IS NULL AND owner_id AND source_id
    AND id NOT IN (SELECT task_id FROM handling WHERE is_sensitive) ORDER BY id DESC LIMIT 1"""
_ASK = f"""INSERT INTO proposal (tracker_id, number, task_id, state, before, after, made_at,
        author_may_confirm, claims_to_own)
    SELECT 1, coalesce(max(number), 0) + 1, ({_OPEN}), 'waiting', '{{}}',
        json_object('text', 'Send the rota ' || count(*)), datetime(), 0, 0 FROM proposal
    RETURNING number"""
_BLANKS = {
    "ref": f"SELECT ref FROM task WHERE id = ({_OPEN})",
    "other": f"SELECT ref FROM task WHERE id = ({_OPEN} OFFSET 1)",
    "new": "SELECT ref FROM task ORDER BY id DESC",
    "meeting": "SELECT max(id) FROM source WHERE kind = 'meeting'",
    "draft": "SELECT max(number) FROM follow_up",
    "question": _ASK,
    "next_question": _ASK,
}


def call_in(example: str) -> Call | None:
    """None for plain words. A blank that is still open is read as an ID."""
    if example in (ADD, IMPORT, "workspace"):
        return call(example)
    typed = re.sub(r"(?<=-)\{\w+\}|\{meeting\}", "1", example)
    return next(iter(parse(re.sub(r"\{\w+\}", "C-1", typed)).calls), None)


def name_of(example: str) -> str:
    return found.command.name if (found := call_in(example)) else example


def can_be_skipped(example: str) -> bool:
    """Whether no later example depends on it."""
    return not (found := call_in(example)) or found.effect in (RunMode.SHOWS, RunMode.READS)


class Blanks(dict[str, object]):
    """What the examples' blanks stand for in one round. Each is looked up when first used."""

    def __init__(self, path: Path) -> None:
        self._path = path

    def __missing__(self, name: str) -> object:
        with closing(sqlite3.connect(self._path)) as connection, connection:
            self[name] = connection.execute(_BLANKS[name]).fetchone()[0]
        return self[name]
