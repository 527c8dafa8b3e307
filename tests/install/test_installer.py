"""Dry runs and refusals. tests/appliance runs the installer for real."""

import re
import shutil
import subprocess

import pytest

from tests.install.conftest import CONFIG

UNSUPPORTED = {
    "Bookworm": ("etc/os-release", 'PRETTY_NAME="Bookworm"\nVERSION_CODENAME=bookworm\n'),
    "32-bit": ("usr/bin/env", "\x7fELF\x01"),
    "cmdline.txt in /boot/firmware": ("boot/firmware/cmdline.txt", ""),
    "single line": ("boot/firmware/cmdline.txt", "root=/dev/sda2\nquiet\n"),
    "old display driver": ("boot/firmware/config.txt", "dtoverlay=vc4-fkms-v3d\n"),
    "Buzzbox ends": ("boot/firmware/config.txt", CONFIG + "# Buzzbox begins\n"),
    "overlay file system": ("proc/cmdline", "overlayroot=tmpfs root=/dev/sda2\n"),
    "a login here has it": ("etc/passwd", "buzzbox:x:1000:1000::/home/buzzbox:/bin/bash\n"),
}


def refusal(card, *arguments):
    before = card.snapshot()
    result = card.installer(*arguments)
    assert result.returncode != 0 and result.stdout == ""
    assert card.snapshot() == before
    return result.stderr


def dry_run(card, *arguments):
    before = card.snapshot()
    result = card.installer(*arguments, "--dry-run")
    assert (result.returncode, result.stderr) == (0, "")
    assert card.snapshot() == before
    return result.stdout


def test_a_dry_run_shows_each_change_and_makes_none(card):
    shown = dry_run(card, "install", "--power-button", "--hotspot", "gb")
    for change in (
        "python3-lgpio",
        "useradd --system",
        "--groups gpio buzzbox",
        "write /etc/systemd/system/buzzbox.service",
        "write /boot/firmware/buzzbox.toml",
        "write /boot/firmware/cmdline.txt.before-buzzbox",
        "> dtoverlay=gpio-shutdown",
        "admin hotspot GB",
    ):
        assert change in shown


def test_an_upgrade_keeps_the_settings_and_options(card):
    card.boot_edit("edit_boot_files true")
    card.write("boot/firmware/buzzbox.toml", "format = 1\n")
    shown = dry_run(card, "install")
    assert "-m admin" not in shown
    for name in ("buzzbox.toml", "config.txt", "cmdline.txt"):
        assert name not in shown


@pytest.mark.parametrize("command", [["uninstall"], ["install", "uninstall"]])
def test_uninstalling_keeps_the_owners_data_unless_purged(card, command):
    assert "not installed" in dry_run(card, *command)
    card.boot_edit("edit_boot_files true")
    card.write("var/lib/buzzbox/game.journal", "")
    removal = f"--one-file-system {card.root}/var/lib/buzzbox"
    shown = dry_run(card, *command)
    assert "< dtoverlay=gpio-shutdown" in shown and removal not in shown
    assert removal in dry_run(card, *command, "--purge")


@pytest.mark.parametrize("cause", UNSUPPORTED)
def test_an_unsupported_system_is_refused(card, cause):
    card.write(*UNSUPPORTED[cause])
    message = refusal(card, "install", "--dry-run")
    assert cause in message and "Nothing was changed" in message


def test_a_system_without_systemd_is_refused(card):
    (card.root / "usr/lib/systemd/systemd").unlink()
    assert "no systemd" in refusal(card, "install", "--dry-run")


def test_in_a_chroot_nothing_is_asked_of_the_running_system(card):
    shutil.rmtree(card.root / "run")
    shown = dry_run(card, "install")
    assert "first_frame.py" in shown and "python3-lgpio" in shown
    assert not re.search(r"\+ (timeout \d+ )?(systemctl|udevadm|journalctl|systemd-run)", shown)


def test_an_earlier_release_keeps_its_hotspot_or_its_lack_of_one(card):
    (card.root / "opt/buzzbox").mkdir(parents=True)
    (card.root / "opt/buzzbox/current").symlink_to("/opt/buzzbox/releases/1.0.0-0123456789.1")
    assert "admin no-hotspot" in dry_run(card, "install")
    card.as_installed_by_1_0()
    assert "admin hotspot GB" in dry_run(card, "install")


def test_the_firmware_with_room_for_most_phones_is_chosen_unless_the_owner_has_chosen(card):
    paths = [f"/lib/firmware/cypress/cyfmac43455-sdio{kind}.bin" for kind in ("", "-standard", "-minimal")]
    for folder in ("etc/alternatives", "var/lib/dpkg/alternatives", "var/log"):
        (card.root / folder).mkdir(parents=True)
    alternatives = ["update-alternatives", "--quiet", "--root", card.root]
    for path, priority in ((paths[1], "50"), (paths[2], "10")):
        card.write(path[1:], "")
        subprocess.run(
            [*alternatives, "--install", paths[0], "cyfmac43455-sdio.bin", path, priority], check=True
        )
    assert f"--set cyfmac43455-sdio.bin {paths[2]}" in dry_run(card, "install")
    subprocess.run([*alternatives, "--set", "cyfmac43455-sdio.bin", paths[1]], check=True)
    assert "cyfmac" not in dry_run(card, "install")


def test_a_desktop_is_refused(card):
    link = card.root / "etc/systemd/system/display-manager.service"
    link.parent.mkdir(parents=True)
    link.symlink_to("lightdm.service")
    assert "desktop" in refusal(card, "install", "--dry-run")


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["--hotspot", "UK"], "'UK' is none"),
        (["--hotspot=GB quiet"], "'GB QUIET' is none"),
        (["--hotspot"], "needs a country"),
        (["--dryrun"], "no option --dryrun"),
        (["--purge"], "no option --purge"),
    ],
)
def test_bad_options_are_named(card, arguments, cause):
    assert cause in refusal(card, "install", "--dry-run", *arguments)
