"""`first_frame.py COMMAND...` succeeds if the command says that it is ready, where no systemd can listen."""

import os
import socket
import subprocess
import sys
import time

PATIENCE = 600  # seconds: the processor may be emulated

with socket.socket(socket.AF_UNIX, socket.SOCK_DGRAM) as listener:
    name = f"buzzbox-trial-{os.urandom(8).hex()}"
    listener.bind(f"\0{name}")
    listener.settimeout(0.5)
    deadline = time.monotonic() + PATIENCE
    with subprocess.Popen(sys.argv[1:], env=os.environ | {"NOTIFY_SOCKET": f"@{name}"}) as kiosk:
        ready = False
        while not ready and kiosk.poll() is None and time.monotonic() < deadline:
            try:
                ready = b"READY=1" in listener.recv(4096)
            except TimeoutError:
                continue
        kiosk.kill()
sys.exit(not ready)
