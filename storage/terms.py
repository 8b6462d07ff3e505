"""Splits a text into the terms that it is indexed and compared by, in English and Chinese.

A change to `terms` needs a migration that lists every task and source in `unindexed`.
"""

import re
import unicodedata
from functools import lru_cache
from itertools import chain

PREFIX = 4  # letters; the terms that begin with the same ones have neighbouring keys
HAN = "\u3400-\u9fff"
RUN = re.compile(rf"[{HAN}]+|[^\W_{HAN}]+")
_HAN = re.compile(f"[{HAN}]")
_ENDING = re.compile(r"(?<=\w{3})(?:ing|ed|es|e|s)$")
_GRAMMAR_WORDS = frozenset(
    "a about an and are as at be been by d for from had has have he her him "
    "his i in into is it its ll m me my of on one or our out over re s she "
    "so t that the their them these they this those to up us ve was we were "
    "will with you your".split()
)
_GRAMMAR_HAN = re.compile("一下|[这那一]个|[的了把我你们吧啊呢吗]")


@lru_cache(maxsize=20_000)
def fold(text: str) -> str:
    """The text without differences of case, character width or spacing."""
    return " ".join(unicodedata.normalize("NFKC", text).casefold().split())


def has_chinese(text: str) -> bool:
    return bool(_HAN.search(text))


@lru_cache(maxsize=20_000)
def terms(text: str) -> frozenset[str]:
    """English words without their endings, and pairs of Chinese characters."""
    runs = RUN.findall(_GRAMMAR_HAN.sub(" ", fold(text)))
    return frozenset(chain.from_iterable(map(_terms_in, runs)))


@lru_cache(maxsize=20_000)
def _terms_in(run: str) -> tuple[str, ...]:
    if has_chinese(run):
        return tuple(run[i : i + 2] for i in range(len(run) - 1))
    return () if run in _GRAMMAR_WORDS else (_ENDING.sub("", run),)
