"""Puts text on the clipboard."""

import asyncio
import base64
import subprocess
import sys
from contextlib import suppress

from reckon_voice.message import Message

_TIMEOUT_SECONDS = 5


async def copy(text: str) -> Message:
    """Say how it went."""
    if await asyncio.to_thread(_ask_system, text):
        return Message("share.copied")
    if not sys.stdout.isatty():
        return Message("share.not-copied")
    # Many terminals obey this, even over SSH, but none says whether it did.
    print(f"\x1b]52;c;{base64.b64encode(text.encode()).decode()}\a", end="", flush=True)
    return Message("share.asked-terminal")


def _ask_system(line: str) -> bool:
    # In a process of its own, because xclip stays behind and would hold our output open.
    command = [sys.executable, "-P", "-m", "pyperclip", "--copy", line]
    nowhere = subprocess.DEVNULL
    with suppress(OSError, subprocess.SubprocessError):
        subprocess.run(
            command,
            stdin=nowhere,
            stdout=nowhere,
            stderr=nowhere,
            timeout=_TIMEOUT_SECONDS,
            check=True,
            start_new_session=True,  # so that the text outlasts the terminal
        )
        return True
    return False
