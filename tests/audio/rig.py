"""A real Audio with everything that it reports, and ways to judge what was played."""

import contextlib
import subprocess
import sys
import textwrap

import numpy as np
import psutil

from reckon_voice.audio import Audio, Finished, Options, Trouble
from tests.support.soundcard import AUDIBLE, RATE, wait_until

LONG = "This sentence is one of very many. " * 100


class Rig:
    def __init__(self):
        self.reports, self.heard, self.played = [], [], []
        self.audio = Audio(
            self.reports.append,
            lambda *block: self.heard.append(block),
            lambda *block: self.played.append(block),
        )

    def configure(self, **options):
        self.audio.configure(Options(**{"rate": 400, **options}))

    def wait_for(self, report):
        wait_until(lambda: report in self.reports, report)

    def say_and_wait(self, text):
        self.wait_for(Finished(self.audio.say(text)))

    def of(self, kind):
        return [report for report in self.reports if isinstance(report, kind)]

    @property
    def troubles(self):
        return [trouble.message for trouble in self.of(Trouble)]

    def wait_for_route(self, route):
        wait_until(lambda: self.audio.route == route, f"the route {route}")


def workers(module="speech_worker", parent=None):
    found = []
    for child in psutil.Process(parent).children():
        with contextlib.suppress(psutil.Error):
            if f"workers.{module}" in child.cmdline():
                found.append(child)
    return found


@contextlib.contextmanager
def program(script):
    """A process of its own, in which `rig` is ready, for faults that a process cannot undo."""
    prelude = "from tests.audio.rig import *\nrig = Rig()\n"
    with subprocess.Popen(
        [sys.executable, "-u", "-c", prelude + textwrap.dedent(script)],
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        text=True,
        process_group=0,
    ) as process:
        try:
            yield process
        finally:
            process.kill()


def audible_seconds(samples):
    """Counted in hundredths, so that gaps on a busy machine make no difference."""
    size = RATE // 100
    blocks = samples[: len(samples) // size * size].reshape(-1, size)
    return np.sum(np.abs(blocks).max(axis=1, initial=0) > AUDIBLE) / 100


def pitch(samples, rate=RATE):
    return np.abs(np.fft.rfft(samples)).argmax() * rate / len(samples)


def sine(hertz, seconds, level=0.3, rate=RATE):
    time = np.arange(round(seconds * rate)) / rate
    return (level * np.sin(2 * np.pi * hertz * time)).astype(np.float32)
