"""Links for another device. One to localhost would help nobody, so it names this machine on its network."""

import ipaddress
import re
import socket
from urllib.parse import urlsplit

import segno
from starlette.requests import Request

from fifteentwo.rules.events import JsonObject
from fifteentwo.rules.moves import Refusal
from fifteentwo.web.services import services_of

ORIGIN = re.compile(r"https?://([\w.-]{1,253}|\[[0-9a-f:.]{2,45}\])(:\d{1,5})?", re.ASCII)
_EVERY_ADDRESS = ("0.0.0.0", "::")
# Reserved for documentation, so it is reached by the default route. Nothing is sent to it.
_SOMEWHERE_ELSE = ("192.0.2.1", 9)


def invitation_to(table_id: str, request: Request) -> JsonObject:
    return link_to(f"/t/{table_id}", request.query_params.get("origin", ""), request)


def link_to(path: str, origin: str, request: Request) -> JsonObject:
    """`origin` is the address at which the asker sees the server. Drawing the QR code is slow."""
    try:
        address = urlsplit(origin)
        host, port = address.hostname or "", address.port
    except ValueError:
        host = ""
    if not host or not ORIGIN.fullmatch(origin):
        raise Refusal("bad_request", "`origin` must look like https://example.com")
    reach = "this_machine" if _is_loopback(host) else "as_given"
    # Only someone at this machine is told its address.
    asked_here = reach == "this_machine" and request.client and _is_loopback(request.client.host)
    if asked_here and (nearby := network_address(services_of(request).settings.host)):
        reach, origin = "home_network", f"http://{nearby}:{port or 80}"
    url = origin + path
    rows = segno.make_qr(url, error="m").matrix
    return {"url": url, "reach": reach, "qr": ["".join(map(str, row)) for row in rows]}


def _is_loopback(host: str) -> bool:
    try:
        address = ipaddress.ip_address(host)
    except ValueError:
        return host == "localhost" or host.endswith(".localhost")
    return address.is_loopback or address.is_unspecified


def network_address(listening_on: str) -> str | None:
    """The address at which other devices reach a server that is bound to `listening_on`, if they can."""
    if listening_on not in _EVERY_ADDRESS:
        return None if _is_loopback(listening_on) else listening_on
    with socket.socket(socket.AF_INET, socket.SOCK_DGRAM) as probe:
        try:
            probe.connect(_SOMEWHERE_ELSE)  # For UDP this only looks up a route.
        except OSError:
            return None
        return str(probe.getsockname()[0])
