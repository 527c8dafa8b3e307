"""`describe.py IMAGE FOLDER URL` writes, beside IMAGE.xz, its checksum and Raspberry Pi Imager's list."""

import hashlib
import json
import sys
from datetime import date
from pathlib import Path

MODELS = {
    "Raspberry Pi 5": "pi5-64bit",
    "Raspberry Pi 4": "pi4-64bit",
    "Raspberry Pi 3 or Zero 2 W": "pi3-64bit",
}


def sha256(path: Path) -> str:
    digest = hashlib.sha256()
    with path.open("rb") as file:  # not file_digest: the building machine's Python may be 3.10
        while block := file.read(2**20):
            digest.update(block)
    return digest.hexdigest()


def describe(image: Path, url: str) -> None:
    packed = image.with_suffix(".img.xz")
    checksum = sha256(packed)
    entry = {
        "name": f"Buzzbox {image.stem.partition('-')[2]}",
        "description": "A game show in a box: it boots straight into the game",
        "icon": f"{url}/{image.stem}.svg",
        "url": f"{url}/{packed.name}",
        "extract_size": image.stat().st_size,
        "extract_sha256": sha256(image),
        "image_download_size": packed.stat().st_size,
        "image_download_sha256": checksum,
        "release_date": date.today().isoformat(),
        "devices": list(MODELS.values()),
        "init_format": "cloudinit-rpi",
    }
    devices = [
        {"name": name, "description": name, "tags": [tag], "matching_type": "exclusive"}
        for name, tag in MODELS.items()
    ]
    listing = {"imager": {"devices": devices}, "os_list": [entry]}
    image.with_suffix(".json").write_text(json.dumps(listing, indent=2) + "\n")
    image.with_suffix(".img.xz.sha256").write_text(f"{checksum}  {packed.name}\n")


if __name__ == "__main__":
    describe(Path(sys.argv[1]), sys.argv[3].rstrip("/") or Path(sys.argv[2]).resolve().as_uri())
