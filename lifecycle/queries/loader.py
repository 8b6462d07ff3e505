"""Reads a tracker's items and people for one viewer, each once and only when it is asked for."""

from collections import defaultdict
from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import replace
from datetime import date
from functools import cached_property

from lifecycle.domain.status import group_of, status_of
from lifecycle.people.roster import Roster
from lifecycle.preferences import zone_named
from lifecycle.privacy.hidden_text import HiddenText
from lifecycle.queries.filters import ItemFilter, State
from lifecycle.queries.items import HistoryEntry, Item, LatestMeetings, link_dependencies
from lifecycle.queries.wanted_words import exact_words
from lifecycle.scope import Rank, Scope
from storage.models.chat import Account
from storage.models.kinds import SourceKind, SourceState
from storage.models.tracker import Evidence, Person, Source, Task
from storage.queries.conditions import Viewer
from storage.store import Store

_LATEST_MEETINGS = 10  # that an item can be "not mentioned in"


def viewer_of(scope: Scope, person: Person | None) -> Viewer:
    """`person` is whom the asker's account is tied to."""
    return Viewer(
        scope.tracker_id,
        scope.today,
        person.id if person else None,
        is_keeper=scope.rank is Rank.KEEPER,
        is_guest=scope.rank is Rank.GUEST,
        is_public=scope.is_public,
    )


class PeopleById(Mapping[int, Person]):
    """A tracker's people by ID, with their accounts. Going through them reads them all."""

    def __init__(self, scope: Scope) -> None:
        self._scope = scope
        self._known: dict[int, Person] = {}
        self._accounts: dict[int, Account] = {}

    def __getitem__(self, person_id: int) -> Person:
        if person_id and person_id not in self._known:
            with self._scope.database.reading() as store:
                self.read(store, [person_id])
        return self._known[person_id]

    def __iter__(self) -> Iterator[int]:
        return iter(self._all_ids)

    def __len__(self) -> int:
        return len(self._all_ids)

    def near(self, name: str) -> Sequence[Person]:
        """Those whom the name could mean, or whose name could mean it, among a few others."""
        with self._scope.database.reading() as store:
            return Roster(store, self._scope.tracker_id).near(name)

    def account_of(self, person: Person | None) -> Account | None:
        return self._accounts.get(self[person.id].account_id or 0) if person else None

    def read(self, store: Store, ids: Collection[int | None]) -> None:
        new = {person_id for person_id in ids if person_id and person_id not in self._known}
        self.keep(store, store.people_among(self._scope.tracker_id, new))

    def keep(self, store: Store, people: Sequence[Person]) -> None:
        self._known = {person.id: person for person in people} | self._known
        identities = {person.account_id for person in people if person.account_id}
        self._accounts |= {account.id: account for account in store.chat.accounts(identities)}

    @cached_property
    def _all_ids(self) -> list[int]:
        with self._scope.database.reading() as store:
            people = store.people(self._scope.tracker_id)
            self.keep(store, people)
        return [person.id for person in people]


class Loader:
    """Makes one `Item` of a task and one object of a source, so that they compare by identity."""

    def __init__(self, scope: Scope, store: Store) -> None:
        self.scope, self.people = scope, PeopleById(scope)
        person = Roster(store, scope.tracker_id).tied_to(scope.account_id)
        self.people.keep(store, [person] if person else [])
        self.viewer = viewer_of(scope, person)
        self.by_ref: dict[str, Item] = {}
        self._by_id: dict[int, Item] = {}
        self._sources: dict[int, Source] = {}

    @cached_property
    def hidden(self) -> HiddenText:
        with self.scope.database.reading() as store:
            return HiddenText(store, self.scope.tracker_id)

    @cached_property
    def latest_meetings(self) -> LatestMeetings:
        most = 0 if self.viewer.is_guest else _LATEST_MEETINGS
        with self.scope.database.reading() as store:
            latest = list(store.latest_sources(self.viewer.tracker_id, most, SourceKind.MEETING))
        return LatestMeetings(self.same_sources(latest[::-1]))

    @property
    def loaded(self) -> list[Item]:
        """Every item that has been read, so also all that is joined to one. Oldest first."""
        return [self._by_id[task_id] for task_id in sorted(self._by_id)]

    def find(self, store: Store, *filters: ItemFilter) -> tuple[list[Item], int]:
        """The items that meet any of the filters, oldest first, and how many a limit left out."""
        ids: set[int] = set()
        more = 0
        for wanted in (wanted for wanted in filters if wanted.refs != ()):
            viewer = self.with_zones(store) if wanted.state is State.LATE else self.viewer
            words = exact_words(store, viewer.tracker_id, wanted.words)
            found = store.visible.ids(viewer, wanted, words)
            if len(found) == wanted.limit:
                more += store.visible.count(viewer, wanted, words) - wanted.skip - len(found)
            ids.update(found)
        return self.items(store, sorted(ids)), more

    def items(self, store: Store, task_ids: Sequence[int]) -> list[Item]:
        if new := [task_id for task_id in task_ids if task_id not in self._by_id]:
            near = store.visible.with_neighbours(self.viewer, new)
            self._add(store, [task for task in near if task.id not in self._by_id])
        return [self._by_id[task_id] for task_id in task_ids if task_id in self._by_id]

    def with_zones(self, store: Store) -> Viewer:
        """The viewer, for a query about what is late."""
        days = {zone: self._today_in(zone) for zone in store.zones(self.viewer.tracker_id)}
        other_days = {zone: day for zone, day in days.items() if day != self.viewer.today}
        return replace(self.viewer, other_days=other_days)

    def same_sources(self, sources: Sequence[Source]) -> list[Source]:
        return [self._sources.setdefault(source.id, source) for source in sources]

    def _add(self, store: Store, tasks: Sequence[Task]) -> None:
        tasks = [self.hidden.blanked(task, task.id) for task in tasks]
        histories = self._histories(store, tasks)
        self.people.read(store, {i for task in tasks for i in _people_in(task, histories[task.id])})
        first_said, latest = self._first_said(store, tasks), self.latest_meetings
        items = []
        for task in tasks:
            account = self.people.account_of(self.people.get(task.owner_id or 0))
            status = status_of(task, self._today_in(account.zone if account else None))
            origin = first_said.get(task.source_id or 0)
            items.append(Item(task, group_of(task), status, histories[task.id], origin, latest))
            self._by_id[task.id] = self.by_ref[task.ref] = items[-1]
        for item in items:
            if kept := self.by_ref.get(item.task.merged_into or ""):
                item.merged_into = kept
                kept.merged.append(item)
        if not self.viewer.is_guest:
            link_dependencies(items, self._by_id)

    def _histories(self, store: Store, tasks: Sequence[Task]) -> Mapping[int, list[HistoryEntry]]:
        events, quotes = store.visible.history(self.viewer, [task.id for task in tasks])
        cited = {record.source_id or 0 for record in (*events, *tasks)}  # type: ignore[attr-defined]
        self.same_sources(store.sources_among(cited - {0, *self._sources}))
        evidence: defaultdict[int, list[Evidence]] = defaultdict(list)
        for row in quotes:
            evidence[row.event_id].append(row)
        histories: defaultdict[int, list[HistoryEntry]] = defaultdict(list)
        for event in events:
            source = self._sources.get(event.source_id or 0)
            shown = [self.hidden.blanked(row, event.task_id) for row in evidence[event.id]]
            histories[event.task_id].append(HistoryEntry(event, source, shown))
        return histories

    def _first_said(self, store: Store, tasks: Sequence[Task]) -> dict[int, Source]:
        """For the source of each task, the reading of that meeting which stands now."""
        origins = [self._sources[task.source_id] for task in tasks if task.source_id]
        read_again = {s.meeting_id for s in origins if s.state is not SourceState.APPLIED}
        readings = [*origins, *self.same_sources(store.sources_of_meetings(read_again))]
        current = {s.meeting_id: s for s in readings if s.state is SourceState.APPLIED}
        return {origin.id: current.get(origin.meeting_id, origin) for origin in origins}

    def _today_in(self, zone_name: str | None) -> date:
        """Work is late once its day is over where its owner is."""
        zone = zone_named(zone_name) if zone_name and not self.scope.stated_today else None
        return self.scope.clock().astimezone(zone).date() if zone else self.viewer.today


def _people_in(task: Task, history: Sequence[HistoryEntry]) -> Iterator[int | None]:
    yield from (task.owner_id, task.requester_id, *task.co_owner_ids)
    for happening in history:
        yield happening.event.after.get("owner_id")
        yield from (evidence.speaker_id for evidence in happening.evidence)
