"""Each command's module and help, kept in a file since loading them all is slow.

After adding, moving or rewording a command, run `python -m bot.commands.index`.
"""

from functools import cache
from pathlib import Path
from typing import NamedTuple

_FILE = Path(__file__).with_suffix(".tsv")


class Indexed(NamedTuple):
    name: str
    module: str
    topic: str = ""  # only if the command line has it
    help: str = ""


@cache
def stored_index() -> dict[str, Indexed]:
    rows = (Indexed(*line.split("\t")) for line in _FILE.read_text("utf-8").splitlines())
    return {row.name: row for row in rows}


def current_index() -> list[Indexed]:
    from bot.cli.generated import has_cli_form
    from bot.commands.registry import every_command

    return [
        Indexed(one.name, one.run.__module__, *[str(one.topic), one.help] * has_cli_form(one))
        for one in every_command()
    ]


if __name__ == "__main__":
    _FILE.write_text("".join("\t".join(row).rstrip() + "\n" for row in current_index()), "utf-8")
