"""What someone is shown of a tracker: the items that they asked for, and the way to the rest."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property

from lifecycle.domain.findings import Findings
from lifecycle.domain.permissions import acting_for, owns
from lifecycle.domain.proposals import as_proposed, is_open
from lifecycle.domain.refs import no_such_item, standard_ref
from lifecycle.domain.status import COMMITMENTS, Group
from lifecycle.queries.filters import ItemFilter
from lifecycle.queries.items import HistoryEntry, Item, in_time
from lifecycle.queries.loader import Loader
from lifecycle.scope import Scope
from storage.models.chat import Account, Proposal
from storage.models.kinds import ProposalState, SourceState
from storage.models.tracker import DateFact, Source, TaskState, Tracker
from storage.queries.filtered import Counts

__all__ = ["HistoryEntry", "Item", "in_time"]  # what a board is made of


@dataclass(frozen=True)
class Pending:
    """A proposal that still applies."""

    proposal: Proposal
    item: Item | None  # None: work that has no row yet
    account: Account | None

    @property
    def after(self) -> TaskState:
        return as_proposed(self.proposal, self.item.task if self.item else None)


class Board:
    """`items` are those that met the filters. All else is read when it is first used."""

    def __init__(self, scope: Scope, *filters: ItemFilter) -> None:
        self.scope, self.today, self.zone = scope, scope.today, scope.zone
        with scope.database.reading() as store:
            self.tracker = store.get(Tracker, scope.tracker_id)
            self.last_event_id = store.last_event_id()
            self.loader = Loader(scope, store)
            self.items, self.more = self.loader.find(store, *filters)  # `more` is past the limit
        self.people = self.loader.people
        self.viewer = self.people.get(self.loader.viewer.person_id or 0)  # the asker, if tied

    def __getitem__(self, typed: str) -> Item:
        ref = standard_ref(typed)
        if item := self.get(ref):
            return item
        raise no_such_item(ref)

    def get(self, ref: str) -> Item | None:
        """Any item of the tracker that the viewer may see."""
        return self.loader.by_ref.get(ref) or next(iter(self.find(ItemFilter(refs=(ref,)))), None)

    def find(self, *filters: ItemFilter) -> list[Item]:
        """A further read. An item that the board already has is the same object."""
        with self.scope.database.reading() as store:
            return self.loader.find(store, *filters)[0]

    def viewer_on(self, task: TaskState | None) -> int | None:
        """The viewer or, on the item of a team that they answer for, that team."""
        owner = self.people[task.owner_id] if task and task.owner_id else None
        return acting_for(self.viewer.id if self.viewer else None, owner)

    def is_viewers(self, task: TaskState) -> bool:
        return owns(self.viewer_on(task), task)

    def in_groups(self, *groups: Group) -> list[Item]:
        return [item for item in self.items if item.group in groups]

    @property
    def versions(self) -> dict[int, int]:
        return {item.task.id: item.task.version for item in self.items}

    @cached_property
    def counts(self) -> Counts:
        """Of the whole tracker, as the viewer may see it."""
        with self.scope.database.reading() as store:
            return store.visible.counts(self.loader.with_zones(store))

    @cached_property
    def has_items(self) -> bool:
        """Whether the viewer can see any in the whole tracker."""
        with self.scope.database.reading() as store:
            return bool(self.items) or store.visible.any(self.loader.viewer)

    @cached_property
    def is_empty(self) -> bool:
        """Whether they can see no item and no meeting."""
        with self.scope.database.reading() as store:
            is_read = not self.loader.viewer.is_guest and any(
                store.latest_sources(self.tracker.id, 1)
            )
        return not is_read and not self.has_items

    @cached_property
    def meetings(self) -> list[Source]:
        """Every source that has been applied, oldest first."""
        return sorted(self._sources(SourceState.APPLIED), key=in_time)

    def latest_sources(self, most: int) -> tuple[list[Source], int]:
        """Of those that have been applied, the latest first, and how many more there are."""
        if self.loader.viewer.is_guest:
            return [], 0
        with self.scope.database.reading() as store:
            latest = list(store.latest_sources(self.tracker.id, most))
            return latest, store.count_applied(self.tracker.id) - len(latest)

    @cached_property
    def unread(self) -> list[Source]:
        return self._sources(SourceState.PENDING)

    def meeting(self, meeting_id: int) -> Source | None:
        """The reading of it that stands."""
        with self.scope.database.reading() as store:
            readings = self.loader.same_sources(store.sources_of_meetings([meeting_id]))
        ours = (s for s in readings if s.tracker_id == self.tracker.id)
        applied = (s for s in ours if s.state is SourceState.APPLIED)
        return None if self.loader.viewer.is_guest else next(applied, None)

    @cached_property
    def pending(self) -> list[Pending]:
        with self.scope.database.reading() as store:
            proposals = store.chat.proposals(self.tracker.id, ProposalState.WAITING)
            if self.loader.viewer.is_guest:
                proposals = [p for p in proposals if p.account_id == self.scope.account_id]
            accounts = {
                a.id: a for a in store.chat.accounts({p.account_id or 0 for p in proposals})
            }
            items = {
                i.task.id: i for i in self.loader.items(store, [p.task_id or 0 for p in proposals])
            }
        return [
            Pending(
                self.loader.hidden.blanked(proposal, proposal.task_id),
                item,
                accounts.get(proposal.account_id or 0),
            )
            for proposal in proposals
            if (item := items.get(proposal.task_id or 0)) or not proposal.task_id
            if not (twin := proposal.after.get("merged_into")) or self.get(twin)
            if is_open(proposal, item.task if item else None, self.scope.clock())
        ]

    def mutual_waits(self) -> Iterator[tuple[Item, Item]]:
        """For each pair of owners who wait on each other, the thing that each owes the other."""
        owed = {
            (item.task.owner_id or 0, waiter.task.owner_id or 0): item
            for item in self.in_groups(*COMMITMENTS)
            for waiter in item.needed_by
            if waiter.group in COMMITMENTS
        }
        for (debtor, creditor), item in owed.items():
            if debtor < creditor and (creditor, debtor) in owed:
                yield item, owed[creditor, debtor]

    def _sources(self, state: SourceState) -> list[Source]:
        if self.loader.viewer.is_guest:
            return []
        with self.scope.database.reading() as store:
            return self.loader.same_sources(store.sources(self.tracker.id, state))


def read_board(scope: Scope, wanted: ItemFilter, *or_else: ItemFilter) -> Board:
    return Board(scope, wanted, *or_else)


def findings_of(source: Source) -> Findings:
    return Findings.model_validate(source.findings)


def date_facts_of(scope: Scope, item: Item) -> list[DateFact]:
    with scope.database.reading() as store:
        return list(store.date_facts(item.task.id))
