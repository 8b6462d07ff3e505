"""Gathers what one reader should hear about one tracker, once its tasks have been checked."""

from collections.abc import Collection, Iterable
from dataclasses import dataclass, field
from datetime import date
from itertools import chain, zip_longest

from lifecycle.completion.checking import Checker, Round
from lifecycle.domain.proposals import may_confirm
from lifecycle.domain.status import UNTAKEN, Status, deadline_of
from lifecycle.follow_ups.drafts import Draft, current_drafts, due_needs
from lifecycle.follow_ups.needs import in_question_on
from lifecycle.follow_ups.places import Destination, destination_of
from lifecycle.oversight.attention import Card, Level, cards
from lifecycle.oversight.series import passed_over_in
from lifecycle.oversight.threats import day_of
from lifecycle.people.access import Access
from lifecycle.preferences import calendar_of
from lifecycle.queries.board import Board, HistoryEntry, Item, Pending, read_board
from lifecycle.queries.filters import NO_ITEMS, OPEN_ITEMS, ItemFilter, Period, State, lately
from lifecycle.scope import Rank, Scope
from storage.models.follow_ups import Reason
from storage.models.kinds import Acceptance

_QUIET_WORKDAYS = 10
_MOST_CARDS, _MOST_QUIET = 6, 4  # in one digest; the rest wait for the next


@dataclass(frozen=True)
class Since:
    """What the reader has been told before. With no event, all from the last working day on."""

    event_id: int | None = None
    shown: Collection[str] = ()


@dataclass
class Digest:
    board: Board
    is_for_keeper: bool
    cards: list[Card] = field(default_factory=list)
    approvals: list[Pending] = field(default_factory=list)
    undecided: list[Item] = field(default_factory=list)
    changed: list[tuple[Item, list[HistoryEntry]]] = field(default_factory=list)
    due: list[Item] = field(default_factory=list)
    quiet: list[Item] = field(default_factory=list)
    drafts: list[tuple[Draft, Destination | None]] = field(default_factory=list)
    unchecked: list[Item] = field(default_factory=list)  # so neither called late nor chased
    out_of_reach: list[str] = field(default_factory=list)  # which is why
    is_worth_retrying: bool = False  # another round may soon check those
    shown: list[str] = field(default_factory=list)  # the next digest's `Since.shown`

    @property
    def count(self) -> int:
        """Of its entries, without the drafts."""
        parts = (self.cards, self.approvals, self.undecided, self.changed, self.due, self.quiet)
        return sum(len(part) for part in parts)

    @property
    def is_empty(self) -> bool:
        return not (self.count or self.drafts or self.unchecked)

    @property
    def last_event_id(self) -> int:
        return self.board.last_event_id


def prepare_digest(scope: Scope, access: Access, checker: Checker | None, since: Since) -> Digest:
    """A keeper's covers the tracker, and anyone else's what they own. Takes a while.

    With no checker, as while replies wait for the agent, nothing is called late or chased.
    """
    board = _board_for(scope, since)
    standing = cards(scope, board) if scope.rank is Rank.KEEPER else []
    checked = _check(scope, board, checker, [c for c in standing if c.key not in since.shown])
    if checked.has_changed:
        board = _board_for(scope, since)
        standing = cards(scope, board) if scope.rank is Rank.KEEPER else []
    in_doubt = checked.unchecked | in_question_on(board)
    digest = _for_any_reader(scope, board, since, checked, in_doubt)
    if digest.is_for_keeper:
        _add_quiet(digest, scope, since)
        _add_cards(digest, standing, since, in_doubt)
        drafts = (d for d in current_drafts(scope, board, in_doubt) if not _is_to(d, scope, board))
        digest.drafts = [(draft, destination_of(draft, board, access)) for draft in drafts]
    return digest


def _readers_items(scope: Scope, board: Board) -> list[Item]:
    return [i for i in board.items if scope.rank is Rank.KEEPER or board.is_viewers(i.task)]


def _check(scope: Scope, board: Board, checker: Checker | None, new_cards: list[Card]) -> Round:
    """Whatever would be called due or get a draft, beginning with what would be shown first."""
    with scope.database.reading() as store:
        needs = due_needs(store, scope, board) if scope.rank is Rank.KEEPER else []
    chased = [n.item for n in needs if n.reason is not Reason.DROPPED and n.item.task.owner_id]
    due = sorted(_due(scope, board, _readers_items(scope, board)), key=day_of)
    wanted, in_question = {*due, *chased}, in_question_on(board)
    pushed = [card.item for card in new_cards[:_MOST_CARDS] if card.level is Level.PUSH]
    in_order = dict.fromkeys(filter(None, chain(pushed, *zip_longest(due, chased))))
    items = sorted(filter(wanted.__contains__, in_order), key=lambda i: i.task.id in in_question)
    if checker:
        return checker.check_all(scope, board, items)
    return Round({item.task.id for item in items}, {"agent"})


def _for_any_reader(
    scope: Scope, board: Board, since: Since, checked: Round, in_doubt: Collection[int]
) -> Digest:
    items, is_keeper = _readers_items(scope, board), scope.rank is Rank.KEEPER
    due = _due(scope, board, (item for item in items if item.task.id not in in_doubt))
    last_workday = calendar_of(scope, board.tracker).after(board.today, -1)
    undecided = filter(_needs_a_decision if is_keeper else _awaits_answer, items)
    asked = [pending for pending in board.pending if _may_answer(scope, board, pending)]
    told = {*due, *(pending.item for pending in asked)}
    return Digest(
        board,
        is_keeper,
        approvals=asked,
        undecided=sorted((i for i in undecided if i not in told), key=lambda i: not i.needed_by),
        changed=[
            (item, news) for item in items if (news := _news(scope, item, since, last_workday))
        ],
        due=sorted(due, key=day_of),
        unchecked=[item for item in items if item.task.id in checked.unchecked],
        out_of_reach=sorted(checked.out_of_reach),
        is_worth_retrying=bool(checked.unchecked) and not checked.is_backlog,
    )


def _add_quiet(digest: Digest, scope: Scope, since: Since) -> None:
    board, due = digest.board, set(digest.due)
    stale_on = calendar_of(scope, board.tracker).after(board.today, -_QUIET_WORKDAYS)
    for item in board.items:
        key = f"quiet:{item.ref}:{item.task.version}"
        is_told = key in since.shown or item in due
        if (is_told or len(digest.quiet) < _MOST_QUIET) and _went_quiet(item, stale_on):
            digest.quiet += [] if is_told else [item]
            digest.shown.append(key)


def _board_for(scope: Scope, since: Since) -> Board:
    """The open items, those dropped lately, and any that changed since the reader was told."""
    changed = ItemFilter(changed_after=since.event_id)
    if since.event_id is None:
        calendar = calendar_of(scope, read_board(scope, NO_ITEMS).tracker)
        changed = ItemFilter(changed=Period(calendar.after(scope.today, -1)))
    dropped = ItemFilter(State.DROPPED, closed=lately(scope.today))
    return read_board(scope, changed, OPEN_ITEMS, dropped)


def _add_cards(
    digest: Digest, standing: list[Card], since: Since, in_doubt: Collection[int]
) -> None:
    """Nobody is pushed on work that may be done. An item with a card is not listed again."""
    for card in standing:
        may_be_done = card.level is Level.PUSH and card.item and card.item.task.id in in_doubt
        if card.key in since.shown:
            digest.shown.append(card.key)
        elif not may_be_done and len(digest.cards) < _MOST_CARDS:
            digest.cards.append(card)
            digest.shown.append(card.key)
    pressing = {c.item for c in digest.cards if c.level in (Level.DECISION, Level.PUSH)}
    digest.undecided = [item for item in digest.undecided if item not in pressing]
    digest.due = [item for item in digest.due if item not in pressing]


def _is_to(draft: Draft, scope: Scope, board: Board) -> bool:
    """The reader needs no draft to themselves."""
    person = board.people.get(draft.person_id or 0)
    if person is None:
        return False
    return person is board.viewer if scope.account_id else person.name == scope.user


def _may_answer(scope: Scope, board: Board, pending: Pending) -> bool:
    task = pending.item.task if pending.item else None
    me = board.viewer_on(task)
    return scope.rank is Rank.KEEPER or may_confirm(pending.proposal, task, me, scope.account_id)


def _due(scope: Scope, board: Board, items: Iterable[Item]) -> dict[Item, None]:
    next_workday = calendar_of(scope, board.tracker).after(board.today, 1)
    return dict.fromkeys(
        item
        for item in items
        if not item.task.outcome and item.task.acceptance is not Acceptance.DISPUTED
        if item.status is Status.OVERDUE or day_of(item) <= next_workday
    )


def _needs_a_decision(item: Item) -> bool:
    task = item.task
    is_stuck = task.owner_id is None or task.acceptance is Acceptance.DISPUTED
    return not task.outcome and (is_stuck or (item.group in UNTAKEN and bool(item.needed_by)))


def _awaits_answer(item: Item) -> bool:
    return not item.task.outcome and item.task.acceptance is Acceptance.ASSIGNED_UNACCEPTED


def _news(scope: Scope, item: Item, since: Since, last_workday: date) -> list[HistoryEntry]:
    """What the reader did themselves, or was answered about, is none."""

    def is_news(happening: HistoryEntry) -> bool:
        event, source = happening.event, happening.source
        author = source.account_id if source else event.account_id
        if event.before == event.after or (author and author == scope.account_id):
            return False
        if since.event_id is not None:
            return event.id > since.event_id
        return (source.added_on if source else event.day) >= last_workday

    return list(filter(is_news, item.history))


def _went_quiet(item: Item, stale_on: date) -> bool:
    """A meeting has passed it over or, having no date to wait for, it has long gone untouched."""
    if item.task.outcome or item.group in UNTAKEN or item.task.repeats:
        return False
    last_day = item.last_word_on
    is_passed_over = any((m.held_on or m.added_on) > last_day for m in passed_over_in(item))
    return is_passed_over or (last_day <= stale_on and not deadline_of(item.task))
