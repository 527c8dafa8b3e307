"""Builds the image from a stand-in for Pi OS, and boots it. docs/image.md says what the steps prove."""

import argparse
import shutil
import sys
import time
from pathlib import Path

from tests.appliance import booting, building, controllers, listening, maintaining, playing, wireless
from tests.appliance.box import Box

TOOLS = ("mmdebstrap", "qemu-system-aarch64", "mkfs.vfat", "mcopy", "mke2fs", "sfdisk", "xz")
USUAL = (
    *(building.interrupted, building.image, building.suite, booting.imager, booting.first_boot),
    *(playing.stick, playing.play, listening.sound, listening.hdmi_sound, controllers.controllers),
    *(playing.reset, playing.kill, playing.hang, playing.getty, playing.late_tv, playing.commands),
    *(controllers.judge, listening.voice),
    *(playing.power_off, booting.boot_ratio, playing.broken_settings, playing.console),
    *(wireless.hotspot, wireless.country, wireless.join, wireless.hotspot_lasts),
    *(maintaining.flash_pad, maintaining.backup, maintaining.upgrade, maintaining.broken_upgrade),
    *(maintaining.rollback, maintaining.uninstall, maintaining.install),
)
STEPS = {step.__name__: step for step in (*USUAL, building.refresh)}


def run(box, names):
    for name in names:
        print(name, flush=True)
        started = time.monotonic()
        try:
            STEPS[name](box)
        except AssertionError:
            if box.running:
                box.screenshot("failure")
                print(box.attempt("sync; journalctl -b -u 'buzzbox*' -n 40 --no-pager")[1], file=sys.stderr)
            raise
        print(f"  passed in {time.monotonic() - started:.0f} s", flush=True)
    box.shut_down()


def main():
    parser = argparse.ArgumentParser(prog="python -m tests.appliance", description=__doc__)
    parser.add_argument("steps", nargs="*", metavar="STEP", help=f"only these, of: {' '.join(STEPS)}")
    default = building.PROJECT / "build" / "appliance"
    parser.add_argument("--folder", type=Path, default=default, help="for disks, logs and screenshots")
    args = parser.parse_args()
    if unknown := set(args.steps) - set(STEPS):
        parser.error(f"there is no step {', '.join(unknown)}")
    if missing := [tool for tool in TOOLS if not shutil.which(tool)]:
        parser.error(f"this needs root, and {', '.join(missing)}: see docs/image.md")
    folder = args.folder.resolve()
    folder.mkdir(parents=True, exist_ok=True)
    box = Box(folder)
    try:
        run(box, args.steps or [step.__name__ for step in USUAL])
    finally:
        box.pull_plug()
    print(f"All passed. Look at the screenshots in {folder}")


if __name__ == "__main__":
    main()
