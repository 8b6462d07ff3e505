"""The labels that minutes put before a colon or above a table's column."""

import re
from collections.abc import Iterator
from enum import Enum, auto
from functools import lru_cache

from lifecycle.deadlines.time_words import names_a_time
from lifecycle.words import HAN, fold


class Field(Enum):
    TASK = auto()
    OWNER = auto()
    DUE = auto()
    DATE = auto()
    SENT = auto()
    TITLE = auto()
    ATTENDEES = auto()
    AGENDA = auto()
    STATUS = auto()
    OTHER = auto()


_NAMES = {
    Field.TASK: "actions?|action (?:items?|points?)|ais?|ars?|tasks?|to-? ?dos?"
    "|(?:suggested )?next steps?"
    "|follow[- ]?ups?|(?:agreed|required) actions?|actions? (?:required|agreed|to be taken)"
    "|(?:action|task) (?:description|details)|(?:具体|主要|重点|工作|督办)(?:任务|事项)|任务描述"
    "|what|items|deliverables?|(?:待办|行动|工作|跟进)(?:事项|项|内容)?|事项|任务(?:内容)?|遗留(?:问题|点|事项)"
    "|(?:下一步|后续)(?:行动|计划|工作)?|下周(?:计划|工作|任务)|plans? for next week",
    Field.OWNER: "owners?|who|assignees?|assigned to|responsible|lead|dri|action by"
    "|(?:action|task) owners?|persons? (?:responsible|in charge)|responsible (?:person|party)"
    "|responsibility|by whom|pic"
    "|(?:责任|负责|跟进|执行|承办|牵头|責任|負責)(?:人|部门|单位|方)",
    Field.DUE: "due(?: date| by)?|deadline|by when|when|eta|target(?: date)?"
    "|(?:complete|finish|needed|required|do) by|date due"
    "|target completion(?: date)?|timeline|timescale"
    "|(?:计划|预计)?(?:完成|截止|交付)(?:时间|日期|时限|期限)?|期限|时限|ddl",
    Field.DATE: "date|meeting date|date and time|time|(?:会议|會議)?(?:时间|日期|時間)",
    Field.SENT: "sent|发送时间",
    Field.TITLE: "title|meeting|subject|会议(?:名称|主题)|主题",
    Field.ATTENDEES: "present|attendees|attendance|attending|participants|in attendance|roll call"
    "|speakers"
    "|(?:参会|与会|出席|参加|與會)(?:人员|人|者|人員)?",
    Field.AGENDA: "agenda|(?:会议)?(?:议程|议题)",
    Field.STATUS: "status|状态|狀態|完成情况",
    Field.OTHER: "notes?|summary|decisions?|decided|agreed|resolved|topics?|updates?|details"
    "|(?:key )?takeaways|quick recap|overview|meeting (?:notes|summary|purpose)|(?:会议)?小结"
    "|apologies|absent|location|venue|place|minutes|scribes?|note ?taker|background|context|recap"
    "|correction|reminder|questions?|answer|discussion|outcome|conclusion|risks?|blockers?|issues?"
    "|ideas?|proposal|goals?|purpose|aob|next meeting|from|to|cc|发件人|收件人|抄送"
    "|re|fyi|nb|ps|link|recording|done"
    "|(?:summary )?keywords|invited|attachments|meeting records|关键词|(?:录音|会议)?时长"
    "|duration|transcript|password|passcode|dial-in|meeting id|(?:item|topic) ?\\d*"
    "|(?:会议)?(?:地点|结论|纪要|记录|内容|决议|决定|要求)|议题.{0,2}|(?:记录|纪要|整理)人|汇报人|缺席|请假|备注"
    "|背景|总结|摘要|问题|风险|进展|说明|更正|补充|列席|注|密码"
    "|(?:决议|決議|案由|說明|結論|议案|提案).{0,2}|(?:old|new|other) business|\\w+['’]s report",
}
_DESCRIBES = re.compile("description|activity|work|内容|描述")
_PERSON = re.compile("name|member|person|成员|姓名|组员|人员")
_LONGEST_FIELD = 80
_AROUND_A_LABEL = re.compile(
    r"^(?::[a-z_+-]+: |[\W_]|(?:\d+|[一二三四五六七八九十]+)[.、)])+|\s*[(/].*|[\W_]+$"
)
_PATTERNS = {field: re.compile(names) for field, names in _NAMES.items()}
_LABEL = re.compile(r"\**(?P<label>[^:：\n]{1,120}?)\**\s*(?:：|(?<!\d):(?!//)|:(?![\d/]))\**\s*")
_LABEL_INSIDE = re.compile(
    rf"(?<![A-Za-z])(?P<label>{_NAMES[Field.OWNER]}|{_NAMES[Field.DUE]}|时间)"
    rf"(?:\**\s*[:：]\**\s*|(?<=[{HAN}])(?=\d))",
    re.I,
)
_VALUE_END = re.compile(rf"[;；。|)）]|\.(?:\s|$)|[(（](?=[{HAN}])|[将会]?负责(?!人)| will |$")
_NEXT_STEP = re.compile(
    r"\[(?:(?P<everyone>The group)|(?P<names>[^\W\d][^\[\]]{1,200}))\] [^:：\[\]]{1,80}[:：] (?=\S)"
)
_BETWEEN_NAMES = re.compile(
    r"\s*(?:[,，、;；/&+@]|\band\b|<br\s*/?>)\s*" + rf"|(?<=[{HAN}]) +(?=[{HAN}]{{2}})"
)


@lru_cache(maxsize=5_000)
def field_named(label: str) -> Field | None:
    """The field that a label names, also in a two-language heading such as 参会人 (Attendees)."""
    name = bare_label(label)
    return next((field for field, names in _PATTERNS.items() if names.fullmatch(name)), None)


def bare_label(label: str) -> str:
    """In lower case, without its number, its emoji, its marks or an aside."""
    return _AROUND_A_LABEL.sub("", fold(label[:_LONGEST_FIELD]))


def leading_label(text: str, longest: int = 60) -> tuple[str, int] | None:
    """The words before a line's first colon, and where the text after it starts."""
    match = (
        _LABEL.match(text[: longest + 200]) if re.search("[:：]", text[: longest + 20]) else None
    )
    is_short = match and len(match["label"]) <= longest
    return (match["label"].strip(), match.end()) if match and is_short else None


def labelled_values(text: str) -> Iterator[tuple[Field, int, int]]:
    """Where each `Owner:` or `Due:` value lies in a line."""
    labels = list(_LABEL_INSIDE.finditer(text))
    for label, limit in zip(labels, [*(m.start() for m in labels[1:]), len(text)], strict=False):
        stop = _VALUE_END.search(text, label.end(), limit)
        value = text[label.end() : stop.start() if stop else limit].rstrip(" ,，*—-(（")
        field = Field.OWNER if field_named(label["label"]) is Field.OWNER else Field.DUE
        yield field, label.end(), label.end() + len(value)


def first_field(text: str) -> int | None:
    """Where the first such label starts."""
    return label.start() if (label := _LABEL_INSIDE.search(text)) else None


def next_step(text: str) -> tuple[tuple[int, int] | None, int] | None:
    """In Gemini's `[Names] Title: sentence`, where the names lie and where the sentence starts."""
    step = _NEXT_STEP.match(text)
    return (None if step["everyone"] else step.span("names"), step.end()) if step else None


def cells(row: str) -> list[tuple[int, int]]:
    """Where each cell's text lies in a table row."""
    spans = []
    for cell in re.finditer(r"(?:\\\||[^|])+|(?<=\|)(?=\|)", row):
        start = cell.start() + len(cell[0]) - len(cell[0].lstrip(" *"))
        spans.append((start, start + len(cell[0].strip(" *"))))
    return spans


def columns(header: str, row: str) -> dict[Field, str]:
    """A row's text under each column that names a field, the first such column counting."""
    named: dict[Field, str] = {}
    described = person = None
    for title, cell in zip(cells(header), cells(row), strict=False):
        if field := field_named(header[slice(*title)]):
            is_a_target = bare_label(header[slice(*title)]).casefold() == "target"
            if is_a_target and not names_a_time(row[slice(*cell)]):
                continue  # it is a goal
            is_due = field is Field.DATE and "时间" in header
            named.setdefault(Field.DUE if is_due else field, row[slice(*cell)])
        elif _PERSON.fullmatch(bare_label(header[slice(*title)])):
            person = row[slice(*cell)]
        elif _DESCRIBES.fullmatch(bare_label(header[slice(*title)])):
            described = row[slice(*cell)]
    if person is not None and Field.TASK in named:
        named.setdefault(Field.OWNER, person)
    if described is not None and {Field.OWNER, Field.DUE} <= named.keys():
        named.setdefault(Field.TASK, described)
    return named


def as_table_row(row: str) -> str:
    """A row that was pasted from a spreadsheet or a document."""
    return "| " + row.replace("\t", " | ") + " |" if row.strip().count("\t") > 1 else row


def heads_tasks(row: str) -> bool:
    named = columns(row, row)
    return Field.TASK in named and (Field.OWNER in named or Field.DUE in named)


def split_names(text: str) -> list[str]:
    """The names in a list such as `Ana (chair), Bo & Cy`."""
    bare = re.sub(r"[(（][^)）]*[)）]|[\[\]*`]", "", text)
    names = (name.strip(" .。_") for name in _BETWEEN_NAMES.split(bare))
    return [name for name in names if any(char.isalpha() for char in name)]
