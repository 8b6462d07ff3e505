"""The work that people say they do by hand on a schedule."""

from lifecycle.domain.findings import RepeatingWork
from lifecycle.queries.board import Board, findings_of, in_time
from storage.models.tracker import Source


def routines_of(board: Board) -> list[tuple[RepeatingWork, Source]]:
    """In the order first heard, each as it was last described."""
    if board.loader.viewer.is_guest:
        return []
    with board.scope.database.reading() as store:
        sources = store.sources_with_routines(board.tracker.id)
    found = {
        (work.person, work.text): (work, meeting)
        for meeting in sorted(sources, key=in_time)
        for work in findings_of(meeting).routines
        if not board.loader.hidden.covers(meeting.id, work.line, work.quote)
    }
    return list(found.values())
