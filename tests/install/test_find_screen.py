import json
import os
import subprocess

import pytest

from tests.install.conftest import SYSTEMD

FOUR_K = "3840x2160 3840x2160 2560x1440 1920x1080 1920x1080i 1280x720"


def start(card, connectors, modes, *arguments):
    for name, status in connectors.items():
        card.write(f"sys/class/drm/{name}/status", status + "\n")
        card.write(f"sys/class/drm/{name}/modes", "".join(f"{mode}\n" for mode in modes.split()))
    environment = os.environ | {"BUZZBOX_ROOT": str(card.root)}
    command = ["bash", SYSTEMD / "bin/find-screen", *arguments]
    return subprocess.Popen(command, env=environment, stdout=subprocess.PIPE)


def find_screen(card, connectors, modes=FOUR_K):
    return json.loads(start(card, connectors, modes).communicate()[0] or "null")


@pytest.mark.parametrize(
    ("modes", "chosen"),
    [
        ("1920x1080 1280x720", "preferred"),
        ("1024x768 800x600", "preferred"),
        ("1366x768 1920x1080 1280x720", "preferred"),
        ("", "preferred"),
        (FOUR_K, "1920x1080@60"),
        ("3840x2160 1920x1200 1920x1080", "1920x1080@60"),
        ("1920x1080i 1280x720 720x576", "1280x720"),
        ("2560x1600 1920x1200 1280x800", "1920x1200"),
    ],
)
def test_the_mode_is_one_of_the_screens_own(card, modes, chosen):
    assert find_screen(card, {"card1-HDMI-A-1": "connected"}, modes)["outputs"][0]["mode"] == chosen


def test_it_waits_for_the_render_node(card):
    card.write("dev/dri/card1", "")
    waiting = start(card, {"card1-HDMI-A-1": "connected"}, FOUR_K, "--wait")
    with pytest.raises(subprocess.TimeoutExpired):
        waiting.wait(0.5)
    card.write("dev/dri/renderD128", "")
    assert json.loads(waiting.communicate(timeout=10)[0])["device"] == "/dev/dri/card1"


def test_the_second_port_of_the_second_card(card):
    found = find_screen(card, {"card1-HDMI-A-1": "disconnected", "card1-HDMI-A-2": "connected"})
    assert found == {"device": "/dev/dri/card1", "outputs": [{"name": "HDMI2", "mode": "1920x1080@60"}]}


def test_of_several_screens_the_first_hdmi_gets_the_picture_as_it_does_the_sound(card):
    found = find_screen(card, dict.fromkeys(["card0-DSI-1", "card2-HDMI-A-1", "card2-HDMI-A-2"], "connected"))
    assert found["device"] == "/dev/dri/card2"
    assert found["outputs"] == [{"name": "HDMI1", "mode": "1920x1080@60"}, {"name": "HDMI2", "mode": "off"}]


def test_the_firmwares_frame_buffer_is_no_tv(card):
    assert find_screen(card, {"card0-Unknown-1": "connected", "card1-HDMI-A-1": "disconnected"}) is None
