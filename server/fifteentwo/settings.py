"""What can be set from the environment and the command line."""

import math
import re
import sys
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import NamedTuple

from platformdirs import user_data_path

UNLIMITED = sys.maxsize
_LONGEST_LINE = 200


class CannotStart(Exception):
    """Something that the person starting the server must mend, said in one line."""


class Proxy(NamedTuple):
    """Where a trusted proxy writes the client's address: in `header`, `hops` entries from the right."""

    header: str
    hops: int = 1


class _Platform(NamedTuple):
    name: str
    proxy: Proxy


# Each host, by a variable that it always sets.
PLATFORMS = {
    "DYNO": _Platform("Heroku", Proxy("x-forwarded-for")),
    "RENDER": _Platform("Render", Proxy("cf-connecting-ip")),
    "FLY_APP_NAME": _Platform("Fly", Proxy("fly-client-ip")),
    "RAILWAY_PROJECT_NAME": _Platform("Railway", Proxy("x-real-ip")),
}


@dataclass(frozen=True)
class Settings:
    database_url: str = field(repr=False)
    host: str = "127.0.0.1"
    port: int = 8000
    claim_after: float = 180  # seconds
    rate_limits: bool = True
    capacity: int = 4000  # the most sockets, and the most tables in memory
    database_connections: int = 5  # to PostgreSQL
    proxy: Proxy | None = None
    metrics_token: str = field(default="", repr=False)
    push_hosts: tuple[str, ...] = ()  # beside the known push services
    push_contact: str = ""
    contact: str = ""  # the host's, for the About page
    platform: str | None = None
    exhibition_pace: float = 1.2  # seconds for each move, when two computers play for spectators


def read_settings(environ: Mapping[str, str], host: str = Settings.host, port: str | None = None) -> Settings:
    """`host` and `port` are as typed on the command line."""
    platform = next((platform for variable, platform in PLATFORMS.items() if environ.get(variable)), None)
    rate_limits = _switch(environ, "FIFTEENTWO_RATE_LIMITS", default=Settings.rate_limits)
    return Settings(
        database_url=database_url(environ),
        host=host,
        port=_port("PORT", environ.get("PORT") or str(Settings.port))
        if port is None
        else _port("--port", port),
        claim_after=_seconds(environ, "FIFTEENTWO_CLAIM_AFTER", default=Settings.claim_after),
        rate_limits=rate_limits,
        capacity=_count(environ, "FIFTEENTWO_CAPACITY", Settings.capacity if rate_limits else UNLIMITED),
        database_connections=_count(
            environ, "FIFTEENTWO_DATABASE_CONNECTIONS", Settings.database_connections, least=2
        ),
        proxy=_proxy(environ, "FIFTEENTWO_PROXY", default=platform.proxy if platform else None),
        metrics_token=environ.get("FIFTEENTWO_METRICS_TOKEN", "").strip(),
        push_hosts=_hosts(environ, "FIFTEENTWO_PUSH_HOSTS"),
        push_contact=_contact(environ, "FIFTEENTWO_PUSH_CONTACT"),
        contact=_line(environ, "FIFTEENTWO_CONTACT"),
        platform=platform.name if platform else None,
    )


def database_url(environ: Mapping[str, str]) -> str:
    own_file = user_data_path("fifteentwo", appauthor=False) / "games.db"
    return environ.get("DATABASE_URL", "").strip() or f"sqlite:///{own_file}"


def _port(name: str, text: str) -> int:
    if not re.fullmatch("[0-9]{1,5}", text.strip()) or int(text) > 65535:
        raise CannotStart(f"{name} must be a number from 0 to 65535, not {text!r}")
    return int(text)


def _seconds(environ: Mapping[str, str], name: str, default: float) -> float:
    try:
        seconds = float(environ.get(name) or default)
    except ValueError:
        seconds = math.nan
    if not 0 <= seconds <= 10**9:
        raise CannotStart(f"{name} must be a number of seconds, not {environ[name]!r}")
    return seconds


def _count(environ: Mapping[str, str], name: str, default: int, least: int = 1) -> int:
    text = environ.get(name, "").strip()
    if text and not (re.fullmatch("[0-9]{1,9}", text) and int(text) >= least):
        raise CannotStart(f"{name} must be a whole number, {least} or more, not {environ[name]!r}")
    return int(text or default)


def _switch(environ: Mapping[str, str], name: str, default: bool) -> bool:
    word = environ.get(name, "").strip().lower()
    if word not in ("", "on", "off"):
        raise CannotStart(f"{name} must be on or off, not {environ[name]!r}")
    return word == "on" if word else default


def _hosts(environ: Mapping[str, str], name: str) -> tuple[str, ...]:
    hosts = []
    for text in environ.get(name, "").lower().replace(",", " ").split():
        host = text.removeprefix("https://").removesuffix("/").removesuffix(":443")
        if not re.fullmatch(r"(\*\.[a-z0-9-]+\.)?[a-z0-9-]+(\.[a-z0-9-]+)*(:[1-9][0-9]{0,4})?", host):
            examples = "push.example.com, *.example.com or example.com:8443"
            raise CannotStart(f"{name} must list hosts such as {examples}, not {text!r}")
        hosts.append(host)
    return tuple(hosts)


def _contact(environ: Mapping[str, str], name: str) -> str:
    text = environ.get(name, "").strip()
    if email := re.fullmatch(r"(?:mailto: *)?<?([\w.+%-]+@[\w-]+(?:\.[\w-]+)+)>?", text, re.ASCII):
        return f"mailto:{email[1]}"  # Apple refuses a space or a bracket.
    if text and not re.fullmatch(r"https://[\w-]+(\.[\w-]+)+([:/][!-~]*)?", text, re.ASCII):
        raise CannotStart(f"{name} must be an email address or an https:// address, not {environ[name]!r}")
    return text


def _line(environ: Mapping[str, str], name: str) -> str:
    text = " ".join(environ.get(name, "").split())
    if len(text) > _LONGEST_LINE or not text.isprintable():
        raise CannotStart(f"{name} must be plain text of at most {_LONGEST_LINE} characters")
    return text


def _proxy(environ: Mapping[str, str], name: str, default: Proxy | None) -> Proxy | None:
    text = environ.get(name, "").strip().lower()
    if text in ("", "off"):
        return None if text else default
    if not (match := re.fullmatch("([a-z0-9]+(?:-[a-z0-9]+)+)(?::([1-9]))?", text)):
        examples = "a header such as X-Real-IP or X-Forwarded-For:2"
        raise CannotStart(f"{name} must be off or {examples}, not {environ[name]!r}")
    return Proxy(match[1], int(match[2] or 1))
