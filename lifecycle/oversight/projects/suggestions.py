"""Proposes where a task may belong. Nothing follows from a proposal until a keeper confirms it."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import combinations

from lifecycle.oversight.projects.registry import Registered, Registry
from lifecycle.privacy.hidden_text import HiddenText
from lifecycle.queries.board import Board
from lifecycle.words import terms
from storage.queries.filtered import Worded

_CLUSTER_SIZES = range(3, 9)  # words that more items share are the team's everyday words
_MOST_TERMS = 24  # of one item


@dataclass(frozen=True)
class Suggestion:
    task_ids: list[int]
    project: Registered | None = None  # None: a cluster


def suggestions(board: Board, registry: Registry) -> list[Suggestion]:
    """From the words of every open item, which are quicker to read than the items."""
    placed = {item.task.id for project in registry.projects for item in project.items}
    with board.scope.database.reading() as store:
        loose = [w for w in store.visible.open_wordings(board.loader.viewer) if w.id not in placed]
    likely = list(_likely_projects(loose, registry, board.loader.hidden))
    taken = {row.task_id for row in registry.groupings if row.cluster}
    taken |= {task_id for suggestion in likely for task_id in suggestion.task_ids}
    return [*likely, *_clusters([task for task in loose if task.id not in taken])]


def _likely_projects(
    tasks: Sequence[Worded], registry: Registry, hidden: HiddenText
) -> Iterator[Suggestion]:
    """An item that says most of a project's name, and more of it than of any other's."""
    names = {p: terms(p.name) for p in registry.projects if not p.project.is_set_aside}
    refused = {(row.task_id, row.project_id) for row in registry.groupings if not row.is_confirmed}
    for task in tasks if names else ():
        said = terms(task.text) | terms(hidden.blanked_quote(task.quote, task.id))
        shared = {
            project: len(name & said)
            for project, name in names.items()
            if 2 * len(name & said) > len(name) and (task.id, project.project.id) not in refused
        }
        best = [project for project in shared if shared[project] == max(shared.values())]
        if len(best) == 1:
            yield Suggestion([task.id], best[0])


def _clusters(tasks: Sequence[Worded]) -> Iterator[Suggestion]:
    """A few items that all share the same two terms, the largest group first."""
    sharing: defaultdict[tuple[str, str], list[int]] = defaultdict(list)
    for task in tasks:
        words = sorted(term for term in terms(task.text) if not term.isdigit())
        for pair in combinations(words[:_MOST_TERMS], 2):
            sharing[pair].append(task.id)
    groups = (group for group in sharing.values() if len(group) in _CLUSTER_SIZES)
    used: set[int] = set()
    for group in sorted(groups, key=len, reverse=True):
        if used.isdisjoint(group):
            used.update(group)
            yield Suggestion(group)
