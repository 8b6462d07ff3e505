"""Commands that have the brief posted to the group, or sent to a keeper each week."""

from dataclasses import replace
from typing import Annotated

from adapters.presenters import brief as presenters
from adapters.presenters.language import Language
from adapters.presenters.phrases import Phrases
from bot.commands.arguments import Argument
from bot.commands.brief import By
from bot.commands.context import ChatContext
from bot.commands.registry import RunMode, Topic, command
from bot.workers.replies import ReturnPath, post_reply
from lifecycle.deadlines.calendar_words import CHINESE_WEEKDAYS, WEEKDAYS
from lifecycle.errors import TrackerError
from lifecycle.follow_ups import subscriptions
from lifecycle.oversight.brief import BriefOrder, read_brief
from lifecycle.preferences import language_on
from lifecycle.scope import Rank

_WEEKDAYS: dict[object, str] = {
    n: f"{WEEKDAYS[n]}s?|(?:周|星期){CHINESE_WEEKDAYS[n]}" for n in range(5)
}


@command(
    "post brief, post the brief, 发通报, 发布通报",
    presenters.posted_reply,
    Topic.OVERSIGHT,
    Rank.KEEPER,
    RunMode.CHANGES,
)
def post_brief(context: ChatContext, by: By = BriefOrder.STATE) -> str | None:
    """Post the brief in the tracker's group."""
    scope, platform, message = (
        replace(context.scope, is_public=True),
        context.platform,
        context.message,
    )
    with scope.database.writing() as store:
        places = store.chat.audiences(scope.tracker_id)
        group = next((p for p in places if p.platform == platform.name and not p.is_direct), None)
        if group is None or group.has_guests:
            raise TrackerError("I post the brief only in a group that has no guests.")
        board, brief = read_brief(scope)
        say = Language(language_on(board.tracker, platform.name) or context.say.code)
        path = ReturnPath(
            key=f"brief/{context.item_id}",
            user_id=message.sender.id,
            account_id=context.account.id,
            language=say.code,
            address=platform.in_group(group.channel, message.sender.id),
            place=group.channel,
            is_at_home=True,
            tracker_id=scope.tracker_id,
        )
        reply = presenters.brief_reply(Phrases(board, say, in_chat=True), brief, by=by)
        post_reply(store, platform, path, reply, scope.clock())
    return None if message.place.id == group.channel else group.title


@command(
    "brief on, brief every, 订阅通报, 开启通报",
    presenters.weekly_reply,
    Topic.OVERSIGHT,
    Rank.KEEPER,
    RunMode.CHANGES,
)
def subscribe(
    context: ChatContext, weekday: Annotated[int, Argument("WEEKDAY", choices=_WEEKDAYS)] = 0
) -> subscriptions.WeeklyBrief:
    """Get the brief each week, on Monday unless you name a day."""
    return subscriptions.subscribe_to_brief(context.scope, context.account, weekday)


@command(
    "brief off, 退订通报, 关闭通报",
    presenters.weekly_reply,
    Topic.OVERSIGHT,
    effect=RunMode.CHANGES,
)
def unsubscribe(context: ChatContext) -> subscriptions.WeeklyBrief:
    """Stop your weekly brief."""
    return subscriptions.subscribe_to_brief(context.scope, context.account, None)
