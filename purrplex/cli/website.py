"""The built site: where it is, and a server for it on loopback."""

import subprocess
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from tempfile import TemporaryDirectory

from purrplex.model.words import Refusal

PACKAGE = Path(__file__).parent.parent
OFFLINE_FILE = "purrplex-offline.html"
LOOPBACK = "127.0.0.1"


@contextmanager
def built_site() -> Iterator[Path]:
    """The site that the wheel carries. A checkout has none, and builds it from what it holds now."""
    if (PACKAGE / "site").is_dir():
        yield PACKAGE / "site"
        return
    with TemporaryDirectory() as folder:
        if subprocess.run([sys.executable, "-m", "build", folder], cwd=PACKAGE.parent).returncode:
            raise Refusal("site.not-built")
        yield Path(folder)


class Server(ThreadingHTTPServer):
    # On Windows this would let two servers share a port.
    allow_reuse_address = sys.platform != "win32"
    request_queue_size = 128

    def handle_error(self, request: object, client_address: object) -> None:
        """A browser that drops a download is no fault."""
        if not isinstance(sys.exception(), ConnectionError):
            raise


class Handler(SimpleHTTPRequestHandler):
    # The system's own table can be wrong about these, and a browser would then refuse them.
    extensions_map = {  # noqa: RUF012
        ".js": "text/javascript",
        ".wasm": "application/wasm",
        ".svg": "image/svg+xml",
        ".webmanifest": "application/manifest+json",
    }

    def send_head(self):  # type: ignore[no-untyped-def]
        # File times do not order versions: an older release may be installed over a newer one.
        del self.headers["If-Modified-Since"]
        try:
            return super().send_head()
        except ValueError:  # no file can have this name: it holds a null byte, say
            return self.send_error(404)

    def list_directory(self, path: object) -> None:
        self.send_error(404)

    def send_response(self, code: int, message: str | None = None) -> None:
        super().send_response(code, message)
        hashed = code == 200 and "/assets/" in self.path.partition("?")[0]
        self.send_header("Cache-Control", "max-age=31536000, immutable" if hashed else "no-cache")

    def log_message(self, format: str, *args: object) -> None:
        """Keep the terminal quiet."""
