"""Times every command through each interface that offers it, on a small and a large tracker."""

import shutil
from collections import defaultdict
from collections.abc import Iterator
from contextlib import ExitStack
from pathlib import Path
from statistics import median, quantiles
from tempfile import TemporaryDirectory

from benchmarks import interfaces
from benchmarks.examples import EXAMPLES, TALK, UNTIMED, Blanks, can_be_skipped, name_of
from benchmarks.timing import Bench
from benchmarks.trackers import shape_of

SIZES = (100, 100_000)

_INTERFACES = {
    "Command line": interfaces.command_line,
    "Chat": interfaces.chat,
    "MCP": interfaces.mcp,
}
_WARM_RUNS = 2  # times as many as of a new process
_ENOUGH = 4  # seconds on one tracker, after which a view is not repeated there
_SAME, _SAME_SECONDS = 1.5, 0.025  # two times are alike within this ratio, or this difference

_Times = dict[str, tuple[list[float], list[float]]]  # by command: small, and large


def table(bench: Bench, *, each: bool) -> Iterator[str]:
    """Without `each`, the commands that cost the same on both trackers share two rows."""
    times = {title: _measure(bench, title) for title in _INTERFACES}
    medians = {
        title: {name: (median(small), median(large)) for name, (small, large) in by_name.items()}
        for title, by_name in times.items()
    }
    every = list(dict.fromkeys(map(name_of, EXAMPLES)))
    own = [
        name
        for name in every
        if each or name == "add" or any(_grows(*m[name]) for m in medians.values() if name in m)
    ]
    yield f"| Milliseconds: {SIZES[0]} items / {SIZES[1]:,} | {' | '.join(times)} |"
    yield "|---" * (1 + len(times)) + "|"
    for title, summary in (("median", median), ("p95", _p95)) if not each else ():
        rest = ([pair for name, pair in t.items() if name not in own] for t in times.values())
        cells = (
            _cell(*(summary([t for pair in pairs for t in pair[side]]) for side in (0, 1)))
            for pairs in rest
        )
        yield f"| The {len(every) - len(own)} commands not below, {title} | {' | '.join(cells)} |"
    for name in own:
        cells = (_cell(*m[name]) if name in m else "" for m in medians.values())
        yield f"| {name if name == TALK else f'`{name}`'} | {' | '.join(cells)} |"
    yield ""
    for size in SIZES:
        yield f"Seed {bench.seed}: {shape_of(bench.tracker(size))}."
    for reason, untimed in UNTIMED.items():
        yield f"Not timed, since they {reason}: {', '.join(untimed)}."


def _measure(bench: Bench, title: str) -> _Times:
    """The trackers take turns, so that a busy moment falls on both."""
    times: _Times = defaultdict(lambda: ([], []))
    is_warm = title != "Command line"
    with ExitStack() as stack:
        folder = stack.enter_context(TemporaryDirectory(dir=bench.folder))
        paths = [Path(shutil.copy(bench.tracker(size), folder)) for size in SIZES]
        timers = [stack.enter_context(_INTERFACES[title](bench, path)) for path in paths]
        for _ in range(1 + bench.runs * _WARM_RUNS if is_warm else bench.runs):
            blanks = [Blanks(path) for path in paths]
            for example in EXAMPLES:
                name = name_of(example)
                for side, timer in enumerate(timers):
                    so_far = times[name][side]
                    if sum(so_far) > _ENOUGH and can_be_skipped(example):
                        continue
                    if taken := timer(example.format_map(blanks[side])):
                        so_far.append(taken)
    return {
        name: (small[is_warm:] or small, large[is_warm:] or large)  # the first only warms up
        for name, (small, large) in times.items()
        if small
    }


def _grows(small: float, large: float) -> bool:
    return large > max(_SAME * small, small + _SAME_SECONDS)


def _p95(times: list[float]) -> float:
    return quantiles(times, n=20, method="inclusive")[-1]


def _cell(small: float, large: float) -> str:
    mark = "**" * _grows(small, large)
    return f"{1000 * small:,.0f} / {mark}{1000 * large:,.0f}{mark}"
