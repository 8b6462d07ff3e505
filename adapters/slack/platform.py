"""Slack behind the `Platform` protocol."""

import re
from collections.abc import Callable, Mapping, Sequence
from datetime import datetime

from adapters.http import Refused
from adapters.presenters.language import Language
from adapters.slack import addresses
from adapters.slack.api import SlackApi
from adapters.slack.blocks import pages_of
from adapters.slack.connection import Connection
from adapters.slack.contents import WRITTEN, SlackContents, thread_of, time_of
from adapters.slack.directory import Directory, slack_id_of
from adapters.slack.files import CANVAS_LINK, Files
from adapters.slack.hosts import SLACK_API_URL
from adapters.slack.installation import extras_lacking, missing_scopes, problems
from adapters.slack.interpreting import Interpreter
from adapters.slack.reception import Reception
from adapters.slack.sending import SlackSender
from lifecycle.errors import TrackerError
from lifecycle.messaging.links import SharedLink
from lifecycle.messaging.messages import Address, Attachment, Incoming, Said, User
from lifecycle.messaging.platform import Intake, Page, Payload
from lifecycle.messaging.reply import Reply
from lifecycle.scope import system_clock


class SlackPlatform:
    name = "slack"

    def __init__(
        self,
        bot_token: str,
        app_token: str,
        api_url: str | None = None,
        *,
        language: str = "en",
        clock: Callable[[], datetime] = system_clock,
    ) -> None:
        self.language, self._clock = language, clock
        self._api = SlackApi(bot_token.strip(), api_url or SLACK_API_URL)
        self._app_api = SlackApi(app_token.strip(), api_url or SLACK_API_URL)
        self._directory = Directory(self._api)
        self._files = Files(self._api)
        self._sender = SlackSender(self._api, self._directory)
        self._connection: Connection | None = None

    @property
    def is_connected(self) -> bool:
        return self._connection is not None and self._connection.is_open

    def connect(self, intake: Intake) -> None:
        reception = Reception(self._api, self._directory, intake, self.language, self._clock)
        self._connection = Connection(self._app_api, self._directory, reception)
        self._connection.open()

    def disconnect(self) -> None:
        connection, self._connection = self._connection, None
        if connection:
            connection.close()

    def interpret(self, payload: Payload) -> Incoming | None:
        return Interpreter(
            self._api, self._directory, self._files, payload, self._clock()
        ).incoming()

    def show_working(self, message: Incoming) -> None:
        self._sender.react(message.here, "eyes")

    def react(self, here: Address) -> None:
        self._sender.react(here, "+1")

    def members(self, channel: str) -> Sequence[User] | None:
        return self._directory.people_in(channel)

    def has_guests(self, channel: str) -> bool | None:
        self._directory.forget_channel(channel)
        return self._directory.channel(channel).has_guests

    def chat_link(self, user: User) -> str | None:
        return f"https://slack.com/app_redirect?channel={slack_id_of(user.id)}"

    def is_member(self, channel: str, user_id: str) -> bool | None:
        return self._directory.is_member(channel, user_id)

    def read_thread(self, channel: str, thread: str, since: datetime) -> Sequence[Said] | None:
        try:
            channel = self._directory.conversation(channel)
            messages = thread_of(self._api, channel, thread, oldest=f"{since.timestamp():.6f}")
        except Refused:
            return None
        contents = SlackContents(self._api, self._directory, self._files)
        for message in messages:
            is_persons = message.get("subtype") in WRITTEN and not self._directory.is_apps(message)
            if is_persons and message["ts"] != thread and time_of(message["ts"]) > since:
                contents.add_message(channel, message | {"attachments": None})
        return contents.said

    def link_in(self, address: str) -> SharedLink | None:
        """A canvas, such as a huddle's notes."""
        found = CANVAS_LINK.fullmatch(address)
        return SharedLink(found[1], "canvas", is_meeting=False) if found else None

    def read_link(self, link: SharedLink, sender: User) -> Attachment:
        return self._files.fetch_linked(link.id, slack_id_of(sender.id), self._directory)

    def direct(self, user_id: str) -> Address:
        return addresses.direct(user_id)

    def in_group(self, channel: str, user_id: str) -> Address:
        a_while_ago = f"{self._clock().timestamp() - 3600:.6f}"  # our clock is not Slack's
        return addresses.in_channel(user_id, channel, None, after=a_while_ago)

    def render(self, reply: Reply, language: str) -> list[Page]:
        return pages_of(reply, Language(language))

    def send(self, address: Address, page: Page, key: str) -> str | None:
        return self._sender.send(address, page, key)

    def was_sent(self, address: Address, key: str) -> bool | None:
        return self._sender.was_sent(address, key)

    def warnings(self) -> Mapping[str, TrackerError]:
        return missing_scopes(self._api)

    def address_of(self, channel: str, thread: str | None = None) -> Address | None:
        """With nobody to answer privately instead, so a refusal is raised."""
        is_id = re.fullmatch(r"[CG][A-Z0-9]{8,}", channel)
        return addresses.in_channel("", channel, thread, after="0") if is_id else None

    def take_back(self, channel: str, receipt: str) -> None:
        if receipt.startswith("F"):
            self._api.call("files.delete", file=receipt)
        else:
            self._api.call("chat.delete", channel=channel, ts=receipt)

    def diagnose(self) -> list[str]:
        """What is wrong with the tokens and scopes, each with its fix."""
        return [*problems(self._api, self._app_api)]

    def extras_lacking(self) -> list[str]:
        """What it works without, each with how to get it. Call after `diagnose`."""
        return [*extras_lacking(self._api)]
