"""Reads the meeting or document behind a link. Nothing ever fetches the address itself."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import product
from typing import Protocol, runtime_checkable

from lifecycle.errors import TrackerError
from lifecycle.messaging.instruction import Instruction
from lifecycle.messaging.messages import Attachment, Incoming, User

_ADDRESS = re.compile(r"https?://[^\s<>()\[\]\"'\u0080-\U0010ffff]*[\w/=]", re.ASCII)
_MOST_LINKS = 5


@dataclass(frozen=True)
class SharedLink:
    """What an address names in its service. `kind` is the reader's own word, such as wiki."""

    id: str
    kind: str
    is_meeting: bool  # a recording's transcript or notes, where a document may be anything


@runtime_checkable
class LinkReader(Protocol):
    def link_in(self, address: str) -> SharedLink | None:
        """None if it is not this service's. Makes no call."""

    def read_link(self, link: SharedLink, sender: User) -> Attachment:
        """Through the service's own API, and only if the sender may read it.

        Raises:
            TrackerError: It was refused. Names what is missing, and the other way in.
            PlatformUnavailable: It may work later.
        """


def has_link(text: str) -> bool:
    return bool(_ADDRESS.search(text))


def with_links_read(message: Incoming, readers: Sequence[LinkReader]) -> Incoming:
    """A link that was handed in becomes a file. Call outside a transaction.

    A document is handed in when nothing else is said: beside other words it is more likely work
    being delivered. A meeting may come with a line of comment, or be what the message quotes.
    """
    if not message.is_addressed or message.answers_bot:
        return message
    comment = _ADDRESS.sub("", message.text).strip()
    is_bare = not Instruction.of(comment).text
    passed_on = [said for said in message.forwarded if is_bare and _ADDRESS.fullmatch(said.text)]
    addresses = _ADDRESS.findall(message.text) + [said.text for said in passed_on]
    wanted = {
        link: reader
        for address, reader in product(addresses, readers)
        if (link := reader.link_in(address))
        if is_bare or (link.is_meeting and "\n" not in comment)
    }
    if not wanted and not (is_bare and addresses):
        return message
    files, unreadable = [*message.files], [*message.unreadable]
    for link, reader in [*wanted.items()][:_MOST_LINKS]:
        try:
            files.append(reader.read_link(link, message.sender))
        except TrackerError as refusal:
            unreadable.append(refusal)
    if len(wanted) > _MOST_LINKS:
        unreadable.append(TrackerError("I read only the first {n} links.", n=_MOST_LINKS))
    forwarded = tuple(said for said in message.forwarded if said not in passed_on)
    if not (files or unreadable or forwarded):
        unreadable.append(
            TrackerError("I cannot open that link. Paste its text, or send it to me as a file.")
        )
    return replace(
        message,
        text=comment,
        forwarded=forwarded,
        files=tuple(dict.fromkeys(files)),
        unreadable=tuple(unreadable),
        remarks=(*message.remarks, *(file.remark for file in files if file.remark)),
    )
