"""Words each change that waits for a yes as one question, with one button that confirms it."""

from collections.abc import Collection, Iterator, Sequence

from adapters.presenters.listing import difference_lines
from adapters.presenters.phrases import Phrases, Style
from lifecycle.domain import transitions as rules
from lifecycle.domain.proposals import may_confirm
from lifecycle.errors import TrackerError
from lifecycle.messaging.reply import Button, Entry, Reply, Section
from lifecycle.queries.board import Pending
from lifecycle.scope import Rank
from storage.models.kinds import Acceptance, Outcome, SourceKind
from storage.models.tracker import Source, Task, TaskState

_MOST_REFUSALS = 5


def approvals_reply(phrases: Phrases, refused: Sequence[TrackerError]) -> Reply:
    section, none = (
        approvals(phrases),
        Section(None, [phrases.say("No change is waiting.")], found_nothing=True),
    )
    return Reply.of(
        Section(None, [*refusals(phrases, refused)]), section if section.parts else none
    )


def rejected_reply(style: Style, refused: Sequence[TrackerError]) -> Reply:
    return Reply.saying(style.say("OK. Nothing changed."), *refusals(style, refused))


def refusals(style: Style, refused: Sequence[TrackerError]) -> list[str]:
    lines = [*dict.fromkeys(map(style.say.error, refused))]
    rest = lines[_MOST_REFUSALS:]
    more = [style.say("and {n} more", n=len(rest))] if rest else []
    return [*lines[:_MOST_REFUSALS], *more]


def approvals(phrases: Phrases, numbers: Collection[int] | None = None) -> Section:
    chosen = [p for p in phrases.board.pending if numbers is None or p.proposal.number in numbers]
    return questions(phrases, chosen)


def raised_by(phrases: Phrases, source: Source) -> list[Pending]:
    return [pending for pending in phrases.board.pending if pending.proposal.source_id == source.id]


def questions(phrases: Phrases, pending: Sequence[Pending], most: int | None = None) -> Section:
    """Several can be confirmed together, but only those that are shown."""
    say, shown = phrases.say, pending[:most]
    parts: list[str | Entry] = [question(phrases, one) for one in shown]
    labels = " ".join(_label(one) for one in shown)
    if shown and not phrases.in_chat:
        parts.append(say("To answer: approve {label}, or reject {label}", label=_label(shown[0])))
    together = (Button(say("Confirm all"), f"{say('approve')} {labels}"),) if shown[1:] else ()
    section = Section(say("To confirm"), [*parts], buttons=together)
    return phrases.with_more(section, len(pending) - len(shown), say("approvals"))


def question(phrases: Phrases, pending: Pending) -> Entry:
    say, label = phrases.say, _label(pending)
    text, *changes = _asked(phrases, pending)
    return Entry(
        text,
        label,
        (*changes, *_grounds(phrases, pending)),
        buttons=(
            Button(say("Yes"), f"{say('approve')} {label}", is_primary=True),
            Button(say("No"), f"{say('reject')} {label}"),
        ),
    )


def _label(pending: Pending) -> str:
    return f"P-{pending.proposal.number}"


def _asked(phrases: Phrases, pending: Pending) -> list[str]:
    """The question, and then any change that it leaves unsaid."""
    say, after = phrases.say, pending.after
    if pending.item is None:
        due = [phrases.due_in_a_sentence(after)] if after.due_words else []
        work = say.listed([after.text, *due])
        return [say("Track this? {owner}: {work}", owner=phrases.owners(after), work=work)]
    task = pending.item.task
    item = say("{ref} ({work})", ref=task.ref, work=task.text)
    if after.merged_into:
        return _whether_same(phrases, item, task, after.merged_into)
    changes = difference_lines(phrases, task, after)
    if after.outcome is Outcome.DONE:
        return [say("Is {item} done?", item=item), *changes]
    if after.outcome:
        return [say("Drop {item}?", item=item), *changes]
    if task.outcome:
        return [say("Reopen {item}?", item=item), *changes]
    short = _one_change(phrases, item, task, after) if len(changes) == 1 else None
    return [short] if short else [say("Change {item}?", item=item), *changes]


def _one_change(phrases: Phrases, item: str, task: Task, after: TaskState) -> str | None:
    say, owner = phrases.say, phrases.owners(after)
    if after.owner_id and after.owner_id != task.owner_id:
        return say("Give {item} to {owner}?", item=item, owner=owner)
    if after.due_date and after.due_date != task.due_date:
        return say("Make {item} due {due}?", item=item, due=phrases.due(after))
    if after.acceptance is task.acceptance:
        return None
    if after.acceptance is Acceptance.DISPUTED:
        return say("Has {owner} turned down {item}?", item=item, owner=owner)
    if after.acceptance is Acceptance.ACCEPTED:
        return say("Has {owner} agreed to {item}?", item=item, owner=owner)
    return None


def _whether_same(phrases: Phrases, item: str, task: Task, other_ref: str) -> list[str]:
    say, kept = phrases.say, phrases.board[other_ref].task
    other = say("{ref} ({work})", ref=kept.ref, work=kept.text)
    after = kept if kept.outcome else rules.restated_by(kept, task)
    text = say("Is {item} the same as {other}?", item=item, other=other)
    return [text, *difference_lines(phrases, kept, after)]


def _grounds(phrases: Phrases, pending: Pending) -> Iterator[str]:
    """The words or the command behind it and, if its author cannot confirm it, who can."""
    say, proposal, account = phrases.say, pending.proposal, pending.account
    if proposal.quote:
        yield _found_by_a_check(phrases, pending) or say('"{words}"', words=proposal.quote)
    elif account:
        yield say("@{name} asks for this.", name=account.name)
    if account is None or pending.item is None or proposal.author_may_confirm:
        return
    task = pending.item.task
    owner = phrases.board.people.get(task.owner_id or 0)
    if proposal.claims_to_own and owner and not owner.account_id:
        yield say(
            "A keeper's yes also confirms that {owner} is @{name}.",
            owner=phrases.person(task.owner_id),
            name=account.name,
        )
        return
    if (
        phrases.in_chat
        and not phrases.board.scope.is_public
        and _may_answer(phrases, pending, task)
    ):
        return
    parties = (
        phrases.board.people[person_id]
        for person_id in (task.owner_id, task.requester_id)
        if person_id and may_confirm(proposal, task, person_id, None)
    )
    if names := [person.name for person in parties if person.account_id]:
        yield say("For {names} or a keeper to answer.", names=say.listed(names))
    else:
        yield say("For a keeper to answer.")


def _may_answer(phrases: Phrases, pending: Pending, task: Task) -> bool:
    scope, viewer = phrases.board.scope, phrases.board.viewer
    is_entitled = viewer and may_confirm(pending.proposal, task, viewer.id, None)
    return scope.rank is Rank.KEEPER or bool(is_entitled)


def _found_by_a_check(phrases: Phrases, pending: Pending) -> str | None:
    """Nobody sent these words in, so the reader is told where they are."""
    say, quote = phrases.say, pending.proposal.quote
    for entry in pending.item.history if pending.item else ():
        source = entry.source
        if source and source.id == pending.proposal.source_id and source.kind is SourceKind.PROOF:
            who = next((phrases.person(e.speaker_id) for e in entry.evidence), None)
            where = phrases.meeting_name(source)
            if who:
                return say('{who} in {where}: "{quote}"', who=who, where=where, quote=quote)
            return say('In {where}: "{quote}"', where=where, quote=quote)
    return None
