"""A platform held in memory, and an office that drives the service through it on its own clock."""

import json
from dataclasses import replace
from datetime import timedelta
from itertools import count

from adapters.presenters.plain_text import as_plain_text
from bot.chat.grammar import parse
from bot.chat.meeting_answers import is_numbered_answer
from bot.workers.service import Service
from lifecycle.messaging.messages import Incoming, Place, Said, User
from lifecycle.messaging.reply import Reply
from lifecycle.scope import Scope
from tests.bot.chat.agents import KnowsPhrases
from tests.bot.chat.week import CLOCK, Heard
from tests.script import Team, export


def items_of(database, tracker_id=1):
    """The tracker's JSON export, by ID."""
    exported = export(Scope(database, tracker_id, clock=lambda: CLOCK), "json")
    return {item["id"]: item for item in json.loads(exported)["items"]}


class Memory:
    """Implements `lifecycle.messaging.platform.Platform`."""

    is_connected = True

    def __init__(self, name="memory", language="en", lists_members=True):
        self.name, self.language, self.lists_members = name, language, lists_members
        self.users, self.member_ids, self.threads = {}, {}, {}
        self.messages, self.sent, self.working, self.thanked = [], [], [], []
        self.troubles, self.can_look_back, self.warned = [], True, {}

    def connect(self, intake):
        self.intake = intake

    def disconnect(self):
        pass

    def interpret(self, payload):
        return self.messages[payload["index"]]

    def show_working(self, message):
        self.working.append(message.id)

    def react(self, here):
        self.thanked.append(here)

    def members(self, channel):
        people = [
            user for user in self.users.values() if user.id in self.member_ids.get(channel, ())
        ]
        return people if self.lists_members else None

    def has_guests(self, channel):
        return (
            any(user.is_guest for user in self.members(channel) or ())
            if self.lists_members
            else None
        )

    def chat_link(self, user):
        return f"https://chat.invalid/{user.id}"

    def is_member(self, channel, user_id):
        return user_id in self.member_ids.get(channel, ()) if self.lists_members else None

    def read_thread(self, channel, thread, since):
        return [said for said in self.threads.get((channel, thread), []) if said.at >= since]

    def direct(self, user_id):
        return {"direct": user_id}

    def in_group(self, channel, user_id):
        return {"group": channel, "thread": None}

    def render(self, reply, language):
        parts = [
            part for s in reply.sections for part in (*s.parts, s) if not isinstance(part, str)
        ]
        commands = [button.command for part in parts for button in part.buttons if not button.link]
        assert all(parse(c).calls or is_numbered_answer(parse(c).text) for c in commands), commands
        pages = (
            [{"text": as_plain_text(Reply(reply.sections)), "commands": commands}]
            if reply.sections
            else []
        )
        return pages + ([{"text": reply.document.text, "commands": []}] if reply.document else [])

    def send(self, address, page, key):
        """A trouble is an error, and whether the message arrives all the same."""
        error, arrives = self.troubles.pop(0) if self.troubles else (None, True)
        if arrives:
            self.sent.append({**address, **page, "key": key, "id": f"bot-{len(self.sent)}"})
        if error:
            raise error
        return self.sent[-1]["id"]

    def was_sent(self, address, key):
        return any(page["key"] == key for page in self.sent) if self.can_look_back else None

    def warnings(self):
        return self.warned


class Group:
    """One group on one platform. It is also a driver for `week.live_the_week`."""

    def __init__(self, office, platform, channel):
        self.office, self.platform, self.channel = office, platform, channel
        self.members = platform.member_ids.setdefault(channel, set())

    def join(self, *names, **details):
        for name in names:
            self.platform.users[name] = User(name.lower().replace(" ", "-"), name, **details)
            self.members.add(self.platform.users[name].id)
        return self

    def type(self, who, text="", *, direct=False, settle=True, key=None, **more):
        platform, user = self.platform, self.platform.users[who]
        has_guests = any(u.is_guest and u.id in self.members for u in platform.users.values())
        place = (
            Place(user.id, who, True)
            if direct
            else Place(self.channel, f"#{self.channel}", has_guests=has_guests)
        )
        number = more.pop("id", None) or f"m{next(self.office.numbers)}"
        thread = more.pop("thread", None) or number
        here = {"direct": user.id} if direct else {"group": self.channel, "thread": thread}
        aside = here if direct else {"aside": user.id}
        mentions = tuple(u for name, u in platform.users.items() if f"@{name}" in text)
        at = more.pop("at", self.office.now)
        platform.messages.append(
            Incoming(number, user, place, at, here, aside, text, thread, mentions=mentions, **more)
        )
        payload = {"index": len(platform.messages) - 1, "text": text}
        platform.intake.receive(key or f"{place.id}:{number}:{payload['index']}", place.id, payload)
        return self._heard(user, thread) if settle else Heard(handle=thread)

    def dm(self, who, text="", **more):
        return self.type(who, text, direct=True, **more)

    def slash(self, who, text):
        return self.type(who, text, is_posted=False)

    def forward(self, who, text, author=None, at=None, **more):
        said = Said(text, self.platform.users[author or who], at, "https://chat.invalid/original")
        return self.type(who, "track this", forwarded=(said,), **more)

    def reply(self, who, to, text, **more):
        return self.type(who, text, thread=to.handle, **{"is_addressed": False} | more)

    def press(self, who, on, command, **more):
        (found,) = {c for c in on.commands if c.endswith(command)}
        return self.type(who, found, thread=on.handle, is_posted=False, **more)

    def _heard(self, user, thread):
        before = len(self.platform.sent)
        self.office.service.settle()
        pages = self.platform.sent[before:]
        direct = [page for page in pages if page.get("direct") == user.id]
        shown = [page for page in pages if "group" in page or page.get("aside") == user.id]
        assert len(direct) + len(shown) == len(pages), "something went to someone who did not ask"
        return Heard(
            "\n".join(page["text"] for page in shown),
            "\n".join(page["text"] for page in direct),
            [command for page in shown or direct for command in page["commands"]],
            thread,
        )

    @property
    def tracker_id(self):
        with self.office.database.reading() as store:
            return store.chat.audience(self.platform.name, self.channel).tracker_id

    @property
    def items(self):
        scope = replace(self.office.service.base, tracker_id=self.tracker_id)
        return {item["id"]: item for item in json.loads(export(scope, "json"))["items"]}

    def row(self, ref, *keys):
        return tuple(self.items[ref][key] for key in keys or ("group", "owner", "due_date"))

    @property
    def public(self):
        return "\n".join(
            page["text"] for page in self.platform.sent if page.get("group") == self.channel
        )


class Office:
    def __init__(self, database, *platforms, agent=None, **settings):
        self.database, self.agent, self.now = database, agent or KnowsPhrases(), CLOCK
        self.platforms, self.settings = platforms or (Memory(),), {"rate_limit": 10_000} | settings
        self.numbers = count(1)
        self.restart()

    def restart(self):
        base = Scope(self.database, 0, clock=lambda: self.now)
        self.service = Service(base, self.platforms, lambda: self.agent, **self.settings)
        self.service.connect()

    def group(self, channel, platform=0):
        return Group(self, self.platforms[platform], channel)

    def knows(self, *entries):
        self.agent.entries += entries

    def wait(self, **time):
        self.now += timedelta(**time)
        self.service.tick()
        self.service.settle()

    def holds(self, words):
        return Team(self.database).holds(words)
