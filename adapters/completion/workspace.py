"""Text files under the folder that the operator has set for a tracker, and no others."""

import os
import re
import stat
from collections.abc import Iterator
from dataclasses import dataclass, replace
from datetime import UTC, datetime
from functools import cached_property
from itertools import islice
from pathlib import Path

from adapters.readers import decode, read_file
from lifecycle.completion.sources.documents import DocumentSource, passage_about
from lifecycle.completion.sources.protocol import (
    EvidenceQuery,
    Excerpt,
    Hit,
    SourceUnavailable,
    key_of,
)
from lifecycle.deadlines import find_date
from lifecycle.errors import TrackerError
from lifecycle.source import Line, Minutes
from lifecycle.words import printable, terms

_TEXT = {".txt", ".md", ".markdown", ".log", ".csv", ".vtt", ".srt"}
_STAMPED, _STAMP = re.compile(r"\W*\d{4}[-/年]"), 24  # a log's line begins with its own day
_LARGEST = 1_000_000  # bytes
_MOST_WALKED, _MOST_SEARCHED = 20_000, 200  # files; of those in the window, the newest are searched


@dataclass
class _File:
    path: Path
    name: str  # within the folder
    changed_at: datetime
    size: int

    @property
    def stem(self) -> str:
        return self.path.stem.replace("_", " ")

    @cached_property
    def minutes(self) -> Minutes | None:
        if self.path.suffix.lower() not in _TEXT or self.size > _LARGEST:
            return None
        flags = os.O_RDONLY | getattr(os, "O_NOFOLLOW", 0) | getattr(os, "O_NONBLOCK", 0)
        try:
            with os.fdopen(os.open(self.path, flags), "rb") as opened:
                data = opened.read(_LARGEST)
            minutes, rows = read_file(data, self.path.name), decode(data).splitlines()
        except (OSError, TrackerError):
            return None
        stamps = {
            n: find_date(row[:_STAMP]) for n, row in enumerate(rows, 1) if _STAMPED.match(row)
        }
        lines = (replace(line, said_on=stamps.get(line.number)) for line in minutes.lines)
        return replace(
            minutes, lines=tuple(lines), held_on=None if any(stamps.values()) else minutes.held_on
        )


class Workspace(DocumentSource[_File]):
    name = "workspace"

    def __init__(self, folder: str) -> None:
        self._folder = Path(folder)

    def fetch(self, since: datetime) -> list[_File]:
        return _recent_files(self._folder, since)

    def texts(self, document: _File) -> list[str]:
        lines = document.minutes.lines if document.minutes else ()
        return [document.stem, *(line.text for line in lines)]

    def match(self, query: EvidenceQuery, document: _File) -> Iterator[Hit]:
        """A file that is named like the work is a question, even if it cannot be read."""
        file, scope = document, query.scope
        day = min(file.changed_at.astimezone(scope.zone).date(), scope.today)
        if minutes := file.minutes:
            whole = Excerpt(minutes.lines, min(minutes.held_on or day, scope.today))
            for hit in passage_about(query, file.name, file.changed_at, whole):
                first = (hit.excerpt or whole).lines[0]
                yield replace(hit, locator=f"{file.name}:{first.number}")
        own = terms(file.stem)
        if query.is_about(file.stem) and 2 * len(own & query.wanted) >= len(own):
            name = Excerpt((Line(1, file.name),), day, self._folder.name + "/", is_result=True)
            yield Hit(file.name, key_of(file.name, []), file.changed_at, name)


def _recent_files(folder: Path, since: datetime) -> list[_File]:
    """Links are never followed, to a file or to a folder, and hidden names are passed over."""
    if not folder.is_dir():
        raise SourceUnavailable("the workspace folder is missing")
    files = []
    for path in islice(_walk(folder), _MOST_WALKED):
        try:
            facts = path.lstat()
        except OSError:
            continue
        changed_at = datetime.fromtimestamp(facts.st_mtime, UTC)
        if stat.S_ISREG(facts.st_mode) and facts.st_nlink == 1 and changed_at >= since:
            name = printable(path.relative_to(folder).as_posix())
            files.append(_File(path, name, changed_at, facts.st_size))
    return sorted(files, key=lambda file: file.changed_at, reverse=True)[:_MOST_SEARCHED]


def _walk(folder: Path) -> Iterator[Path]:
    for parent, folders, names in os.walk(folder):
        folders[:] = [name for name in folders if not name.startswith(".")]
        yield from (Path(parent, name) for name in names if not name.startswith("."))
