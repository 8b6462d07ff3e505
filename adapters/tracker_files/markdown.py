"""The tracker as a Markdown document."""

import re
from collections.abc import Callable, Iterator

from adapters.tracker_files.notes import note_to_import
from adapters.tracker_files.wording import Wording
from lifecycle.domain.findings import Findings
from lifecycle.domain.names import is_unnamed
from lifecycle.domain.status import Group, is_taken
from lifecycle.importing.rows import gaps_in, issued_by
from lifecycle.queries.board import Item, findings_of
from lifecycle.queries.routines import routines_of
from storage.models.kinds import SourceKind
from storage.models.tracker import Source

_MARKS = re.compile(
    r"(?![a-zA-Z0-9 ])"  # only for speed
    r"(?:[\\|*`<~]|(?<![^\W_])_|_(?![^\W_])|(?<=\])[(\[:]|&(?=#?\w+;)|:(?=//)"
    r"|(?<=www)\.|(?<=\w)@(?=\w))"
)
_LEFT_OUT_SHOWN = 3

Column = tuple[str, Callable[[Item], str]]


def as_text(words: str) -> str:
    """People's words, with no link, image or emphasis left working."""
    return _MARKS.sub(r"\\\g<0>", " ".join(words.split()))


def tracker_markdown(wording: Wording) -> str:
    say = wording.say
    sections = {
        wording.group(Group.NEEDS_OWNER): _table(
            wording,
            Group.NEEDS_OWNER,
            say(
                "Start here. A meeting agreed that each of these needs doing, and nobody took it. "
                "For each one: find an owner, take it on, or drop it."
            ),
        ),
        wording.group(Group.ASKED): _table(
            wording, Group.ASKED, say("These requests are still waiting for a yes.")
        ),
        say("Waiting on each other"): _bullets(wording.mutual_waits()),
        wording.group(Group.OPEN): _table(wording, Group.OPEN),
        wording.group(Group.CHECK): _table(
            wording,
            Group.CHECK,
            say("These sounded less certain. Confirm them before you count on them."),
        ),
        say("Work that repeats"): _bullets(list(_repeating(wording))),
        wording.group(Group.DONE): _table(wording, Group.DONE),
        say("Meetings in this tracker"): "\n\n".join(
            _meeting(wording, m) for m in _meetings(wording)
        ),
    }
    blocks = (f"## {title}\n\n{body}" for title, body in sections.items() if body)
    return "\n\n".join([f"# {say('Commitments tracker')}", *_header(wording), *blocks]) + "\n"


def _meetings(wording: Wording) -> list[Source]:
    """Chat shows in its items' rows alone."""
    chat = (SourceKind.MESSAGE, SourceKind.REPLY, SourceKind.PROOF)
    return [source for source in wording.board.meetings if source.kind not in chat]


def _header(wording: Wording) -> list[str]:
    say, board = wording.say, wording.board
    meetings = say("Meetings in this tracker: {n}.", n=len(_meetings(wording)))
    newest = [
        say("Newest: {meeting}.", meeting=as_text(wording.meeting(m)))
        for m in _meetings(wording)[-1:]
    ]
    numbers = issued_by(board.tracker)
    gaps = ", ".join(gaps_in((item.ref for item in board.items), numbers))
    highest = (f"{kind}-{number:03}" if number else say("none") for kind, number in numbers.items())
    return [
        say("Last updated: {day}", day=board.today),
        say.sentences([meetings, *newest]),
        say("Highest ID issued: {ids}", ids=", ".join(highest)),
        *([say("Issued, but with no row: {ids}", ids=gaps)] if gaps else []),
        wording.counts(),
    ]


def _table(wording: Wording, group: Group, introduction: str = "") -> str:
    items = wording.board.in_groups(*([group, Group.DROPPED] if group is Group.DONE else [group]))
    if not items:
        return ""
    columns = _columns(wording, group)
    rows = [
        [title for title, _ in columns],
        *([_cell(wording, item, cell(item)) for _, cell in columns] for item in items),
    ]
    lines = [f"| {' | '.join(row)} |" for row in rows]
    lines.insert(1, "|" + "---|" * len(columns))
    return "\n\n".join(filter(None, [introduction, "\n".join(lines)]))


def _cell(wording: Wording, item: Item, words: str) -> str:
    """A comma inside one owner's name is escaped, to tell it from a comma between two owners."""
    text = as_text(words)
    if "," in words and words == wording.owners(item.task):
        for name in map(wording.person, [item.task.owner_id, *item.task.co_owner_ids]):
            text = text.replace(as_text(name), as_text(name).replace(",", "\\,"))
    return text


def _columns(wording: Wording, group: Group) -> list[Column]:
    say = wording.say

    def work(item: Item) -> str:
        return wording.work(item.task)

    def owners(item: Item) -> str:
        return wording.owners(item.task)

    def requester(item: Item) -> str:
        return wording.person(item.task.requester_id)

    def suggestion(item: Item) -> str:
        name = item.task.possible_owner
        return say("{name} (a suggestion)", name=name) if name else say("Not clear")

    waiting: Column = (
        say("What's waiting on it"),
        lambda i: wording.waiting_on(i) or say("Nothing dated"),
    )
    due: Column = (
        say("Due"),
        lambda i: wording.due(i.task) if is_taken(i.task) else say("No date given"),
    )
    status: Column = (say("Status"), lambda i: wording.status(i.status))
    repeats: Column = (say("Repeats?"), lambda i: say("Yes") if i.task.repeats else say("No"))
    owner: Column = (say("Owner"), owners)
    promise = [(say("For"), requester), due, status, repeats]
    seen: list[Column] = [
        (say("First said"), lambda i: wording.meeting(i.first_said)),
        (say("Last seen"), lambda i: wording.meeting(i.last_seen)),
    ]
    middle: dict[Group, list[Column]] = {
        Group.NEEDS_OWNER: [
            (say("Task"), work),
            waiting,
            (say("Possible owner"), suggestion),
            (
                say("Your call"),
                lambda i: say("Finding an owner") if i.task.finding_owner else say("Not decided"),
            ),
            *seen,
        ],
        Group.ASKED: [
            (say("Who asked"), requester),
            (say("Asked of"), owners),
            (say("What for"), work),
            waiting,
            *seen,
        ],
        Group.OPEN: [owner, (say("What they said they'd do"), work), *promise, *seen],
        Group.CHECK: [
            owner,
            (say("What they said"), work),
            *promise,
            (say("Why it's here"), lambda i: wording.doubt(i.task.doubt)),
            *seen,
        ],
        Group.DONE: [
            owner,
            (say("What it was"), work),
            due,
            status,
            (say("When"), lambda i: str(i.task.closed_on or "")),
        ],
    }
    return [
        ("ID", lambda i: i.ref),
        *middle[group],
        (say("Note"), lambda i: note_to_import(wording, i)),
        (say("Where it came from"), lambda i: f'"{i.task.quote}"'),
    ]


def _repeating(wording: Wording) -> Iterator[str]:
    for work, _ in routines_of(wording.board):
        details = wording.say.listed(filter(None, [work.text, work.how_often, work.how_long]))
        name = work.person or ""
        named = wording.likely(name) if work.person_is_guess else name
        yield wording.say(
            '{who}: {details}. "{quote}"',
            who=wording.unnamed(name) if is_unnamed(name) else named,
            details=details,
            quote=work.quote,
        )


def _meeting(wording: Wording, source: Source) -> str:
    say, findings = wording.say, findings_of(source)
    is_report = source.kind is SourceKind.REPORT
    lines = [
        say("A report, not a meeting.") if is_report else _who_was_there(wording, source, findings)
    ]
    if findings.unnamed_labels:
        lines.append(
            say('Some speakers have no name in the transcript. Please check any marked "(likely)".')
        )
    if findings.mostly_personal:
        lines.append(say("Most of this meeting was personal talk."))
    if findings.names_to_check:
        names = (
            say("{name} (likely {others})", name=name, others=" / ".join(others))
            for name, others in findings.names_to_check.items()
        )
        lines.append(say("Names to check: {names}", names=say.listed(names)))
    blocks = [f"### {as_text(wording.meeting(source))}", *map(as_text, lines)]
    if left_out := _bullets(list(_left_out(wording, findings))):
        blocks += [say("Left out, and why:"), left_out]
    return "\n\n".join(blocks)


def _who_was_there(wording: Wording, source: Source, findings: Findings) -> str:
    say = wording.say
    names = dict.fromkeys(
        [*findings.speakers, *source.attendees, *map(wording.likely, findings.likely_speakers)]
    )
    if not names:
        return say("Who was there: not recorded.")
    if source.attendees:
        return say("Who was there: {names}. From the meeting's own list.", names=say.listed(names))
    return say(
        "Who was there: {names}. From who spoke; anyone silent is missing.", names=say.listed(names)
    )


def _left_out(wording: Wording, findings: Findings) -> Iterator[str]:
    say = wording.say
    reasons = {
        "already_done": say("Already done"),
        "decision": say("A decision with no action"),
        "idea": say("An idea nobody took"),
    }
    for reason, label in reasons.items():
        quotes = [f'"{entry.quote}"' for entry in findings.left_out if entry.reason == reason]
        more = (
            [say("and {n} more", n=len(quotes) - _LEFT_OUT_SHOWN)]
            if quotes[_LEFT_OUT_SHOWN:]
            else []
        )
        if quotes:
            yield say("{label}: {n}", label=label, n=" ".join([*quotes[:_LEFT_OUT_SHOWN], *more]))
    if findings.personal_talk:
        yield say("Personal talk, left out.")
    if findings.confidential_lines:
        yield say.counted(
            findings.confidential_lines,
            "1 line left out because it was marked confidential.",
            "{n} lines left out because they were marked confidential.",
        )
    count = findings.private_commitments + findings.private_items
    if findings.private_items:
        yield say.counted(
            count,
            "1 item left out because it's about a person's private matter.",
            "{n} items left out because they're about a person's private matter.",
        )
    elif count:
        yield say.counted(
            count,
            "1 commitment left out because it's about a person's private matter.",
            "{n} commitments left out because they're about a person's private matter.",
        )


def _bullets(lines: list[str]) -> str:
    return "\n".join(f"- {as_text(line)}" for line in lines)
