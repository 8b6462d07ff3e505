"""Tells which person a written name means. Resemblance alone never joins two names."""

import re
from collections.abc import Iterable
from functools import lru_cache

from lifecycle.words import HAN, fold, has_chinese, printable

_UNNAMED = re.compile(
    r"(?:(?:unknown|unnamed|unidentified|guest|remote|meeting|conference|other) )?"
    r"(?:speaker|participant|mic|microphone|room|caller|guest|user|attendee|voice|audio|channel|spk"
    r"|iphone|ipad|phone|call-in user|unknown|me|them|you|others?)"
    r"(?:[ _#-]*(?:\d+|audio)| [a-z])?"
    r"|(?:未知)?(?:发言人|说话人|讲话人|参会人|發言人|說話人|会议室|用户)"
    r" ?[\da-z一二三四五六七八九十]*|[\d +*()-]+"
)
_PRONOUNS = frozenset(
    "i me my we us our you your he she him her they them it someone "
    "somebody anyone nobody none tbd tba tbc n/a unassigned 我 我们 咱们 你 你们 您 "
    "他 她 他们 谁 有人 待定 暂无 无 未指定 未明确 待分配 待确认".split()
) | {"not assigned", "not specified", "no owner", "to be assigned", "to be confirmed"}
_HONORIFIC = re.compile(
    rf"[小老阿]([{HAN}])|([{HAN}]{{1,3}}?)(?:总监?|總|工|姐|哥|叔|老师|经理|主任|院长?|校长?|局长?|厂长?"
    r"|处长?|队长?|科长?|部长|店长|护士长|书记|医生|大夫|师傅|律师?|会计|老板|主管|博士?|导|董|先生|女士)"
)
_EVERYONE = re.compile(r"(?:all|each|every)(?: .+|one|body)?|大家|(?:全体|全员|所有|各|每个).*")
_TEAM = re.compile("..(?:部门?|组|队|处|室|店|中心|公司)$")
_PARTICLES = frozenset("van von de der den da di du la le bin al the of team".split())
_TITLE = re.compile(r"^(?:mr|mrs|ms|dr|prof)\.? ")


@lru_cache(maxsize=10_000)
def tidy_name(name: str) -> str:
    """Without an @ before it or a company or pronouns after it."""
    bare = re.sub(r"\s*[(（][^)）]*[)）]?\s*$", "", name)
    return printable((bare or name).strip(" @*[]"))


def given_name(name: str) -> str:
    """What to greet someone by. A name with a title, or in Chinese, stays whole."""
    is_plain = name.istitle() and not has_chinese(name) and not _TITLE.match(fold(name))
    return name.split()[0] if is_plain else name


def is_me(words: str) -> bool:
    return fold(words) in (
        "me",
        "i",
        "my",
        "mine",
        "myself",
        "self",
        "我",
        "我的",
        "自己",
        "我自己",
    )


def is_unnamed(label: str) -> bool:
    return not label or bool(_UNNAMED.fullmatch(fold(label)))


def is_everyone(name: str) -> bool:
    """ "All" or "each department", which is kept as written and means no one person."""
    return bool(_EVERYONE.fullmatch(fold(name)))


def can_be_a_name(words: str) -> bool:
    name = fold(tidy_name(words))
    return any(c.isalpha() for c in name) and len(name) <= 60 and name not in _PRONOUNS


def looks_like_a_name(words: str, *, or_a_team: bool = False) -> bool:
    """For words that may as well be the rest of a sentence."""
    if not can_be_a_name(words):
        return False
    if or_a_team and is_everyone(words):
        return True
    if has_chinese(words):
        is_short = len(words) <= (8 if or_a_team else 4) or "·" in words
        return is_short and not re.search("[谁吗呢的了是我你]", words)
    parts = [word for word in tidy_name(words).split() if word not in _PARTICLES]
    return 0 < len(parts) <= 4 and not any(word.islower() for word in parts) and "?" not in words


def without_title(name: str) -> str:
    return _TITLE.sub("", fold(name))


def surname_in(honorific: str) -> str | None:
    """沈 in 小沈 and in 沈总."""
    match = _HONORIFIC.fullmatch(honorific)
    return (match[1] or match[2]) if match else None


def has_a_title(name: str) -> bool:
    """王总, 小李 or Dr Ortiz: the short form of a person, where "HR" may as well be a team."""
    return bool(surname_in(name) or _TITLE.match(fold(name)))


def is_short_for(short: str, full: str, *, by_surname: bool = True) -> bool:
    """Maya, Maya O and Dr Ortiz for Maya Ortiz; 若兰, 小沈, 阿兰 and 沈总 for 沈若兰."""
    short, full = without_title(short), without_title(full)
    if is_everyone(short) or is_everyone(full):
        return short == full
    if has_chinese(short):
        surname = surname_in(short)
        if surname and _TEAM.search(full):
            return False
        if surname and by_surname and not surname_in(full):
            is_given_name = len(surname) == 2 and full.endswith(surname)
            if full.startswith(surname) or is_given_name:
                return True
        is_pet_name = short[0] in "小阿" and len(short) == 2 and full.endswith(short[1])
        if by_surname and (is_pet_name or (len(short) > 1 and full.endswith(short))):
            return True
        return len(short) == 2 and len(full) in (3, 4) and full.endswith(short)
    words, full_words = short.rstrip(".").split(), full.split()
    if len(full_words) < 2 or not words:
        return short == full
    initials = "".join(word[0] for word in full_words)
    if len(words) == 1:
        return words[0] == full_words[0] or (by_surname and words[0] in (full_words[-1], initials))
    return words == full_words or words == [full_words[0], full_words[-1][0]]


def meanings(name: str, known: Iterable[str], *, by_surname: bool = True) -> list[str]:
    """The known names that this one could mean; the same name, if known, is its only meaning."""
    known = list(dict.fromkeys(known))
    same = [other for other in known if fold(other) == fold(name)]
    return same[:1] or [
        other for other in known if is_short_for(name, other, by_surname=by_surname)
    ]


@lru_cache(maxsize=100_000)
def could_be_same(one: str, other: str) -> bool:
    return bool(meanings(one, [other]) or meanings(other, [one]))


def mentions(text: str, name: str) -> bool:
    """Whether the text says this name, in full or by its given name."""
    name = fold(name)
    given = (name[-2:] if len(name) == 3 else name) if has_chinese(name) else name.split()[0]
    return bool(re.search(rf"(?<![a-z]){re.escape(given)}(?![a-z])", fold(text)))
