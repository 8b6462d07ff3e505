"""Who is who in the workspace, and who is in each channel."""

import logging
from contextlib import suppress
from dataclasses import dataclass, replace
from itertools import islice
from time import monotonic
from typing import Generic, TypeVar

from adapters.http import Json, Refused
from adapters.slack.api import SlackApi, part_of
from adapters.slack.installation import identify
from lifecycle.errors import TrackerError
from lifecycle.messaging.messages import Place, User
from lifecycle.messaging.platform import PlatformUnavailable

log = logging.getLogger(__name__)

_MOST_LOOKED_UP = 50  # people, one call each
_MOST_LISTED = 10_000  # people, a thousand to a call

_UNKNOWN_TO_SLACK = ("user_not_found", "user_not_visible")
_NOT_OFFERED = ("unknown_method", "http_404", "no_channel", "no_members")
_STAND_IN = "/unidentified"

T = TypeVar("T")


@dataclass(frozen=True)
class Bot:
    user_id: str
    bot_id: str
    team_id: str
    enterprise_id: str | None
    workspace_url: str

    def wrote(self, message: Json) -> bool:
        return message.get("user") == self.user_id or message.get("bot_id") == self.bot_id

    def began(self, message: Json) -> bool:
        """Whether it is a reply in a thread under one of the bot's messages."""
        return message.get("parent_user_id") == self.user_id

    def is_mentioned_in(self, message: Json) -> bool:
        text = message.get("text") or ""
        return f"<@{self.user_id}>" in text or f"<@{self.user_id}|" in text

    def link_to(self, channel: str, message: Json) -> str:
        ts, thread = message["ts"], message.get("thread_ts")
        link = f"{self.workspace_url}/archives/{channel}/p{ts.replace('.', '')}"
        return f"{link}?thread_ts={thread}&cid={channel}" if thread not in (None, ts) else link


class _Recent(Generic[T]):
    def __init__(self, seconds: float) -> None:
        self._seconds = seconds
        self._values: dict[str, tuple[float, T]] = {}

    def get(self, key: str) -> T | None:
        until, value = self._values.get(key, (0, None))
        return value if monotonic() < until else None

    def keep(self, key: str, value: T) -> T:
        self._values[key] = (monotonic() + self._seconds, value)
        return value

    def forget(self, key: str) -> None:
        self._values.pop(key, None)


class Directory:
    def __init__(self, api: SlackApi) -> None:
        self._api = api
        self._bot: Bot | None = None
        self._users = _Recent[User](seconds=300)
        self._places = _Recent[Place](seconds=30)
        self._direct_chats: dict[str, str] = {}
        self._unidentified: set[str] = set()
        self._not_people: set[str] = set()  # apps, and accounts that were closed

    def sign_in(self) -> Bot:
        """Raises `TrackerError` for a bad token."""
        if self._bot is None:
            me = identify(self._api)
            self._bot = Bot(
                me["user_id"],
                me["bot_id"],
                me["team_id"],
                me.get("enterprise_id"),
                (me.get("url") or "https://slack.com").rstrip("/"),
            )
        return self._bot

    @property
    def bot(self) -> Bot:
        try:
            return self.sign_in()
        except TrackerError as error:
            raise PlatformUnavailable(str(error)) from None

    def user(self, user_id: str) -> User:
        if known := self._users.get(user_id):
            return known
        try:
            answer = self._api.call("users.info", user=user_id, include_locale=True)
            return self._learn({"id": user_id} | part_of(answer, "user"))
        except Refused as refusal:
            self._note(user_id, is_identified=refusal.code in _UNKNOWN_TO_SLACK)
            return User(user_id, user_id, is_guest=True)

    def is_apps(self, message: Json) -> bool:
        """A person who posts through an app has its `bot_id` too, so Slack is asked who it is."""
        if not message.get("bot_id"):
            return False
        user_id = message.get("user") or ""
        return not is_person(user_id) or self.user(user_id).name == user_id or self.is_app(user_id)

    def is_app(self, user_id: str) -> bool:
        """As far as is known without asking."""
        return user_id in self._not_people

    def stand_in(self, user: User) -> User | None:
        """For someone who is a guest only for want of an answer: an account that is in no channel,
        so it can keep a tracker of its own and reach no other."""
        if user.id not in self._unidentified:
            return None
        return replace(user, id=user.id + _STAND_IN, is_guest=False)

    def channel(self, channel: str, name: str | None = None) -> Place:
        if known := self._places.get(channel):
            return known
        try:
            about = part_of(self._api.call("conversations.info", channel=channel), "channel")
            is_shared = about.get("is_ext_shared") or about.get("is_pending_ext_shared")
            name = about.get("name") or name
            has_guests = bool(is_shared) or self._may_have_guests(channel)
        except Refused as refusal:
            if refusal.code in _NOT_OFFERED:  # then a guest is known only by writing there
                return Place(channel, f"#{name or channel}")
            log.warning("Who is in %s is unknown, so answers are private. %s", channel, refusal)
            return Place(channel, f"#{name or channel}", has_guests=True)
        place = Place(channel, f"#{name or channel}", has_guests=has_guests)
        return self._places.keep(channel, place)

    def forget_channel(self, channel: str) -> None:
        self._places.forget(channel)

    def is_member(self, place_id: str, user_id: str) -> bool | None:
        if is_person(place_id):
            return place_id == user_id
        try:
            return user_id in self._members(place_id)
        except Refused:
            return None

    def people_in(self, place_id: str) -> list[User] | None:
        """None unless all are known: a name that fits one of some may fit two of all."""
        try:
            ids, is_all = ([place_id], True) if is_person(place_id) else self._checkable(place_id)
        except Refused:
            return None
        users = [self.user(user_id) for user_id in ids]
        if not is_all or self._unidentified.intersection(ids):
            return None
        return [user for user in users if user.id not in self._not_people]

    def conversation(self, place_id: str) -> str:
        """A channel's own ID, or for a person that of their direct chat with the bot."""
        if is_person(place_id) and place_id not in self._direct_chats:
            opened = self._api.call("conversations.open", users=slack_id_of(place_id))
            self._direct_chats[place_id] = part_of(part_of(opened, "channel"), "id")
        return self._direct_chats.get(place_id, place_id)

    def _members(self, channel: str) -> list[str]:
        return [*self._api.pages("conversations.members", "members", channel=channel, limit=1000)]

    def _may_have_guests(self, channel: str) -> bool:
        checked, is_everyone = self._checkable(channel)
        return not is_everyone or any(self.user(member).is_guest for member in checked)

    def _checkable(self, channel: str) -> tuple[list[str], bool]:
        """The members who can be looked up in a few calls, and whether that is all of them."""
        members = set(self._members(channel)) - {self.bot.user_id}
        if sum(not self._users.get(member) for member in members) > _MOST_LOOKED_UP:
            with suppress(Refused):
                everyone = self._api.pages("users.list", "members", limit=1000, include_locale=True)
                for person in islice(everyone, _MOST_LISTED):
                    self._learn(person)
        unknown = sorted(member for member in members if not self._users.get(member))
        unchecked = set(unknown[_MOST_LOOKED_UP:])
        return sorted(members - unchecked), not unchecked

    def _learn(self, person: Json) -> User:
        profile, bot = person.get("profile") or {}, self.bot
        enterprise = (person.get("enterprise_user") or {}).get("enterprise_id")
        team = person.get("team_id") or profile.get("team")
        is_colleague = team == bot.team_id or (
            enterprise is not None and enterprise == bot.enterprise_id
        )
        is_limited = any(map(person.get, ("is_restricted", "is_ultra_restricted", "is_stranger")))
        real_name = profile.get("real_name") or person.get("real_name")
        names = (real_name, profile.get("display_name"), person.get("name"))
        locale = person.get("locale")
        user = User(
            person["id"],
            next(filter(None, names), person["id"]),
            zone=person.get("tz"),
            language=locale and ("zh" if locale.startswith("zh") else "en"),
            is_guest=is_limited or not is_colleague,
        )
        if person.get("is_bot") or person.get("deleted"):
            self._not_people.add(user.id)
        else:
            self._not_people.discard(user.id)
        self._note(user.id, is_identified=bool(team or is_colleague or is_limited))
        return self._users.keep(user.id, user)

    def _note(self, user_id: str, *, is_identified: bool) -> None:
        if is_identified:
            self._unidentified.discard(user_id)
        else:
            self._unidentified.add(user_id)


def slack_id_of(user_id: str) -> str:
    return user_id.removesuffix(_STAND_IN)


def is_person(slack_id: str) -> bool:
    return slack_id.startswith(("U", "W"))


def is_direct(channel: str) -> bool:
    return channel.startswith("D")


def place_id(channel: str | None, user_id: str) -> str:
    """Any direct message, even one between two people, counts as the user's chat with the bot."""
    return user_id if not channel or is_direct(channel) else channel
