"""Fills in index.html, so that the first response can be painted and names all that its screen needs."""

import base64
import hashlib
import re
from functools import lru_cache
from typing import NamedTuple

from fifteentwo.web.routes import static
from fifteentwo.web.routes.preloads import needs_of, needs_of_embed
from fifteentwo.web.routes.versions import Version

# A page names its origin, which a client can make up. Any more than these are cheap to make, and not kept.
PAGES_KEPT = 64

_SHEET = re.compile(r'<link rel="stylesheet" href="/static/(.+?)">\n')
_SCRIPT = re.compile(r'<script src="/static/(.+?)"></script>')


class Page(NamedTuple):
    asset: static.Asset
    headers: dict[str, str]


def page_for(screen: str, origin: str, version: Version) -> Page:
    """Blocks. `origin` must be safe in HTML."""
    kept = _pages_of(version)
    if page := kept.get((screen, origin)):
        return page
    html, policy = _fill_in(screen, origin, version)
    headers = {
        "Cache-Control": "no-cache,no-transform",  # A proxy that shrank the script would break its hash.
        "Content-Security-Policy": policy,
        "Referrer-Policy": "no-referrer",  # A table's address is its invitation.
        "X-Content-Type-Options": "nosniff",
    }
    if len(kept) >= PAGES_KEPT:
        return Page(static.compress(html.encode(), ".html", quickly=True), headers)
    return kept.setdefault((screen, origin), Page(static.compress_once(html.encode(), ".html"), headers))


@lru_cache(maxsize=1)
def _pages_of(version: Version) -> dict[tuple[str, str], Page]:
    return {}


def _fill_in(screen: str, origin: str, version: Version) -> tuple[str, str]:
    """The HTML, and a policy that allows its own style and script and no other that is inline."""
    is_embed = screen == "embed"
    needs = needs_of_embed(version) if is_embed else needs_of(screen, version)
    files = f"/static/embed/{version.name}" if is_embed else f"/static/{version.name}"
    preloads = [
        *(f'<link rel="modulepreload" href="{files}/{path}">' for path in needs.modules),
        *(f'<link rel="preload" as="style" href="{files}/{path}">' for path in needs.styles),
    ]
    html = version.text("index.html")
    style = "".join(map(version.text, _SHEET.findall(html)))
    script = "".join(map(version.text, _SCRIPT.findall(html)))
    blanks = {
        "origin": origin,
        "files": files,
        "words": " ".join(needs.word_parts),
        "later": " ".join(needs.later_modules),
        "preloads": "\n".join(preloads),
        "style": f"<style>{style}</style>",
        "script": f"<script>{script}</script>",
    }
    html = _SCRIPT.sub("{{script}}", _SHEET.sub("", _SHEET.sub("{{style}}", html, count=1)))
    policy = (
        f"default-src 'none'; script-src 'self' {_hash_of(script)}; style-src 'self' {_hash_of(style)}; "
        "img-src 'self' data:; manifest-src 'self'; connect-src 'self'; base-uri 'none'; "
        "form-action 'self'"
    )
    if not is_embed:  # To allow `*` would still refuse a page that is opened from a file.
        policy += "; frame-ancestors 'none'"
    return re.sub(r"\{\{(\w+)\}\}", lambda blank: blanks[blank[1]], html), policy


def _hash_of(inline: str) -> str:
    return f"'sha256-{base64.b64encode(hashlib.sha256(inline.encode()).digest()).decode()}'"
