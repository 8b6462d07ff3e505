"""Reads a weekly report, and knows the labels that reports put on a project's fields."""

import re
from collections.abc import Iterator
from dataclasses import replace
from datetime import date

from adapters.readers.decoding import tidy
from adapters.readers.fields import Field, as_table_row, field_named, leading_label
from adapters.readers.files import text_and_unread_pages
from adapters.readers.front_matter import find_held_on, find_title, name_of_file
from adapters.readers.markdown import read_lines
from lifecycle.deadlines import find_date
from lifecycle.errors import TrackerError
from lifecycle.source import Line, Minutes
from lifecycle.words import fold
from storage.models.projects import ProjectField

_LABELS = {
    ProjectField.NAME: "(?:project|initiative|workstream|program(?:me)?)(?:s| name)?"
    "|(?:重点)?(?:项目|專案|項目|专项)(?:名称?|名稱)?",
    ProjectField.OWNER: "(?:project )?(?:owner|lead|manager)|pm|项目(?:负责人|责任人|经理)",
    ProjectField.TARGET: "(?:project )?(?:target|goal|objective|aim)s?|(?:项目|总体|阶段)?目[标標]",
    ProjectField.DEADLINE: "(?:end|finish|delivery|launch|go-live) date|target (?:date|completion)"
    "|(?:项目|目标)(?:截止|完成)(?:时间|日期)|(?:计划)?上线(?:时间|日期)",
    ProjectField.STATUS: "(?:current |project |overall )?(?:status|progress|health)|rag"
    "|(?:当前|项目|本周|整体)?(?:状态|狀態|进展|進展|进度|進度)(?:情况)?",
    ProjectField.NEXT: "(?:up |plans? for )?next(?: week(?:['’]s)?)?"
    "(?: (?:steps?|tasks?|actions?|plans?))?"
    "|(?:下[周週]|下一步|下阶段|后续)(?:工作|重点)?(?:计划|計劃|任务|工作|安排|行动|事项)?",
    ProjectField.RISK: "(?:key |main )?(?:risk|blocker|issue)s?"
    "(?: (?:and|&) (?:risk|blocker|issue)s)?"
    "|(?:主要|存在的?)?(?:风险|風險|问题|阻塞)[点项]?(?:[与及和](?:风险|问题|应对))?",
    ProjectField.DECISION: "(?:decision|approval|help|support)s? (?:needed|required|requested)"
    "|needs (?:a )?decision|asks?|escalations?"
    "|(?:需要?|待|所需)(?:领导)?(?:决策|审批|协调|支持)(?:的?事项)?",
    ProjectField.PERIOD: "(?:report(?:ing)? )?(?:period|week)(?: of| ending)?"
    "|(?:报告|汇报|周报|统计)?(?:周期|期间)|报告期",
}
_PATTERNS = {field: re.compile(labels) for field, labels in _LABELS.items()}
_AS_IN_MINUTES = {
    Field.OWNER: ProjectField.OWNER,
    Field.DUE: ProjectField.DEADLINE,
    Field.TASK: ProjectField.NEXT,
}
_LONGEST_LABEL = 40
_TOP = 12  # lines that may give the period
_UNTIL = re.compile(r"\s(?:to|[-–—])\s|[至到~～–—]")


def project_field(label: str) -> ProjectField | None:
    """The field that a label names, also in two languages, as in 状态 (Status)."""
    if len(label) > _LONGEST_LABEL:
        return None
    name = re.sub(r"^[\W_]+|\s*[(/].*|[\W_]+$", "", fold(label))
    own = next((field for field, labels in _PATTERNS.items() if labels.fullmatch(name)), None)
    return own or _AS_IN_MINUTES.get(field_named(label) or Field.OTHER)


def read_report_file(
    data: bytes, file_name: str | None = None, *, day_first: bool | None = None
) -> Minutes:
    text, unread = text_and_unread_pages(data)
    return replace(read_report(text, file_name, day_first=day_first), unread_pages=unread)


def read_report(
    text: str, file_name: str | None = None, *, day_first: bool | None = None
) -> Minutes:
    """Nobody speaks in a report, so no `Label: words` line is taken for a turn."""
    lines = read_lines(tidy("\n".join(map(as_table_row, text.splitlines()))))
    if not lines:
        raise TrackerError("There is no text to read.")
    names = [*filter(None, [name_of_file(file_name)])]
    opening = leading_label(lines[0].text)
    opens_with_a_field = opening and project_field(opening[0])
    return Minutes(
        tuple(lines),
        title=next(iter(names), None) if opens_with_a_field else find_title(lines, names),
        held_on=find_held_on(lines, names, day_first) or next(_period_ends(lines, day_first), None),
    )


def _period_ends(lines: list[Line], day_first: bool | None) -> Iterator[date]:
    for line in lines[:_TOP]:
        label = leading_label(line.text)
        if label and project_field(label[0]) is ProjectField.PERIOD:
            ends = reversed(_UNTIL.split(line.text[label[1] :][:200]))
            yield from filter(None, (find_date(end, day_first=day_first) for end in ends))
