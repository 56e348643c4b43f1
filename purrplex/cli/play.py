"""Serves the game on this computer."""

import errno
import webbrowser
from argparse import ArgumentParser, Namespace
from contextlib import suppress
from functools import partial
from threading import Thread

from purrplex.cli.website import LOOPBACK, Handler, Server, built_site
from purrplex.model.words import Message, Refusal

HELP = "Serve the game on this computer and open it"
# Fixed, because a browser keeps progress for one address.
DEFAULT_PORT = 7877


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("--port", type=int, default=DEFAULT_PORT, metavar="N", help="default: %(default)s")
    parser.add_argument("--no-browser", action="store_true", help="only print the address")


def run(options: Namespace) -> int:
    with _listen(options.port) as server, built_site() as site, suppress(KeyboardInterrupt):
        server.RequestHandlerClass = partial(Handler, directory=site)
        address = f"http://{LOOPBACK}:{server.server_port}/"
        print(Message("site.serving", address=address).words(options.lang), flush=True)
        if not options.no_browser:
            # A text browser would not return until it was closed.
            Thread(target=webbrowser.open, args=[address], daemon=True).start()
        server.serve_forever()
    return 0


def _listen(port: int) -> Server:
    if not 0 <= port <= 65535:
        raise Refusal("site.port-range", port=port)
    try:
        return Server((LOOPBACK, port), Handler)
    except OSError as error:
        if error.errno == errno.EADDRINUSE:
            raise Refusal("site.port-busy", port=port, address=f"http://{LOOPBACK}:{port}/") from error
        raise
