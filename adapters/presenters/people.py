"""Replies about people: what is mine, who owes what, and who is who."""

from collections.abc import Sequence

from adapters.presenters.listing import entry_of, soonest_first
from adapters.presenters.phrases import Phrases, Style, on_one_line
from lifecycle.domain.permissions import is_party_to
from lifecycle.messaging.reply import Entry, Reply, Section
from lifecycle.queries.board import Item
from lifecycle.words import fold
from storage.models.chat import Account
from storage.models.tracker import Person, Task


def own_sections(phrases: Phrases) -> list[Section]:
    """Items under a name like the asker's are shown apart, until a keeper has confirmed it."""
    say, board = phrases.say, phrases.board
    me = board.viewer.id if board.viewer else None
    items = soonest_first([item for item in board.items if not item.task.outcome])

    def is_a_namesakes(task: Task) -> bool:
        is_untied = task.owner_id and not board.people[task.owner_id].account_id
        return bool(is_untied) and not is_party_to(me, task) and not board.is_viewers(task)

    groups = {
        say("You owe"): [item for item in items if board.is_viewers(item.task)],
        say("Perhaps yours"): [item for item in items if is_a_namesakes(item.task)],
        say("Owed to you"): [item for item in items if me and item.task.requester_id == me],
    }
    return [
        Section(title, [entry_of(phrases, i, names_owner=i.task.owner_id != me) for i in group])
        for title, group in groups.items()
    ]


def by_person(phrases: Phrases, _: None) -> Reply:
    """In the order of their names, which ranks nobody."""
    owed: dict[int, list[Item]] = {}
    for item in soonest_first([item for item in phrases.board.items if not item.task.outcome]):
        for owner_id in filter(None, [item.task.owner_id, *item.task.co_owner_ids]):
            owed.setdefault(owner_id, []).append(item)
    sections = [
        Section(
            phrases.person(owner_id),
            [entry_of(phrases, item, names_owner=False) for item in owed[owner_id]],
        )
        for owner_id in sorted(owed, key=lambda owner_id: fold(phrases.person(owner_id)))
    ]
    board, say = phrases.board, phrases.say
    is_owed = not sections and board.counts.open + board.counts.to_check + board.counts.unanswered
    nothing = say("Nothing.") if is_owed else say("Nobody owes anything.")
    *first, last = sections or [Section(None, [nothing])]
    return Reply([*first, phrases.with_more(last, board.more, say("export"))])


def roster_reply(phrases: Phrases, _: None) -> Reply:
    people = [person for person in phrases.board.people.values() if not person.unnamed_in]
    entries = [roster_entry(phrases, p) for p in sorted(people, key=lambda p: fold(p.name))]
    say = phrases.say
    return Reply.of(Section(say("People"), [*entries] or [say("I know nobody here yet.")]))


def person_reply(phrases: Phrases, person: Person) -> Reply:
    entry = roster_entry(phrases, person)
    if phrases.in_chat:
        return Reply.saying(on_one_line(entry.text, *entry.details))
    return Reply.of(Section(None, [entry]))


def keepers_reply(style: Style, keepers: Sequence[Account]) -> Reply:
    say = style.say
    names = (f"@{k.name}" if style.in_chat else f"{k.name} ({k.user_id})" for k in keepers)
    return Reply.saying(say("Keepers: {names}", names=say.listed(names) or "-"))


def leads_reply(style: Style, leads: Sequence[Person]) -> Reply:
    names = style.say.listed(lead.name for lead in leads)
    return Reply.saying(style.say("Leads: {names}", names=names or "-"))


def note_takers_reply(style: Style, apps: Sequence[str]) -> Reply:
    if not apps:
        return Reply.saying(style.say("I read no app's posts. To name one: note-takers add APP"))
    names = style.say.listed(app.title() for app in apps)
    return Reply.saying(style.say("I read posts here by {apps} as minutes.", apps=names))


def roster_entry(phrases: Phrases, person: Person) -> Entry:
    say, account = phrases.say, phrases.board.people.account_of(person)
    details = [say("Also: {names}", names=say.listed(person.aliases))] if person.aliases else []
    if contact := phrases.board.people.get(person.answered_by_id or 0):
        details.append(say("{name} answers for it.", name=contact.name))
    elif account is None:
        details.append(say("No account confirmed."))
    elif person.is_self_named:
        details.append(
            say("@{name}, in chat only: no name in minutes means them.", name=account.name)
        )
    else:
        details.append(
            say(
                "Account: @{name} on {platform}",
                name=account.name,
                platform=say.platform(account.platform),
            )
        )
    return Entry(person.name, details=tuple(details))
