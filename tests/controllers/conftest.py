import ctypes.util

import pytest

from hardware.controllers import hub

collect_ignore_glob = [] if ctypes.util.find_library("evdev") else ["test_*.py"]


@pytest.fixture
def kernel(tmp_path, monkeypatch):
    from tests.controllers.standin import Kernel

    monkeypatch.setattr(hub, "LOOK_EVERY", 0.01)
    return Kernel(tmp_path, monkeypatch.setattr)
