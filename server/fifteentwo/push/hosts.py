"""Where a push may go. A browser supplies the address, so anyone can, and only known services are let in."""

import re
from collections.abc import Sequence

_KNOWN_SERVICES = (
    "fcm.googleapis.com",  # Chrome, and most browsers built on it
    "jmt17.google.com",  # some builds of Chromium
    "*.push.services.mozilla.com",
    "*.push.apple.com",
    "*.notify.windows.com",  # Edge
)
LONGEST_ENDPOINT = 2048

# Only the form in which a browser writes an address, so that no parser can read another host in it.
_ENDPOINT = re.compile(
    r"https://(?P<authority>[a-z0-9-]+(\.[a-z0-9-]+)*(:[0-9]{1,5})?)/[\w.~!$&'()*+,;=:@%/?-]*", re.ASCII
)


def service_of(endpoint: str, extra_services: Sequence[str]) -> str | None:
    """The entry that allows the endpoint, if one does. A port is allowed only by an entry that names it."""
    if len(endpoint) > LONGEST_ENDPOINT or not (match := _ENDPOINT.fullmatch(endpoint)):
        return None
    authority = match["authority"]
    for service in (*_KNOWN_SERVICES, *extra_services):
        if authority == service or (service.startswith("*.") and authority.endswith(service[1:])):
            return service
    return None


def origin_of(endpoint: str) -> str:
    """For an endpoint that is allowed."""
    return "/".join(endpoint.split("/")[:3])
