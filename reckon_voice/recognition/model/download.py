"""Fetching a model's zip, and proving that it is the one expected."""

import hashlib
import http.client
import ssl
import time
import urllib.error
import urllib.request
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path
from urllib.parse import urlsplit

import certifi

from reckon_voice.language import Language
from reckon_voice.message import FaultError, Message, message

CHUNK_BYTES = 64 * 1024
# A server that sends less than this within a source's patience has stalled.
TRICKLE_BYTES = 16 * 1024
MEGABYTE = 1_000_000
MILESTONES = (25, 50, 75)


@dataclass(frozen=True)
class Source:
    """An address that serves a model's zip, and exactly what it must send."""

    url: str
    size: int
    sha256: str
    patience_seconds: float = 30

    @property
    def host(self) -> str:
        return urlsplit(self.url).hostname or self.url


def official_sources(language: Language) -> list[Source]:
    model = language.speech.model
    return [Source(url, model["bytes"], model["sha256"]) for url in model["addresses"]]


class SourceFault(FaultError):
    """One source let us down. Its message finishes the sentence "The download ..."."""


def fetch(sources: Sequence[Source], archive: Path) -> Iterator[Message]:
    """Save the zip from the first source that sends it whole, yielding progress to say."""
    failure = None
    for source in sources:
        if failure:
            yield message("model.trying_another", failure=failure)
        megabytes = max(1, round(source.size / MEGABYTE))
        yield message("model.downloading", megabytes=megabytes, host=source.host)
        try:
            yield from _save(source, archive)
        except SourceFault as fault:
            failure = message("model.download_failed", host=source.host, how=fault.message)
        else:
            return
    raise FaultError(
        message("model.not_downloaded", failure=failure or message("model.no_address"))
    )


def _save(source: Source, archive: Path) -> Iterator[Message]:
    digest = hashlib.sha256()
    received = 0
    milestones = list(MILESTONES)
    with archive.open("wb") as file:
        for chunk in _unless_trickling(_chunks(source), source.patience_seconds):
            received += len(chunk)
            if received > source.size:
                raise SourceFault(message("model.too_large"))
            file.write(chunk)
            digest.update(chunk)
            while milestones and 100 * received >= milestones[0] * source.size:
                yield message("model.percent", percent=milestones.pop(0))
    if received < source.size:
        raise SourceFault(message("model.cut_short"))
    if digest.hexdigest() != source.sha256:
        raise SourceFault(message("model.altered"))


def _chunks(source: Source) -> Iterator[bytes]:
    """The response's body. Network faults are worded here, apart from faults of the disk."""
    request = urllib.request.Request(source.url, headers={"User-Agent": "reckon-voice"})
    try:
        with urllib.request.urlopen(
            request, timeout=source.patience_seconds, context=_trusted_certificates()
        ) as response:
            while chunk := response.read1(CHUNK_BYTES):
                yield chunk
    except urllib.error.HTTPError as error:
        error.close()
        raise SourceFault(message("model.refused", code=error.code)) from error
    except urllib.error.URLError as error:
        untrusted = isinstance(error.reason, ssl.SSLError)
        raise SourceFault(
            message("model.insecure" if untrusted else "model.no_connection")
        ) from error
    except TimeoutError as error:
        raise SourceFault(message("model.stalled")) from error
    except (OSError, ValueError, http.client.HTTPException) as error:
        raise SourceFault(message("model.interrupted")) from error


def _unless_trickling(chunks: Iterator[bytes], patience_seconds: float) -> Iterator[bytes]:
    """A socket's timeout alone would wait for ever on a server that drips single bytes."""
    waited, arrived = 0.0, 0
    asked_at = time.monotonic()
    for chunk in chunks:
        waited += time.monotonic() - asked_at
        arrived += len(chunk)
        if arrived >= TRICKLE_BYTES:
            waited, arrived = 0.0, 0
        elif waited > patience_seconds:
            raise SourceFault(message("model.stalled"))
        yield chunk
        asked_at = time.monotonic()


def _trusted_certificates() -> ssl.SSLContext:
    context = ssl.create_default_context()
    # The python.org build for macOS starts with no certificates of its own.
    context.load_verify_locations(certifi.where())
    return context
