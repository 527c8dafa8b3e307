"""A step with controllers that are real input devices of the guest's kernel."""

from pathlib import Path

SCRIPT = Path(__file__).with_name("kernel_input.py")


def _check(box, arguments=""):
    box.run(f"/opt/buzzbox/current/bin/python -P - {arguments} <<'END'\n{SCRIPT.read_text()}\nEND", 900)


def controllers(box):
    box.to_lobby()
    box.run("modprobe -a uinput uhid hid-sony")
    _check(box, box.service("MainPID"))
    box.run("systemctl stop buzzbox")
    _check(box)
    box.run("systemctl start --no-block buzzbox")
    box.wait_for_kiosk()
