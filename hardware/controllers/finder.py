"""Finds the controllers among the kernel's input devices."""

import contextlib
from pathlib import Path
from typing import TYPE_CHECKING

from kiosk.model.text import tr

if TYPE_CHECKING:
    from hardware.controllers.device import Device

NODES = Path("/dev/input")


class Finder:
    def __init__(self) -> None:
        self.fault = ""  # why the last look may have missed one
        self._open: dict[Path, Device] = {}
        self._others: dict[Path, int] = {}  # keyboards and the like, by when their node was made

    def look(self) -> "list[Device]":
        """Opens those that are new."""
        self.fault = ""
        found = []
        for node in sorted(NODES.glob("event*"), key=lambda node: (len(node.name), node.name)):
            if node not in self._open or self._open[node].closed:
                with contextlib.suppress(OSError):  # it has just gone
                    if device := self._try(node):
                        found.append(device)
        self._open |= {device.node: device for device in found}
        return found

    def _try(self, node: Path) -> "Device | None":
        made = node.stat().st_ctime_ns
        if self._others.get(node) == made:
            return None
        try:
            # Importing it loads a C library that only Linux has, and not every Linux.
            from hardware.controllers.device import Device, NoController
        except (ImportError, OSError):
            self._refused(node, tr("Controllers cannot be read. Install the package libevdev2."))
            return None
        try:
            return Device(node)
        except NoController:
            self._others[node] = made
        except PermissionError:
            self._refused(node, tr("A controller may not be read. Add this user to the input group."))
        return None

    def _refused(self, node: Path, why: str) -> None:
        """Only udev can tell whether a device that cannot be opened is a controller."""
        if any(link.resolve() == node for link in NODES.glob("by-path/*-event-joystick")):
            self.fault = why
