"""`buzzbox voice`: fetches the voice, and proves that it can speak."""

from kiosk.cli.errors import CommandError
from kiosk.storage.folder import StateFolder
from kiosk.storage.settings import Settings
from ui.sound.pcm import RATE, WIDTH
from ui.voice import model
from ui.voice.piper import Piper


def run(fetch: bool, folder: StateFolder, settings: Settings) -> int:
    folders = (settings.voice,) if settings.voice else folder.voices
    if not model.has_piper():
        raise CommandError(model.NO_EXTRA)
    try:
        found = model.find(folders) or (model.fetch(folders[0]) if fetch else None)
        if found is None:
            raise CommandError(
                f"{folders[0]} has no voice: an .onnx file with its .onnx.json. "
                "`buzzbox voice --fetch` downloads one."
            )
        piper = Piper(found)
        try:
            seconds = len(piper.make("Fingers on buzzers.")) / RATE / WIDTH
        finally:
            piper.close()
    except (model.VoiceError, OSError) as error:
        raise CommandError(f"the voice does not work: {error}") from None
    print(f"Voice: {found}\nPiper made {seconds:.1f} seconds of speech with it.")
    if settings.language != "en":
        print("It is not used, since it speaks only English.")
    return 0
