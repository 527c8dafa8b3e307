"""Where the voice's model is, and fetching it. Only `buzzbox voice --fetch` uses the network."""

import shutil
import tempfile
from collections.abc import Iterable
from importlib.util import find_spec
from pathlib import Path

NAME = "en_US-ljspeech-medium"
_HUB, _HUB_FOLDER = "rhasspy/piper-voices", "en/en_US/ljspeech/medium"
NO_EXTRA = "Piper is not installed. In Buzzbox's folder: .venv/bin/pip install -e '.[voice]'"


class VoiceError(Exception):
    """The message names the cause."""


def has_piper() -> bool:
    return find_spec("piper") is not None


def find(folders: Iterable[Path]) -> Path | None:
    """The first Piper model that has its description beside it."""
    models = (model for folder in folders for model in sorted(folder.glob("*.onnx")))
    return next((model.absolute() for model in models if model.with_suffix(".onnx.json").exists()), None)


def fetch(folder: Path) -> Path:
    try:
        from huggingface_hub import hf_hub_download
    except ImportError:
        raise VoiceError(NO_EXTRA) from None
    try:
        folder.mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory(dir=folder) as scratch:
            # The description last, so that `find` never sees half a voice.
            for name in (f"{NAME}.onnx", f"{NAME}.onnx.json"):
                fetched = hf_hub_download(_HUB, f"{_HUB_FOLDER}/{name}", local_dir=scratch)
                shutil.move(fetched, folder / name)
    except Exception as error:  # the client passes on the errors of whichever HTTP library it has
        raise VoiceError(f"{NAME} could not be fetched into {folder}: {error}") from error
    return folder / f"{NAME}.onnx"
