"""Text to sound through the speech worker, restarting it when it dies or hangs."""

import contextlib
import shutil
import tempfile
import threading
from pathlib import Path

from reckon_voice.audio import remedies
from reckon_voice.audio.child import Child, ChildError
from reckon_voice.audio.clips import Clip
from reckon_voice.message import FaultError

# One entry for each attempt. A sentence takes milliseconds, but a first one may load a voice.
PATIENCE_SECONDS = (2.0, 10.0)


class Renderer:
    """Blocks, and raises FaultError. For use by one thread."""

    def __init__(self, abandon: threading.Event) -> None:
        self.voices: tuple[str, ...] = ()
        self._abandon = abandon
        self._worker: Child | None = None
        self._folder: Path | None = None

    def start(self) -> tuple[Child, Path]:
        if not (self._worker and self._folder):
            try:
                self._folder = Path(tempfile.mkdtemp(prefix="reckon-voice-")).absolute()
            except OSError as error:
                raise FaultError(remedies.NO_SCRATCH_SPACE) from error
            try:
                self._worker = Child("speech_worker", str(self._folder), abandon=self._abandon)
                self.voices = tuple(self._worker.greeting()["voices"])
            except ChildError as error:
                self.close()
                raise FaultError(remedies.NO_ENGINE) from error
        return self._worker, self._folder

    def render(self, text: str, voice: str, rate: int) -> Clip:
        for patience in PATIENCE_SECONDS:
            worker, folder = self.start()
            path = folder / "sentence.wav"
            with contextlib.suppress(ChildError, OSError):
                worker.ask(
                    {"text": text, "voice": voice, "rate": rate, "path": str(path)}, patience
                )
                clip = _take(path)
                if len(clip.samples) or not any(c.isalnum() for c in text):
                    return clip.trimmed()
            self.close()
        raise FaultError(remedies.NO_ENGINE)

    def close(self) -> None:
        if self._worker:
            self._worker.kill()
        if self._folder:
            shutil.rmtree(self._folder, ignore_errors=True)
        self._worker = self._folder = None


def _take(path: Path) -> Clip:
    """Read the file and remove it."""
    try:
        import soundfile
    except (ImportError, OSError) as error:
        raise FaultError(remedies.NO_SOUNDFILE) from error
    try:
        # soundfile goes by the header, so it reads the AIFF that macOS writes under this name.
        frames, rate = soundfile.read(path, dtype="float32", always_2d=True)
    except RuntimeError as error:
        raise OSError from error
    path.unlink()
    return Clip(frames[:, 0], rate)
