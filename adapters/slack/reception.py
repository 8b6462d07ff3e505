"""Decides what is for the bot, and stores it. Nothing here waits for the network."""

import hashlib
import logging
import re
from collections.abc import Callable
from datetime import datetime
from traceback import format_tb
from typing import Any

from slack_bolt import Ack, App, BoltResponse
from slack_bolt.error import BoltUnhandledRequestError

from adapters.http import Json
from adapters.presenters.language import Language
from adapters.slack import forms
from adapters.slack.api import SlackApi
from adapters.slack.block_ids import BlockId
from adapters.slack.contents import WRITTEN
from adapters.slack.controls import PRESSABLE, press_of
from adapters.slack.directory import Directory, place_id
from adapters.slack.installation import COMMAND, SHORTCUT
from adapters.slack.markup import markup_of
from adapters.slack.popups import Popups
from lifecycle.messaging.platform import Intake

log = logging.getLogger(__name__)

_KEPT = """
    user user_team team username bot_id subtype ts thread_ts parent_user_id text blocks attachments
    files room
""".split()
_TICKS = ("white_check_mark", "heavy_check_mark", "ballot_box_with_check")


class Reception:
    def __init__(
        self,
        api: SlackApi,
        directory: Directory,
        intake: Intake,
        language: str,
        clock: Callable[[], datetime],
    ) -> None:
        self._popups, self._directory, self._intake = Popups(api), directory, intake
        self._language, self._clock = language, clock

    def listen_to(self, app: App) -> None:
        app.event("app_mention")(self._mentioned)
        app.event("message")(self._message)
        app.event("app_home_opened")(self._home_opened)
        app.event("member_joined_channel")(self._joined)
        app.event("reaction_added")(self._reacted)
        app.command(COMMAND)(self._command)
        app.message_shortcut(SHORTCUT)(self._shortcut)
        app.action(re.compile(PRESSABLE))(self._pressed)
        app.view(forms.MINUTES_FORM)(self._minutes_submitted)
        app.view(forms.DATE_FORM)(self._date_submitted)
        app.error(_failed)

    def _mentioned(self, event: Json) -> None:
        if "edited" not in event:  # an edit also comes as message_changed, with what it was before
            self._message(event)

    def _message(self, event: Json) -> None:
        channel, is_change = event["channel"], event.get("subtype") == "message_changed"
        message = event["message"] if is_change else event
        if not (details := self._why_kept(channel, message)):
            return
        place, ts = place_id(channel, details["user"]), message["ts"]
        key, is_edit = f"{place}:{message.get('thread_ts') or ts}:{ts}", False
        if is_change:
            before = event.get("previous_message")
            if _mark(before) == _mark(message) if before else "edited" not in message:
                return  # a preview, a reply count or other metadata
            key += f":{message.get('edited', event)['ts']}:{_mark(message)}"
            is_edit = before is None or bool(self._why_kept(channel, before))
        self._store(key=key, channel=channel, message=_kept(message), is_edit=is_edit, **details)

    def _why_kept(self, channel: str, message: Json) -> Json | None:
        if self._directory.bot.wrote(message):
            return None
        app = (message.get("bot_profile") or {}).get("name") or message.get("username")
        is_post = message.get("bot_id") and message.get("subtype") in (*WRITTEN, "bot_message")
        if is_post and app and (keeper := self._intake.keeper_who_named(channel, app)):
            return {"kind": "notes", "user": keeper, "app": app}
        is_wanted = self._is_for_the_bot(channel, message)
        return {"kind": "message", "user": message["user"]} if is_wanted else None

    def _is_for_the_bot(self, channel: str, message: Json) -> bool:
        bot, user = self._directory.bot, message.get("user")
        if not user or self._directory.is_app(user) or message.get("subtype") not in WRITTEN:
            return False
        if place_id(channel, user) == user or bot.is_mentioned_in(message) or bot.began(message):
            return True
        thread = message.get("thread_ts") or message["ts"]
        return thread != message["ts"] and self._intake.is_tracked(channel, thread)

    def _reacted(self, event: Json) -> None:
        user, item, bot = event["user"], event["item"], self._directory.bot
        if event["reaction"] not in _TICKS or item["type"] != "message" or user == bot.user_id:
            return
        channel, ts = item["channel"], item["ts"]
        is_bots = event.get("item_user") == bot.user_id
        if is_bots or self._intake.is_tracked(place_id(channel, user), ts):
            key = f"reaction:{channel}:{user}:{event['event_ts']}"
            self._store("reaction", key, user, channel, ts=ts)

    def _home_opened(self, event: Json, body: Json) -> None:
        if event.get("tab") == "home":
            self._store("home", f"home:{body['event_id']}", event["user"], None)

    def _joined(self, event: Json) -> None:
        channel, own_id = event["channel"], self._directory.bot.user_id
        self._directory.forget_channel(channel)
        if event["user"] == own_id:
            key = f"joined:{channel}:{event['event_ts']}"
            self._store("joined", key, event.get("inviter") or own_id, channel)

    def _command(self, ack: Ack, command: Json) -> None:
        user, trigger = command["user_id"], command["trigger_id"]
        origin = {"channel": command["channel_id"], "channel_name": command.get("channel_name")}
        if text := command.get("text", "").strip():
            url = command["response_url"]
            self._store(
                "command", f"command:{trigger}", user, text=text, response_url=url, **origin
            )
        else:
            self._popups.ask_for_minutes(command, origin, self._say(user, origin))
        ack()

    def _shortcut(self, ack: Ack, body: Json) -> None:
        user, channel, message = body["user"]["id"], body["channel"], body["message"]
        thread = message.get("thread_ts") or message["ts"]
        key = f"{place_id(channel['id'], user)}:{thread}:shortcut:{body['trigger_id']}"
        name = channel.get("name")
        self._store("shortcut", key, user, channel["id"], channel_name=name, message=_kept(message))
        ack()

    def _pressed(self, ack: Ack, body: Json, action: Json) -> None:
        if press := press_of(action):
            user, origin = body["user"]["id"], _origin_of(body, action) | {"text": press.command}
            if press.wants_date:
                self._popups.ask_for_date(body, origin, self._say(user, origin))
            else:
                self._store("press", f"press:{body['trigger_id']}", user, **origin)
        ack()

    def _minutes_submitted(self, ack: Ack, body: Json, view: Json) -> None:
        user, origin, answers = body["user"]["id"], forms.origin_of(view), forms.answers_in(view)
        say = self._say(user, origin)
        if answers["text"] or answers["files"]:
            self._store("form", f"form:{view['id']}", user, **origin, **answers)
            ack(response_action="update", view=forms.receipt(say))
        else:
            ack(response_action="errors", errors={"text": say("Paste some text or upload a file.")})

    def _date_submitted(self, ack: Ack, body: Json, view: Json) -> None:
        origin = forms.origin_of(view)
        origin["text"] += f" {forms.answers_in(view)['date']}"
        self._store("press", f"press:{view['id']}", body["user"]["id"], **origin)
        ack()

    def _store(self, kind: str, key: str, user: str, channel: str | None, **details: Any) -> None:
        at = self._clock().timestamp()
        payload = {"kind": kind, "key": key, "user": user, "channel": channel, "at": at}
        self._intake.receive(key, place_id(channel, user), payload | details)

    def _say(self, user: str, origin: Json) -> Language:
        return Language(self._intake.language(place_id(origin["channel"], user)) or self._language)


def _failed(error: Exception) -> BoltResponse:
    """Bolt acknowledges only a 200. Slack sends anything else again, or tells the person."""
    if isinstance(error, BoltUnhandledRequestError):
        return BoltResponse(status=200, body="")
    where = "".join(format_tb(error.__traceback__))  # its message may hold people's words
    log.error("A Slack event was not stored or acknowledged: %s\n%s", type(error).__name__, where)
    return BoltResponse(status=500, body="")


def _origin_of(press: Json, action: Json) -> Json:
    channel, block = press.get("channel") or {}, BlockId.of(action)
    message, container = press.get("message") or {}, press.get("container") or {}
    thread = message.get("thread_ts") or container.get("thread_ts")
    origin = {"channel": channel.get("id"), "channel_name": channel.get("name"), "thread": thread}
    if block.channel:
        origin = {"channel": block.channel, "is_in_direct_chat": True}
    if block.group and message and not container.get("is_ephemeral"):  # which cannot be read back
        where = {"channel": channel["id"], "ts": message["ts"], "thread": thread}
        origin["pressed"] = where | {"group": block.group, "action": action["action_id"]}
    return origin


def _kept(message: Json) -> Json:
    return {name: message[name] for name in _KEPT if name in message}


def _mark(message: Json) -> str:
    """Differs when the words or files do. Too short to recover them from, as keys are kept."""
    content = [message.get("text") or "", *(file["id"] for file in message.get("files") or ())]
    if message.get("bot_id"):  # its text may be only a line for notifications
        content += [markup_of(message.get("blocks") or ()), str(message.get("attachments"))]
    return hashlib.sha256("\0".join(content).encode(errors="replace")).hexdigest()[:6]
