"""Says what becomes of items' TODOs."""

from collections.abc import Iterator

from adapters.presenters.approvals import refusals
from adapters.presenters.phrases import Phrases, Style
from lifecycle.messaging.reply import Reply, Section
from lifecycle.todos.requests import Mirrored


def mirrored_reply(phrases: Phrases, mirrored: Mirrored) -> Reply:
    say = phrases.say
    section = Section(None, [*_lines(phrases, mirrored)] or [say("No item ahead lacks a TODO.")])
    return Reply.of(phrases.with_more(section, mirrored.more, say("todo all")))


def _lines(phrases: Phrases, mirrored: Mirrored) -> Iterator[str]:
    say = phrases.say
    if mirrored.made:
        yield say(
            "I am making TODOs for {names}: {refs}. Each follows its item, and is not a yes.",
            names=say.listed(dict.fromkeys(u.name for todo in mirrored.made for u in todo.owners)),
            refs=say.listed(todo.ref for todo in mirrored.made),
        )
    if mirrored.existing:
        refs = say.listed(todo.ref for todo in mirrored.existing)
        yield say("{refs}: there is a TODO already, so I make no second one.", refs=refs)
    yield from refusals(phrases, mirrored.refused)


def unmirrored_reply(style: Style, ref: str) -> Reply:
    return Reply.saying(style.say("I am removing the TODO for {ref}. The item stays.", ref=ref))
