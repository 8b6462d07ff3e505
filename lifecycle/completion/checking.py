"""Runs a round of checks on a tracker's tasks."""

import logging
from collections import defaultdict
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace

from lifecycle.agent.work_item import TaskAgent
from lifecycle.completion.sources.protocol import CompletionSource
from lifecycle.completion.task_check import RationedAgent, TaskCheck
from lifecycle.domain.refs import standard_ref
from lifecycle.queries.board import Board, Item, read_board
from lifecycle.queries.filters import ItemFilter
from lifecycle.scope import Rank, Scope
from lifecycle.tasks.approvals import reject
from storage.models.follow_ups import Check, Verdict
from storage.models.kinds import Outcome
from storage.models.tracker import Tracker

log = logging.getLogger(__name__)

_ALWAYS_FIRST = 16  # items. They cannot use all of a round's readings, so the rest get their turn
_MOST_PUT_OFF = 200  # for want of a reading, after which the round searches no further


@dataclass
class Round:
    unchecked: set[int] = field(default_factory=set)  # task IDs
    out_of_reach: set[str] = field(default_factory=set)  # the names of sources, or "agent"
    has_changed: bool = False  # any task, or the questions
    is_backlog: bool = False  # nothing is down, but more waits than a few rounds could read


@dataclass(frozen=True)
class Checker:
    sources: Callable[[Tracker], Sequence[CompletionSource]]  # afresh for each round, in order
    agent: Callable[[], TaskAgent]

    def check_all(self, scope: Scope, board: Board, items: Sequence[Item]) -> Round:
        """`items` are in the order in which they would be shown."""
        is_guest = scope.rank is Rank.GUEST
        scope = replace(scope, rank=Rank.KEEPER, account_id=None, user=None)
        if is_guest:  # rivals among other people's items count too
            board = read_board(scope, ItemFilter(refs=tuple(item.ref for item in items)))
            items = [board[item.ref] for item in items]
        earlier: defaultdict[int, list[Check]] = defaultdict(list)
        with scope.database.reading() as store:
            past = store.follow_ups.checks_of(*(item.task.id for item in items))
        for check in past:
            earlier[check.task_id].append(check)
        sources, agent = self.sources(board.tracker), RationedAgent(self.agent)
        result, checks, put_off = Round({item.task.id for item in items}), [], 0
        for item in _in_turn(items, past):
            task_check = TaskCheck(scope, board, item, agent)
            check, out_of_reach = task_check.run(sources, earlier[item.task.id])
            checks.append(check)
            result.out_of_reach.update(out_of_reach)
            if not out_of_reach:
                result.unchecked.remove(item.task.id)
            elif "agent" in out_of_reach and (put_off := put_off + 1) == _MOST_PUT_OFF:
                result.is_backlog = result.out_of_reach == {"agent"} and not agent.is_down
                break
        if result.unchecked:
            log.warning(
                "%s checks in tracker %s were put off", len(result.unchecked), scope.tracker_id
            )
        with scope.database.writing() as store:
            outdated = [old for new in checks for old in earlier[new.task_id] if _read_nothing(old)]
            store.follow_ups.keep(checks, instead_of=outdated)
            result.has_changed = store.versions(scope.tracker_id, board.versions) != board.versions
        result.has_changed |= any(check.verdict is Verdict.WEAK for check in checks)
        return result


def _in_turn(items: Sequence[Item], past: Sequence[Check]) -> list[Item]:
    """After the first few, whichever has gone longest without a reading."""
    read_at = {c.task_id: c.checked_at.timestamp() for c in past if not _read_nothing(c)}
    rest = sorted(items[_ALWAYS_FIRST:], key=lambda item: read_at.get(item.task.id, 0))
    return [*items[:_ALWAYS_FIRST], *rest]


def _read_nothing(check: Check) -> bool:
    return check.verdict is Verdict.NOTHING and not any(step["key"] for step in check.search_trace)


def say_still_open(scope: Scope, typed: str) -> str:
    """Says no to every question of whether the item is done."""
    scope.require_keeper()
    board = read_board(scope, ItemFilter(refs=(standard_ref(typed),)))
    item = board[typed]
    asked = (p for p in board.pending if p.item is item and p.after.outcome is Outcome.DONE)
    reject(scope, [pending.proposal.number for pending in asked])
    return item.ref
