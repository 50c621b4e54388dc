"""A file as it is sent: with its type, and compressed once.

Starlette compresses only with gzip, which would take the first deal past its target of 100 KiB.
"""

import gzip
import hashlib
import threading
from functools import lru_cache
from typing import NamedTuple

import brotli
from starlette.datastructures import Headers
from starlette.responses import Response

# Not `mimetypes`: some Windows registries call a script text/plain, which a browser will not run.
_TEXT_TYPES = {
    ".css": "text/css; charset=utf-8",
    ".html": "text/html; charset=utf-8",
    ".js": "text/javascript",
    ".json": "application/json",
    ".svg": "image/svg+xml",
    ".txt": "text/plain; charset=utf-8",
    ".webmanifest": "application/manifest+json",
}
_PACKED_TYPES = {".ico": "image/x-icon", ".jpg": "image/jpeg", ".png": "image/png", ".webp": "image/webp"}
TYPES = _TEXT_TYPES | _PACKED_TYPES

FOR_GOOD = {"Cache-Control": "max-age=31536000,immutable"}
NEVER_KEPT = {"Cache-Control": "no-store"}

# One file at a time, so that a crowd after a deploy waits for one compression instead of repeating it.
_compressing = threading.Lock()


class Asset(NamedTuple):
    media_type: str
    etag: str
    plain: bytes
    compressed: dict[str, bytes]  # by encoding, the best first

    def response_to(self, request: Headers, headers: dict[str, str], status: int = 200) -> Response:
        headers = headers | self._vary() | {"Content-Type": self.media_type}
        accepted = _accepted_encodings(request.get("Accept-Encoding", ""))
        for encoding, body in self.compressed.items():
            if encoding in accepted:
                return Response(body, status, headers | {"Content-Encoding": encoding})
        return Response(self.plain, status, headers)

    def response_if_changed(self, request: Headers, headers: dict[str, str]) -> Response:
        """For an address whose content a deploy may change, so that a browser must ask each time."""
        headers = {"Cache-Control": "no-cache", "ETag": f"W/{self.etag}"} | headers
        if self.etag in request.get("If-None-Match", ""):
            return Response(None, 304, headers | self._vary())
        return self.response_to(request, headers)

    def _vary(self) -> dict[str, str]:
        return {"Vary": "Accept-Encoding"} if self.compressed else {}


def compress(content: bytes, suffix: str, *, quickly: bool = False) -> Asset:
    """Blocks. Done `quickly`, it takes a fortieth of the time and comes out a tenth larger."""
    compressed = {}
    if suffix in _TEXT_TYPES:
        best = brotli.compress(content, quality=5 if quickly else 11)
        compressed = {"br": best, "gzip": gzip.compress(content, mtime=0)}
    # From the content and not the date, so that every process and every deploy agrees on it.
    etag = f'"{hashlib.sha256(content).hexdigest()[:12]}"'
    return Asset(TYPES[suffix], etag, content, compressed)


_remembered = lru_cache(maxsize=1024)(compress)


def compress_once(content: bytes, suffix: str) -> Asset:
    with _compressing:
        return _remembered(content, suffix)


def _accepted_encodings(header: str) -> set[str]:
    offers = (offer.partition(";q=") for offer in header.replace(" ", "").lower().split(","))
    return {encoding for encoding, _, weight in offers if not weight or weight.strip("0.")}
