"""A link between a browser and the box, on loopback, that can be slowed, frozen and cut."""

import socket
import threading
import time
from contextlib import suppress
from urllib.parse import urlsplit


class Wire:
    def __init__(self, url):
        self.delay = 0.0  # each way
        self.cut_at = b""  # once: the connection ends in place of carrying this to the browser
        self.refuse_sockets = False
        self.flowing = threading.Event()
        self.flowing.set()
        self._box = "127.0.0.1", urlsplit(url).port
        self._listener = socket.create_server(("127.0.0.1", 0))
        self.url = f"http://127.0.0.1:{self._listener.getsockname()[1]}/"
        threading.Thread(target=self._accept, daemon=True).start()

    def _accept(self):
        with suppress(OSError):
            while True:
                near = self._listener.accept()[0]
                try:
                    far = socket.create_connection(self._box)
                except ConnectionError:  # the box is restarting
                    near.close()
                    continue
                for ends in ((near, far), (far, near)):
                    threading.Thread(target=self._carry, args=ends, daemon=True).start()

    def _carry(self, source, sink):
        with suppress(OSError):
            sink.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
            while data := source.recv(2**16):
                if self.cut_at and self.cut_at in data:
                    self.cut_at = b""
                    break
                if self.refuse_sockets and data.startswith(b"GET /socket"):
                    break
                time.sleep(self.delay)
                self.flowing.wait()
                sink.sendall(data)
        self.flowing.wait()
        with suppress(OSError):
            sink.shutdown(socket.SHUT_RDWR)
        source.close()

    def close(self):
        self.flowing.set()
        with suppress(OSError):
            self._listener.shutdown(socket.SHUT_RDWR)
        self._listener.close()
