import pytest

from ui.sound import output
from ui.sound.output import Device, choose

PI_CARDS = """\
 0 [Headphones     ]: bcm2835_headpho - bcm2835 Headphones
                      bcm2835 Headphones
 1 [vc4hdmi0       ]: vc4-hdmi - vc4-hdmi-0
                      vc4-hdmi-0
 2 [vc4hdmi1       ]: vc4-hdmi - vc4-hdmi-1
                      vc4-hdmi-1
 3 [Device         ]: USB-Audio - Hall Amplifier
                      Acme Hall Amplifier at usb-0000:01:00.0-1.3, full speed
"""


@pytest.fixture
def pi(tmp_path, monkeypatch):
    monkeypatch.setenv("PULSE_SERVER", f"unix:{tmp_path}/no-server")
    monkeypatch.setattr(output, "CARDS", tmp_path / "cards")
    output.CARDS.write_text(PI_CARDS)
    return output.devices(every=True)


def cards(devices):
    return [device.pcm.removeprefix("sysdefault:CARD=") for device in devices]


def test_a_pi_prefers_hdmi_through_a_converting_device(pi):
    right, others = choose(pi, "")
    assert [device.pcm for device in right] == ["sysdefault:CARD=vc4hdmi0", "sysdefault:CARD=vc4hdmi1"]
    assert cards(others) == ["default", "Headphones", "Device"]


def test_without_a_pis_hdmi_the_default_comes_first(pi):
    right, _ = choose([device for device in pi if "hdmi" not in device.name], "")
    assert cards(right) == ["default", "Headphones", "Device"]


def test_a_sound_server_comes_first(pi):
    assert choose([Device("default"), *pi], "")[0][0] == Device("default")


@pytest.mark.parametrize(
    ("wanted", "card"),
    [("headph", "Headphones"), ("acme hall", "Device"), ("CARD=vc4hdmi1", "vc4hdmi1"), ("hw:3", "hw:3")],
)
def test_a_device_is_picked_by_part_of_its_name(pi, wanted, card):
    assert cards(choose(pi, wanted)[0])[0] == card


def test_the_device_that_discards_sound_is_never_right(pi):
    right, others = choose(pi, "null")
    assert (right, cards(others)[0]) == ([], "vc4hdmi0")
