"""A keeper's word that an item matters, or that a project no longer does."""

from collections.abc import Sequence

from lifecycle.oversight.projects.registry import is_project_id, load_registry
from lifecycle.queries.board import Board, Item, read_board
from lifecycle.queries.filters import NO_ITEMS, ItemFilter, not_done
from lifecycle.scope import Scope
from lifecycle.tasks.editor import Editor
from storage.models.kinds import PINS, EventKind


def pinned(board: Board) -> list[Item]:
    """A pin passes to the item that its own was merged into. Done ones may be left out."""
    board.find(*not_done(ItemFilter(event_kinds=PINS)))
    return _pinned_among(board.loader.loaded)


def _pinned_among(items: Sequence[Item]) -> list[Item]:
    events = [
        (happening.event, item.survivor)
        for item in items
        for happening in item.history
        if happening.event.kind in PINS and not happening.event.undone
    ]
    last = {item: event.kind for event, item in sorted(events, key=lambda pair: pair[0].id)}
    return [item for item, kind in last.items() if kind is EventKind.PIN]


def set_pins(scope: Scope, refs: Sequence[str], *, on: bool) -> list[str]:
    """Returns the IDs that changed. A project is an anchor until it is unpinned."""
    scope.require_keeper()
    with scope.database.writing() as store:
        board = read_board(scope, NO_ITEMS)
        command = Editor(scope, store, EventKind.PIN if on else EventKind.UNPIN, {})
        items = dict.fromkeys(board[ref] for ref in refs if not is_project_id(ref))
        already = set(_pinned_among(board.loader.loaded))
        for item in items:
            if on:
                command.state(item.task)
            if (item in already) != on:
                command.mark(item.task)
        for project in (load_registry(scope, board)[ref] for ref in refs if is_project_id(ref)):
            if project.project.is_set_aside == on:
                project.project.is_set_aside = not on
                command.changed.append(project.ref)
    return command.changed
