"""The MCP server, as a separate process, through the official client."""

import asyncio
import json
import os
import re
import sys

from mcp import Client, StdioServerParameters

from adapters.presenters.language import chinese
from adapters.readers import read_minutes
from bot.mcp.hints import HINTS
from tests.script import as_decision, record

MEETING = "Osk Lind: I'll send the map by Friday.\nWen Cen: Good."
MAP = record("firm", "Send the map", "I'll send the map by Friday.", due="by Friday")
INVENTED = record("firm", "Buy a boat", (1, "I'll buy a boat."))


async def converse():
    program = ["-c", "from bot.cli import main; main()", "mcp", "--today", "2026-06-01"]
    server = StdioServerParameters(command=sys.executable, args=program, env=dict(os.environ))
    async with Client(server) as client:

        async def use(tool, fails=False, **arguments):
            result = await client.call_tool(tool, arguments)
            assert bool(result.is_error) == fails, result.content
            return result.content[0].text

        tools = {
            tool.name: tool.annotations.read_only_hint for tool in (await client.list_tools()).tools
        }
        assert [tools[name] for name in ("list", "show", "agenda", "done", "add_meeting")] == [
            True,
            True,
            True,
            False,
            False,
        ]
        assert not {"erase", "workspace"} & set(tools)

        meeting = {"text": MEETING, "held_on": "2026-06-01"}
        assert (
            "send the map"
            in json.loads(await use("meeting_request", **meeting))["messages"][0]["content"]
        )
        decision = as_decision(read_minutes(MEETING).lines, [MAP, INVENTED])
        added = await use("add_meeting", **meeting, decision=decision)
        assert "C-001" in added and "add FILE" not in added
        assert "clear=true" in await use("redate", fails=True, ref="C-1")
        assert "C-001" in await use("list", owner="Osk", due="this week")
        assert "no C-009" in await use("done", fails=True, refs=["C-9"])
        await use("redate", ref="C-1", when="June 12")
        items = json.loads(await use("export", form="json"))["items"]
        assert [(item["task"], item["due_date"]) for item in items] == [
            ("Send the map", "2026-06-12")
        ]

        promises = [f"I'll paint door {number}." for number in range(30)]
        text = "\n".join(f"Pia Brandvold: {words}" for words in promises)
        doors = [record("firm", words[5:-1], words) for words in promises]
        decision = as_decision(read_minutes(text).lines, doors)
        await use("add_meeting", text=text, held_on="2026-06-01", decision=decision)
        for tool in ("list", "who"):
            first, second = await use(tool), await use(tool, page=2)
            assert first.endswith("and 6 more. To see them: call this tool again with page=2")
            refs = re.findall(r"\[(C-\d+)\]", first + second)
            assert len(refs) == len(set(refs)) == 31 and "page=" not in second
        assert "ends before page 3" in await use("list", fails=True, page=3)


def test_a_host_asks_edits_and_hands_in_a_meeting_under_the_same_checks():
    asyncio.run(converse())


def test_each_hint_stands_in_for_a_template_that_is_in_use():
    assert set(HINTS) <= set(chinese())
