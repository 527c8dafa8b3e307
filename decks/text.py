"""The one place where bytes become text, and text becomes TOML's data."""

import re
from typing import Any

import chardet
import tomli

_UNLIKELY = ("hz", "utf-7")  # no editor saves these, and a stray "~{" in plain ASCII passes for them
_COLOUR_CODE = re.compile(rb"\x1b\[[0-9;]{0,20}m")  # from a terminal
_PADDING = "\0\x1a"


def decode(data: bytes) -> str:
    """The text, with every kind of line end as a line feed. Raises ValueError."""
    data = _COLOUR_CODE.sub(b"", data)
    content = data[: -(-len(data.rstrip(_PADDING.encode())) // 4) * 4]  # whole characters, in any width
    encoding = chardet.detect(
        content, max_bytes=len(data) + 1, prefer_superset=True, exclude_encodings=_UNLIKELY
    )["encoding"]
    if encoding is None:
        raise ValueError("this is not a text file")
    text = data.decode(encoding, "replace").lstrip("\ufeff").rstrip(_PADDING)
    return text.replace("\r\r\n", "\n").replace("\r\n", "\n").replace("\r", "\n")


def parse_toml(text: str) -> dict[str, Any]:
    """Raises ValueError, which names the line."""
    try:
        return tomli.loads(text)  # compiled, and so nearly three times as fast as tomllib
    except tomli.TOMLDecodeError as error:
        raise ValueError(f"line {error.lineno}: this is not valid TOML ({error.msg:.200})") from error
    except RecursionError:
        raise ValueError("it is nested too deeply") from None
