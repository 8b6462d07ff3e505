"""Queries on a tracker's people, and the keys that their names are found by."""

import json
import zlib
from collections.abc import Collection, Iterable, Mapping, Sequence

from sqlmodel import col, func, select, text, update

from storage.models.chat import Account
from storage.models.tracker import DateFact, Evidence, Person, Task
from storage.queries.base import Queries, among, unindexed_is

# Someone who is not indexed yet may have any key.
_BY_KEYS = select(Person).where(
    text(
        """person.tracker_id + 0 = :tracker AND person.id IN (
            SELECT person_id FROM name_key
            WHERE tracker_id = :tracker AND key IN (SELECT value FROM json_each(:keys))
            UNION ALL SELECT row_id FROM unindexed WHERE kind = 'person')"""
    )
)
_EVER_NAMED = " UNION ".join(
    f"""SELECT task_id, atom FROM {rows}, json_tree(json_extract("{state}", '$.owner_id',
        '$.requester_id', '$.due_given_by_id', '$.due_agreed_by_id', '$.co_owner_ids'))
    WHERE atom IN (SELECT value FROM json_each(:ids))"""
    for rows, states in (
        ("event", ("before", "after")),
        ("reading CROSS JOIN event ON event.id = event_id", ("found", "left")),
    )
    for state in states
)


class PeopleQueries(Queries):
    def people(self, tracker_id: int) -> Sequence[Person]:
        return self._all(select(Person).where(Person.tracker_id == tracker_id))

    def people_among(self, tracker_id: int, ids: Collection[int]) -> Sequence[Person]:
        ours = select(Person).where(unindexed_is(Person.tracker_id, tracker_id))
        return self._all(ours.where(among(Person.id, ids))) if ids else []

    def people_tied_to(self, tracker_id: int, identity: int) -> Sequence[Person]:
        query = select(Person).where(Person.tracker_id == tracker_id, Person.account_id == identity)
        return self._all(query.order_by(col(Person.id)))

    def teams_of(self, tracker_id: int, person_id: int) -> Sequence[Person]:
        """Those that this person answers for."""
        query = select(Person).where(Person.tracker_id == tracker_id)
        return self._all(query.where(Person.answered_by_id == person_id))

    def unnamed_speakers(self, tracker_id: int, meeting_id: int) -> Sequence[Person]:
        query = select(Person).where(Person.tracker_id == tracker_id)
        return self._all(query.where(Person.unnamed_in == meeting_id).order_by(col(Person.id)))

    def zones(self, tracker_id: int) -> Sequence[str]:
        """Those that the accounts of its people are in."""
        query = select(Account.zone).join(Person, col(Person.account_id) == Account.id)
        query = query.where(Person.tracker_id == tracker_id, col(Person.account_id).is_not(None))
        return self._all(query.where(func.length(Account.zone) > 0).distinct())

    def people_by_keys(self, tracker_id: int, keys: Iterable[str]) -> Sequence[Person]:
        """Everyone who has one of the keys, and perhaps others. Oldest first."""
        values = {"tracker": tracker_id, "keys": json.dumps(list(map(_hashed, keys)))}
        return sorted(self._session.exec(_BY_KEYS, params=values), key=lambda person: person.id)

    def unindexed_people(self) -> Sequence[Person]:
        """Of any tracker, whose names are new or have changed."""
        ids = self._sql("SELECT row_id FROM unindexed WHERE kind = 'person'").scalars().all()
        return list(filter(None, (self._session.get(Person, row_id) for row_id in ids)))

    def index_people(self, keys: Mapping[tuple[int, int], Iterable[str]]) -> None:
        """Takes the keys of all the `unindexed_people`, by their tracker's ID and their own."""
        rows = [(t, _hashed(key), person) for (t, person), theirs in keys.items() for key in theirs]
        if rows:
            self._sql("INSERT OR IGNORE INTO name_key VALUES (?, ?, ?)", rows)
        self._sql("DELETE FROM unindexed WHERE kind = 'person'")

    def is_party(self, person_id: int) -> bool:
        """Whether they now own or asked for any task."""
        roles = (Task.owner_id == person_id, Task.requester_id == person_id)
        return any(self._first(select(Task.id).where(role)) for role in roles)

    def ever_named(self, person_ids: Collection[int]) -> Sequence[tuple[int, int]]:
        """Each task whose history gives one of them a part, and that person. Reads all history."""
        return list(self._sql(_EVER_NAMED, {"ids": json.dumps(list(person_ids))}))

    def quoted(self, person_ids: Collection[int]) -> Sequence[Evidence]:
        return self._all(select(Evidence).where(among(Evidence.speaker_id, person_ids)))

    def credit_to(self, person_id: int, *, instead_of: int) -> None:
        """Moves one person's quotes and dates to another."""
        quotes = update(Evidence).where(col(Evidence.speaker_id) == instead_of)
        self._session.exec(quotes.values(speaker_id=person_id))
        dates = update(DateFact).where(col(DateFact.actor_id) == instead_of)
        self._session.exec(dates.values(actor_id=person_id))


def _hashed(key: str) -> int:
    return zlib.crc32(key.encode(errors="replace"))
