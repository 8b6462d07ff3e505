"""Invented people, work and meetings of any length."""

import random
from collections.abc import Iterator
from datetime import UTC, date, datetime
from itertools import product

TODAY = date(2026, 6, 1)
_NAMES = [
    f"{given} {family}"
    for given, family in zip(
        "Noemi Tobias Ruta Osk Pia Gil Ansel Birte Cato Dagny Emeric Fia".split(),
        "Falk Renn Ozola Lind Brandvold Marsh Quist Holm Vidal Ek Tarr Moen".split(),
        strict=True,
    )
]
_VERBS = "send review draft order check update price sign book test".split()
_THINGS = "rota invoice contract budget survey roadmap permit brochure tender audit lease".split()
_PLACES = "Leeds Porto Ghent Turin Graz Malmo Split Brno Cork Lyon Riga Bergen Basel".split()
_SITES = "depot clinic studio branch school hotel office quarry harbour museum bakery farm".split()
_DAYS = "Monday Tuesday Wednesday Thursday Friday".split()
_SYLLABLES = "ba da fe gil ha jo ka len ma ni or pel ra sa tor ul ven wi yo zan".split()
_TALK = [
    "The {place} {site} had a quiet month, all things considered.",
    "I thought the {thing} looked reasonable last time.",
    "Right, that makes sense to me.",
    "Footfall at the {site} is up a little on last year.",
    "Does anyone remember how {place} handled it?",
]


def today() -> date:
    return datetime.now(UTC).date()


def _words(seed: int, syllables: int) -> list[str]:
    every = ["".join(parts).title() for parts in product(_SYLLABLES, repeat=syllables)]
    random.Random(seed).shuffle(every)
    return every


def names(count: int) -> list[str]:
    """Those who speak in a `transcript` come first. Many others share a given name or a surname."""
    others = list(product(_words(1, 2)[:150], _words(2, 3)[:400]))
    return [*_NAMES, *map(" ".join, random.Random(3).sample(others, count))][:count]


def work(seed: int) -> Iterator[str]:
    """Everyday words, and the name of one of 8,000 customers."""
    chance, customers = random.Random(seed), _words(4, 3)
    while True:
        verb, customer, thing, place, site = map(
            chance.choice, (_VERBS, customers, _THINGS, _PLACES, _SITES)
        )
        yield f"{verb} the {customer} {thing} for the {place} {site}"


def small_talk(chance: random.Random) -> str:
    return chance.choice(_TALK).format(
        place=chance.choice(_PLACES), site=chance.choice(_SITES), thing=chance.choice(_THINGS)
    )


def transcript(turns: int, seed: int = 0, day: date = TODAY) -> str:
    """One turn in ten is a promise."""
    chance, promised = random.Random(seed), work(seed)
    lines = [f"Operations review {day}"]
    for turn in range(turns):
        words = small_talk(chance)
        if turn % 10 == 5:
            words = f"I'll {next(promised)} by {chance.choice(_DAYS)}."
        lines.append(f"{chance.choice(_NAMES)}: {words}")
    return "\n".join(lines)
