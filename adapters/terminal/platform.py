"""One channel that exists only in this process. Whoever is at the keyboard may speak as anyone."""

import uuid
from collections.abc import Mapping, Sequence
from datetime import datetime

from pydantic import TypeAdapter

from lifecycle.errors import TrackerError
from lifecycle.messaging.messages import Address, Attachment, Incoming, Place, Said, User
from lifecycle.messaging.platform import Intake, Page, Payload
from lifecycle.messaging.reply import Reply, Section
from lifecycle.words import fold

NAME = "terminal"
_SECTIONS = TypeAdapter(list[Section])


def user_called(name: str) -> User:
    return User(fold(name), name)


class TerminalPlatform:
    """What the bot sends gathers in `heard`, with whether only the speaker would see it."""

    name, is_connected = NAME, True

    def __init__(self, place: Place, language: str) -> None:
        self.place, self.language = place, language
        self.heard: list[tuple[Reply, bool]] = []
        self._said: dict[str, Incoming] = {}

    def say(
        self,
        sender: User,
        text: str,
        at: datetime,
        mentions: Sequence[User],
        files: Sequence[Attachment],
    ) -> None:
        """As a slash command is given, so that the answer is not sent on to a direct chat."""
        key, here = uuid.uuid4().hex, {"is_private": False}
        self._said[key] = Incoming(
            key,
            sender,
            self.place,
            at,
            here,
            here,
            text,
            key,
            mentions=(*mentions,),
            files=(*files,),
            is_posted=False,
        )
        self._intake.receive(key, self.place.id, {"key": key})

    def connect(self, intake: Intake) -> None:
        self._intake = intake

    def disconnect(self) -> None:
        """There is no connection."""

    def interpret(self, payload: Payload) -> Incoming | None:
        return self._said.pop(payload["key"], None)

    def show_working(self, message: Incoming) -> None:
        """The prompt is away until the answer is there."""

    def react(self, here: Address) -> None:
        self.heard.append((Reply.saying("👍"), False))

    def members(self, channel: str) -> Sequence[User] | None:
        return None

    def has_guests(self, channel: str) -> bool | None:
        return None

    def chat_link(self, user: User) -> str | None:
        return None

    def is_member(self, channel: str, user_id: str) -> bool | None:
        return True

    def read_thread(self, channel: str, thread: str, since: datetime) -> Sequence[Said] | None:
        return None

    def direct(self, user_id: str) -> Address:
        return {"is_private": True}

    def in_group(self, channel: str, user_id: str) -> Address:
        return {"is_private": False}

    def render(self, reply: Reply, language: str) -> list[Page]:
        sections = [Section(None, [reply.document.text])] if reply.document else reply.sections
        return [{"sections": _SECTIONS.dump_python(sections, mode="json")}]

    def send(self, address: Address, page: Page, key: str) -> str | None:
        self.heard.append(
            (Reply(_SECTIONS.validate_python(page["sections"])), address["is_private"])
        )
        return None

    def was_sent(self, address: Address, key: str) -> bool | None:
        return False

    def warnings(self) -> Mapping[str, TrackerError]:
        return {}
