"""The triggers that an anchored item, or the work that it waits on, can give."""

from collections.abc import Iterator, Mapping
from datetime import date
from functools import partial

from lifecycle.domain.status import Status, deadline_of, due_type_of
from lifecycle.oversight.attention.card import NEWS_LASTS, Card, Level, Trigger
from lifecycle.oversight.projects.registry import Authority, Registered, Statement
from lifecycle.oversight.threats import Obstacle, Threat, day_of, threats_to
from lifecycle.queries.board import Board, Item
from lifecycle.queries.moves import Move, changes_to, moves_of, refusal_of
from storage.models.kinds import Acceptance, DateKind, Outcome
from storage.models.projects import ProjectField

Anchors = Mapping[Item, Registered | None]  # an item's project; None if it is only pinned

_LEVELS = {
    Obstacle.UNOWNED: Level.DECISION,
    Obstacle.REFUSED: Level.DECISION,
    Obstacle.UNANSWERED: Level.PUSH,
    Obstacle.OVERDUE: Level.PUSH,
    Obstacle.DUE_LATER: Level.WATCH,
}


def item_cards(board: Board, anchors: Anchors) -> list[Card]:
    """One for an item at the most: its most pressing."""
    found = [*_threat_cards(board, anchors)]
    for item, project in anchors.items():
        found += _standing_cards(item, project) if not item.task.outcome else []
        found += _news_cards(item, project, board.today)
    chosen: dict[Item | None, Card] = {}
    for card in sorted(found, key=lambda card: list(Level).index(card.level)):
        chosen.setdefault(card.item, card)
    return list(chosen.values())


def _is_committed(item: Item) -> bool:
    return due_type_of(item.task) is DateKind.COMMITTED


def _is_mere_estimate(item: Item) -> bool:
    """An estimate that took the place of a committed date is a slip all the same."""
    is_estimate = due_type_of(item.task) is DateKind.ESTIMATED
    return is_estimate and not any(move.breaks_a_commitment for move in moves_of(item))


def _threat_cards(board: Board, anchors: Anchors) -> Iterator[Card]:
    """An accepted commitment is threatened, and either it or its obstacle is anchored."""
    committed = list(filter(_is_committed, board.loader.loaded))
    threats: list[Threat] = threats_to(item for item in committed if item in anchors)
    threats += [threat for threat in threats_to(committed) if threat.blocker in anchors]
    for threat in threats:
        blocker, target = threat.blocker, threat.target
        if threat.is_slip and _is_mere_estimate(blocker):
            continue
        task = blocker.task
        yield Card(
            _LEVELS[threat.obstacle],
            Trigger.THREAT,
            (threat.obstacle, task.owner_id, deadline_of(task), target.ref, day_of(target)),
            blocker,
            anchors.get(target) or anchors.get(blocker),
            threat,
            tuple(moves_of(blocker)[-1:]),
        )


def _standing_cards(item: Item, project: Registered | None) -> Iterator[Card]:
    task, card = item.task, partial(Card, item=item, project=project)
    if task.acceptance is Acceptance.DISPUTED:
        yield card(Level.DECISION, Trigger.DISPUTE, (task.owner_id, refusal_of(item).event.day))
        return
    moves, due = tuple(moves_of(item)), deadline_of(task)
    if item.status is Status.OVERDUE and _is_committed(item):
        yield card(Level.PUSH, Trigger.MISSED, (task.owner_id, due), changes=moves[-1:])
    if project and (limit := _deadline_passed_by(item, project)):
        basis = (due, limit.day)
        yield card(
            Level.WATCH, Trigger.PAST_PROJECT, basis, changes=moves[-1:], statements=(limit,)
        )
    if len(moves) > 1 and any(move.breaks_a_commitment for move in moves):
        yield card(Level.WATCH, Trigger.MOVED_AGAIN, (len(moves), due), changes=moves)


def _deadline_passed_by(item: Item, project: Registered) -> Statement | None:
    limit, due = project.value(ProjectField.DEADLINE), deadline_of(item.task)
    if not limit or not limit.day or not due or limit.authority is Authority.CHAT:
        return None
    return limit if due > limit.day and not _is_mere_estimate(item) else None


def _news_cards(item: Item, project: Registered | None, today: date) -> Iterator[Card]:
    """The latest change comes first."""
    for change in reversed(list(changes_to(item))):
        day = change.happening.event.day
        if today - day <= NEWS_LASTS and (trigger := _news(item, change)):
            basis = (day, change.after.owner_id, change.after.due_date)
            yield Card(Level.FYI, trigger, basis, item, project, changes=(change,))


def _news(item: Item, change: Move) -> Trigger | None:
    """A change to what someone had accepted, while the item still is as the change left it."""
    task, before, after = item.task, change.before, change.after
    if before.acceptance is not Acceptance.ACCEPTED:
        return None
    if task.outcome:
        return Trigger.DROPPED if task.outcome is after.outcome is Outcome.DROPPED else None
    if before.owner_id != after.owner_id == task.owner_id:
        return Trigger.HANDED_OVER
    still_stands = (after.owner_id, after.due_date) == (task.owner_id, task.due_date)
    return Trigger.MOVED if change.is_move and change.breaks_a_commitment and still_stands else None
