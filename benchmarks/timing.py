"""Times whole commands, start-up included."""

import os
import resource
import subprocess
import sys
import time
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from statistics import median

from benchmarks.meetings import names, today
from benchmarks.trackers import fill
from tests.bot.faults.running import own_environment

Row = tuple[str, float, float, str]  # the work, its seconds, its baseline's, and the target

COMMAND = str(Path(sys.executable).with_name("commitments-tracker"))


def environment_for(database: Path) -> dict[str, str]:
    return {
        **own_environment(),
        "COMMITMENTS_DB": str(database),
        "COMMITMENTS_AGENT": "builtin",
        "COMMITMENTS_ME": names(1)[0],
        "COMMITMENTS_RATE_LIMIT": "100000",
        "PYTHONDONTWRITEBYTECODE": "",  # compiling would pad every time
    }


@dataclass(frozen=True)
class Bench:
    folder: Path
    seed: int = 0
    runs: int = 3
    by_cpu: bool = False  # for a busy machine; it leaves out the waits for the disk

    def tracker(self, items: int) -> Path:
        """Filled once a day, since `serve` goes by the clock. Copy it before changing it."""
        path = self.folder / f"{self.seed}-{items}-{today()}.db"
        return path if path.exists() else fill(path, items, self.seed, today())

    def file(self, name: str, text: str) -> str:
        (self.folder / name).write_text(text, encoding="utf-8")
        return str(self.folder / name)

    def command(self, database: Path, *arguments: str) -> float:
        return self.seconds([COMMAND, *arguments], database)

    def seconds(self, program: list[str], database: Path) -> float:
        os.sync()  # or writing out what came before would be timed too
        started = self._now()
        subprocess.run(
            program, env=environment_for(database), stdout=subprocess.DEVNULL, check=True
        )
        return self._now() - started

    def in_turn(self, *works: Callable[[int], float]) -> list[float]:
        """The median of each. They take turns, so that a busy moment falls on them all."""
        works[0](self.runs)  # warms the caches
        rounds = [[work(number) for work in works] for number in range(self.runs)]
        return [median(times) for times in zip(*rounds, strict=True)]

    def _now(self) -> float:
        used = resource.getrusage(resource.RUSAGE_CHILDREN)
        return used.ru_utime + used.ru_stime if self.by_cpu else time.perf_counter()
