"""Backups, restores and upgrades. The last two are checked, answered, and finished in their own unit."""

import shutil
import sys
from pathlib import Path

from . import archive, backup, sticks
from .system import ROOT, RUNTIME, Refusal, attempt, read, run, write

UNPACKED = ROOT / "var/cache/buzzbox-admin/unpacked"
NEWS = RUNTIME / "news"
UNIT = "buzzbox-job"
INSTALLER = UNPACKED / "systemd/appliance.sh"
_HOME = Path(__file__).resolve().parent.parent
_HELPER = (sys.executable, "-BEs", "-m", "admin")


def check_idle() -> None:
    if attempt("systemctl", "is-active", UNIT).stdout.startswith("activ"):  # or activating
        raise Refusal("An upgrade or a restore is still going on.")


def back_up() -> str:
    with sticks.writable() as stick:
        done = attempt("env", f"--chdir={_HOME}", *_HELPER, "save", stick, seconds=3600)
    if done.returncode:
        raise Refusal(done.stderr.strip().rpartition("\n")[2] or "The backup could not be written.")
    return f"Saved {done.stdout.strip()} on the stick, which can be taken out."


def begin_restore(key: str) -> str:
    archive.unpack(sticks.find("backup", key), "backup", UNPACKED)
    _hand_over("restore")
    return "Restoring: the box will start again in a moment."


def begin_upgrade(key: str) -> str:
    version = str(archive.unpack(sticks.find("upgrade", key), "upgrade", UNPACKED).get("version"))
    _hand_over("upgrade", version)
    return f"Upgrading to {version}: leave the power on until the box says how it went."


def _hand_over(*arguments: str) -> None:
    """To outlive the helper, which an upgrade replaces. The pause lets the host read the answer."""
    NEWS.unlink(missing_ok=True)
    options = (f"--unit={UNIT}", "--collect", f"--working-directory={_HOME}", "--property=Nice=5")
    run("systemd-run", *options, "--no-block", "--property=ExecStartPre=sleep 3", *_HELPER, *arguments)


def finish_restore() -> None:
    try:
        backup.restore(UNPACKED)
        write(NEWS, "The backup is restored, and what it replaced is listed under Restore.")
    except (Refusal, OSError) as error:
        write(NEWS, f"The restore failed: {str(error).rstrip('.')}.")
    finally:
        shutil.rmtree(UNPACKED)


def finish_upgrade(version: str) -> None:
    try:
        done = attempt("bash", INSTALLER, "install", seconds=3 * 3600)
        print(done.stdout, done.stderr)
        if done.returncode:
            said = [line for line in done.stderr.splitlines() if line.startswith("buzzbox: ")]
            raise Refusal(said[0].removeprefix("buzzbox: ") if said else "The installer stopped.")
        write(NEWS, f"Buzzbox {version} is installed.")
    except Refusal as error:
        cause = str(error).removesuffix(" Nothing was changed.").replace(": see above", "")
        write(NEWS, f"The upgrade to {version} failed, and the box is as it was: {cause}")
    finally:
        shutil.rmtree(UNPACKED)


def news() -> str:
    return read(NEWS)
