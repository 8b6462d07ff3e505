"""Finds someone who is to be erased, and removes their words, name and account."""

import secrets
from collections.abc import Collection, Iterable, Iterator
from dataclasses import dataclass
from functools import cache
from typing import Any

from lifecycle.domain.names import meanings, tidy_name
from lifecycle.errors import TrackerError
from lifecycle.oversight.projects.recording import forget_facts
from lifecycle.people.roster import Roster
from lifecycle.people.task_history import PEOPLE
from lifecycle.privacy.secrets import REMOVED
from lifecycle.privacy.written_names import WrittenNames
from lifecycle.scope import Scope
from lifecycle.words import fold
from storage.models.chat import Account
from storage.models.kinds import Role
from storage.models.tracker import Event, Person, Source, SourceText, Task, Tracker
from storage.store import Store


@dataclass(frozen=True)
class Subject:
    """A speaker, or someone who was only spoken of, may be in no roster entry."""

    name: str
    people: list[Person]
    accounts: list[Account]
    labels: set[str]  # folded: the names that they may speak under
    written: WrittenNames


def find_subject(store: Store, tracker_id: int, typed: str) -> Subject:
    roster = [person for person in store.people(tracker_id) if not person.unnamed_in]
    heard = [tidy_name(name) for name in _present_in(store, tracker_id) if name != REMOVED]
    everyone = list(dict.fromkeys([*(name for p in roster for name in p.names), *heard]))
    name, *others = meanings(tidy_name(typed), everyone) or [tidy_name(typed)]
    if others:
        listed = ", ".join([name, *others])
        raise TrackerError("Which {name}? I know {names}.", name=typed, names=listed)
    people = [person for person in roster if fold(name) in map(fold, person.names)]
    if any(p.account_id in Roster(store, tracker_id).keeper_accounts for p in people):
        raise TrackerError("{name} is a keeper. First: keepers remove", name=name)
    accounts = [a for p in people if p.account_id for a in store.chat.accounts_of(p.account_id)]
    names = {name, *(n for p in people for n in p.names), *(account.name for account in accounts)}
    own = set(map(fold, names))
    rest = [n for n in everyone if fold(n) not in own]
    shorter = [n for n in rest if meanings(n, names) and not meanings(n, set(rest) - {n})]
    people += [p for p in roster if p.name in shorter and not p.account_id]
    rest = [n for n in rest if n not in shorter]
    written = WrittenNames(names, lambda part: not meanings(part, rest))
    return Subject(name, people, accounts, own | set(map(fold, shorter)), written)


def spellings_of(store: Store, tracker_id: int, subject: Subject) -> list[str]:
    """All that erasing their name would blank. It changes nothing."""
    written = subject.written
    store.erasing.rewrite(Tracker, tracker_id, lambda t: written.blanked(t) and t, written.words)
    return list(written.found)


def forget_subject(store: Store, scope: Scope, subject: Subject) -> None:
    """An item that they only asked for stays, with its description and without their words."""
    ids = {person.id for person in subject.people}
    account_ids, label_of = {account.id for account in subject.accounts}, cache(_label_of)
    spoken_in = {
        source_id
        for source_id, label, account_id in store.memory.speakers(scope.tracker_id)
        if label_of(label) in subject.labels or account_id in account_ids
    }
    for source in store.sources(scope.tracker_id):
        if source.id in spoken_in or source.speaker_names:
            _blank_speech(store, source, subject)
    for evidence in store.quoted(ids):
        evidence.quote = REMOVED
        if evidence.role is Role.ORIGIN:
            store.get(Task, store.get(Event, evidence.event_id).task_id).quote = REMOVED
    forget_accounts(store, scope, subject.accounts)
    for person in store.people(scope.tracker_id):
        if person.id in ids or subject.written.blanked(person.name) == REMOVED:
            person.name, person.aliases, person.account_id = REMOVED, [], None
            person.is_self_named, person.is_lead, person.unnamed_in = False, False, -1
        if person.answered_by_id in ids:
            person.answered_by_id = None
    store.erasing.rewrite(Tracker, scope.tracker_id, subject.written.blanked, subject.written.words)


def forget_accounts(store: Store, scope: Scope, accounts: Collection[Account]) -> None:
    """One that no other tracker knows keeps only its number."""
    for account in accounts:
        member = store.chat.member(scope.tracker_id, account.id)
        subscription = store.follow_ups.subscription(account.id, scope.tracker_id)
        store.remove(*filter(None, [member, subscription]))
        if account.chosen_tracker_id == scope.tracker_id:
            account.chosen_tracker_id = None
        if not store.chat.memberships(account.identity):
            account.name, account.user_id = REMOVED, secrets.token_hex(16)
            account.zone, account.other_ids, account.preferences = None, {}, {}


def forget_strangers(store: Store, tracker_id: int, erased_words: str) -> None:
    """Removes the roster entries that only the erased words account for."""
    roster = store.people(tracker_id)
    words, contacts = fold(erased_words), {person.answered_by_id for person in roster}
    named = (p for p in roster if any(fold(name) in words for name in p.names) and not p.account_id)
    idle = {p.id: p for p in named if p.id not in contacts and not store.is_party(p.id)}
    if not idle:
        return
    in_use = {
        *people_in(s for p in store.chat.proposals(tracker_id) for s in (p.before, p.after)),
        *(person_id for _, person_id in store.ever_named(idle)),
        *(evidence.speaker_id for evidence in store.quoted(idle)),
    }
    unused = [person for person in idle.values() if person.id not in in_use]
    rows = (row for s in store.sources(tracker_id) for row in store.memory.lines(s.id))
    kept = fold("\n".join(f"{r.get('speaker', '')}\n{r['text']}" for r in rows)) if unused else ""
    gone = [person.id for person in unused if fold(person.name) not in kept]
    store.erasing.erase(Person, gone)


def people_in(states: Iterable[dict[str, Any]]) -> Iterator[int | None]:
    for state in states:
        yield from (*(state.get(name) for name in PEOPLE), *state.get("co_owner_ids", ()))


def _present_in(store: Store, tracker_id: int) -> dict[str, None]:
    sources = store.sources(tracker_id)
    listed = (name for s in sources for name in (*s.findings.get("speakers", ()), *s.attendees))
    labels = (label for _, label, _ in store.memory.speakers(tracker_id) if label is not None)
    return dict.fromkeys([*listed, *labels])


def _label_of(speaker: str | None) -> str:
    return fold(tidy_name(speaker or "-"))


def _blank_speech(store: Store, source: Source, subject: Subject) -> None:
    told = (label for label, name in source.speaker_names.items() if fold(name) in subject.labels)
    labels, text = subject.labels | set(map(fold, told)), store.find(SourceText, source.id)
    account_ids = {account.id for account in subject.accounts}
    spoken = {
        row["number"]: row["text"]
        for row in (text.lines if text else ())
        if _label_of(row.get("speaker")) in labels or row.get("account_id") in account_ids
    }
    if not text or not spoken:
        return

    def is_theirs(quote: str | None) -> bool:
        return any(quote in words for words in spoken.values()) if quote else False

    for number, words in spoken.items() if store.projects.facts_from([source.id]) else ():
        forget_facts(store, source.id, number, words)
    text.lines = [
        {"number": row["number"], "shape": row["shape"], "text": REMOVED}
        if row["number"] in spoken
        else row
        for row in text.lines
    ]
    source.findings = source.findings | {
        kind: [one for one in source.findings[kind] if not is_theirs(one["quote"])]
        for kind in ("routines", "left_out")
        if kind in source.findings
    }
    store.remove(*(p for p in store.chat.proposals(source.tracker_id) if is_theirs(p.quote)))
    for evidence in store.evidence_from((), source.meeting_id):
        if is_theirs(evidence.quote):
            evidence.quote = REMOVED
