"""Gives an example to the command line, to a warm `serve` and to an MCP server, and times it."""

import sqlite3
import time
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from itertools import count, islice
from pathlib import Path

from anyio.from_thread import start_blocking_portal
from mcp import Client, StdioServerParameters

from benchmarks.examples import ADD, IMPORT, TALK, call_in
from benchmarks.meetings import names, today, transcript, work
from benchmarks.timing import COMMAND, Bench, environment_for
from bot.cli.generated import has_cli_form
from bot.commands.registry import Call
from storage.database import Database
from storage.models.chat import Account, Audience
from tests.adapters.slack.loopback import BOT, Slack
from tests.adapters.slack.whole.serving import serving

Timer = Callable[[str], float | None]  # None: the interface does not offer it

_KEEPER = names(1)[0]
_PATIENCE = 600  # seconds
_UNDER_WAY = """SELECT 1 FROM outbox WHERE state IN ('waiting', 'sending')
    UNION ALL SELECT 1 FROM inbox WHERE state IN ('new', 'queued')"""
_seeds = count(1)


@contextmanager
def command_line(bench: Bench, path: Path) -> Iterator[Timer]:
    """A new process for each command."""

    def seconds(example: str) -> float | None:
        if example == ADD:
            return bench.command(path, ADD, bench.file("meeting.txt", _meeting()))
        if example == IMPORT:
            rows = (f"{text},{_KEEPER}" for text in islice(work(next(_seeds)), 10))
            return bench.command(
                path, IMPORT, bench.file("list.csv", "\n".join(["Task,Owner", *rows]))
            )
        if (found := call_in(example)) and has_cli_form(found.command):
            return bench.command(path, found.command.name, *_words(found))
        return None

    yield seconds


@contextmanager
def chat(bench: Bench, path: Path) -> Iterator[Timer]:
    """From a loopback Slack's sending a keeper's message to its receiving a reply."""
    with Slack() as slack:
        keeper = slack.person(_KEEPER)
        channel = slack.channel("yard", keeper)
        with closing(Database(path)) as database, database.writing() as store:
            store.add(Audience(tracker_id=1, platform="slack", channel=channel.id, title="yard"))
            account = store.add(Account(platform="slack", user_id=keeper.id, name=keeper.name))
            store.chat.enrol(1, account.id).is_keeper = True
            store.people_among(1, [1])[0].account_id = account.id

        def seconds(example: str) -> float | None:
            if example in (IMPORT, "workspace"):
                return None
            promise = f"I'll {next(work(next(_seeds)))} by Friday."
            text = {ADD: _meeting(), TALK: promise}.get(example, example)
            posts, started = len(slack.posts), time.perf_counter()
            keeper.post(keeper.direct_chat if example == "use" else channel, f"{BOT} {text}")
            while len(slack.posts) == posts:
                if time.perf_counter() > started + _PATIENCE:
                    raise RuntimeError(f"No reply to: {example}")
                time.sleep(0.0005)
            taken = time.perf_counter() - started
            with closing(sqlite3.connect(path)) as connection:
                while connection.execute(_UNDER_WAY).fetchall():
                    time.sleep(0.01)
            return taken

        with serving(slack, bench.folder / "serve.log", **environment_for(path)):
            yield seconds


@contextmanager
def mcp(_: Bench, path: Path) -> Iterator[Timer]:
    """A tool call through the official client."""
    server = StdioServerParameters(command=COMMAND, args=["mcp"], env=environment_for(path))
    with (
        start_blocking_portal() as portal,
        portal.wrap_async_context_manager(Client(server)) as client,
    ):
        tools = {tool.name for tool in portal.call(client.list_tools).tools}

        def seconds(example: str) -> float | None:
            found = call_in(example)
            name = found.command.name.replace("-", "_") if found else ""
            arguments = dict(found.arguments) if found else {}
            if example == ADD:
                name, arguments = "add_meeting", {"text": _meeting()}
            if name not in tools:
                return None
            started = time.perf_counter()
            if (result := portal.call(client.call_tool, name, arguments)).is_error:
                raise RuntimeError(f"{example}: {result.content}")
            return time.perf_counter() - started

        yield seconds


def _meeting() -> str:
    return transcript(100, next(_seeds), today())


def _words(found: Call) -> Iterator[str]:
    """The arguments as the command line takes them."""
    for one in found.command.parameters:
        value = found.arguments.get(one.name, "item" if one.name == "kind" else [])
        for word in value if isinstance(value, list) else [value]:
            yield from filter(None, [one.argument.option, str(word) * (word is not True)])
