"""Words the project registry, and what a source did to it."""

from collections.abc import Iterator, Sequence

from adapters.presenters.evidence import named
from adapters.presenters.phrases import Phrases, Style
from lifecycle.messaging.reply import Button, Entry, Reply, Section
from lifecycle.oversight.attention.pins import pinned
from lifecycle.oversight.projects.grouping import Grouped
from lifecycle.oversight.projects.registry import LISTS, Authority, Registered, Registry, Statement
from lifecycle.oversight.projects.suggestions import Suggestion, suggestions
from lifecycle.queries.board import Item
from lifecycle.queries.filters import ItemFilter
from storage.models.kinds import SourceKind
from storage.models.projects import ProjectField
from storage.models.tracker import Source

_SINGLE = (ProjectField.OWNER, ProjectField.TARGET, ProjectField.DEADLINE, ProjectField.STATUS)
_MOST = 10  # proposals, and items under one project


def field_name(phrases: Phrases, field: ProjectField) -> str:
    say = phrases.say
    return {
        ProjectField.OWNER: say("Owner"),
        ProjectField.TARGET: say("Target"),
        ProjectField.DEADLINE: say("Deadline"),
        ProjectField.STATUS: say("Status"),
        ProjectField.NEXT: say("Next task"),
        ProjectField.RISK: say("Risk"),
        ProjectField.DECISION: say("Decision needed"),
    }[field]


def cited(phrases: Phrases, statement: Statement) -> str:
    return phrases.say(
        '"{quote}" ({source}, line {line}).',
        quote=statement.words,
        source=phrases.meeting(statement.source),
        line=statement.line,
    )


def projects_reply(phrases: Phrases, registry: Registry) -> Reply:
    say, proposed, pins = phrases.say, suggestions(phrases.board, registry), pinned(phrases.board)
    live = [project for project in registry.projects if not project.project.is_set_aside]
    aside = [project for project in registry.projects if project not in live]
    clusters = ([i for i in items if not i.task.outcome] for items in registry.clusters.values())
    more = [say("and {n} more", n=len(proposed) - _MOST)] if proposed[_MOST:] else []
    shown = tuple(task_id for one in proposed[:_MOST] for task_id in one.task_ids)
    items = phrases.board.find(ItemFilter(task_ids=shown))
    return Reply.of(
        Section(None, [] if registry.projects else [_how_to_start(phrases)]),
        Section(say("Projects"), [_entry(phrases, registry, project) for project in live]),
        Section(say("Unpinned projects"), [Entry(project.name, project.ref) for project in aside]),
        Section(
            say("Pinned items"), [Entry(i.task.text, i.ref) for i in pins if not i.task.outcome]
        ),
        Section(say("Clusters"), [Entry(_items(phrases, items)) for items in clusters if items]),
        Section(
            say("For a keeper to confirm"),
            [*(_proposal(phrases, one, items) for one in proposed[:_MOST]), *more],
        ),
    )


def project_news(phrases: Phrases, projects: Sequence[Registered], source: Source) -> Section:
    """What a report filled in, or what became of a meeting's or a message's word on a project."""
    say, entries = phrases.say, []
    for project in projects:
        said = [statement for statement in project.statements if statement.source.id == source.id]
        if said and project.report.id == source.id:
            entries.append(Entry(project.name, project.ref, (*_fields(phrases, project),)))
        elif said:
            lines = (_fate(phrases, project, s) for s in said if s.field is not ProjectField.NAME)
            entries.append(Entry(project.name, project.ref, (*lines,)))
    if not entries and source.kind is SourceKind.REPORT:
        none = say(
            "I found no project in this report. Give it a table with a Project column, or a "
            "heading for each project with fields such as Owner: and Deadline: under it."
        )
        return Section(say("Projects"), [none])
    return Section(say("Projects"), [*entries])


def grouped_reply(style: Style, grouped: Grouped, *, is_confirmed: bool) -> Reply:
    say, refs = style.say, style.say.listed(grouped.refs)
    if grouped.project:
        values = {"refs": refs, "name": grouped.project.name, "ref": grouped.project.ref}
        if is_confirmed:
            return Reply.saying(say("Now in {name} ({ref}): {refs}.", **values))
        return Reply.saying(say("Kept out of {name} ({ref}): {refs}.", **values))
    if is_confirmed:
        return Reply.saying(
            say("Now a cluster: {refs}. Each keeps its own owner and date.", refs=refs)
        )
    return Reply.saying(say("Kept out of clusters: {refs}.", refs=refs))


def _how_to_start(phrases: Phrases) -> str:
    if phrases.in_chat:
        return phrases.say(
            'There are no projects yet. A keeper sends me a weekly report after "report:".'
        )
    return phrases.say("There are no projects yet. Add a weekly report with: add --report FILE")


def _entry(phrases: Phrases, registry: Registry, project: Registered) -> Entry:
    say, report = phrases.say, project.report
    details = [*_fields(phrases, project)]
    if items := [item for item in project.items if not item.task.outcome]:
        details.append(say("Open items: {items}", items=_items(phrases, items)))
    line = project.reported(ProjectField.NAME)[-1].line
    period = registry.periods.get(report.id)
    reference = [
        say("From {source}, line {line}.", source=phrases.meeting(report), line=line),
        period and say("Period: {period}", period=period),
    ]
    return Entry(project.name, project.ref, (*details, say.sentences(reference)), link=report.link)


def _fields(phrases: Phrases, project: Registered) -> Iterator[str]:
    for field in _SINGLE:
        if value := project.value(field):
            yield _field(phrases, project, value)
        for other in project.outranked(field):
            yield phrases.say("Said since, and not applied: {quote}", quote=cited(phrases, other))
    for field in LISTS:
        yield from (_field(phrases, project, statement) for statement in project.listed(field))


def _field(phrases: Phrases, project: Registered, statement: Statement) -> str:
    """With its source, unless that is the project's latest report."""
    say, words = phrases.say, statement.words
    if statement.source.id != project.report.id:
        words = cited(phrases, statement)
    elif statement.day and str(statement.day) != words:
        words = say("{text} ({words})", text=statement.day, words=words)
    return say("{label}: {n}", label=field_name(phrases, statement.field), n=words)


def _fate(phrases: Phrases, project: Registered, statement: Statement) -> str:
    say, value = phrases.say, project.value(statement.field)
    label = field_name(phrases, statement.field)
    if statement.field in LISTS or not value or value.agrees_with(statement):
        return say("{label}: {n}", label=label, n=statement.words)
    values = {"label": label, "words": statement.words, "quote": cited(phrases, value)}
    if value.authority is Authority.REPORT and statement.authority is not Authority.REPORT:
        return say('{label}: "{words}" is noted. Only a report can change {quote}', **values)
    return say('{label}: "{words}" is noted. What stands is {quote}', **values)


def _items(phrases: Phrases, items: Sequence[Item]) -> str:
    more = [phrases.say("and {n} more", n=len(items) - _MOST)] if items[_MOST:] else []
    return "; ".join([*(named(phrases, item) for item in items[:_MOST]), *more])


def _proposal(phrases: Phrases, suggestion: Suggestion, among: Sequence[Item]) -> Entry:
    its_own = [item for item in among if item.task.id in suggestion.task_ids]
    say, project, items = phrases.say, suggestion.project, _items(phrases, its_own)
    refs = " ".join(one.ref for one in (*its_own, project) if one)
    yes, no = say("group {refs}", refs=refs), say("ungroup {refs}", refs=refs)
    if project:
        text = say("{items} may belong to {name}.", items=items, name=project.name)
    else:
        text = say("These may belong together: {items}", items=items)
    return Entry(
        text,
        details=(say("If so: {yes}. If not: {no}", yes=yes, no=no),),
        buttons=(Button(say("Confirm"), yes), Button(say("Dismiss"), no)),
    )
