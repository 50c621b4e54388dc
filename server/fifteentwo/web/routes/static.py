"""The client's files, each compressed once and then kept for as long as its content stays the same.

Starlette's StaticFiles has only gzip, which would take the first deal 4 KiB past its target of 100 KiB,
and it makes a file's ETag from its date, which some builds fix.
"""

import errno
import gzip
import hashlib
import threading
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

import brotli
from starlette.datastructures import Headers
from starlette.exceptions import HTTPException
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
_TYPES = _TEXT_TYPES | _PACKED_TYPES
# Any other error is the machine's fault and not the name's.
_NO_SUCH_FILE = (errno.ENOENT, errno.ENOTDIR, errno.EISDIR, errno.ENAMETOOLONG, errno.EINVAL)

# One file at a time, so that a crowd after a deploy waits for one compression instead of repeating it.
_compressing = threading.Lock()


class Asset(NamedTuple):
    media_type: str
    etag: str
    plain: bytes
    compressed: dict[str, bytes]  # by encoding, the best first

    def response_to(self, request: Headers) -> Response:
        # Always ask before reusing, so that a page never loads old modules beside new ones.
        headers = {"Cache-Control": "no-cache", "ETag": f"W/{self.etag}"}
        if self.compressed:
            headers["Vary"] = "Accept-Encoding"
        if self.etag in request.get("If-None-Match", ""):
            return Response(status_code=304, headers=headers)
        headers["Content-Type"] = self.media_type
        accepted = _accepted_encodings(request.get("Accept-Encoding", ""))
        for encoding, body in self.compressed.items():
            if encoding in accepted:
                return Response(body, headers=headers | {"Content-Encoding": encoding})
        return Response(self.plain, headers=headers)


def load(folder: Path, name: str, origin: str | None = None) -> Asset:
    """Blocks. `origin` is put in place of {{origin}}, and must be safe in HTML."""
    try:
        path = (folder / name).resolve()
        if path.is_relative_to(folder.resolve()) and path.suffix in _TYPES:
            content = path.read_bytes()
            with _compressing:
                if origin is None:
                    return _file(content, path.suffix)
                return _page(content.replace(b"{{origin}}", origin.encode()), path.suffix)
    except OSError as error:
        if error.errno not in _NO_SUCH_FILE:
            raise
    except ValueError:  # The name has a NUL.
        pass
    raise HTTPException(404)


def _compress(content: bytes, suffix: str) -> Asset:
    compressed = {}
    if suffix in _TEXT_TYPES:
        compressed = {"br": brotli.compress(content), "gzip": gzip.compress(content, mtime=0)}
    # From the content and not the date, so that every process and every deploy agrees on it.
    etag = f'"{hashlib.sha256(content).hexdigest()[:12]}"'
    return Asset(_TYPES[suffix], etag, content, compressed)


# Two caches, so that requests under made-up host names cannot push the files out.
_file = lru_cache(maxsize=512)(_compress)
_page = lru_cache(maxsize=16)(_compress)


def _accepted_encodings(header: str) -> set[str]:
    offers = (offer.partition(";q=") for offer in header.replace(" ", "").lower().split(","))
    return {encoding for encoding, _, weight in offers if not weight or weight.strip("0.")}
