"""The system's own voice, with no stand-in: SAPI on Windows, the Mac's voice, or eSpeak NG."""

import threading
from contextlib import closing

import numpy as np

from reckon_voice.audio.options import Options
from reckon_voice.audio.renderer import Renderer


def test_the_real_engine_renders_one_sentence_after_another():
    with closing(Renderer(threading.Event())) as renderer:
        short, long, slow = (
            renderer.render(sentence, Options.voice, rate)
            for sentence, rate in [("Six.", 200), ("Make 274.", 200), ("Make 274.", 120)]
        )
        assert renderer.voices
    assert 0.1 < short.seconds < long.seconds < slow.seconds < 10
    assert np.abs(long.samples).max() > 0.05
