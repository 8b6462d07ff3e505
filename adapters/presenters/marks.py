"""Confirms what someone has said about their digest, a draft, or following an item up."""

from collections.abc import Sequence

from adapters.presenters.phrases import Style
from lifecycle.follow_ups.drafts import Marked
from lifecycle.follow_ups.subscriptions import Schedule
from lifecycle.messaging.reply import Button, Reply, Section
from storage.models.follow_ups import FollowUpState


def subscribed(style: Style, schedule: Schedule) -> Reply:
    say = style.say
    return Reply.saying(
        say(
            "You get your digest for {name} at {hour}:00 ({zone}) on working days, "
            "when there is something in it.",
            name=schedule.tracker.name,
            hour=schedule.hour,
            zone=schedule.zone,
        ),
        buttons=(Button(say("Turn it off"), say("digest off")),),
    )


def reminded(style: Style, schedule: Schedule) -> Reply:
    say = style.say
    promise = say(
        "I will remind you here of your own items, from the working day before each is due, "
        "at {hour}:00.",
        hour=schedule.hour,
    )
    off = Button(say("Turn it off"), say("digest off"))
    return Reply.of(Section(None, [promise], for_sender_only=True, buttons=(off,)))


def unsubscribed(style: Style, _: None) -> Reply:
    return Reply.saying(style.say("Your digest is off."))


def marked(style: Style, drafts: Sequence[Marked]) -> Reply:
    return Reply.saying(*(_marked(style, draft) for draft in drafts))


def _marked(style: Style, draft: Marked) -> str:
    say, number, day = style.say, draft.number, draft.quiet_until
    if draft.state is FollowUpState.STOPPED:
        text = say(
            "No more drafts for the items of D-{number}. They stay open. To go back: resume ID",
            number=number,
        )
    elif draft.state is FollowUpState.SENT:
        text = say(
            "D-{number} is marked as sent. I won't repeat it before {day}.", number=number, day=day
        )
    else:
        text = say("D-{number} is put aside until {day}.", number=number, day=day)
    return text


def stopped(style: Style, what: Marked | Sequence[str]) -> Reply:
    if isinstance(what, Marked):
        return marked(style, [what])
    say = style.say
    return Reply.saying(say("No more drafts for {refs}. It stays open.", refs=say.listed(what)))


def resumed(style: Style, refs: Sequence[str]) -> Reply:
    say = style.say
    return Reply.saying(say("{refs} will be followed up as usual.", refs=say.listed(refs)))
