"""DingTalk as a chat platform."""

import re
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from datetime import datetime

from adapters.dingtalk import incoming
from adapters.dingtalk.api import DingTalkApi
from adapters.dingtalk.app import App
from adapters.dingtalk.cards import group_of
from adapters.dingtalk.contacts import GUEST, Contacts
from adapters.dingtalk.diagnosis import extras_lacking, problems_of
from adapters.dingtalk.extras import Extras
from adapters.dingtalk.links import DingTalkLinks, link_in
from adapters.dingtalk.markup import pages_of
from adapters.dingtalk.minutes import AiMinutes
from adapters.dingtalk.quota import Allowance, Quota
from adapters.dingtalk.sending import DingTalkSender
from adapters.dingtalk.stream import Stream
from adapters.dingtalk.todos import Todos
from adapters.http import Json, Refused
from adapters.presenters.language import Language
from lifecycle.errors import TrackerError
from lifecycle.messaging.links import SharedLink
from lifecycle.messaging.messages import Address, Attachment, Incoming, Said, User
from lifecycle.messaging.platform import Intake, OutcomeUnknown, Page, Payload, Undeliverable
from lifecycle.messaging.reply import Reply


class DingTalkPlatform:
    name = "dingtalk"
    language = "zh"
    _intake: Intake

    def __init__(self, app: App, clock: Callable[[], datetime]) -> None:
        self._clock = clock
        self._quota = Quota(app, clock)
        self._api = DingTalkApi(app, self._quota, clock)
        self._contacts = Contacts(self._api)
        self._extras = Extras(self._api, self._quota, clock)
        self._sender = DingTalkSender(self._api, self._extras, clock)
        self.minutes = AiMinutes(self._api, self._contacts)
        self._links = DingTalkLinks(self._api, self._contacts, self.minutes)
        self._stream: Stream | None = None
        self.todos = Todos(self._api, self._contacts)

    @property
    def is_connected(self) -> bool:
        return bool(self._stream and self._stream.is_connected)

    def connect(self, intake: Intake) -> None:
        self._intake = self._quota.intake = self._contacts.intake = intake
        self._stream = Stream(self._api, self._store_message, self._store_press, self._store_event)
        try:
            self._stream.start()
        except Refused as error:
            raise TrackerError(
                "DingTalk refused the connection ({code}). Check DINGTALK_CLIENT_ID and "
                "DINGTALK_CLIENT_SECRET, and that the robot receives messages in Stream mode.",
                code=error.code,
            ) from None

    def disconnect(self) -> None:
        if self._stream:
            self._stream.stop()

    def interpret(self, payload: Payload) -> Incoming | None:
        if "outTrackId" in payload:
            press = incoming.interpret_press(payload, self._api, self._contacts, self._clock())
            place, sender = press.place, press.sender
            has_left = not place.is_direct and self.is_member(place.id, sender.id) is False
            return replace(press, is_posted=not has_left)  # they may still have the card
        if payload.get("senderId") and payload["senderId"] == payload.get("chatbotUserId"):
            return None
        return incoming.interpret(payload, self._api, self._contacts, self._clock())

    def show_working(self, message: Incoming) -> None:
        self._extras.mark(message.here, "👀")

    def react(self, here: Address) -> None:
        self._extras.mark(here, "👍")

    def members(self, channel: str) -> Sequence[User] | None:
        return None

    def has_guests(self, channel: str) -> bool | None:
        return None

    def chat_link(self, user: User) -> str | None:
        return self._contacts.profile_link(user)

    def is_member(self, channel: str, user_id: str) -> bool | None:
        """An answer is kept for five minutes, since each costs an API call."""
        return None if user_id.startswith(GUEST) else self._extras.is_member(channel, user_id)

    def link_in(self, address: str) -> SharedLink | None:
        return link_in(address)

    def read_link(self, link: SharedLink, sender: User) -> Attachment:
        return self._links.read(link, sender)

    def read_thread(self, channel: str, thread: str, since: datetime) -> Sequence[Said] | None:
        return None

    def direct(self, user_id: str) -> Address:
        return incoming.direct_address(user_id)

    def in_group(self, channel: str, user_id: str) -> Address:
        return {"group": channel}

    def render(self, reply: Reply, language: str) -> list[Page]:
        return pages_of(reply, Language(language))

    def send(self, address: Address, page: Page, key: str) -> str | None:
        if "apologise_in" in address:
            self._apologise(address["apologise_in"], address["for"])
            raise Undeliverable("A guest cannot be written to privately")
        return self._sender.send(address, page, key)

    def was_sent(self, address: Address, key: str) -> bool | None:
        return False if "card" in address else None  # updating a card again is harmless

    def warnings(self) -> Mapping[str, TrackerError]:
        return self._quota.warnings()

    def address_of(self, channel: str, thread: str | None = None) -> Address | None:
        return {"group": channel} if re.fullmatch(r"cid\S{10,}", channel) else None

    def take_back(self, channel: str, receipt: str) -> None:
        self._sender.recall(channel, receipt)

    def diagnose(self) -> list[str]:
        """Problems with credentials and permissions, each with its fix. Costs three API calls."""
        return problems_of(self._api)

    def extras_lacking(self) -> list[str]:
        """What it works without, each with how to get it. Costs two API calls."""
        return extras_lacking(self._api)

    def _store_message(self, message: Json) -> None:
        """A resend has a new frame ID and the same `msgId`."""
        self._intake.receive(message["msgId"], incoming.place_id(message), message)
        if incoming.is_withheld(message):
            self._quota.ran_out(Allowance.MESSAGES)
        self._quota.spend(Allowance.MESSAGES)

    def _store_press(self, press: Json) -> None:
        self._intake.receive(
            press["msgId"], group_of(press["outTrackId"]) or press["userId"], press
        )
        self._quota.spend(Allowance.MESSAGES)

    def _store_event(self, kind: str, event_id: str, event: Json) -> None:
        """An event says that a TODO changed, but not how."""
        if kind in ("todo_task_update", "todo_task_delete") and event.get("taskId"):
            self._intake.todo_changed(str(event["taskId"]), event_id)
        self._quota.spend(Allowance.MESSAGES)

    def _apologise(self, group: Address, message_id: str) -> None:
        """Tells the group, once for each message, that an answer was withheld."""
        told = f"apology-{message_id}"
        if self._intake.tally(told):
            return
        say = Language(self._intake.language(group["group"]) or self.language)
        notice = say(
            "My answer is for the sender alone, and DingTalk does not let me write privately to "
            "someone outside the organisation. Please ask the tracker's keeper. If you are in "
            "the organisation, the app has not been published yet."
        )
        with suppress(OutcomeUnknown):
            self._sender.send(group, pages_of(Reply.saying(notice), say)[0], told)
        self._intake.count(told)
