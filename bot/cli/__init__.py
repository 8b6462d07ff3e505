"""The `commitments-tracker` command. Modules that are slow to load are imported where used."""

import atexit
import gc
import io
import os
import sys
from typing import Annotated

import typer

from bot.cli import backups, evaluate, meetings, operating, serving, talking, tracker_files
from bot.commands.index import stored_index
from lifecycle.errors import TrackerError

_OWN = (meetings, tracker_files, evaluate, talking, serving, operating, backups)
_HELP = ["-h", "--help"]


def make_app(wanted: str = "") -> typer.Typer:
    """The commands that take files or run the bot, and those of the registry.

    Given the name of one command, it loads no more than that needs.
    """
    app = typer.Typer(
        no_args_is_help=True,
        add_completion=False,
        pretty_exceptions_enable=False,  # they would print the meeting's text
        context_settings={"help_option_names": _HELP},
    )
    app.callback()(_program)
    for part in _OWN:
        app.registered_commands += part.app.registered_commands
    own = {one.name or getattr(one.callback, "__name__", "") for one in app.registered_commands}
    if wanted in (*own, "--version"):
        return app
    if wanted in _HELP:
        for one in (one for one in stored_index().values() if one.topic and one.name not in own):
            app.command(one.name, help=one.help, rich_help_panel=one.topic)(lambda: None)
        return app
    from bot.cli.generated import as_cli_function, has_cli_form
    from bot.commands.registry import every_command, find

    found = find(wanted)
    for command in [found] if found and has_cli_form(found) else every_command():
        if has_cli_form(command) and command.name not in own:
            register = app.command(command.name, help=command.help, rich_help_panel=command.topic)
            register(as_cli_function(command))
    return app


def _in_english(arguments: list[str]) -> list[str]:
    """A Chinese reply names commands as chat takes them, such as 议程 全部."""
    if not arguments or arguments[0].isascii():
        return arguments
    from bot.commands.registry import every_command

    typed, *rest = arguments
    name = next((one.name for one in every_command() if typed in one.names), typed)
    return [name, *(["--all"] if rest == ["全部"] else rest)]


def _print_version(asked: bool) -> None:
    if asked:
        from importlib.metadata import version

        print(version("commitments-tracker"))
        raise typer.Exit


def _program(
    version: Annotated[
        bool, typer.Option("--version", callback=_print_version, help="Print the version.")
    ] = False,
) -> None:
    """Keeps who promised what, to whom and by when, with the exact words."""


def main() -> None:
    gc.set_threshold(500_000)  # loading modules and rows makes many objects and no garbage
    atexit.register(gc.freeze)
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="replace", newline="")
    try:
        try:
            arguments = _in_english(sys.argv[1:])
            make_app(*arguments[:1] or ["--help"])(arguments)
        finally:
            sys.stdout.flush()
    except TrackerError as error:
        print(error, file=sys.stderr)
        sys.exit(1)
    except OSError as error:
        print(f"Cannot write {error.filename or 'the output'}: {error.strerror}.", file=sys.stderr)
        os._exit(1)  # a second flush would fail in the same way
