"""A command's answer, in a form that any front end can show."""

from dataclasses import dataclass, field, replace

PUT_BACK = "put-back"  # the one command whose button carries words that must not be kept


@dataclass(frozen=True)
class Button:
    """Pressing it is the same as typing `command`, and is checked in the same way."""

    label: str
    command: str
    wants_date: bool = False  # a front end that has a date picker adds the day to the command
    is_primary: bool = False  # only the one that confirms a question's change
    link: str | None = None  # opens this address, made by the platform, and runs no command


@dataclass(frozen=True)
class Entry:
    """One point. Its texts may hold people's words, so a front end shows them as plain text."""

    text: str
    ref: str | None = None
    details: tuple[str, ...] = ()
    is_urgent: bool = False
    buttons: tuple[Button, ...] = ()
    link: str | None = None  # to the original message; given by the platform, never by a person


@dataclass(frozen=True)
class DraftText:
    """A draft for a person to send. Nothing in the product sends it."""

    heading: str
    lines: tuple[str, ...]
    buttons: tuple[Button, ...] = ()


@dataclass(frozen=True)
class Section:
    title: str | None
    parts: list[str | Entry | DraftText] = field(default_factory=list)  # a string is a paragraph
    for_sender_only: bool = False
    buttons: tuple[Button, ...] = ()
    tracker_id: int | None = None  # in a reply that may cover several
    found_nothing: bool = False  # so beside another tracker's answer it is left out


@dataclass(frozen=True)
class Document:
    name: str
    text: str


@dataclass(frozen=True)
class Reply:
    sections: list[Section]
    document: Document | None = None

    @classmethod
    def of(cls, *sections: Section) -> "Reply":
        return cls([section for section in sections if section.parts])

    @classmethod
    def saying(cls, *paragraphs: str, buttons: tuple[Button, ...] = ()) -> "Reply":
        return cls.of(Section(None, [*paragraphs], buttons=buttons))

    @property
    def found_nothing(self) -> bool:
        return not self.document and all(section.found_nothing for section in self.sections)

    def for_sender_only(self) -> "Reply":
        return replace(self, sections=[replace(s, for_sender_only=True) for s in self.sections])

    def messages(self) -> list["Reply"]:
        """A phone copies only whole messages, so each draft's words follow as one of their own."""
        drafts = [p for section in self.sections for p in section.parts if isinstance(p, DraftText)]
        headed = [
            replace(
                s, parts=[replace(p, lines=()) if isinstance(p, DraftText) else p for p in s.parts]
            )
            for s in self.sections
        ]
        return [replace(self, sections=headed), *(Reply.saying("\n".join(d.lines)) for d in drafts)]


def joined(*replies: Reply) -> Reply:
    document = next((reply.document for reply in replies if reply.document), None)
    return Reply([section for reply in replies for section in reply.sections], document)
