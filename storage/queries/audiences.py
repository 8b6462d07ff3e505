"""Queries on who belongs where, and on what was said in which thread."""

from collections.abc import Collection, Sequence

from sqlmodel import col, func, or_, select

from storage.models.chat import Account, Audience, Member, Proposal, Thread
from storage.models.kinds import ProposalState
from storage.models.tracker import Event, Source, Task
from storage.queries.base import Queries, among


class AudienceQueries(Queries):
    def account(self, platform: str, user_id: str) -> Account | None:
        query = select(Account).where(Account.platform == platform, Account.user_id == user_id)
        return self._session.exec(query).first()

    def account_known_as(self, platform: str, kind: str, value: str) -> Account | None:
        is_theirs = col(Account.other_ids)[kind].as_string() == value
        query = select(Account).where(Account.platform == platform, is_theirs)
        return self._session.exec(query.order_by(col(Account.is_guest))).first()

    def accounts(self, ids: Collection[int]) -> Sequence[Account]:
        return self._all(select(Account).where(among(Account.id, ids))) if ids else []

    def accounts_of(self, identity: int) -> Sequence[Account]:
        is_theirs = or_(Account.id == identity, Account.same_as_id == identity)
        return self._all(select(Account).where(is_theirs).order_by(col(Account.id)))

    def audience(self, platform: str, channel: str) -> Audience | None:
        query = select(Audience).where(Audience.platform == platform, Audience.channel == channel)
        return self._session.exec(query).first()

    def audiences(self, tracker_id: int) -> Sequence[Audience]:
        return self._all(select(Audience).where(Audience.tracker_id == tracker_id))

    def member(self, tracker_id: int, account_id: int) -> Member | None:
        query = select(Member).where(Member.tracker_id == tracker_id)
        return self._session.exec(query.where(Member.account_id == account_id)).first()

    def enrol(self, tracker_id: int, account_id: int) -> Member:
        """Being enrolled gives no access: it only says where to ask."""
        member = self.member(tracker_id, account_id)
        member = member or Member(tracker_id=tracker_id, account_id=account_id)
        self._session.add(member)
        return member

    def members(self, tracker_id: int) -> Sequence[tuple[Member, Account]]:
        query = select(Member, Account).join(Account).where(Member.tracker_id == tracker_id)
        return self._all(query.order_by(col(Member.id)))

    def keepers(self, tracker_id: int) -> list[Account]:
        query = select(Account).join(Member).where(Member.tracker_id == tracker_id)
        query = query.where(col(Member.is_keeper), ~col(Account.is_guest))
        return list(self._all(query.order_by(col(Member.id))))

    def memberships(self, identity: int) -> Sequence[Member]:
        ids = [account.id for account in self.accounts_of(identity)]
        query = select(Member).where(col(Member.account_id).in_(ids))
        return self._all(query.order_by(col(Member.tracker_id)))

    def sources_in(self, platform: str, channel: str, thread: str) -> Sequence[Source]:
        query = select(Source).join(Thread).where(Thread.platform == platform)
        query = query.where(Thread.channel == channel, Thread.thread == thread)
        return self._all(query.order_by(col(Source.id)))

    def threads_of(self, source_ids: Collection[int]) -> Sequence[Thread]:
        query = select(Thread).where(col(Thread.source_id).in_(source_ids))
        return self._all(query.order_by(col(Thread.id)))

    def sources_posted(self, tracker_id: int) -> set[int]:
        """The IDs of those that have a thread."""
        query = select(Thread.source_id).join(Source).where(Source.tracker_id == tracker_id)
        return set(self._all(query))

    def tasks_touched_by(self, source_ids: Collection[int]) -> Sequence[Task]:
        query = select(Task).join(Event).where(col(Event.source_id).in_(source_ids))
        return self._all(query.distinct().order_by(col(Task.id)))

    def proposals(self, tracker_id: int, *states: ProposalState) -> Sequence[Proposal]:
        query = select(Proposal).where(Proposal.tracker_id == tracker_id).order_by(col(Proposal.id))
        return self._all(query.where(col(Proposal.state).in_(states)) if states else query)

    def proposal(self, tracker_id: int, number: int) -> Proposal | None:
        query = select(Proposal).where(Proposal.tracker_id == tracker_id, Proposal.number == number)
        return self._session.exec(query).first()

    def proposals_about(self, tracker_id: int, task_id: int | None) -> Sequence[Proposal]:
        """Those that can still be confirmed. With no task, those of new work."""
        is_open = col(Proposal.state).in_([ProposalState.WAITING, ProposalState.SET_ASIDE])
        query = select(Proposal).where(Proposal.task_id == task_id, is_open)
        return [row for row in self._all(query) if row.tracker_id == tracker_id]

    def proposals_from(self, source_ids: Collection[int]) -> Sequence[Proposal]:
        return self._all(select(Proposal).where(col(Proposal.source_id).in_(source_ids)))

    def highest_proposal(self, tracker_id: int) -> int:
        query = select(func.max(Proposal.number)).where(Proposal.tracker_id == tracker_id)
        return self._session.exec(query).one() or 0
