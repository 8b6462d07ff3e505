import sys
from contextlib import closing

import pytest

from bot.cli import main
from bot.settings import Settings, variables
from tests import ROOT
from tests.adapters.agents.messages_server import KEY, MessagesServer, answer
from tests.adapters.dingtalk.server import EXTRAS, DingTalk
from tests.adapters.slack.loopback import Slack

DEPLOY = ROOT / "deploy"


@pytest.fixture
def world(monkeypatch, database):
    """Both platforms and an agent, all in order."""
    agent = MessagesServer()
    agent.answers = [answer({"task_decisions": []})]
    with Slack() as slack, closing(DingTalk()) as dingtalk:
        own = {
            "ANTHROPIC_BASE_URL": agent.url,
            "ANTHROPIC_API_KEY": KEY,
            "COMMITMENTS_MODEL": Settings.model_fields["model"].default,
        }
        for name, value in (slack.environment | dingtalk.environment | own).items():
            monkeypatch.setenv(name, value)
        monkeypatch.setenv("COMMITMENTS_DB", str(database.path))
        dingtalk.permissions |= EXTRAS
        yield slack, dingtalk
    agent.stop()


@pytest.fixture
def doctor(monkeypatch, capsys):
    """Returns the lines that ask for a fix."""

    def doctor():
        monkeypatch.setattr(sys, "argv", ["commitments-tracker", "doctor"])
        with pytest.raises(SystemExit) as ending:
            main()
        fixes = [line for line in capsys.readouterr().out.splitlines() if line.startswith("FIX")]
        assert bool(ending.value.code) == bool(fixes)
        return fixes

    return doctor


def test_a_sound_installation_passes_and_nothing_is_posted(run, world):
    lines = run("doctor").splitlines()
    subjects = ["Settings", "Database", "Slack", "DingTalk", "Agent"]
    assert [line.partition(":")[0] for line in lines] == [f"ok  {each}" for each in subjects]
    assert [platform.posts for platform in world] == [[], []]


def test_what_the_bot_works_without_is_told_and_is_no_fault(run, world):
    slack, dingtalk = world
    slack.scopes.remove("reactions:read")
    dingtalk.permissions -= EXTRAS
    tips = [line for line in run("doctor").splitlines() if line.startswith("--")]
    assert len(tips) == 4 and "✅" in tips[0] and "AICard.Instance.Write" in tips[1]
    assert "lacks membership, so the bot cannot tell who is in a group" in tips[3]


def test_every_fault_is_named_at_once_with_its_fix(doctor, world, database, monkeypatch):
    slack, dingtalk = world
    slack.scopes.remove("files:read")
    dingtalk.permissions.remove("Todo.Todo.Write")
    database.path.chmod(0o644)
    monkeypatch.setenv("COMMITMENTS_TIMEZON", "UTC")
    monkeypatch.setenv("SLACK_APP_TOKEN", "xapp-mistyped")
    monkeypatch.setenv("ANTHROPIC_API_KEY", "sk-mistyped")
    wanted = [
        "Did you mean COMMITMENTS_TIMEZONE?",
        "chmod 600",
        "generate an app-level token",
        "files:read",
        "Todo.Todo.Write",
        "Check ANTHROPIC_API_KEY",
    ]
    for words, line in zip(wanted, doctor(), strict=True):
        assert words in line and "mistyped" not in line


def test_with_nothing_set_it_tries_the_built_in_agent_and_creates_nothing(run, tmp_path):
    shown = run("doctor")
    assert "built-in read a trial line" in shown and "will be created" in shown
    assert shown.count("not configured") == 2 and not [*tmp_path.iterdir()]


@pytest.mark.parametrize(
    ("variable", "value", "says"),
    [
        ("COMMITMENTS_TIMEZONE", "Mars/Olympus", "COMMITMENTS_TIMEZONE is not valid"),
        ("DINGTALK_CLIENT_ID", "ding", "needs both"),
        ("COMMITMENTS_AGENT", "anthropic", "needs ANTHROPIC_API_KEY"),
        ("COMMITMENTS_DB", "{folder}/notes.txt", "restore FILE --replace"),
        ("COMMITMENTS_DB", "{folder}/notes.txt/tracker.db", "cannot write"),
    ],
)
def test_a_setting_that_cannot_work_is_named(doctor, monkeypatch, tmp_path, variable, value, says):
    (tmp_path / "notes.txt").write_text("Not a database. " * 50)
    (tmp_path / "notes.txt").chmod(0o600)
    monkeypatch.setenv(variable, value.format(folder=tmp_path))
    (line,) = doctor()
    assert says in line


def test_the_example_environment_names_only_settings():
    lines = (DEPLOY / "example.env").read_text(encoding="utf-8").splitlines()
    names = {line.removesuffix("=") for line in lines if line and not line.startswith("#")}
    assert names and names <= set(variables())
