"""Says that two names, or a name and an account, are one person."""

from typing import Any

from lifecycle.domain.names import can_be_a_name, is_unnamed, meanings, tidy_name
from lifecycle.errors import TrackerError
from lifecycle.people.roster import Roster
from lifecycle.people.task_history import PEOPLE, rewrite_states
from lifecycle.scope import Scope
from lifecycle.words import fold
from storage.models.chat import Account
from storage.models.tracker import Person
from storage.store import Store


def link_names(scope: Scope, name: str, other: str) -> Person:
    """`name` becomes another name of `other`, unless it could as well mean someone else."""
    scope.require_keeper()
    with scope.database.writing() as store:
        roster = Roster(store, scope.tracker_id)
        name, kept = _as_a_name(name), roster.typed(_as_a_name(other), except_for=name)
        written = roster.called(name)
        if written and written is not kept:
            merge(store, written, kept)
        roster = Roster(store, scope.tracker_id)
        others = (known for known in roster.names_near(name) if fold(known) != fold(name))
        rivals = {roster.typed(known).id for known in meanings(name, others)} - {kept.id}
        kept.aliases = [alias for alias in kept.aliases if fold(alias) != fold(name)]
        if not rivals and fold(name) != fold(kept.name):
            kept.aliases = [*kept.aliases, name]
        return kept


def link_account(scope: Scope, name: str, account_id: int) -> Person:
    scope.require_keeper()
    with scope.database.writing() as store:
        person = Roster(store, scope.tracker_id).typed(_as_a_name(name))
        tie(store, person, store.get(Account, account_id))
        return person


def unlink(scope: Scope, name: str) -> Person:
    """Takes an alias away or, given a person's own name, their account. Their items stay."""
    scope.require_keeper()
    with scope.database.writing() as store:
        person = Roster(store, scope.tracker_id).called(tidy_name(name))
        if person is None:
            raise TrackerError("Nobody in this tracker is called {name}.", name=name)
        if fold(person.name) == fold(tidy_name(name)):
            person.account_id = None
        person.aliases = [alias for alias in person.aliases if fold(alias) != fold(name)]
        return person


def vouch_for(store: Store, tracker_id: int, account: Account) -> None:
    """A keeper's own name, or one that someone else @mentions, means that account in minutes."""
    roster = Roster(store, tracker_id)
    store.chat.enrol(tracker_id, account.id)
    own, namesake = roster.tied_to(account.identity), roster.called(account.name)
    if account.is_guest or (own and not own.is_self_named) or is_unnamed(account.name):
        return
    if namesake is None:
        roster.of_account(account.id).is_self_named = False
    elif namesake.account_id is None:
        tie(store, namesake, account)


def tie(store: Store, person: Person, account: Account) -> None:
    """What the account has promised under another name becomes this person's."""
    if person.account_id not in (None, account.identity):
        raise TrackerError(
            "{name} is tied to another account. First: unlink {name}", name=person.name
        )
    own = Roster(store, person.tracker_id).tied_to(account.identity)
    if own and own is not person:
        merge(store, own, person)
    person.account_id, person.is_self_named = account.identity, False
    store.chat.enrol(person.tracker_id, account.id)


def merge(store: Store, double: Person, kept: Person) -> None:
    """Rewrites history too, since the two were always one person."""
    if len({double.account_id, kept.account_id} - {None}) > 1:
        raise TrackerError(
            "{name} and {other} have different accounts.", name=double.name, other=kept.name
        )

    def renamed(state: dict[str, Any]) -> dict[str, Any]:
        new = state | {key: kept.id for key in PEOPLE if state.get(key) == double.id}
        if "co_owner_ids" in state:
            ids = (kept.id if other == double.id else other for other in state["co_owner_ids"])
            new["co_owner_ids"] = [i for i in dict.fromkeys(ids) if i != new["owner_id"]]
        return new

    rewrite_states(store, kept.tracker_id, renamed, naming=double.id)
    store.credit_to(kept.id, instead_of=double.id)
    names = [*kept.aliases, *([] if double.is_self_named else [double.name]), *double.aliases]
    kept.aliases = [name for name in dict.fromkeys(names) if fold(name) != fold(kept.name)]
    kept.account_id = kept.account_id or double.account_id
    kept.is_self_named &= double.is_self_named
    kept.is_lead |= double.is_lead
    kept.answered_by_id = kept.answered_by_id or double.answered_by_id
    for team in store.teams_of(kept.tracker_id, double.id):
        team.answered_by_id = kept.id
    store.remove(double)


def _as_a_name(name: str) -> str:
    if not can_be_a_name(name) or is_unnamed(name):
        raise TrackerError('"{name}" is not the name of a person or team.', name=name)
    return tidy_name(name)
