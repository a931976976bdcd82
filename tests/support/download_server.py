"""A web server on loopback that serves one file, well or badly as the address asks."""

import contextlib
import hashlib
import socket
import struct
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

from reckon_voice.recognition.model.install import Source


class DownloadServer(ThreadingHTTPServer):
    def __init__(self, body):
        super().__init__(("127.0.0.1", 0), Handler)
        self.body = body
        self.closing = threading.Event()

    def source(self, behaviour, patience_seconds=60):
        """The address at which the file is served by the handler's method of that name."""
        url = f"http://127.0.0.1:{self.server_port}/{behaviour}"
        return Source(url, len(self.body), hashlib.sha256(self.body).hexdigest(), patience_seconds)

    def __enter__(self):
        threading.Thread(target=self.serve_forever, args=(0.02,), daemon=True).start()
        return self

    def __exit__(self, *_):
        self.closing.set()
        self.shutdown()
        self.server_close()


class Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        with contextlib.suppress(ConnectionError):
            getattr(self, self.path.lstrip("/"))(self.server.body)

    def log_message(self, *_):
        """Keep the tests' output clean."""

    def begin(self, length=None):
        self.send_response(200)
        if length is not None:
            self.send_header("Content-Length", str(length))
        self.end_headers()

    def whole(self, body):
        self.begin(len(body))
        self.wfile.write(body)

    def redirected(self, _):
        self.send_response(302)
        self.send_header("Location", "/whole")
        self.end_headers()

    def missing(self, _):
        self.send_error(404)

    def altered(self, body):
        self.whole(body[:-1] + bytes([body[-1] ^ 1]))

    def truncated(self, body):
        self.begin(len(body))
        self.wfile.write(body[: len(body) // 2])

    def reset(self, body):
        self.truncated(body)
        self.connection.setsockopt(socket.SOL_SOCKET, socket.SO_LINGER, struct.pack("ii", 1, 0))
        self.rfile.close()
        self.connection.close()

    def stalled(self, body):
        self.truncated(body)
        self.server.closing.wait()

    def dripping(self, body):
        self.begin(len(body))
        while not self.server.closing.wait(0.02):
            self.wfile.write(b"x")

    def endless(self, body):
        self.begin()
        while not self.server.closing.is_set():
            self.wfile.write(body)
