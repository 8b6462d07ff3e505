"""What the model makes of one remark, read beside the tasks that it may be about."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cached_property

from adapters.agents.builtin.clauses import Clause, Scores
from adapters.agents.builtin.labels import Effect, Intent, Part, Role
from adapters.agents.builtin.threads import Thread
from adapters.agents.builtin.windows import Candidate
from lifecycle.source import Line

Effects = dict[Effect, float]

_NO_CHANGE = (Effect.UNRELATED, Effect.PROGRESS, Effect.ABOUT)


def likeliest_change(effects: Effects) -> tuple[Effect, float]:
    effect = max((each for each in Effect if each not in _NO_CHANGE), key=effects.__getitem__)
    return effect, effects[effect]


@dataclass(frozen=True)
class Remark:
    clause: Clause  # all of it, with its parts
    intents: dict[Intent, float]
    effects: list[Effects]  # for each task, in the order given
    private: list[tuple[int, int, float]]  # each token's offsets, and the chance that it is private
    marks: Scores  # for each token, the log-odds of each part

    def odds(self, part: Part, start: int, end: int) -> float:
        """The log-odds that those words are that part, by their likeliest token."""
        inside = [first < end and start < stop for first, stop, _ in self.private]
        return float(self.marks[inside, list(Part).index(part)].max(initial=-99))

    def chance_of(self, family: Intent) -> float:
        """With its narrower kinds: a list of what is late is a list."""
        return sum(chance for intent, chance in self.intents.items() if intent.family is family)

    @cached_property
    def family(self) -> Intent:
        return max(dict.fromkeys(intent.family for intent in Intent), key=self.chance_of)


Read = Callable[[Line, Role, Sequence[Candidate]], Remark]


@dataclass(frozen=True)
class Link:
    """What a remark may do to one task."""

    thread: Thread
    effects: Effects

    @property
    def chance(self) -> float:
        """That the remark is about this task at all."""
        return 1 - self.effects[Effect.UNRELATED]

    def share(self, effect: Effect) -> float:
        """The chance of that effect, if the remark is about this task."""
        return self.effects[effect] / self.chance if self.chance else 0.0

    def doubted(self, share: float) -> "Link":
        """With only that share of its chance."""
        effects = {effect: chance * share for effect, chance in self.effects.items()}
        return Link(self.thread, effects | {Effect.UNRELATED: 1 - self.chance * share})


def read_beside(
    read: Read, line: Line, role: Role, threads: Sequence[Thread], in_view: Thread | None = None
) -> tuple[Remark, list[Link]]:
    """The links come with the likeliest first."""
    shown = [Candidate(t.text, next(iter(t.owners), None), t is in_view) for t in threads]
    remark = read(line, role, shown)
    return remark, sorted(map(Link, threads, remark.effects), key=lambda link: -link.chance)
