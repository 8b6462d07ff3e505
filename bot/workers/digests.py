"""Sends each subscriber's digest, and weekly brief, when it is due."""

import logging
from collections.abc import Callable, Collection, Mapping
from contextlib import suppress
from dataclasses import dataclass, field
from datetime import datetime, timedelta

from adapters.presenters.brief import brief_reply
from adapters.presenters.buttons import numbered
from adapters.presenters.digest import digest_reply
from adapters.presenters.language import Language
from adapters.presenters.phrases import Phrases
from bot.completion_sources import make_checker
from lifecycle.agent.work_item import TaskAgent
from lifecycle.errors import NotAllowed
from lifecycle.follow_ups.digest import Digest, Since, prepare_digest
from lifecycle.follow_ups.subscriptions import DueReader, is_brief_due
from lifecycle.messaging import outbox
from lifecycle.messaging.platform import PlatformUnavailable
from lifecycle.messaging.reply import Reply, joined
from lifecycle.messaging.shown import Spot, remember
from lifecycle.oversight.brief import Brief, read_brief
from lifecycle.people.access import Access
from lifecycle.preferences import language_on
from lifecycle.queries.board import Board
from lifecycle.scope import Rank, Scope, unconfirmed
from storage.models.chat import Account
from storage.models.follow_ups import DigestDay, Subscription
from storage.store import Store

log = logging.getLogger(__name__)

_STILL_TRUE = timedelta(minutes=5)  # a digest that has not gone by then is made afresh
_BETWEEN_TRIES = timedelta(minutes=15)


@dataclass(frozen=True)
class Digests:
    access: Access
    agent: Callable[[], TaskAgent]
    _put_off: dict[int, datetime] = field(default_factory=dict)  # until when, by account

    def send(self, reader: DueReader) -> None:
        """If it cannot go now it stays due, and is tried again at the next tick."""
        try:
            self._send(reader)
        except PlatformUnavailable as outage:
            log.warning("The digest for account %s is put off: %s", reader.account.id, outage)

    def _send(self, reader: DueReader) -> None:
        base, account = self.access.base, reader.account
        if self._must_wait(reader):
            return
        scopes = self._scopes(reader)
        digests = {s.id: self._digest(scope, s) for s, scope in scopes if s.is_on}
        if reader.can_wait and any(digest.is_worth_retrying for digest in digests.values()):
            self._put_off[account.id] = base.clock() + _BETWEEN_TRIES
            return
        briefs = {
            s.id: read_brief(scope)
            for s, scope in scopes
            if is_brief_due(s, reader.day) and scope.rank is Rank.KEEPER
        }
        boards = [*(d.board for d in digests.values()), *(board for board, _ in briefs.values())]
        platform = self.access.platforms[account.platform]
        spoken = (language_on(board.tracker, platform.name) for board in boards)
        say = Language(account.language or next(spoken, None) or platform.language)
        replies = [
            joined(
                *(_digest_in(say, platform.name, d) for d in digests.values() if not d.is_empty)
            ),
            *(_brief_in(say, *brief) for brief in briefs.values()),
        ]
        with base.database.writing() as store:
            if any(store.versions(b.tracker.id, b.versions) != b.versions for b in boards):
                return  # something was closed or moved meanwhile, so it is made afresh
            if any(_is_newly_cut_off(store, scope, account) for _, scope in scopes):
                replies[0] = joined(Reply.saying(say.error(unconfirmed())), replies[0])
            day = _record(store, reader, digests, briefs)
            for reply in (reply for reply in replies if reply.sections):
                self._post(store, account, reply, say, day.key)

    def _must_wait(self, reader: DueReader) -> bool:
        """It has gone today, or it is early enough to wait for what is unread or out of reach."""
        base, account = self.access.base, reader.account
        with base.database.reading() as store:
            if (account.identity, reader.day) in store.follow_ups.digest_days(reader.day):
                return True
            is_behind = store.mail.is_busy_with([s.tracker_id for s in reader.subscriptions])
        is_put_off = base.clock() < self._put_off.get(account.id, base.clock())
        return reader.can_wait and (is_behind or is_put_off)

    def _scopes(self, reader: DueReader) -> list[tuple[Subscription, Scope]]:
        scopes = []
        for one in reader.subscriptions:
            with suppress(NotAllowed):
                scopes.append((one, self.access.reach(reader.account, one.tracker_id)))
        return scopes

    def _digest(self, scope: Scope, subscription: Subscription) -> Digest:
        with scope.database.reading() as store:
            is_behind = store.mail.is_busy_with([scope.tracker_id])
        checker = None if is_behind else make_checker(self.access, self.agent)
        since = Since(subscription.last_event_id, set(subscription.shown))
        return prepare_digest(scope, self.access, checker, since)

    def _post(self, store: Store, account: Account, reply: Reply, say: Language, key: str) -> None:
        platform, now = self.access.platforms[account.platform], self.access.base.clock()
        first, *_ = outbox.post(
            store,
            platform.name,
            platform.direct(account.user_id),
            platform.render(reply, say.code),
            key,
            now,
            account_id=account.id,
            keeps_for=_STILL_TRUE,
        )
        remember(store, Spot(platform.name, account.user_id), reply, None, account.id, first, now)


def _digest_in(say: Language, platform: str, digest: Digest) -> Reply:
    reply = digest_reply(Phrases(digest.board, say, in_chat=True, platform=platform), digest)
    return numbered(reply, digest.board.tracker.id)


def _brief_in(say: Language, board: Board, brief: Brief) -> Reply:
    heading = say("In {name} (#{number})", name=board.tracker.name, number=board.tracker.id)
    reply = brief_reply(Phrases(board, say, in_chat=True), brief)
    return numbered(joined(Reply.saying(heading), reply), board.tracker.id)


def _record(
    store: Store, reader: DueReader, digests: Mapping[int, Digest], briefed: Collection[int]
) -> DigestDay:
    """What the reader has now been told, by subscription, and how to take that back."""
    before = {str(s.id): [s.last_event_id, s.shown] for s in reader.subscriptions}
    for subscription_id, digest in digests.items():
        stored = store.get(Subscription, subscription_id)
        stored.last_event_id, stored.shown = digest.last_event_id, digest.shown
    for subscription_id in briefed:
        store.get(Subscription, subscription_id).briefed_on = reader.day
    return store.add(DigestDay(account_id=reader.account.identity, day=reader.day, before=before))


def _is_newly_cut_off(store: Store, scope: Scope, account: Account) -> bool:
    """A keeper whose digest has shrunk to their own items is told why, once."""
    member = store.chat.member(scope.tracker_id, account.id) if scope.is_unconfirmed else None
    if not member or not member.is_keeper:
        return False
    told = store.add(store.mail.tally(f"told:{account.id}:unconfirmed:{member.seen_at}"))
    told.count += 1
    return told.count == 1
