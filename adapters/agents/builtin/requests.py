"""Turns what a message asks of the bot into typed requests, in the sender's own words."""

from collections.abc import Iterator, Sequence
from itertools import groupby

from adapters.agents.builtin.certainty import LIKELY
from adapters.agents.builtin.labels import Effect, Intent, Part
from adapters.agents.builtin.message import Message
from adapters.agents.builtin.message_changes import Change
from adapters.agents.builtin.question_parts import parts_of_question
from adapters.agents.builtin.windows import stems
from lifecycle.agent.decision import BotRequest, State, Verb

VERBS: dict[Intent, Verb] = {
    Intent.LIST: "list",
    Intent.CHASE: "chase",
    Intent.BRIEF: "brief",
    Intent.RISKS: "agenda",
    Intent.DIGEST: "digest",
    Intent.EXPORT: "export",
    Intent.UNDO: "undo",
    Intent.TRACK: "track",
    Intent.HELP: "help",
    Intent.THANKS: "thanks",
    Intent.UNABLE: "unable",
}
_STATES: dict[Intent, State] = {
    Intent.LIST: "open",
    Intent.LIST_LATE: "late",
    Intent.LIST_UNDATED: "undated",
    Intent.LIST_UNOWNED: "unowned",
    Intent.LIST_UNANSWERED: "unanswered",
    Intent.LIST_FINISHED: "done",
    Intent.LIST_DROPPED: "dropped",
}
_EDITS: dict[Effect, Verb] = {
    Effect.DONE: "done",
    Effect.DROP: "drop",
    Effect.REDATE: "redate",
    Effect.REASSIGN: "reassign",
    Effect.ACCEPT: "accept",
    Effect.DECLINE: "decline",
    Effect.REOPEN: "reopen",
}
_SURE_TO_UNDO, _SURE_TO_REFUSE, _WORTH_OFFERING = 0.9, 0.85, 0.05
_MOST_SHOWN = 3


def request_in(message: Message) -> BotRequest | None:
    """Anything but an edit of named items."""
    remark, family = message.remark, _family(message)
    if family not in VERBS:
        return None
    request = BotRequest(verb=VERBS[family])
    if family is Intent.UNDO:
        request.sure = remark.chance_of(Intent.UNDO) > _SURE_TO_UNDO
    if family is Intent.LIST:
        request.state = _STATES[max(_STATES, key=remark.intents.__getitem__)]
    if family in (Intent.LIST, Intent.CHASE):
        words = parts_of_question(message)
        parts = (Part.OWNER, Part.REQUESTER, Part.TIME, Part.AGREED, Part.TOPIC)
        request.owner, request.requester, request.due, request.agreed, request.topic = (
            words.get(part, "") for part in parts
        )
        if tasks := _asked_about(message, request):
            return BotRequest(verb=request.verb, tasks=tasks)
    return request


def _family(message: Message) -> Intent:
    """Words that describe a known task are not lightly refused, or taken for something to read."""
    family = message.remark.family
    is_a_guess = family in (Intent.TRACK, Intent.UNABLE) and message.named
    is_doubtful = is_a_guess and message.remark.chance_of(family) < _SURE_TO_REFUSE
    return Intent.NONE if is_doubtful else family


def item_asked_after(message: Message) -> BotRequest | None:
    """For words to the bot that change nothing: the item that they are about."""
    tasks = [link.thread.key for link in message.links[:_MOST_SHOWN] if link.chance > LIKELY]
    tasks = tasks or [thread.key for thread in filter(None, [message.named])]
    return BotRequest(verb="list", tasks=tasks) if tasks else None


def edits_of(changes: Sequence[Change]) -> Iterator[BotRequest]:
    """Tasks that get the same edit go together. A date that was not found is never taken away."""

    def edit(change: Change) -> BotRequest:
        is_taken = change.effect is Effect.REASSIGN and not change.owners
        is_whole = change.effect is not Effect.REDATE or change.due is not None
        return BotRequest(
            verb="take" if is_taken else _EDITS[change.effect],
            owner=next((owner.words for owner in change.owners), ""),
            due=change.due.words if change.due else "",
            sure=change.is_sure and is_whole,
        )

    for request, alike in groupby((c for c in changes if c.effect in _EDITS), edit):
        yield request.model_copy(update={"tasks": [change.ref for change in alike]})


def unclear_edit(message: Message) -> BotRequest:
    """An order whose item was not found offers the likeliest."""
    likely = [link for link in message.links[:2] if link.chance > _WORTH_OFFERING]
    verbs = {effect: message.remark.intents[Intent(f"edit {effect}")] for effect in _EDITS}
    for link in likely:
        verbs = {effect: chance + link.effects[effect] for effect, chance in verbs.items()}
    words = message.remark.clause.words
    if not likely and message.named:
        likely = [link for link in message.links if link.thread is message.named]
    return BotRequest(
        verb=_EDITS[max(verbs, key=verbs.__getitem__)],
        tasks=[link.thread.key for link in likely],
        owner=next(iter(words(Part.OWNER)), ""),
        due=next(reversed(words(Part.TIME)), ""),
        sure=False,
    )


def _asked_about(message: Message, request: BotRequest) -> list[str]:
    """The items of a question about particular ones, which may be in any state."""
    if refs := message.refs(0, len(message.line.text)):
        return refs
    said = stems(request.topic)
    topic = said & frozenset().union(*(stems(link.thread.text) for link in message.links))
    named = [link.thread for link in message.links if topic and topic <= stems(link.thread.text)]
    meant = [link.thread for link in message.links if link.effects[Effect.ABOUT] > LIKELY]
    is_filtered = request.state != "open" or request.requester or request.due or request.agreed
    if is_filtered:
        return []
    if len(named) > 1 and not set(meant) - set(named):  # the database finds those with every word
        return [] if topic == said or request.owner else [thread.key for thread in named]
    if not (meant or said or request.owner):
        meant = [link.thread for link in message.links if link.chance > LIKELY]
        meant = meant or [*filter(None, [message.named])]
    return [thread.key for thread in (named if len(named) == 1 and topic == said else meant)]
