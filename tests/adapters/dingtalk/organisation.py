"""A DingTalk organisation's people and groups, and the payload of each thing that they do."""

import json
import re
import secrets
from dataclasses import dataclass
from urllib.parse import unquote

from tests.adapters.dingtalk.cards import Card
from tests.adapters.dingtalk.gateway import Gateway
from tests.adapters.dingtalk.todo_list import TodoList

CLIENT_ID, BOT, CORP = "ding-loopback", "$:LWCP_v1:$robot", "ding-corp"
WEBHOOK = "/robot/sendBySession"


@dataclass(frozen=True)
class Member:
    name: str
    id: str
    is_outsider: bool = False

    @property
    def union_id(self):
        return f"union-{self.id}"

    @property
    def opaque_id(self):
        return f"$:LWCP_v1:${self.id[::-1]}"


@dataclass(frozen=True)
class Group:
    title: str
    id: str


@dataclass(frozen=True)
class Post:
    """What the bot sent. `to` is a group's or a person's ID."""

    to: str
    route: str
    text: str = ""
    title: str = ""
    file_name: str | None = None
    data: bytes = b""
    card: Card | None = None

    @property
    def taps(self):
        """Each tap-to-send link, as its label and what it sends."""
        if self.card:
            return [(label, json.loads(event["name"])[0]) for label, event in self.card.buttons]
        links = re.findall(
            r"\[([^]]*)\]\(dtmd://dingtalkclient/sendMessage\?content=([^)]*)\)", self.text
        )
        return [(label, unquote(content)) for label, content in links]

    @property
    def shown(self):
        return re.sub(r"\]\([^)]*\)", "]", self.card.text() if self.card else self.text).replace(
            "**", ""
        )


class Organisation:
    url = ""  # of the API, which `DingTalk` serves

    def __init__(self, clock):
        self.clock, self.gateway = clock, Gateway()
        self.members, self.groups, self.posts = {}, {}, []
        self.webhooks = {}  # clear it to expire them all early
        self.todos = TodoList(lambda: [m.union_id for m in self.members.values()], self._now)
        self._said, self._downloads = set(), {}

    def member(self, name, *, is_outsider=False):
        member = Member(name, f"staff{secrets.token_hex(4)}", is_outsider)
        if not is_outsider:
            self.members[member.id] = member
        return member

    def group(self, title):
        group = Group(title, f"cid{secrets.token_hex(6)}==")
        self.groups[group.id] = group
        return group

    def posts_to(self, place):
        return [post for post in self.posts if post.to == place.id]

    # What people send

    def payload(
        self, sender, text="", *, group=None, at=(), quoting=None, kind="text", content=None
    ):
        """A robot message. In a group it mentions the bot, which DingTalk cuts from the text."""
        session, expires = secrets.token_hex(8), self._now() + 90 * 60_000
        self.webhooks[session] = ((group or sender).id, expires)
        payload = {
            "msgId": f"msg{secrets.token_hex(8)}==",
            "msgtype": kind,
            "createAt": self._now(),
            "conversationId": group.id if group else f"cid-direct-{sender.id}",
            "conversationType": "2" if group else "1",
            "senderId": sender.opaque_id,
            "senderNick": sender.name,
            "chatbotUserId": BOT,
            "chatbotCorpId": CORP,
            "robotCode": CLIENT_ID,
            "isAdmin": False,
            "sessionWebhook": f"{self.url}{WEBHOOK}?session={session}",
            "sessionWebhookExpiredTime": expires,
        }
        self._said.add((payload["conversationId"], payload["msgId"]))
        if not sender.is_outsider:
            payload |= {
                "senderStaffId": sender.id,
                "senderUnionId": sender.union_id,
                "senderCorpId": CORP,
            }
        if group:
            assert kind in ("text", "richText", "picture"), "A group passes on nothing else."
            others = [
                {"dingtalkId": m.opaque_id} | ({} if m.is_outsider else {"staffId": m.id})
                for m in at
            ]
            payload |= {
                "conversationTitle": group.title,
                "isInAtList": True,
                "atUsers": [{"dingtalkId": BOT}, *others],
            }
        body = {"content": f" {text}" if group else text} if kind == "text" else content
        if quoting:
            body |= {"isReplyMsg": True, "repliedMsg": quoting}
            payload["originalMsgId"] = quoting["msgId"]
        return payload | (
            {"text" if kind == "text" else "content": body} if body is not None else {}
        )

    def deliver(self, payload):
        assert self.gateway.ack_of(self.gateway.message(payload))["code"] == 200
        return payload

    def say(self, sender, text="", **details):
        return self.deliver(self.payload(sender, text, **details))

    def press(self, member, post, button, *, has_context=True):
        """`button` is its label or its command."""
        events = (
            event
            for (_, event), tap in zip(post.card.buttons, post.taps, strict=True)
            if button in tap
        )
        event = next(events)
        private = {
            "actionIds": [event["name"]],
            "params": {"context": event["context"]} if has_context else {},
        }
        callback = {
            "type": "actionCallback",
            "corpId": "another-corp" if member.is_outsider else CORP,
            "userId": member.id,
            "outTrackId": post.card.id,
            "content": json.dumps({"cardPrivateData": private}),
        }
        assert self.gateway.ack_of(self.gateway.press(callback))["data"] == {"response": {}}

    def file(self, name, data):
        """The `content` of a file message."""
        code = secrets.token_hex(8)
        self._downloads[code] = data
        return {"fileName": name, "downloadCode": code, "fileId": "1", "spaceId": "1"}

    def quote(self, author, text, message_id=None):
        return {
            "msgId": message_id or f"msg{secrets.token_hex(8)}==",
            "msgType": "text",
            "senderId": author.opaque_id if author else BOT,
            "createdAt": self._now(),
            "content": {"text": text},
        }

    def quote_of_bot(self, post):
        tree = [
            {"elementType": "RICHTEXT", "children": [{"elementType": "TEXT", "value": post.shown}]}
        ]
        return self.quote(None, "") | {
            "msgType": "interactiveCard",
            "content": {"cardContent": tree},
        }

    def change_todo(self, todo, **changes):
        """As if in DingTalk's own app. The event does not say what changed."""
        self.todos.change(todo, changes)
        return self.announce(todo, "todo_task_update")

    def announce(self, todo, kind):
        data = {"taskId": todo["id"], "bizTag": "certify_todo", "unionIdList": todo["executorIds"]}
        return self.gateway.ack_of(self.gateway.event(kind, data))

    def _now(self):
        return int(self.clock().timestamp() * 1000)
