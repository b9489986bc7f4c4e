"""Serve a built site from memory."""

import errno
import sys
from collections.abc import Mapping
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler
from socketserver import ThreadingTCPServer
from typing import Any
from urllib.parse import unquote

from grandtour.site.errors import SiteError
from grandtour.site.media import media_type

HOST = "127.0.0.1"
# Not 8000: a service worker outlives its server, and would hide whatever used the port next.
DEFAULT_PORT = 8462
_PORTS_TRIED = 50


class Server(ThreadingTCPServer):
    """A server that is listening. Call `serve_forever` to answer."""

    allow_reuse_address = sys.platform != "win32"  # where it would share a busy port
    daemon_threads = True
    request_queue_size = 64

    def __init__(self, files: Mapping[str, bytes], port: int, host: str = HOST) -> None:
        self.files = files
        super().__init__((host, port), _Handler)

    @property
    def url(self) -> str:
        return f"http://{HOST}:{self.server_address[1]}/"

    def handle_error(self, request: Any, client_address: Any) -> None:
        if not isinstance(sys.exception(), ConnectionError):  # a tab closed mid-download
            super().handle_error(request, client_address)


def listen(files: Mapping[str, bytes], port: int | None = None, host: str = HOST) -> Server:
    """Listen on the given port or, with none given, on the first free one from the default."""
    ports = range(DEFAULT_PORT, DEFAULT_PORT + _PORTS_TRIED) if port is None else [port]
    for candidate in ports:
        try:
            return Server(files, candidate, host)
        except OSError as error:
            if error.errno != errno.EADDRINUSE:
                raise SiteError(f"Cannot listen on port {candidate}: {error.strerror}.") from error
    busy = f"Ports {ports[0]} to {ports[-1]} are" if port is None else f"Port {port} is"
    raise SiteError(f"{busy} already in use. Choose another with --port.")


class _Handler(BaseHTTPRequestHandler):
    server: Server

    def do_GET(self) -> None:
        name = unquote(self.path.partition("?")[0]).removeprefix("/") or "index.html"
        data = self.server.files.get(name)
        if data is None:
            self.send_error(HTTPStatus.NOT_FOUND)
            return
        self.send_response(HTTPStatus.OK)
        self.send_header("Content-Type", media_type(name))
        self.send_header("Content-Length", str(len(data)))
        self.send_header("Cache-Control", "no-cache")
        self.end_headers()
        if self.command == "GET":
            self.wfile.write(data)

    def do_HEAD(self) -> None:
        self.do_GET()

    def log_message(self, format: str, *args: Any) -> None:
        """Keep the terminal for the address."""
