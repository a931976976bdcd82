"""Prints locales/en/decoys.txt: the likeliest words of the model's own language model."""

import re
import struct
import textwrap
from typing import BinaryIO

import numpy as np

from tests.support.model import model_path

COUNT = 10_000
HEADING = f"""\
# The {COUNT:,} likeliest words of vosk-model-small-en-us-0.15 (Alpha Cephei, Apache-2.0).
# Written by: python -m benchmarks.voice.decoys"""


def likeliest_words(fst: BinaryIO) -> list[str]:
    """Read an OpenFst n-gram file, whose first state has an arc for every word."""
    _numbers(fst, "i")  # its magic number
    _text(fst), _text(fst), _numbers(fst, "iiQqqq")  # the rest of its header
    _symbols(fst)
    words = _symbols(fst)
    states, arcs, finals = _numbers(fst, "QQQ")
    _, arc_bits, _ = (_bits(fst, size) for size in (2 * states + 1, arcs + states + 1, states))
    first_arcs = np.flatnonzero(arc_bits == 0)[1] - 1
    fst.read(4 * (states + 1))  # each state's word
    labels = np.frombuffer(fst.read(4 * arcs), "<i4", first_arcs)
    fst.read(4 * (states + 1 + finals))  # back-off and final costs
    costs = np.frombuffer(fst.read(4 * first_arcs), "<f4")
    return [words[label] for label in labels[np.argsort(costs)]]


def _numbers(fst, layout):
    return struct.unpack(f"<{layout}", fst.read(struct.calcsize(f"<{layout}")))


def _text(fst):
    return fst.read(*_numbers(fst, "i")).decode()


def _symbols(fst):
    _numbers(fst, "i"), _text(fst)
    _, size = _numbers(fst, "qq")
    return {key: word for word, key in ((_text(fst), *_numbers(fst, "q")) for _ in range(size))}


def _bits(fst, count):
    packed = np.frombuffer(fst.read((count + 63) // 64 * 8), np.uint8)
    return np.unpackbits(packed, bitorder="little")


if __name__ == "__main__":
    with (model_path() / "graph" / "Gr.fst").open("rb") as file:
        plain = [word for word in likeliest_words(file) if re.fullmatch("[a-z]+('[a-z]+)?", word)]
    print(HEADING, textwrap.fill(" ".join(plain[:COUNT]), 100), sep="\n")
