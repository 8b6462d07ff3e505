"""Words the brief: the page that a weekly meeting is run from."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from itertools import chain, islice
from typing import TYPE_CHECKING

from adapters.presenters.evidence import threat_line
from adapters.presenters.listing import entry_of
from adapters.presenters.phrases import Phrases, Style, on_one_line
from lifecycle.domain.status import deadline_of
from lifecycle.messaging.reply import Button, Entry, Reply, Section
from lifecycle.oversight.brief import Brief, BriefOrder, Heading, by_owner
from lifecycle.oversight.threats import Threat
from lifecycle.queries.board import Item
from lifecycle.scope import Rank
from lifecycle.words import fold

if TYPE_CHECKING:
    from lifecycle.follow_ups.subscriptions import WeeklyBrief

_MOST = 5  # in a section, in chat


def brief_reply(
    phrases: Phrases, brief: Brief, *, by: BriefOrder = BriefOrder.STATE, whole: bool = False
) -> Reply:
    say, board = phrases.say, phrases.board
    title = on_one_line(
        say("Brief for {day}", day=board.today), *map(phrases.person, brief.owner_ids)
    )
    most = _MOST if phrases.in_chat and not whole and not brief.owner_ids else None
    listed = _by_state if by is BriefOrder.STATE else partial(_by_owner, by=by)
    threats, waits = brief.threats, phrases.mutual_waits()
    shown = [*listed(phrases, brief, most), _about_to_break(phrases, threats, waits, most)]
    every = sum(map(len, brief.items.values())) + len(threats) + len(waits)
    rest = every - sum(len(section.parts) for section in shown)
    opening = [] if brief.owner_ids else [phrases.counts(with_undated=False)]
    if not every:
        opening.append(say("Nothing to go over this week."))
    *first, last = Reply.of(Section(title, [*opening] or [_since(phrases, brief)]), *shown).sections
    last = replace(last, buttons=() if brief.owner_ids else _next_steps(phrases, by))
    return Reply([*first, phrases.with_more(last, rest, f"{_command(phrases, by)} {say('all')}")])


def posted_reply(style: Style, group: str | None) -> Reply:
    """In the group itself, the brief is the answer."""
    return Reply.saying(style.say("Posted in {name}.", name=group)) if group else Reply([])


def weekly_reply(style: Style, weekly: "WeeklyBrief") -> Reply:
    say = style.say
    if weekly.first is None:
        return Reply.saying(say("Your weekly brief is off."))
    return Reply.saying(
        say(
            "You get the brief weekly at {hour}:00, from {day}.", hour=weekly.hour, day=weekly.first
        ),
        buttons=(Button(say("Stop it"), say("brief off")),),
    )


def _since(phrases: Phrases, brief: Brief) -> str:
    return phrases.say("Since {day}", day=brief.since)


def _by_state(phrases: Phrases, brief: Brief, most: int | None) -> list[Section]:
    say = phrases.say
    titles = {
        Heading.DONE: say("Closed since {day}", day=brief.since),
        Heading.LATE: say("Late"),
        Heading.DUE: say("Due this week"),
        Heading.SLIPPED: say("Slipped"),
        Heading.UNOWNED: say("Needs an owner"),
        Heading.UNANSWERED: say("Waiting for an answer"),
        Heading.UNDER_WAY: say("Under way"),
    }
    return [
        Section(titles[heading], [_entry(phrases, brief, item) for item in items[:most]])
        for heading, items in brief.items.items()
    ]


def _by_owner(phrases: Phrases, brief: Brief, most: int | None, by: BriefOrder) -> list[Section]:
    """In the order of their names, which ranks nobody."""

    def section(owner_id: int | None, items: Sequence[Item]) -> Section:
        entries = (
            _entry(phrases, brief, i, bool(i.task.co_owner_ids) or i.task.owner_id != owner_id)
            for i in items[:most]
        )
        return Section(phrases.person(owner_id) or phrases.say("Needs an owner"), [*entries])

    owned = by_owner(phrases.board, brief, by)
    in_order = sorted(owned, key=lambda owner_id: (not owner_id, fold(phrases.person(owner_id))))
    return [section(owner_id, owned[owner_id]) for owner_id in in_order]


def _entry(phrases: Phrases, brief: Brief, item: Item, names_owner: bool = True) -> Entry:
    move = brief.moves.get(item)
    was = phrases.say("Was due {due}.", due=deadline_of(move.before)) if move else ""
    return entry_of(
        phrases,
        item,
        was,
        names_owner=bool(names_owner and item.task.owner_id) and not brief.owner_ids,
    )


def _about_to_break(
    phrases: Phrases, threats: Sequence[Threat], waits: Sequence[str], most: int | None
) -> Section:
    first = (Entry(threat_line(phrases, t), t.blocker.ref, is_urgent=True) for t in threats)
    return Section(phrases.say("About to break"), [*islice(chain(first, map(Entry, waits)), most)])


def _command(phrases: Phrases, by: BriefOrder) -> str:
    say = phrases.say
    groupings = {BriefOrder.PERSON: say("by person"), BriefOrder.TEAM: say("by team")}
    return f"{say('brief')} {groupings.get(by, '')}".strip()


def _next_steps(phrases: Phrases, by: BriefOrder) -> tuple[Button, ...]:
    say, waiting = phrases.say, len(phrases.board.pending)
    buttons = [Button(say("{n} to confirm", n=waiting), say("approvals"))] if waiting else []
    if by is BriefOrder.STATE:
        buttons.append(Button(say("By person"), _command(phrases, BriefOrder.PERSON)))
    if phrases.board.scope.rank is Rank.KEEPER and not phrases.board.scope.is_public:
        post = _command(phrases, by).replace(say("brief"), say("post brief"))
        buttons += [Button(say("Post it"), post), Button(say("Weekly"), say("brief on"))]
    return (*buttons,)
