"""The answer to `search`."""

from adapters.presenters.listing import entry_of, unread_notice
from adapters.presenters.phrases import Phrases
from lifecycle.messaging.reply import Entry, Reply, Section
from lifecycle.queries.board import Item
from lifecycle.queries.passages import Passage, excerpt
from lifecycle.queries.search import Found, SearchTerms, quotes_of
from lifecycle.words import terms


def search_reply(phrases: Phrases, found: Found) -> Reply:
    say, most = phrases.say, found.most

    def section(title: str, entries: list[Entry], count: int) -> Section:
        more = f"{count - most}+" if count > found.enough else count - most
        rest = say("and {n} more. Add a word to narrow the search.", n=more)
        return Section(title, [*entries, rest] if count > most else [*entries])

    items = [_item(phrases, item, found.query) for item in found.items[:most]]
    lines = [_line(phrases, passage, found.query) for passage in found.passages[:most]]
    nothing = [] if items or lines else [say("Nothing holds all of those words.")]
    return Reply.of(
        section(say("Items found"), items, len(found.items)),
        section(say("Said in meetings and chat"), lines, len(found.passages)),
        Section(None, [*nothing], found_nothing=True),
        Section(None, [*unread_notice(phrases)]),
    )


def _item(phrases: Phrases, item: Item, query: SearchTerms) -> Entry:
    quote = max(quotes_of(item), key=lambda words: len(terms(words) & query.terms))
    is_news = quote not in (item.task.text, item.progress and item.progress.quote)
    return entry_of(phrases, item, phrases.say('"{words}"', words=quote) if is_news else "")


def _line(phrases: Phrases, passage: Passage, query: SearchTerms) -> Entry:
    say, words = phrases.say, excerpt(passage.text, query.terms)
    before, after = passage.text.startswith(words), passage.text.endswith(words)
    text = say(
        '{who}: "{words}"',
        who=passage.speaker or say("The minutes"),
        words=f"{'' if before else '…'}{words}{'' if after else '…'}",
    )
    where = say(
        "{meeting}, line {line}", meeting=phrases.meeting(passage.source), line=passage.line
    )
    return Entry(text, details=(where,), link=passage.source.link)
