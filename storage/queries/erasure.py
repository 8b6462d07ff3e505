"""Deletes or rewrites rows together with all that refers to them, following the foreign keys.

A new table is therefore reached with no change here, as long as a foreign key leads to it.
"""

import json
import re
from collections import defaultdict
from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from functools import lru_cache
from typing import Any

from sqlalchemy import (
    JSON,
    Column,
    Enum,
    String,
    Table,
    bindparam,
    cast,
    delete,
    func,
    literal_column,
    select,
    update,
)
from sqlalchemy.types import TypeDecorator
from sqlmodel import SQLModel, col

from storage.models.all_tables import every_table
from storage.models.chat import InboxItem, OutboxItem
from storage.models.follow_ups import Subscription
from storage.models.kinds import InboxState, OutboxState
from storage.queries.base import Queries, among

_ROW: Any = literal_column("rowid")
_AT_ONCE = 500  # rows
_REMEMBERED = 10_000  # texts, since most are the same few keys


class ErasingQueries(Queries):
    def erase(self, kind: type[SQLModel], ids: Collection[int]) -> None:
        self._delete(self._reach(_table(kind), ids))

    def fold(
        self, kind: type[SQLModel], into: Mapping[int, int], but: Collection[type[SQLModel]]
    ) -> None:
        """Erases copies. What referred to one goes to its original, `but` for what that has too."""
        if not into:
            return
        self._session.flush()
        connection, spared = self._session.connection(), {_table(other) for other in but}
        pairs = [{"copy": copy, "original": original} for copy, original in into.items()]
        for column in (c for c in _referring_to(_table(kind)) if c.table not in spared):
            rows = update(column.table).prefix_with("OR IGNORE").where(column == bindparam("copy"))
            connection.execute(rows.values({column.name: bindparam("original")}), pairs)
        self.erase(kind, into)

    def hollow_out(
        self, kind: type[SQLModel], ids: Collection[int], but: Collection[type[SQLModel]] = ()
    ) -> None:
        """Keeps the rows themselves, so that their IDs are never given again."""
        found = self._reach(_table(kind), ids, {_table(spared) for spared in but})
        del found[_table(kind)]
        self._delete(found)

    def rewrite(
        self, kind: type[SQLModel], key: int, change: Callable[[str], str], holding: Collection[str]
    ) -> None:
        """Passes the texts in the rows that refer to this one through `change`.

        It must change only a text that has the words of one of `holding`, in whatever case.
        """
        found = self._reach(_table(kind), [key])
        del found[_table(kind)]
        connection, change = self._session.connection(), lru_cache(_REMEMBERED)(change)
        words = {max(re.findall(r"\w*", _caseless(one)), key=len) for one in holding}
        for table, rows in found.items():
            if not (columns := list(filter(_holds_text, table.columns))):
                continue
            some = among(_ROW, self._rows_with(words, columns, rows))
            for row, *values in connection.execute(select(_ROW, *columns).where(some)).all():
                new = {c.name: _changed(v, change) for c, v in zip(columns, values, strict=True)}
                if list(new.values()) != values:
                    connection.execute(update(table).where(among(_ROW, [row])).values(new))
        self._session.expire_all()

    def empty_mail(self, tracker_id: int, *, naming: str = "", inbox_too: bool = False) -> None:
        """Blanks unsent messages that may show the tracker. A digest belongs to no one tracker."""
        is_errand = col(OutboxItem.key).startswith("todo/")  # which holds no words
        ours = (col(OutboxItem.tracker_id) == tracker_id) & ~is_errand
        digests = col(OutboxItem.tracker_id).is_(None)
        pages = update(OutboxItem).where(
            ours | (digests & col(OutboxItem.key).startswith("digest/"))
        )
        if naming:
            pages = pages.where(cast(OutboxItem.page, String).contains(naming))
        waiting = pages.where(col(OutboxItem.state) == OutboxState.WAITING)
        self._session.exec(waiting.values(state=OutboxState.CANCELLED))
        self._session.exec(
            pages.where(col(OutboxItem.state) != OutboxState.SENT).values(
                page={}, expires_at=col(OutboxItem.stored_at)
            )
        )
        if inbox_too:
            unread = update(InboxItem).where(col(InboxItem.tracker_id) == tracker_id)
            self._session.exec(unread.values(job={}, state=InboxState.DONE))

    def rewind_digests(self, last_event_id: int) -> None:
        """SQLite gives the IDs of erased events to new ones, which must still count as news."""
        ahead = update(Subscription).where(col(Subscription.last_event_id) > last_event_id)
        self._session.exec(ahead.values(last_event_id=last_event_id))

    def _reach(
        self, root: Table, ids: Collection[int], spared: Collection[Table] = ()
    ) -> dict[Table, set[int]]:
        """Row IDs by table. A table's integer primary key is its row ID."""
        self._session.flush()
        connection = self._session.connection()
        found: defaultdict[Table, set[int]] = defaultdict(set, {root: set(ids)})
        pending = [(root, set(ids))]
        for parent, rows in pending:
            for column in _referring_to(parent):
                if column.table in spared:
                    continue
                query = select(func.json_group_array(_ROW)).where(among(column, rows))
                new = set(json.loads(connection.execute(query).scalar_one()))
                if new := new - found[column.table]:
                    found[column.table] |= new
                    pending.append((column.table, new))
        return found

    def _rows_with(
        self, words: Collection[str], columns: Sequence[Column[Any]], rows: Collection[int]
    ) -> set[int]:
        """It searches what is stored, since going through each JSON value takes far longer."""
        connection, found = self._session.connection(), set()
        for column in columns:
            query = select(_ROW, cast(column, String)).where(among(_ROW, rows), column.is_not(None))
            is_json = isinstance(column.type, JSON)
            for row, stored in connection.execute(query.execution_options(yield_per=_AT_ONCE)):
                if is_json and "\\u" in stored:
                    stored = json.dumps(json.loads(stored), ensure_ascii=False)
                if any(map(_caseless(stored).__contains__, words)):
                    found.add(row)
        return found

    def _delete(self, found: dict[Table, set[int]]) -> None:
        connection = self._session.connection()
        connection.exec_driver_sql("PRAGMA defer_foreign_keys = ON")
        for table, rows in found.items():
            connection.execute(delete(table).where(among(_ROW, rows)))
        self._session.expunge_all()


def _table(kind: type[SQLModel]) -> Table:
    return every_table().tables[str(kind.__tablename__)]


def _referring_to(parent: Table) -> Iterator[Column[Any]]:
    for table in every_table().tables.values():
        yield from (key.parent for key in table.foreign_keys if key.column.table is parent)


def _caseless(text: str) -> str:
    """Case folding keeps the dotted and the dotless i apart, which a pattern does not."""
    return text.casefold().replace("\N{COMBINING DOT ABOVE}", "").replace("\u0131", "i")


def _holds_text(column: Column[Any]) -> bool:
    kind = column.type.impl if isinstance(column.type, TypeDecorator) else column.type
    return isinstance(kind, String | JSON) and not isinstance(kind, Enum)


def _changed(value: Any, change: Callable[[str], str]) -> Any:
    if isinstance(value, dict):
        return {change(key): _changed(inner, change) for key, inner in value.items()}
    if isinstance(value, list):
        return [_changed(inner, change) for inner in value]
    return change(value) if isinstance(value, str) else value
