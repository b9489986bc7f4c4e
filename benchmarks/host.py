"""A static host as the public ones are, with gzip and ten minutes' caching, behind a slow line."""

import gzip
import threading
import time
from collections.abc import Iterator, Mapping
from contextlib import contextmanager, suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from typing import Any

from grandtour.site.media import media_type

BITS_A_SECOND = 20e6
LATENCY = 0.06
_CHUNK = 32_768


class Host(ThreadingHTTPServer):
    """The line is slowed here, since a browser's own throttle passes over its workers."""

    request_queue_size = 64

    def __init__(self, files: Mapping[str, bytes]) -> None:
        super().__init__(("127.0.0.1", 0), _Handler)
        self.files = {name: gzip.compress(data, 6) for name, data in files.items()}
        self.url = f"http://127.0.0.1:{self.server_port}/"
        self.sent = 0
        self._lock = threading.Lock()
        self._free_at = 0.0

    def wait_to_send(self, size: int) -> None:
        """All connections share the one line."""
        with self._lock:
            self.sent += size
            now = time.monotonic()
            # A sender that wakes a moment late has not left the line idle.
            begin = self._free_at if now - self._free_at < 0.01 else now
            done = self._free_at = begin + 8 * size / BITS_A_SECOND
        time.sleep(max(0, done - now))


class _Handler(BaseHTTPRequestHandler):
    server: Host
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True

    def handle(self) -> None:
        with suppress(ConnectionError):
            super().handle()

    def do_GET(self) -> None:
        time.sleep(LATENCY)
        name = self.path.partition("?")[0].removeprefix("/") or "index.html"
        data = self.server.files.get(name)
        if data is None:
            self.send_error(404)
            return
        unchanged = self.headers["If-None-Match"] == '"1"'
        self.send_response(304 if unchanged else 200)
        self.send_header("ETag", '"1"')
        self.send_header("Cache-Control", "max-age=600")
        if unchanged:
            self.end_headers()
            return
        self.send_header("Content-Type", media_type(name.replace(".mjs", ".js")))
        self.send_header("Content-Encoding", "gzip")
        self.send_header("Content-Length", str(len(data)))
        self.end_headers()
        for start in range(0, len(data), _CHUNK):
            chunk = data[start : start + _CHUNK]
            self.server.wait_to_send(len(chunk))
            self.wfile.write(chunk)

    def log_message(self, format: str, *args: Any) -> None:
        """Keep the terminal for the figures."""


@contextmanager
def hosted(files: Mapping[str, bytes]) -> Iterator[Host]:
    with Host(files) as host:
        threading.Thread(target=host.serve_forever, daemon=True).start()
        try:
            yield host
        finally:
            host.shutdown()
