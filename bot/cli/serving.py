"""The command that runs the bot."""

import gc
import logging
import os
import signal
import sys
import threading

import typer

app = typer.Typer()


@app.command(rich_help_panel="The bot")
def serve() -> None:
    """Run the bot on each platform that is configured, until it is stopped."""
    from bot.operations.health import withdraw
    from bot.operations.logs import log_as_json
    from bot.operations.watch import watching
    from bot.settings import load_settings
    from bot.wiring import open_service

    stopping = threading.Event()
    for number in (signal.SIGTERM, signal.SIGINT):
        signal.signal(number, lambda *_: stopping.set())
    sys.setswitchinterval(0.001)  # an acknowledgement may wait this long for the GIL
    settings = load_settings()
    log_as_json()
    with open_service(settings) as service:
        withdraw(service.base.database.path)  # the report of the serve before this one
        gc.freeze()  # or each full collection would stop every thread for a tenth of a second
        gc.set_threshold(10_000)  # and each of the others takes a millisecond
        try:
            service.start()
            logging.getLogger(__name__).info("Serving %s", ", ".join(service.platforms))
            with watching(service, settings.timeout):
                stopping.wait()
            logging.getLogger(__name__).info("Stopping.")
        finally:
            has_ended = service.stop()
        if not has_ended:  # its work is stored, and a model's native threads can hang an exit
            logging.shutdown()
            os._exit(0)
