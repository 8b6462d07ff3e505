"""The types of commands' arguments, and how each is written on the command line and in chat."""

import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import Annotated

ID = r"[ct][ -]?\d{1,9}(?!\d)"
DRAFT = r"d[ -]?\d{1,9}"
WITHOUT_ID = rf"(?:(?!\b{ID}).)+?"  # "move C-1 to Friday and close C-2" is no exact command


@dataclass(frozen=True)
class Argument:
    """Annotates a parameter of a command.

    Attributes:
        metavar: What stands for it in help.
        pattern: What it looks like in chat. None: only the command line has it.
        option: Its name on the command line. Without one it is given by position.
        labels: In chat it follows a semicolon and one of these words.
        choices: For each value of a flag or an enum, the words that chat takes for it.
        split: Makes a list of its words in chat.
        is_phrase: On the command line it may be several words, which are joined.
        is_implied: In chat it may be left out, to mean what is in view.
    """

    metavar: str = ""
    help: str = ""
    pattern: str | None = ".+?"
    option: str = ""
    labels: str = ""
    choices: Mapping[object, str] = field(default_factory=dict)
    split: Callable[[str], list[str]] | None = None
    is_phrase: bool = False
    is_implied: bool = False


def several(pattern: str, metavar: str, about: str, *, is_implied: bool = False) -> Argument:
    between = r"(?:[\s,，、]|and|in|into|under|from|with|和|到|至)*"
    return Argument(
        f"{metavar}...",
        about,
        f"(?:{pattern})(?:{between}(?:{pattern}))*",
        split=re.compile(pattern, re.IGNORECASE).findall,
        is_implied=is_implied,
    )


def flag(option: str, about: str, words: str | None) -> Argument:
    return Argument("", about, words, option, choices={True: words} if words else {})


def names_in(words: str) -> list[str]:
    names = re.split(r"[,，、]| and | with |(?<=\S) (?=@)", words)
    return [name.strip() for name in names if name.strip()]


NAME = r"[^=;；]{1,60}?"
ALL = "[-—]*all|全部"

Ref = Annotated[str, Argument("ID", "Such as C-003 or t1.", ID)]
Refs = Annotated[list[str], several(ID, "ID", "Such as C-003 or t1.")]
Name = Annotated[str, Argument("NAME", "A person's name.", NAME, is_phrase=True)]
Text = Annotated[str, Argument("TEXT", "The work, as a to-do.", is_phrase=True)]
When = Annotated[
    str, Argument("WHEN", "Such as Friday, 下周三 or two more days.", WITHOUT_ID, is_phrase=True)
]
