"""Failures that a user is told about."""

from collections.abc import Sequence

_MOST_TOLD = 10


class TrackerError(Exception):
    """Says what went wrong and what to do. The template is kept so that it can be translated."""

    def __init__(self, template: str, **values: object) -> None:
        super().__init__(template.format(**values))
        self.template = template
        self.values = values


class AgentError(TrackerError):
    """The agent gave no usable decision."""


class AgentUnavailable(AgentError):
    """The agent could not be reached, so the same request may work later."""


class NotAllowed(TrackerError):
    """The sender's role does not reach this far."""


class NotUnderstood(TrackerError):
    """A command's words name no known person, day or item. An agent may make more of them."""


class NoSuchItem(TrackerError):
    """Or none that may be shown to this sender, here."""


def together(errors: Sequence[TrackerError]) -> TrackerError:
    """One error that says what each does."""
    first, *rest = errors[:_MOST_TOLD]
    return TrackerError("{first} {rest}", first=first, rest=together(rest)) if rest else first
