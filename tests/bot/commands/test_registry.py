"""One definition serves the command line and chat."""

from dataclasses import replace

import pytest
from typer.main import get_command
from typer.testing import CliRunner

from bot.cli import make_app
from bot.commands.context import Context
from bot.commands.index import current_index, stored_index
from bot.commands.registry import every_command
from lifecycle.errors import NotAllowed, TrackerError
from lifecycle.scope import Rank
from tests.script import answer, record


def test_only_commands_that_need_a_chat_lack_a_form_on_the_command_line():
    offered = get_command(make_app()).commands.keys()
    listed = {one.name for one in every_command() if one.context is Context and one.topic}
    assert listed <= offered
    assert {"overdue", "who", "settings", "unlink", "hide", "reopen"} <= listed


def test_the_quick_help_is_that_of_the_registry():
    assert [*stored_index().values()] == current_index(), "Run: python -m bot.commands.index"
    quick, whole = (CliRunner().invoke(make_app(*first), ["--help"]) for first in (["--help"], []))
    assert "overdue" in quick.output
    assert quick.output == whole.output


@pytest.mark.parametrize("name", [one.name for one in every_command() if one.role is Rank.KEEPER])
def test_a_keepers_command_refuses_a_member_before_it_looks_at_anything(team, name):
    with pytest.raises(NotAllowed):
        answer(replace(team.scope, rank=Rank.MEMBER), name)


def test_help_lists_every_command_that_chat_has(ops):
    shown = ops.type("Noemi Falk", "help all").text
    unlisted = [c for c in every_command() if c.topic and c.forms and f"- {c.name}" not in shown]
    assert unlisted == [c for c in every_command() if c.only_on]
    assert "Send it as: reassign ID NAME" in ops.type("Noemi Falk", "reassign C-1").text


def test_several_lines_are_several_commands_and_fail_together(ops):
    ops.type("Noemi Falk", "new: Paint; owner Osk\nnew: Sand; owner Wen")
    ops.type("Noemi Falk", "link Osk = @Tobias Renn\nlink Wen = @Ruta Ozola")
    assert "Paint" in ops.type("Tobias Renn", "mine").text
    assert "Sand" in ops.type("Ruta Ozola", "mine").text
    assert "no C-009" in ops.type("Noemi Falk", "done C-1\ndone C-9").text
    assert ops.row("C-001", "group") == ("open",)


def test_reopening_keeps_what_changed_before_the_close(team):
    team.ask("new", "Paint", ["Osk"], due="June 5")
    team.ask("redate", "C-1", "June 12")
    team.ask("done", ["C-1"])
    team.ask("reopen", ["C-1"])
    assert team.row("C-001") == ("open", "Osk", "2026-06-12")


def test_a_meeting_can_be_renamed(team):
    team.meet("Osk: I'll paint.\nWen: Good.", record("firm", "Paint", "I'll paint."))
    team.ask("rename-meeting", 1, "Hull review")
    assert "Hull review, 2026-06-01" in team.ask("show", "C-1")
    with pytest.raises(TrackerError, match="no meeting 7"):
        team.ask("rename-meeting", 7, "Other")


@pytest.mark.parametrize(
    ("filters", "heading", "refs"),
    [
        ({"owner": "Osk"}, "Open · Osk Lind", ["C-001", "C-003"]),
        ({"requester": "Wen"}, "Open · for Wen Cen", ["C-001"]),
        ({"state": "late"}, "Overdue", ["C-001"]),
        ({"state": "undated", "owner": "Osk"}, "No date given · Osk Lind", ["C-003"]),
        ({"state": "unowned"}, "Needs an owner", ["T-001"]),
        ({"due": "next week"}, "Open · due", ["C-002"]),
        ({"due": "2026-06-01..2026-06-09"}, "Open · due", ["C-001"]),
        ({"words": "ferry"}, 'Open · "ferry"', ["C-002"]),
        ({"state": "done", "due": "this week"}, "Done", ["C-004"]),
    ],
)
def test_list_filters_and_says_how(team, filters, heading, refs):
    team.ask("new", "Paint the hull", ["Osk Lind"], "Wen Cen", "June 3")
    team.ask("new", "Book the ferry", ["Wen Cen"], due="June 16")
    team.ask("new", "Oil the winch", ["Osk Lind"])
    team.ask("new", "Sweep the quay", ["Osk Lind"])
    team.ask("new", "Find a crane")
    team.on("2026-06-10").ask("done", ["C-4"])
    first, *lines = team.ask("list", **filters).splitlines()
    assert first.startswith(heading)
    assert [line[3:8] for line in lines] == refs
