"""Commands about the changes that wait for an answer."""

import re
from typing import Annotated

from adapters.presenters.approvals import approvals_reply, rejected_reply
from adapters.presenters.changes import changed_reply
from bot.commands.arguments import ALL, Argument, several
from bot.commands.context import Context, OnBoard
from bot.commands.edits import Result, changed
from bot.commands.registry import RunMode, Topic, command
from lifecycle.errors import TrackerError
from lifecycle.queries.filters import ItemFilter
from lifecycle.tasks import approvals

_NUMBER = r"p?[ -]?(\d{1,9})(?!\d)"
_WAITING = ItemFilter(is_proposed=True)

Proposals = Annotated[
    list[str], several(rf"p?[ -]?\d{{1,9}}(?!\d)|{ALL}", "P-1", "From approvals, or all.")
]


@command("approve, 批准, 同意", changed_reply, Topic.CHANGES, effect=RunMode.CHANGES)
def approve(context: Context, proposals: Proposals) -> Result:
    """Say yes to changes that wait for an answer."""
    return changed(context, approvals.approve(context.scope, _numbers(context, proposals)))


@command("reject, 驳回", rejected_reply, Topic.CHANGES, effect=RunMode.CHANGES)
def reject(context: Context, proposals: Proposals) -> list[TrackerError]:
    """Say no to changes that wait for an answer."""
    return approvals.reject(context.scope, _numbers(context, proposals))


@command(
    "approvals, pending, 待审批, 待审, 待批准",
    approvals_reply,
    Topic.CHANGES,
    effect=RunMode.CHANGES,
    shows_if_bare=True,
)
def waiting(
    context: Context,
    approved: Annotated[list[str] | None, Argument("P-1", "Repeatable.", None, "--approve")] = None,
    rejected: Annotated[list[str] | None, Argument("P-1", "Repeatable.", None, "--reject")] = None,
) -> OnBoard[list[TrackerError]]:
    """List the changes that wait for an answer."""
    refused: list[TrackerError] = []
    if approved:
        refused += approvals.approve(context.scope, _numbers(context, approved)).refused
    if rejected:
        refused += reject(context, rejected)
    return OnBoard(context.board(_WAITING), refused)


def _numbers(context: Context, proposals: list[str]) -> list[int]:
    if any(re.fullmatch(ALL, typed, re.IGNORECASE) for typed in proposals):
        if pending := context.board(_WAITING).pending:
            return [one.proposal.number for one in pending]
        raise TrackerError("No change is waiting.")
    return [*map(_number, proposals)]


def _number(typed: str) -> int:
    if match := re.fullmatch(_NUMBER, typed, re.IGNORECASE):
        return int(match[1])
    raise TrackerError("{typed} is not a proposal's number, such as P-1.", typed=typed)
