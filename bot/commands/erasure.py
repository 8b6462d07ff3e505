"""The command that erases. It first says what would go, and acts only when confirmed."""

from dataclasses import replace
from enum import StrEnum
from typing import Annotated

from adapters.presenters.erasure import erasure_reply
from bot.commands.arguments import Argument, flag
from bot.commands.context import ChatContext, Context
from bot.commands.registry import RunMode, Topic, command
from lifecycle.errors import TrackerError
from lifecycle.privacy import erasure
from lifecycle.privacy.erasure import ErasureRequest
from lifecycle.scope import Rank, open_tracker


class Kind(StrEnum):
    ITEM = "item"
    MEETING = "meeting"
    PERSON = "person"
    TRACKER = "tracker"


_KINDS: dict[object, str] = {
    Kind.ITEM: "item",
    Kind.MEETING: "meeting|会议",
    Kind.PERSON: "person|人员",
    Kind.TRACKER: "tracker|跟踪表",
}


@command(
    "erase, 删除",
    erasure_reply,
    Topic.DATA,
    Rank.KEEPER,
    RunMode.CHANGES,
    is_private=True,
    forms=[
        r"<verb> (?=[ct]\W?\d)<which> <yes>?",
        r"<verb> (?=(?:meeting|会议) \d|person\s|人员|item\s)<kind> <which> <yes>?",
        "<verb> (?=tracker|跟踪表)<kind> <yes>?",
        "<verb> <kind>",
    ],
)
def erase(
    context: Context,
    kind: Annotated[Kind, Argument("KIND", choices=_KINDS)] = Kind.ITEM,
    which: Annotated[str, Argument("WHICH", "Its ID, number or name.", is_phrase=True)] = "",
    yes: Annotated[
        bool, flag("--yes", "Erase. Without it, only say what would go.", "confirm|确认")
    ] = False,
) -> ErasureRequest:
    """Remove an item, a meeting, a person or the whole tracker for good."""
    scope = context.scope
    if isinstance(context, ChatContext) and context.message.place.is_direct:
        yes &= context.names_tracker  # every tracker has a C-001
    if kind is Kind.TRACKER:
        if which and not scope.account_id:
            named = open_tracker(scope.database, which, start=False, now=scope.clock())
            scope = replace(scope, tracker_id=named.id)
        gone = erasure.erase_tracker(scope, for_real=yes)
    elif not which or (kind is Kind.MEETING and not which.isdecimal()):
        raise TrackerError("Say which: an item's ID, a number from meetings, or a person's name.")
    elif kind is Kind.MEETING:
        gone = erasure.erase_meeting(scope, int(which), for_real=yes)
    elif kind is Kind.PERSON:
        gone = erasure.erase_person(scope, which, for_real=yes)
    else:
        gone = erasure.erase_item(scope, which, for_real=yes)
    return ErasureRequest(scope.tracker_id, kind.value, which, gone, is_done=yes)
