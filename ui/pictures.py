"""Pictures as URLs that QML can load: a card's, a QR code, the pad's screen."""

import logging
from binascii import b2a_base64
from collections.abc import Callable
from functools import lru_cache
from pathlib import Path

from PySide6.QtCore import QSize, QUrl
from PySide6.QtGui import QImageReader

log = logging.getLogger(__name__)

_LARGEST_COMPOSED = 200_000  # bytes; ours are a hundredth of this, and a larger SVG must not be read here


def _data_url(kind: str, data: bytes) -> str:
    return f"data:image/{kind};base64,{b2a_base64(data, newline=False).decode()}"


def card_url(name: str, compose: Callable[[str], str]) -> str:
    """`compose` draws an SVG's icons in. Empty where there is no picture, so the TV draws its placeholder."""
    if not name:
        return ""
    path = Path(name)
    try:
        if path.stat().st_size <= _LARGEST_COMPOSED and path.suffix.lower() == ".svg":
            source = path.read_text(encoding="utf-8", errors="replace")
            if (composed := compose(source)) != source:
                return _data_url("svg+xml", composed.encode())
    except (OSError, ValueError) as error:
        log.warning("cannot show a picture: %s", error)
        return ""
    return QUrl.fromLocalFile(name).toString()


def is_dark(picture: Path) -> bool:
    """Whether much of what it draws would be lost on the stage."""
    reader = QImageReader(str(picture))
    reader.setScaledSize(QSize(24, 24))
    image = reader.read()
    dots = (image.pixelColor(x, y) for x in range(image.width()) for y in range(image.height()))
    drawn = [dot for dot in dots if dot.alphaF() > 0.1]
    return 3 * sum(dot.lightnessF() < 0.35 for dot in drawn) > len(drawn)


@lru_cache(maxsize=4)
def qr_url(text: str) -> str:
    import segno

    return str(segno.make_qr(text).png_data_uri(border=3)) if text else ""


def wifi_qr_url(ssid: str, password: str) -> str:
    from segno.helpers import make_wifi_data

    return qr_url(make_wifi_data(ssid, password, "WPA"))


def pad_bitmap(pixels: bytes) -> bytes:
    """The pad's screen as a PBM file, where a set bit is black."""
    return b"P4 128 64\n" + bytes(255 - byte for byte in pixels)


def pad_url(pixels: bytes) -> str:
    return _data_url("x-portable-bitmap", pad_bitmap(pixels))
