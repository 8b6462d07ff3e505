"""Fills trackers of any size in bulk."""

import shutil
import sqlite3
from contextlib import closing
from datetime import date
from pathlib import Path

from sqlalchemy import create_engine, insert

from benchmarks.history import History
from benchmarks.meetings import TODAY
from lifecycle import DEFAULT_TRACKER
from lifecycle.people.roster import Roster
from lifecycle.scope import open_tracker, system_clock
from storage.database import Database
from storage.models.all_tables import every_table
from storage.models.tracker import Tracker


def fill(
    path: Path, items: int, seed: int = 0, today: date = TODAY, *, all_open: bool = False
) -> Path:
    """With a year of meetings and weekly reports that ends today."""
    with closing(Database(path)) as database:
        open_tracker(database, DEFAULT_TRACKER, start=True, now=system_clock())
        engine = create_engine(f"sqlite:///{path}")
        with engine.begin() as connection:
            for kind, rows in History(items, seed, today, all_open).rows.items():
                if rows:
                    connection.execute(insert(kind.__table__), rows)  # type: ignore[attr-defined]
        engine.dispose()
        with database.writing() as store:  # which indexes the names and the words
            store.get(Tracker, 1).sqlmodel_update({"highest_commitment": items, "language": "en"})
            Roster(store, 1).near("")
    return path


def open_refs(path: Path, count: int) -> list[str]:
    """Of the newest open items that have an owner."""
    query = "SELECT ref FROM task WHERE outcome IS NULL AND owner_id ORDER BY id DESC LIMIT ?"
    with closing(sqlite3.connect(path)) as connection:
        return [ref for (ref,) in connection.execute(query, (count,))]


def shape_of(path: Path) -> str:
    counted = {
        "items": "task",
        "open": "task WHERE outcome IS NULL",
        "people": "person",
        "meetings and reports": "source",
        "projects": "project",
    }
    with closing(sqlite3.connect(path)) as connection:
        return ", ".join(
            f"{connection.execute(f'SELECT count(*) FROM {rows}').fetchone()[0]:,} {name}"
            for name, rows in counted.items()
        )


def crowded(path: Path, alone: Path, trackers: int) -> Path:
    """The one tracker of `alone`, among copies of its rows under other IDs."""
    shutil.copy(alone, path)
    with closing(sqlite3.connect(path)) as connection, connection:
        for table in every_table().sorted_tables:
            values = [
                f"{c.name} + copy * 100000" if c.name == "id" or c.foreign_keys else f'"{c.name}"'
                for c in table.columns
            ]
            if table.name == "tracker":
                values[list(table.columns.keys()).index("name")] = "'copy ' || copy"
            columns = ", ".join(f'"{column.name}"' for column in table.columns)
            connection.execute(
                "WITH RECURSIVE copies(copy) AS"
                f" (SELECT 1 UNION ALL SELECT copy + 1 FROM copies WHERE copy < {trackers - 1})"
                f' INSERT INTO "{table.name}" ({columns})'
                f' SELECT {", ".join(values)} FROM copies, "{table.name}"'
            )
    with closing(Database(path)) as database, database.writing() as store:
        Roster(store, 1).near("")
    return path
