"""Runs benchmarks and prints Markdown tables."""

from argparse import ArgumentParser
from collections.abc import Callable, Iterable
from pathlib import Path
from tempfile import TemporaryDirectory

from benchmarks import acknowledgement, capacity, commands, readers, scale
from benchmarks.timing import Bench, Row

_PARTS: dict[str, Callable[[Bench], Iterable[Row]]] = {
    "owners": scale.owners,
    "trackers": scale.trackers,
    "turns": scale.turns,
    "start": scale.start,
    "readers": lambda _: readers.rows(),
    "acknowledgement": lambda _: acknowledgement.rows(),
}


def main() -> None:
    every = ["commands", *_PARTS, "capacity"]
    parser = ArgumentParser("python -m benchmarks", description=__doc__)
    parser.add_argument("parts", nargs="*", help=f"any of: {', '.join(every)}; by default, all")
    parser.add_argument("--runs", type=int, default=3, help="of each command (default: 3)")
    parser.add_argument("--cpu", action="store_true", help="time the command line by its CPU time")
    parser.add_argument("--keep", type=Path, metavar="FOLDER", help="keep and reuse the trackers")
    parser.add_argument("--seed", type=int, default=0, help="for the trackers' content and shape")
    parser.add_argument("--each", action="store_true", help="give every command a row of its own")
    given = parser.parse_args()
    if unknown := set(given.parts) - set(every):
        parser.error(f"no such part: {', '.join(sorted(unknown))}")
    parts = given.parts or every
    with TemporaryDirectory() as temporary:
        bench = Bench(given.keep or Path(temporary), given.seed, given.runs, given.cpu)
        bench.folder.mkdir(parents=True, exist_ok=True)
        if "commands" in parts:
            print(*commands.table(bench, each=given.each), "", sep="\n", flush=True)
        if _PARTS.keys() & parts:
            print("| Work / baseline | Ours | Baseline | Ratio | Target |\n|---|---|---|---|---|")
        for work, ours, baseline, target in (
            row for part in parts if part in _PARTS for row in _PARTS[part](bench)
        ):
            times = " | ".join(
                f"{t:.2f} s" if t > 0.1 else f"{t * 1000:.1f} ms" for t in (ours, baseline)
            )
            print(f"| {work} | {times} | {ours / baseline:.2f} | {target} |", flush=True)
        if "capacity" in parts:
            rate = capacity.meetings_an_hour(Path(temporary))
            print(f"\nMeetings of 1,000 turns read in an hour: {rate:,.0f}")


main()
