from benchmarks.examples import EXAMPLES, TALK, UNTIMED, name_of
from bot.commands.registry import every_command


def test_every_command_is_timed_or_is_said_not_to_be():
    timed = set(map(name_of, EXAMPLES)) - {TALK}
    untimed = [name for names in UNTIMED.values() for name in names]
    assert sorted([*timed, *untimed]) == sorted(command.name for command in every_command())
