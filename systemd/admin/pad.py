"""Flashing a MacroPad that is plugged into the box."""

from .system import ROOT, RUNTIME, STATE, USER, Refusal, attempt, run

DRIVES = ROOT / "dev/disk/by-label"
PROGRAM = ROOT / "opt/buzzbox/current/bin/buzzbox"


def state() -> str:
    if (DRIVES / "CIRCUITPY").exists():
        return "circuitpython"
    return "bootloader" if (DRIVES / "RPI-RP2").exists() else ""


def flash() -> str:
    if not (found := state()):
        raise Refusal("No pad's drive is there: plug the MacroPad in with a data cable.")
    if found == "bootloader":
        raise Refusal("The pad needs CircuitPython first: put it on from circuitpython.org, with a computer.")
    folder = RUNTIME / "CIRCUITPY"
    folder.mkdir(parents=True, exist_ok=True)
    options = f"nosuid,nodev,noexec,uid={STATE.stat().st_uid}"
    run("mount", "-t", "vfat", "-o", options, DRIVES / "CIRCUITPY", folder)
    try:
        done = attempt(
            "setpriv", "--reuid", USER, "--regid", USER, "--clear-groups", PROGRAM, "flash", folder
        )
    finally:
        if attempt("umount", folder).returncode:
            run("umount", "--lazy", folder)
    said = (done.stderr if done.returncode else done.stdout).strip().rpartition("\n")[2]
    said = (
        said.removeprefix("buzzbox: ")
        .replace(f"{RUNTIME}/", "")
        .replace("eject the pad, unplug it", "unplug it")
    )
    if done.returncode:
        raise Refusal(said or "The pad could not be flashed.")
    return said
