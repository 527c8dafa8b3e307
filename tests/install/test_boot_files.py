import pytest

from tests.install.conftest import CMDLINE, CONFIG

EDIT = "edit_boot_files true"
ORIGINALS = {
    "stock": (CONFIG, CMDLINE),
    "no last newline": (CONFIG.rstrip(), CMDLINE + "\n"),
    "saved by Notepad": (CONFIG.replace("\n", "\r\n"), CMDLINE + "\r\n"),
    "no display driver": ("", "root=/dev/sda2  ds=nocloud;i=a*b"),
    "some already set": (
        CONFIG + "dtoverlay=gpio-shutdown,gpio_pin=4\n",
        CMDLINE + " quiet loglevel=7 video=HDMI-A-1:1280x720@60D cfg80211.ieee80211_regdom=DE",
    ),
}


@pytest.fixture(params=ORIGINALS)
def any_card(card, request):
    config, cmdline = ORIGINALS[request.param]
    card.config.write_bytes(config.encode())
    card.cmdline.write_bytes(cmdline.encode())
    return card


def test_a_second_edit_writes_nothing(any_card):
    any_card.boot_edit(EDIT)
    once = any_card.snapshot()
    assert any_card.boot_edit(EDIT) == ""
    assert any_card.snapshot() == once


def test_restoring_gives_back_every_byte(any_card):
    before = any_card.snapshot()
    any_card.boot_edit(f"{EDIT}; edit_boot_files false; edit_boot_files true; restore_boot_files")
    assert any_card.snapshot() == before


def test_nothing_is_set_twice(any_card):
    any_card.boot_edit(EDIT)
    [line] = any_card.cmdline.read_text().splitlines()
    for option in ("quiet", "loglevel=", "consoleblank=0"):
        assert line.count(option) == 1
    assert "1920x1080" not in line and "console=tty1" not in line
    for overlay in ("vc4-kms-v3d", "gpio-shutdown"):
        assert any_card.config.read_text().count(overlay) == 1


def test_the_backups_are_the_originals(card):
    card.boot_edit(f"{EDIT}; edit_boot_files false")
    assert card.config.with_name("config.txt.before-buzzbox").read_text() == CONFIG
    assert card.cmdline.with_name("cmdline.txt.before-buzzbox").read_text() == CMDLINE


def test_our_lines_apply_to_every_model(card):
    card.boot_edit(EDIT)
    added = card.config.read_text().removeprefix(CONFIG).splitlines()
    assert next(line for line in added if not line.startswith("#")) == "[all]"


def test_the_power_button_is_remembered_and_can_be_taken_back(card):
    card.boot_edit(EDIT)
    assert card.boot_edit("chosen_power_button") == "true\n"
    assert card.boot_edit("edit_boot_files false >/dev/null; chosen_power_button") == "false\n"


def test_an_upgrade_takes_out_the_forced_mode_but_not_the_owners(card):
    card.as_installed_by_1_0()
    card.cmdline.write_text(card.cmdline.read_text().replace("2:1920x1080@60", "2:1920x1080@60D"))
    card.boot_edit(EDIT)
    assert [word for word in card.cmdline.read_text().split() if word.startswith(("video", "cfg"))] == [
        "video=HDMI-A-2:1920x1080@60D"
    ]


def test_the_first_boots_new_disk_id_outlives_an_uninstall(card):
    card.cmdline.write_text(CMDLINE + " resize")
    card.boot_edit(EDIT)
    card.cmdline.write_text(card.cmdline.read_text().replace("0a1b2c3d", "99999999").replace(" resize", ""))
    card.boot_edit("restore_boot_files")
    assert card.cmdline.read_text() == CMDLINE.replace("0a1b2c3d", "99999999") + "\n"


def test_the_owners_later_edits_outlive_an_upgrade_and_an_uninstall(card):
    card.boot_edit(EDIT)
    card.config.write_text(card.config.read_text() + "dtparam=i2c_arm=on\n")
    card.cmdline.write_text(card.cmdline.read_text().strip().replace("loglevel=3", "loglevel=5") + " nosmp")
    card.boot_edit(f"{EDIT}; restore_boot_files")
    assert card.config.read_text() == CONFIG + "[all]\ndtparam=i2c_arm=on\n"
    assert card.cmdline.read_text() == CMDLINE + " loglevel=5 nosmp\n"
