"""A static host for the tests, which can be stopped, change versions and misbehave."""

import gzip
from fnmatch import fnmatch
from functools import cache, partial
from pathlib import Path
from threading import Event, Thread

from purrplex.cli.website import LOOPBACK, Handler, Server

compressed = cache(partial(gzip.compress, compresslevel=6))


class Host:
    """Serves `folder` at `url`. Assign to `folder` to deploy another build.

    `faults` maps a pattern such as "*.wasm" to "missing", "cut", "never" or "slow".
    `requests` lists the paths asked for. With `compress` it gzips, as real hosts do.
    """

    def __init__(self, folder, path="/", compress=False):
        self.folder, self.path, self.compress = folder, path, compress
        self.faults, self.requests = {}, []
        self.port = 0
        self.start()
        self.url = f"http://{LOOPBACK}:{self.port}{path}"

    def start(self):
        self.stopped = Event()
        self._server = Server((LOOPBACK, self.port), partial(HostHandler, self))
        self.port = self._server.server_port
        Thread(target=self._server.serve_forever, args=[0.02], daemon=True).start()

    def stop(self):
        self.stopped.set()
        self._server.shutdown()
        self._server.server_close()


class HostHandler(Handler):
    def __init__(self, host, *connection):
        self.host = host
        super().__init__(*connection, directory=host.folder)

    def do_GET(self):
        host = self.host
        host.requests.append(self.path)
        fault = next((kind for pattern, kind in host.faults.items() if fnmatch(self.path, pattern)), None)
        file = Path(self.translate_path(self.path.removeprefix(host.path)))
        file = file / "index.html" if file.is_dir() else file
        if fault == "never":
            host.stopped.wait()
        elif fault == "missing" or not self.path.startswith(host.path) or not file.is_file():
            self.send_error(404)
        else:
            self.send_file(file, fault)

    def send_file(self, file, fault):
        body = file.read_bytes()
        body = body[: len(body) // 2] if fault == "cut" else body
        self.send_response(200)
        self.send_header("Content-Type", self.guess_type(file))
        if self.host.compress and file.suffix not in (".bin", ".png", ".woff2"):
            body = compressed(body)
            self.send_header("Content-Encoding", "gzip")
        self.send_header("Content-Length", str(len(body)))
        self.end_headers()
        piece = len(body) // 40 + 1
        for at in range(0, len(body), piece):
            self.wfile.write(body[at : at + piece])
            if fault == "slow":
                self.host.stopped.wait(0.1)
