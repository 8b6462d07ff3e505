"""Adds to the answer to a source what only its sender may see."""

from collections.abc import Callable, Sequence
from dataclasses import replace

from adapters.presenters.phrases import Style
from adapters.presenters.privacy import retellings_section, withheld_section
from bot.commands.context import Context
from lifecycle.ingest.pipeline import Ingested
from lifecycle.messaging.reply import Reply, joined
from lifecycle.privacy.hiding import count_kept_from_view
from lifecycle.scope import Scope
from storage.models.kinds import SourceKind


def with_private_parts(
    context: Context, results: Sequence[Ingested], reply_for: Callable[[Scope], Reply]
) -> Reply:
    """What it did to hidden items, and the lines that were withheld."""
    scope, sources = context.scope, [ingested.source for ingested in results]
    if count_kept_from_view(scope, [source.id for source in sources]):
        is_talk = all(source.kind in (SourceKind.MESSAGE, SourceKind.REPLY) for source in sources)
        shared = [] if is_talk else [s for s in reply_for(scope).sections if not s.for_sender_only]
        whole = reply_for(replace(scope, is_public=False)).for_sender_only()
        reply = replace(whole, sections=[*shared, *whole.sections])
    else:
        reply = reply_for(scope)
    style = Style(context.say, in_chat=True)
    withheld = Reply.of(*(withheld_section(style, ingested.withheld) for ingested in results))
    hidden = retellings_section(style, [ref for ingested in results for ref in ingested.hidden])
    return joined(reply, withheld, Reply.of(hidden))
