"""Turns a platform's user into a scope on a tracker. Nobody outside its audience gets one."""

from collections.abc import Mapping
from dataclasses import replace
from datetime import datetime, timedelta
from itertools import count

from lifecycle.domain.permissions import owns
from lifecycle.errors import NotAllowed
from lifecycle.messaging.messages import Incoming, Place, User
from lifecycle.messaging.platform import Platform
from lifecycle.people.identities import vouch_for
from lifecycle.preferences import Preferences, personal_of, with_preferences, zone_named
from lifecycle.scope import Rank, Scope, open_tracker
from lifecycle.words import printable
from storage.models.chat import Account, Audience, Member
from storage.models.tracker import Tracker
from storage.store import Store

# Where the platform lists no members, each is counted from someone's last post in the group.
STILL_THERE = timedelta(days=90)  # to be written to there, or to count as a guest who is present
KEEPER_REACHES_ALL = timedelta(days=14)  # from their direct chat


class Access:
    """`base` holds the operator's settings. Methods that may ask a platform say so."""

    def __init__(self, base: Scope, platforms: Mapping[str, Platform]) -> None:
        self.base, self.platforms = base, platforms
        self._database = base.database

    def account(self, platform: str, user: User) -> Account:
        with self._database.writing() as store:
            name = printable(user.name) or user.id
            account = store.chat.account(platform, user.id)
            account = account or Account(platform=platform, user_id=user.id, name=name)
            account.name, account.is_guest = name, user.is_guest
            own, zone = personal_of(account), user.zone if zone_named(user.zone) else None
            account.zone = own.zone or zone or account.zone
            account.language = own.language or user.language or account.language
            account.other_ids = account.other_ids | user.other_ids
            return store.add(account)

    def enter(self, account: Account, message: Incoming, *, start: bool) -> Scope | None:
        """The scope on the tracker of the message's place. Asks the platform."""
        place = message.place
        with self._database.reading() as store:
            audience = store.chat.audience(account.platform, place.id)
            member = store.chat.member(audience.tracker_id, account.id) if audience else None
        if audience is None and not start:
            return None
        is_plain = message.is_posted or place.is_direct
        if not is_plain and not self._is_in(place.id, account, member):
            raise NotAllowed(
                "I can't confirm that you are a member here. If you are, add me to the "
                "conversation and mention me once."
            )
        with self._database.writing() as store:
            audience = store.chat.audience(account.platform, place.id)
            audience = audience or self._start(store, account, message)
            audience.title = printable(place.title) or audience.title
            member = store.chat.enrol(audience.tracker_id, account.id)
            member.seen_at = self.base.clock() if is_plain else member.seen_at
            audience.has_guests = account.is_guest or self._has_guests(store, audience, place)
            if start and not account.is_guest and not store.chat.keepers(audience.tracker_id):
                member.is_keeper = True
                vouch_for(store, audience.tracker_id, account)
            return self.scope(store, account, audience.tracker_id)

    def reach(self, account: Account, tracker_id: int) -> Scope:
        """The scope on a tracker from outside its audience. Asks the platform."""
        if scope := self._from_outside(account, tracker_id):
            return scope
        raise NotAllowed("You are not in a tracker #{number}.", number=tracker_id)

    def chosen(self, account: Account) -> Scope:
        """The tracker chosen for their direct chat. One that they have left is forgotten."""
        try:
            return self.reach(account, account.chosen_tracker_id or 0)
        except NotAllowed:
            with self._database.writing() as store:
                store.get(Account, account.id).chosen_tracker_id = None
            raise

    def reachable(self, account: Account) -> list[Scope]:
        """Every tracker in which the person can reach anything. Asks the platform."""
        with self._database.reading() as store:
            ids = [member.tracker_id for member in store.chat.memberships(account.identity)]
            ids += sorted(_with_todos(store, account))
        return [*filter(None, (self._from_outside(account, one) for one in dict.fromkeys(ids)))]

    def is_in(self, group: Audience, account: Account) -> bool:
        """Asks the platform."""
        with self._database.reading() as store:
            member = store.chat.member(group.tracker_id, account.id)
        return self._is_in(group.channel, account, member)

    def look_for_guests(self, tracker_id: int, platform: Platform) -> None:
        """The group may have changed since anyone last wrote in it. Asks the platform."""
        with self._database.reading() as store:
            places = store.chat.audiences(tracker_id)
        for group in (p for p in places if p.platform == platform.name and not p.is_direct):
            if (has_guests := platform.has_guests(group.channel)) is not None:
                with self._database.writing() as store:
                    store.get(Audience, group.id).has_guests = has_guests

    def scope(self, store: Store, account: Account, tracker_id: int) -> Scope:
        """For someone whose membership has been checked."""
        is_keeper = any(k.identity == account.identity for k in store.chat.keepers(tracker_id))
        is_guest = account.is_guest or _is_guest_there(store, account, tracker_id)
        rank = Rank.GUEST if is_guest else Rank.KEEPER if is_keeper else Rank.MEMBER
        scope = replace(
            self.base,
            tracker_id=tracker_id,
            user=account.name,
            account_id=account.identity,
            rank=rank,
        )
        return with_preferences(scope, store.get(Tracker, tracker_id))

    def _from_outside(self, account: Account, tracker_id: int) -> Scope | None:
        """Someone who may have left, or whom a TODO has led here, reaches only their own items."""
        is_listed, seen_at = self._membership(account, tracker_id)
        with self._database.reading() as store:
            if not (is_listed or seen_at or tracker_id in _with_todos(store, account)):
                return None
            scope = self.scope(store, account, tracker_id)
        is_trusted = scope.rank is Rank.KEEPER and self._is_within(KEEPER_REACHES_ALL, seen_at)
        if is_listed or is_trusted or scope.rank is Rank.GUEST:
            return scope
        return replace(scope, rank=Rank.GUEST, is_unconfirmed=True)

    def _membership(self, account: Account, tracker_id: int) -> tuple[bool, datetime | None]:
        """Whether a platform confirms any account of theirs, and their last post where none can."""
        with self._database.reading() as store:
            ways_in = [
                (audience, own, store.chat.member(tracker_id, own.id))
                for own in store.chat.accounts_of(account.identity)
                for audience in store.chat.audiences(tracker_id)
                if audience.platform == own.platform
            ]
        posts = []
        for place, own, member in ways_in:
            is_own = place.channel == own.user_id
            listed = is_own if place.is_direct else self._listed(place.channel, own)
            if listed:
                return True, None
            if listed is None and member and member.seen_at:
                posts.append(member.seen_at)
        return False, max(posts, default=None)

    def _listed(self, channel: str, account: Account) -> bool | None:
        platform = self.platforms.get(account.platform)
        return platform.is_member(channel, account.user_id) if platform else None

    def _is_in(self, channel: str, account: Account, member: Member | None) -> bool:
        listed = self._listed(channel, account)
        return self._is_recent(member) if listed is None else listed

    def _has_guests(self, store: Store, audience: Audience, place: Place) -> bool:
        """Where the platform does not say, a guest counts for as long as a member would."""
        if place.has_guests is not None:
            return place.has_guests
        return any(
            account.is_guest and account.platform == audience.platform and self._is_recent(member)
            for member, account in store.chat.members(audience.tracker_id)
        )

    def _is_recent(self, member: Member | None) -> bool:
        return self._is_within(STILL_THERE, member.seen_at if member else None)

    def _is_within(self, period: timedelta, seen_at: datetime | None) -> bool:
        return seen_at is not None and self.base.clock() - seen_at < period

    def _start(self, store: Store, account: Account, message: Incoming) -> Audience:
        if account.is_guest:
            raise NotAllowed("A guest cannot start a tracker. Ask a member of the team to.")
        place = message.place
        title = f"@{account.name}" if place.is_direct else printable(place.title) or place.id
        names = (title if n == 1 else f"{title} ({n})" for n in count(1))
        name = next(name for name in names if not store.tracker_named(name))
        tracker = open_tracker(self._database, name, start=True, now=self.base.clock())
        tracker.preferences = Preferences(zone=account.zone or place.zone).model_dump(
            exclude_defaults=True
        )
        audience = Audience(
            tracker_id=tracker.id,
            platform=account.platform,
            channel=place.id,
            title=title,
            is_direct=place.is_direct,
        )
        return store.add(audience)


def _is_guest_there(store: Store, account: Account, tracker_id: int) -> bool:
    """A linked account reaches no further than the one that lets it in."""
    platforms = {audience.platform for audience in store.chat.audiences(tracker_id)}
    own = store.chat.accounts_of(account.identity)
    return any(other.is_guest and other.platform in platforms for other in own)


def _with_todos(store: Store, account: Account) -> set[int]:
    """The trackers that have put a TODO in the person's list."""
    mirrored = store.todos.mirrored_for(account.identity)
    return {task.tracker_id for task, person in mirrored if owns(person.id, task)}
