"""A plain static host for the tests: `python -m http.server`, with the site under a sub-path."""

import gzip
import sys
import threading
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

SUB_PATH = "/some/where"


class Host(ThreadingHTTPServer):
    """Serves `folder` at `url`. A test deploys by setting `folder`, and goes offline by `stop`."""

    request_queue_size = 64

    def __init__(self, folder):
        super().__init__(("127.0.0.1", 0), Handler)
        self.folder = folder
        self.origin = f"http://127.0.0.1:{self.server_port}"
        self.url = f"{self.origin}{SUB_PATH}/"
        self.sent = []  # the path of every file sent in full
        self.overrides = {}  # by path: other bytes to send, or None for a missing file
        self.cut_off = set()  # the paths whose connection drops halfway
        self.extra_headers = {}  # sent with every answer
        self.gates = {}
        threading.Thread(target=self.serve_forever, args=[0.02], daemon=True).start()

    def trickle(self, path):
        """Send this file gzipped, a quarter for each release of the semaphore that this gives."""
        self.gates[path] = threading.Semaphore(0)
        return self.gates[path]

    def stop(self):
        self.shutdown()
        self.server_close()
        for gate in self.gates.values():
            gate.release(100)

    def handle_error(self, request, client_address):
        if not isinstance(sys.exception(), ConnectionError):
            super().handle_error(request, client_address)


class Handler(SimpleHTTPRequestHandler):
    @property
    def name(self):
        return self.path.partition("?")[0].removeprefix(f"{SUB_PATH}/") or "index.html"

    def translate_path(self, path):
        self.directory = str(self.server.folder)
        return super().translate_path(path.removeprefix(SUB_PATH))

    def do_GET(self):
        if not self.path.startswith(SUB_PATH) or self.server.overrides.get(self.name, b"") is None:
            self.send_error(404)
        elif self.name in self.server.overrides:
            self.begin(self.server.overrides[self.name])
            self.wfile.write(self.server.overrides[self.name])
        elif self.name in self.server.cut_off:
            data = (self.server.folder / self.name).read_bytes()
            self.begin(data)
            self.wfile.write(data[: len(data) // 2])
        elif self.name in self.server.gates:
            self.send_in_quarters(self.server.gates[self.name])
        else:
            super().do_GET()

    def send_in_quarters(self, gate):
        data = gzip.compress((self.server.folder / self.name).read_bytes(), 1)
        self.begin(data, {"Content-Encoding": "gzip"})
        for quarter in range(4):
            gate.acquire()
            self.wfile.write(data[len(data) * quarter // 4 : len(data) * (quarter + 1) // 4])

    def begin(self, data, headers=None):
        self.send_response(200)
        usual = {"Content-Type": self.guess_type(self.name), "Content-Length": str(len(data))}
        for header in (usual | (headers or {})).items():
            self.send_header(*header)
        self.end_headers()

    def end_headers(self):
        for header in self.server.extra_headers.items():
            self.send_header(*header)
        super().end_headers()

    def log_request(self, code="-", size="-"):
        if code == 200:
            self.server.sent.append(self.name)

    def log_message(self, *args):
        pass
