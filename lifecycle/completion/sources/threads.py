"""Thread replies that never reached the bot, as when it was down. Each thread is a page."""

from collections.abc import Iterator, Sequence
from datetime import datetime

from lifecycle.completion.sources.protocol import (
    MOST_LINES,
    UNKNOWN_SPEAKER,
    WINDOW,
    EvidenceQuery,
    Excerpt,
    Hit,
    Results,
    SourceUnavailable,
    key_of,
)
from lifecycle.domain.conflicts import Aspect, differences
from lifecycle.messaging.messages import Said, User
from lifecycle.messaging.platform import PlatformUnavailable
from lifecycle.people.access import Access
from lifecycle.preferences import zone_named
from lifecycle.queries.board import Item
from lifecycle.scope import Scope
from lifecycle.source import Line
from lifecycle.words import printable
from storage.models.chat import Thread
from storage.store import Store


class LiveThreads:
    name = "thread"

    def __init__(self, access: Access) -> None:
        self._access = access
        self._posted: set[int] | None = None
        self._of_sources: dict[frozenset[int], Sequence[Thread]] = {}
        self._fetched: dict[tuple[str, str, str], Sequence[Said]] = {}

    def serves(self, query: EvidenceQuery) -> bool:
        if self._posted is None:
            with query.scope.database.reading() as store:
                self._posted = store.chat.sources_posted(query.scope.tracker_id)
        is_posted = any(h.event.source_id in self._posted for h in query.item.history)
        return is_posted and bool(self._access.platforms and self._threads(query))

    def search(self, query: EvidenceQuery, page: str | None) -> Results:
        threads, index = self._threads(query), int(page or 0)
        hits = list(self._hits(query, threads[index]))
        return Results(hits, str(index + 1) if threads[index + 1 :] else None)

    def _threads(self, query: EvidenceQuery) -> list[Thread]:
        source_ids = frozenset(h.event.source_id for h in query.item.history if h.event.source_id)
        if source_ids not in self._of_sources:
            with query.scope.database.reading() as store:
                self._of_sources[source_ids] = store.chat.threads_of(source_ids)
        places = {(t.platform, t.channel, t.thread): t for t in self._of_sources[source_ids]}
        return [t for t in places.values() if t.platform in self._access.platforms]

    def _hits(self, query: EvidenceQuery, thread: Thread) -> Iterator[Hit]:
        """Its missed replies are read together, since a later one may take an earlier one back."""
        scope, place = query.scope, (thread.platform, thread.channel, thread.thread)
        since = max(query.since, _last_settled(query.item))
        replies = [said for said in self._replies(query, thread) if said.at and said.at >= since]
        with scope.database.reading() as store:
            key = f"{thread.platform}:{thread.channel}"
            missed = [said for said in replies if not store.mail.has_read(f"{key}:{said.id}")]
            missed = missed[-MOST_LINES:]
            if not missed:
                return
            lines = tuple(
                _as_line(store, scope, thread.platform, n, said) for n, said in enumerate(missed, 1)
            )
            tasks = store.chat.tasks_touched_by([s.id for s in store.chat.sources_in(*place)])
        last, key = missed[-1], key_of([(said.id, said.text) for said in missed])
        day, refs = lines[0].said_on or scope.today, frozenset(task.ref for task in tasks)
        excerpt = Excerpt(lines, day, link=last.link, is_hearsay=True, thread=refs)
        locator = last.link or f"a reply at {last.at:%Y-%m-%d %H:%M} UTC"
        yield Hit(locator, key, last.at or since, excerpt)

    def _replies(self, query: EvidenceQuery, thread: Thread) -> Sequence[Said]:
        """Fetched once for all the thread's items, from as far back as any window reaches."""
        place = (thread.platform, thread.channel, thread.thread)
        if place not in self._fetched:
            platform = self._access.platforms[thread.platform]
            try:
                said = platform.read_thread(thread.channel, thread.thread, query.until - WINDOW)
            except PlatformUnavailable as error:
                raise SourceUnavailable(str(error)) from error
            self._fetched[place] = said or []
        return self._fetched[place]


def _last_settled(item: Item) -> datetime:
    """When the item last got its owner, answer or date. A reply from before is out of date."""
    changes = (
        h
        for h in reversed(item.history)
        if not h.event.before or differences(h.event.before, h.event.after) - {Aspect.WORDING}
    )
    last = next(changes)
    return last.source.received_at if last.source else last.event.recorded_at


def _as_line(store: Store, scope: Scope, platform: str, number: int, said: Said) -> Line:
    """Someone whom the service does not know, or has erased, goes unnamed."""
    user = said.author if isinstance(said.author, User) else None
    account = store.chat.account(platform, user.id) if user else None
    zone = zone_named(user.zone if user else None) or scope.zone
    return Line(
        number,
        printable(said.text),
        account.name if account else UNKNOWN_SPEAKER,
        account_id=account.identity if account else None,
        said_on=said.at.astimezone(zone).date() if said.at else None,
    )
