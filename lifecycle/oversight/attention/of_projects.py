"""The triggers in what reports and meetings say of a project. Chat gives none."""

from collections.abc import Iterator
from datetime import date
from itertools import groupby, pairwise

from lifecycle.oversight.attention.card import NEWS_LASTS, Card, Level, Trigger
from lifecycle.oversight.projects.registry import Authority, Registered, Statement
from lifecycle.queries.board import in_time
from storage.models.projects import ProjectField

_RAISED = {
    ProjectField.DECISION: (Level.DECISION, Trigger.DECISION_ASKED),
    ProjectField.RISK: (Level.WATCH, Trigger.RISK),
}
_MATERIAL = (ProjectField.DEADLINE, ProjectField.OWNER)  # a status or target changes every week


def project_cards(project: Registered, today: date) -> Iterator[Card]:
    for field, (level, trigger) in _RAISED.items():
        raised = (s for s in project.listed(field) if s.authority is not Authority.CHAT)
        for basis, statement in {_first_raised(project, s): s for s in raised}.items():
            yield Card(level, trigger, basis, project=project, statements=(statement,))
    for field in _MATERIAL:
        yield from _contradiction(project, field)
        yield from _change(project, field, today)


def _first_raised(project: Registered, statement: Statement) -> tuple[int, int]:
    """Which source began it, and its place there. Repeating it week after week is no news."""
    said = [s for s in project.said(statement.field) if s.authority is not Authority.CHAT]
    carrying = {s.source.id for s in said if s.agrees_with(statement)}
    reports = (name.source for name in project.reported(ProjectField.NAME))
    lapses = [in_time(report) for report in reports if report.id not in carrying]
    since = max((lapse for lapse in lapses if lapse < in_time(statement.source)), default=None)
    return next(
        (meeting_id, place)
        for meeting_id, together in groupby(said, key=lambda s: s.source.meeting_id)
        for place, other in enumerate(together)
        if other.agrees_with(statement) and (since is None or in_time(other.source) > since)
    )


def _contradiction(project: Registered, field: ProjectField) -> Iterator[Card]:
    value = project.value(field)
    for other in project.outranked(field):
        if value and other.authority is Authority.MEETING:
            basis = (field, other.day or other.source.meeting_id)
            yield Card(
                Level.WATCH, Trigger.CONTRADICTED, basis, project=project, statements=(value, other)
            )


def _change(project: Registered, field: ProjectField, today: date) -> Iterator[Card]:
    for new, old in pairwise(reversed(project.reported(field))):
        if today - in_time(new.source)[0] > NEWS_LASTS:
            return
        if not old.agrees_with(new):
            basis = (field, new.source.meeting_id, new.day)
            yield Card(
                Level.FYI, Trigger.FIELD_CHANGED, basis, project=project, statements=(old, new)
            )
            return
