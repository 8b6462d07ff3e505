"""Decides who sees which part of a reply, and puts it in the outbox."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from datetime import datetime

from pydantic import BaseModel

from adapters.presenters.buttons import numbered
from adapters.presenters.language import Language
from lifecycle.errors import TrackerError
from lifecycle.messaging import outbox
from lifecycle.messaging.messages import Address
from lifecycle.messaging.platform import Platform
from lifecycle.messaging.reply import Reply, Section
from lifecycle.messaging.shown import Spot, remember
from storage.store import Store


class ReturnPath(BaseModel):
    """Where a message's answer goes. It is stored with work that waits for the agent."""

    key: str
    user_id: str
    account_id: int
    language: str
    address: Address
    channel: str | None = None  # the place that `address` is in, if replies there can be tracked
    place: str = ""  # in which the message was written
    thread: str | None = None  # of that place, in which `address` is
    is_private: bool = False  # only the sender sees `address`
    is_fleeting: bool = False  # it keeps no file, and may vanish
    is_at_home: bool = False  # it is in the tracker's own group, so buttons need no number
    tracker_id: int | None = None
    is_guest: bool = False  # in that tracker
    heading: str | None = None  # the tracker's name, to show away from its group
    signpost: Address | None = None  # where to say that the answer went elsewhere


def post_reply(
    store: Store,
    platform: Platform,
    path: ReturnPath,
    reply: Reply,
    now: datetime,
    source_ids: Sequence[int] = (),
) -> None:
    """Drafts and flagged lines go to the sender's direct chat, unless the answer is there."""
    say = Language(path.language)

    def send(
        address: Address, part: Reply, *, is_at_home: bool, channel: str | None = None
    ) -> None:
        if not part.sections and not part.document:
            return
        title = part.sections[0].title if part.sections else None
        is_named = re.search(rf"[(（]#{path.tracker_id}[)）]$", title or "")
        if path.heading and not is_at_home and not is_named:
            heading = say("In {name} (#{number})", name=path.heading, number=path.tracker_id)
            part = replace(part, sections=[Section(None, [heading]), *part.sections])
        part = part if is_at_home else numbered(part, path.tracker_id)
        keys = outbox.post(
            store,
            platform.name,
            address,
            [page for one in part.messages() for page in platform.render(one, say.code)],
            path.key,
            now,
            tracker_id=path.tracker_id,
            account_id=path.account_id,
            channel=channel if source_ids else None,
            source_ids=source_ids,
        )
        is_direct = address == platform.direct(path.user_id)
        spot = Spot(platform.name, *((path.user_id,) if is_direct else (path.place, path.thread)))
        remember(store, spot, part, path.tracker_id, path.account_id, keys[0], now)

    is_direct = path.is_private and not path.is_fleeting
    shown = Reply(
        [section for section in reply.sections if is_direct or not section.for_sender_only],
        None if path.is_fleeting else reply.document,
    )
    kept_back = Reply(
        [section for section in reply.sections if section.for_sender_only and not is_direct],
        reply.document if path.is_fleeting else None,
    )
    send(path.address, shown, is_at_home=path.is_at_home, channel=path.channel)
    send(platform.direct(path.user_id), kept_back, is_at_home=False)
    if path.signpost and reply.sections:
        send(
            path.signpost, Reply.saying(say("I answered you in our direct chat.")), is_at_home=True
        )
    for warning in _untold_warnings(store, platform, path):
        notice = Reply.saying(say.error(warning))
        send(path.address, notice, is_at_home=True)  # a direct message may need the spent quota


def _untold_warnings(store: Store, platform: Platform, path: ReturnPath) -> Iterator[TrackerError]:
    warnings = platform.warnings()
    keepers = store.chat.keepers(path.tracker_id) if warnings and path.tracker_id else []
    if any(keeper.id == path.account_id for keeper in keepers):
        for key, warning in warnings.items():
            told = store.mail.tally(f"told:{path.account_id}:{key}")
            if not told.count:
                told.count = 1
                store.add(told)
                yield warning
