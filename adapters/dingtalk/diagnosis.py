"""Finds what is wrong with the app's credentials and permissions, without sending anything."""

from collections.abc import Callable

from adapters.dingtalk.api import DingTalkApi
from adapters.dingtalk.contacts import CONTACT
from adapters.dingtalk.extras import MEMBERSHIP, NEW_CARD
from adapters.dingtalk.failures import MissingPermission, QuotaUsedUp
from adapters.dingtalk.sending import TO_PEOPLE
from adapters.http import Refused
from lifecycle.messaging.platform import OutcomeUnknown, PlatformUnavailable

_NOBODY = "commitments-tracker-check"
_UNDOCUMENTED = "the permission for group members"  # DingTalk's refusal may name it


def problems_of(api: DingTalkApi) -> list[str]:
    try:
        api.token()
    except Refused as error:
        return [
            f"DingTalk refused the credentials ({error.code}). Copy DINGTALK_CLIENT_ID and "
            "DINGTALK_CLIENT_SECRET from the app's credentials page (凭证与基础信息)."
        ]
    except PlatformUnavailable as error:
        return [f"{error}. Check the network, any proxy, and DINGTALK_OPENAPI_ENDPOINT."]
    # Each request names nobody. DingTalk checks the permission before it reads the request.
    todos = f"/v1.0/todo/users/{_NOBODY}/tasks"
    probes: dict[tuple[str, str], Callable[[], object]] = {
        ("qyapi_robot_sendmsg", "send direct messages, files or late replies"): lambda: api.call(
            "POST", TO_PEOPLE, {"robotCode": api.app.client_id, "userIds": []}
        ),
        ("qyapi_get_member", "tell who was mentioned"): lambda: api.call_older(
            CONTACT, None, json={"userid": _NOBODY}
        ),
        ("Todo.Todo.Read", "read TODOs"): lambda: api.call("GET", f"{todos}/{_NOBODY}"),
        ("Todo.Todo.Write", "create TODOs"): lambda: api.call("PUT", f"{todos}/{_NOBODY}", {}),
    }
    found = (_problem(probe, *need) for need, probe in probes.items())
    return list(dict.fromkeys(filter(None, found)))


def extras_lacking(api: DingTalkApi) -> list[str]:
    blocks, nobody = f"/v1.0/doc/suites/documents/{_NOBODY}/blocks", {"operatorId": _NOBODY}
    stranger = {"openConversationId": _NOBODY, "userId": _NOBODY}
    probes: dict[tuple[str, str], Callable[[], object]] = {
        ("AICard.Instance.Write", "send real buttons"): lambda: api.call("POST", NEW_CARD, {}),
        ("Storage.File.Read", "read documents"): lambda: api.call("GET", blocks, query=nobody),
        (_UNDOCUMENTED, "tell who is in a group, which direct chats need"): (
            lambda: api.call("POST", MEMBERSHIP, stranger)
        ),
    }
    return [*filter(None, (_problem(probe, *need) for need, probe in probes.items()))]


def _problem(probe: Callable[[], object], permission: str, purpose: str) -> str | None:
    try:
        probe()
    except Refused as error:
        if isinstance(error, MissingPermission):
            if permission is _UNDOCUMENTED:
                permission = " or ".join(error.permissions) or permission
            return (
                f"The app lacks {permission}, so the bot cannot {purpose}. Grant it under "
                "permissions (权限管理), then publish a new version."
            )
        if "IpNotInWhiteList" in error.code or "60020" in error.code:
            return "DingTalk refuses this machine's address. Add it under security (安全设置)."
    except QuotaUsedUp:
        return "This month's DingTalk API calls are used up. An administrator can add more."
    except (PlatformUnavailable, OutcomeUnknown) as error:
        return f"{permission} could not be checked. {error}. Try again later."
    return None
