"""How a command's time grows with the database, the owners and the transcript."""

import shutil
import sys
from collections.abc import Iterator
from functools import partial
from pathlib import Path

from benchmarks.meetings import TODAY, names, transcript, work
from benchmarks.timing import COMMAND, Bench, Row
from benchmarks.trackers import crowded


def owners(bench: Bench) -> Iterator[Row]:
    """Each has one item. Start-up is the time of the same command with one owner."""

    def run(verb: str, count: int, _: int) -> float:
        promises = list(zip(names(count), work(1), strict=False))
        if verb == "add":
            lines = [f"Review {TODAY}", *(f"{n}: I'll {text} by Friday." for n, text in promises)]
        else:
            lines = ["Task,Owner,Due", *(f"{text},{n},{TODAY}" for n, text in promises)]
        file = bench.file("owners.txt" if verb == "add" else "owners.csv", "\n".join(lines))
        return bench.command(_copy(bench.tracker(0)), verb, file)

    for verb in ("add", "import"):
        one, few, many = bench.in_turn(*(partial(run, verb, count) for count in (1, 101, 1001)))
        yield f"`{verb}`, 1,000 owners / 100, less start-up", many - one, few - one, "11"


def trackers(bench: Bench) -> Iterator[Row]:
    alone = bench.tracker(100)
    crowd = crowded(bench.folder / "crowd.db", alone, 1000)

    def run(path: Path, arguments: list[str], _: int) -> float:
        return bench.command(_copy(path), *arguments)

    for arguments in (["add", bench.file("meeting.txt", transcript(100))], ["list"], ["digest"]):
        ours, baseline = bench.in_turn(*(partial(run, path, arguments) for path in (crowd, alone)))
        yield f"`{arguments[0]}`, 1,000 trackers of 100 items / one", ours, baseline, "1.5"


def turns(bench: Bench) -> Iterator[Row]:
    long, short = (
        bench.command(_copy(bench.tracker(0)), "add", bench.file("meeting.txt", transcript(count)))
        for count in (10_000, 1000)
    )
    yield "`add`, 10,000 turns / 1,000", long, short, "12"


def start(bench: Bench) -> Iterator[Row]:
    def run(program: list[str], _: int) -> float:
        return bench.seconds(program, _copy(bench.tracker(100)))

    bare = partial(run, [sys.executable, "-c", "import sqlmodel"])
    for argument in ("list", "--help"):
        ours, baseline = bench.in_turn(partial(run, [COMMAND, argument]), bare)
        yield f"`{argument}`, cold / importing sqlmodel", ours, baseline, "1.5"


def _copy(path: Path) -> Path:
    return Path(shutil.copy(path, path.with_name("run.db")))
