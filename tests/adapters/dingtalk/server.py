"""DingTalk's API on loopback, which refuses what DingTalk does.

Nothing here needs pytest, so a test may drive it against `serve` in another process: give that
process `environment`.
"""

import json
import secrets
import threading
from collections import defaultdict, deque
from datetime import UTC, datetime

from tests.adapters.dingtalk.cards import Card
from tests.adapters.dingtalk.library import Library
from tests.adapters.dingtalk.organisation import CLIENT_ID, WEBHOOK, Organisation, Post
from tests.adapters.dingtalk.web import HangUp, Refusal, listen, older_refusal, refusal

CLIENT_SECRET = "loopback-secret"
TO_GROUP, TO_PEOPLE = "/v1.0/robot/groupMessages/send", "/v1.0/robot/oToMessages/batchSend"
TOKEN, HANDSHAKE = "/v1.0/oauth2/accessToken", "/v1.0/gateway/connections/open"
CARDS, MEMBERSHIP = "AICard.Instance.Write", "membership"  # the second's name is undocumented
EXTRAS = {CARDS, MEMBERSHIP, "Storage.File.Read", "Minutes.Content.Read"}  # not granted at first
_FILE_TYPES = ("xlsx", "pdf", "zip", "rar", "doc", "docx")


class DingTalk(Organisation):
    def __init__(self, clock=lambda: datetime.now(UTC)):
        super().__init__(clock)
        self.calls, self.marks = [], []
        self.permissions = {
            "qyapi_robot_sendmsg",
            "qyapi_get_member",
            "Todo.Todo.Read",
            "Todo.Todo.Write",
        }
        self.is_over_quota = False
        self.throttled = set()  # staff IDs
        self.tokens = {}  # clear it to expire them all early
        self._media, self._cards, self._recallable = {}, {}, {}
        self.library, self.updates, self.left = Library(), [], set()  # left: (group ID, staff ID)
        self._mishaps = defaultdict(deque)
        self._lock = threading.Lock()
        self._http = listen(self._answer)
        self.url = f"http://127.0.0.1:{self._http.server_port}"

    @property
    def environment(self):
        return {
            "DINGTALK_CLIENT_ID": CLIENT_ID,
            "DINGTALK_CLIENT_SECRET": CLIENT_SECRET,
            "DINGTALK_OPENAPI_ENDPOINT": self.url,
            "DINGTALK_OAPI_ENDPOINT": self.url,
        }

    def close(self):
        self.gateway.close()
        self._http.shutdown()
        self._http.server_close()

    # Mishaps

    def fail_next(self, path, refused):
        """The next call whose path ends so has no effect."""
        self._mishaps[path].append(refused)

    def lose_next_answer(self, path):
        """The next such call takes effect, and its caller never hears."""
        self._mishaps[path].append(HangUp())

    # The API

    def _answer(self, request):
        with self._lock:
            self.calls.append((request.method, request.path))
            due = (
                waiting
                for end, waiting in list(self._mishaps.items())
                if waiting and request.path.endswith(end)
            )
            mishap = next(due, deque([None])).popleft()
            if mishap and not isinstance(mishap, HangUp):
                raise mishap
            answer = self._route(request)
            if mishap:
                raise mishap
            return answer

    def _route(self, request):
        if request.path.startswith("/v1.0/todo/"):
            is_read = request.method == "GET" or request.path.endswith("/query")
            self._admit(request, "Todo.Todo.Read" if is_read else "Todo.Todo.Write")
            return self.todos.answer(request)
        if request.path.startswith("/v1.0/doc/"):
            self._admit(request, "Storage.File.Read")
            return self.library.answer_for_document(request)
        if request.path.startswith("/v1.0/minutes/"):
            self._admit(request, "Minutes.Content.Read")
            return self.library.answer_for_minutes(request)
        if (request.method, request.path) == ("PUT", "/v1.0/card/ai/instances/update"):
            return self._update_card(request)
        if request.path.startswith("/files/"):
            assert "x-acs-dingtalk-access-token" not in request.headers
            return self._downloads[request.path.removeprefix("/files/")]
        routes = {
            HANDSHAKE: self._handshake,
            TOKEN: self._token,
            WEBHOOK: self._webhook,
            TO_GROUP: self._to_group,
            TO_PEOPLE: self._to_people,
            "/v1.0/robot/messageFiles/download": self._download,
            "/v1.0/robot/emotion/reply": self._mark,
            "/v1.0/card/ai/instances/createAndDeliver": self._card,
            "/v1.0/im/innerGroups/members/check": self._membership,
            "/v1.0/robot/groupMessages/recall": self._recall,
            "/media/upload": self._upload,
            "/topapi/v2/user/get": self._contact,
        }
        if request.method != "POST" or request.path not in routes:
            raise refusal(404, "InvalidAction.NotFound")
        return routes[request.path](request)

    def _handshake(self, request):
        if (request.json["clientId"], request.json["clientSecret"]) != (CLIENT_ID, CLIENT_SECRET):
            raise refusal(401, "authFailed")
        return self.gateway.ticket(request.json["subscriptions"])

    def _token(self, request):
        if (request.json["appKey"], request.json["appSecret"]) != (CLIENT_ID, CLIENT_SECRET):
            raise refusal(400, "invalidClientIdOrSecret")
        token = secrets.token_hex(16)
        self.tokens[token] = self._now() + 7_200_000
        return {"accessToken": token, "expireIn": 7200}

    def _admit(self, request, permission):
        if self.tokens.get(request.headers["x-acs-dingtalk-access-token"], 0) < self._now():
            raise refusal(400, "InvalidAuthentication")
        if permission not in self.permissions:
            body = refusal(403, "Forbidden.AccessDenied.AccessTokenPermissionDenied").body
            raise Refusal(403, body | {"accessdenieddetail": {"requiredScopes": [permission]}})
        if self.is_over_quota:
            raise refusal(403, "Forbidden.AccessDenied.ApiCountLimitForOrg")

    def _admit_older(self, request):
        if self.tokens.get(request.query.get("access_token"), 0) < self._now():
            raise older_refusal(40014)

    def _webhook(self, request):
        to, expires = self.webhooks.get(request.query.get("session"), (None, 0))
        if expires < self._now():
            raise older_refusal(300001)
        if request.json["msgtype"] != "markdown" or len(request.data) > 20_000:
            raise older_refusal(460101)
        self._post_markdown(to, "webhook", request.json["markdown"])
        return {"errcode": 0, "errmsg": "ok"}

    def _to_group(self, request):
        self._admit(request, "qyapi_robot_sendmsg")
        if request.json.get("openConversationId") not in self.groups:
            raise refusal(400, "resource.not.found")
        answer = self._post(request.json["openConversationId"], request.json)
        self._recallable[answer["processQueryKey"]] = self.posts[-1]
        return answer

    def _recall(self, request):
        self._admit(request, "qyapi_robot_sendmsg")
        keys = [key for key in request.json["processQueryKeys"] if key in self._recallable]
        for key in keys:
            self.posts.remove(self._recallable.pop(key))
        return {"successResult": keys, "failedResult": {}}

    def _to_people(self, request):
        self._admit(request, "qyapi_robot_sendmsg")
        users = request.json.get("userIds") or []
        if not 1 <= len(users) <= 20:
            raise refusal(400, "invalidParameter.userIds.empty")
        invalid = [user for user in users if user not in self.members]
        held = [user for user in users if user in self.throttled]
        for user in set(users) - {*invalid, *held}:
            self._post(user, request.json)
        return {
            "processQueryKey": secrets.token_hex(8),
            "invalidStaffIdList": invalid,
            "flowControlledStaffIdList": held,
        }

    def _post(self, to, body):
        if body.get("robotCode") != CLIENT_ID or not isinstance(body.get("msgParam"), str):
            raise refusal(400, "invalidParameter.msgParam.invalid")
        if len(body["msgParam"].encode()) > 15_000:
            raise refusal(400, "invalidParameter.msgParam.tooLong")
        content = json.loads(body["msgParam"])
        if body["msgKey"] == "sampleMarkdown":
            self._post_markdown(to, "api", content)
        elif body["msgKey"] == "sampleFile" and content["fileType"] in _FILE_TYPES:
            self.posts.append(
                Post(to, "api", file_name=content["fileName"], data=self._media[content["mediaId"]])
            )
        else:
            raise refusal(400, "invalidParameter.msgKey.invalid")
        return {"processQueryKey": secrets.token_hex(8)}

    def _post_markdown(self, to, route, content):
        if set(content) != {"title", "text"} or not all(content.values()):
            raise refusal(400, "invalidParameter.msgParam.invalid")
        self.posts.append(Post(to, route, content["text"], content["title"]))

    def _card(self, request):
        self._admit(request, CARDS)
        card = Card(body := request.json)
        space, _, to = body["openSpaceId"].removeprefix("dtv1.card//").partition(".")
        model, known = (
            ("imGroup", self.groups) if space == "im_group" else ("imRobot", self.members)
        )
        is_delivered = to in known and body[f"{model}OpenDeliverModel"]["robotCode"] == CLIENT_ID
        if is_delivered:
            self._cards[card.id] = Post(to, "card", title=body["summary"], card=card)
            self.posts.append(self._cards[card.id])
        delivery = {"spaceId": to, "success": is_delivered, "carrierId": secrets.token_hex(8)}
        self._recallable[delivery["carrierId"]] = self._cards.get(card.id)
        return {"success": True, "result": {"outTrackId": card.id, "deliverResults": [delivery]}}

    def _update_card(self, request):
        self._admit(request, CARDS)
        if not (post := self._cards.get(request.json["outTrackId"])):
            raise refusal(400, "param.cardNotExist")
        post.card.update(request.json)
        self.updates.append(post)
        return {"success": True}

    def _membership(self, request):
        self._admit(request, MEMBERSHIP)
        group, user = request.json["openConversationId"], request.json["userId"]
        return {"result": user in self.members and (group, user) not in self.left}

    def _mark(self, request):
        self._admit(request, "qyapi_robot_sendmsg")
        body = request.json
        if (body["openConversationId"], body["openMsgId"]) not in self._said:
            raise refusal(400, "invalidParameter.openMsgId.invalid")
        self.marks.append((body["openMsgId"], body["textEmotion"]["text"]))
        return {"success": True}

    def _download(self, request):
        self._admit(request, "qyapi_robot_sendmsg")
        if request.json["downloadCode"] not in self._downloads:
            raise refusal(400, "invalidParameter.downloadCode")
        return {"downloadUrl": f"{self.url}/files/{request.json['downloadCode']}"}

    def _upload(self, request):
        self._admit_older(request)
        if self.is_over_quota:
            raise older_refusal(90020)
        if request.form["type"] != b"file":
            raise older_refusal(40004)
        media_id = f"@{secrets.token_hex(8)}"
        self._media[media_id] = request.form["media"]
        return {"errcode": 0, "errmsg": "ok", "media_id": media_id, "type": "file"}

    def _contact(self, request):
        self._admit_older(request)
        if "qyapi_get_member" not in self.permissions:
            raise older_refusal(88, sub_code="60011")
        if not (member := self.members.get(request.json["userid"])):
            raise older_refusal(60121)
        return {
            "errcode": 0,
            "result": {"userid": member.id, "unionid": member.union_id, "name": member.name},
        }
