"""Words the digest: decisions, changes, what is due, what went quiet, and then the drafts."""

from collections.abc import Sequence
from dataclasses import replace

from adapters.presenters.approvals import question
from adapters.presenters.attention import card_entry
from adapters.presenters.follow_ups import addressee, draft_message
from adapters.presenters.item_line import is_late
from adapters.presenters.listing import changed_entry, entry_of
from adapters.presenters.locators import place_of_proof
from adapters.presenters.notes import speaker_of
from adapters.presenters.phrases import Phrases, on_one_line
from adapters.presenters.screen import LINES, Screen, clipped
from lifecycle.domain.status import Status
from lifecycle.follow_ups.digest import Digest
from lifecycle.messaging.reply import Button, DraftText, Entry, Reply, Section
from lifecycle.queries.board import HistoryEntry, Item
from storage.models.kinds import Acceptance, EventKind, Role

_MOST_DRAFTS = 8  # in chat, where each is a message
_MOST_NAMED = 3  # in chat
_SPARE_LINES = 2  # for a gap, and the button that shows the rest


def digest_reply(phrases: Phrases, digest: Digest, *, whole: bool = False) -> Reply:
    """In chat it fits one screen, and the rest and the drafts are a press away."""
    say, tracker = phrases.say, digest.board.tracker
    title = say("Digest for {day}", day=digest.board.today)
    if phrases.in_chat:
        title = on_one_line(
            title, say("{text} ({words})", text=tracker.name, words=f"#{tracker.id}")
        )
    if digest.is_empty:
        return Reply.of(Section(title, [say("Nothing needs you today.")], for_sender_only=True))
    opening = phrases.counts(with_undated=False) if digest.is_for_keeper else say("Your own items.")
    most = LINES if phrases.in_chat and not whole else None
    head, lists = Section(title, [opening]), _lists(phrases, digest, most)
    if not phrases.in_chat:
        foot = Section(say("Drafts for you to send"), [*_drafts(phrases, digest)])
        return _private(head, *lists, foot, Section(None, [*_unchecked(phrases, digest)]))
    foot = _about_drafts(phrases, digest)
    if whole:
        return _private(head, *lists, foot)
    screen = Screen(has_menus=phrases.platform == "slack")
    shown = screen.fitted(lists, LINES - screen.height([head, foot]) - _SPARE_LINES)
    rest = digest.count - sum(len(s.parts) for s in shown)
    *sections, last = _private(head, *shown, foot).sections
    return Reply([*sections, phrases.with_more(last, rest, say("digest all"))])


def drafts_reply(phrases: Phrases, digest: Digest, *, counts_questions: bool = False) -> Reply:
    """With what the checks closed or put in doubt, since that is why a draft is missing."""
    say = phrases.say
    closed = [_change(phrases, item, news) for item, news in digest.changed if _has_proof(news)]
    most = _MOST_DRAFTS if phrases.in_chat else None
    drafts = Section(say("Drafts for you to send"), [*_drafts(phrases, digest, most)])
    if most and (rest := digest.drafts[most:]):
        later = say("{n} more follow once you have dealt with these.", n=len(rest))
        drafts = replace(drafts, parts=[*drafts.parts, later])
    asked = [question(phrases, one) for one in digest.approvals]
    if not drafts.parts:
        drafts = Section(None, [say("Nobody needs a follow-up today.")], found_nothing=True)
    elif counts_questions and phrases.in_chat and asked:  # the digest has just shown them
        waiting = Button(say("{n} to confirm", n=len(asked)), say("approvals"))
        drafts, asked = replace(drafts, buttons=(waiting,)), []
    return _private(
        Section(say("What changed"), [*closed]),
        Section(say("Decisions needed"), [*asked]),
        drafts,
        Section(None, [*_unchecked(phrases, digest)]),
    )


def _private(*sections: Section) -> Reply:
    return Reply.of(*(replace(section, for_sender_only=True) for section in sections))


def _lists(phrases: Phrases, digest: Digest, most: int | None) -> list[Section]:
    say = phrases.say
    cards = [card_entry(phrases, card) for card in digest.cards]
    decisions = [question(phrases, pending) for pending in digest.approvals[:most]]
    decisions += (_undecided(phrases, item, digest) for item in digest.undecided[:most])
    changed = sorted(digest.changed, key=lambda pair: not _has_proof(pair[1]))[:most]
    if phrases.in_chat:
        cards = [replace(card, details=()) for card in cards]
    return [
        Section(say("Needs your attention"), [*cards]),
        Section(say("Decisions needed"), [*decisions]),
        Section(say("What changed"), [_change(phrases, item, news) for item, news in changed]),
        Section(say("Due or late"), [_due(phrases, item, digest) for item in digest.due[:most]]),
        Section(say("Went quiet"), [_quiet(phrases, item) for item in digest.quiet]),
    ]


def _drafts(phrases: Phrases, digest: Digest, most: int | None = None) -> list[DraftText]:
    return [draft_message(phrases, *pair) for pair in digest.drafts[:most]]


def _about_drafts(phrases: Phrases, digest: Digest) -> Section:
    """They are made afresh at the press, so that none chases work that was finished meanwhile."""
    say, unchecked = phrases.say, _unchecked(phrases, digest)
    if not digest.drafts:
        return Section(None, [*unchecked])
    names = _some(phrases, [addressee(phrases, draft) for draft, _ in digest.drafts])
    line = say("Follow-ups drafted for {names}.", names=names)
    return Section(None, [*unchecked, line], buttons=(Button(say("Show drafts"), say("drafts")),))


def _unchecked(phrases: Phrases, digest: Digest) -> list[str]:
    say = phrases.say
    line = say(
        "I couldn't check whether {refs} may be done, so I drafted nothing. Out of reach: {names}",
        refs=_some(phrases, [item.ref for item in digest.unchecked]),
        names=say.listed(map(phrases.proof_source, digest.out_of_reach)),
    )
    return [line] if digest.unchecked else []


def _some(phrases: Phrases, names: Sequence[str]) -> str:
    say, most = phrases.say, _MOST_NAMED if phrases.in_chat else LINES
    listed = say.listed(names[:most])
    return say("{names} and others", names=listed) if names[most:] else listed


def _has_proof(news: list[HistoryEntry]) -> bool:
    return any(happening.event.proof for happening in news)


def _undecided(phrases: Phrases, item: Item, digest: Digest) -> Entry:
    if item.task.acceptance is Acceptance.DISPUTED and not phrases.in_chat:
        owner = phrases.person(item.task.owner_id)
        return entry_of(phrases, item, phrases.say("Disputed by {owner}.", owner=owner))
    return entry_of(phrases, item, names_owner=digest.is_for_keeper)


def _change(phrases: Phrases, item: Item, news: list[HistoryEntry]) -> Entry:
    """A close that nobody commanded comes with its proof."""
    say, last = phrases.say, news[-1]
    entry = changed_entry(phrases, item, news[0].before, undoes=last is item.history[-1])
    if not last.event.proof or last.event.undone:
        return entry
    proof = [
        say(
            '{who} in {where}: "{quote}"',
            who=speaker_of(phrases, e),
            where=place_of_proof(say, last.event.proof["source"]),
            quote=clipped(e.quote) if phrases.in_chat else e.quote,
        )
        for e in last.evidence
        if e.role is Role.COMPLETION
    ]
    if last.event.kind is EventKind.TODO_DONE:
        proof.append(say("Its TODO is marked done."))
    return replace(entry, details=(*entry.details, *proof))


def _due(phrases: Phrases, item: Item, digest: Digest) -> Entry:
    if phrases.in_chat or item.status is not Status.OVERDUE or is_late(item):
        return entry_of(phrases, item, names_owner=digest.is_for_keeper)
    say, entry = phrases.say, entry_of(phrases, replace(item, status=Status.OPEN))
    return replace(
        entry, text=say("{text} ({words})", text=entry.text, words=say("estimate passed"))
    )


def _quiet(phrases: Phrases, item: Item) -> Entry:
    return entry_of(phrases, item, phrases.say("No word since {day}.", day=item.last_word_on))
