"""Counting practice: a hand to count, and then its marks. Nothing is stored."""

import asyncio
from typing import Annotated

from msgspec import Meta, Struct, to_builtins
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from fifteentwo.practice.counting import TOP_LEVEL, Hand, Kind, deal
from fifteentwo.practice.marking import Named, mark
from fifteentwo.web.limits import PRACTICE
from fifteentwo.web.routes.responses import json_response, read_body
from fifteentwo.web.services import services_of

_MOST_NAMED = 63  # every set of cards that the page's controls can name, under each name


class _HandBody(Struct, frozen=True):
    level: Annotated[int, Meta(ge=1, le=TOP_LEVEL)]
    kind: Kind


class _MarksBody(Struct, frozen=True):
    hand: Hand
    named: Annotated[tuple[Named, ...], Meta(max_length=_MOST_NAMED)] = ()

    def __post_init__(self) -> None:
        if any(len(set(each.cards) & set(self.hand.five)) < len(each.cards) for each in self.named):
            raise ValueError("Whatever is named must be different cards of the hand")


async def new_hand(request: Request) -> Response:
    body, services = await read_body(request, _HandBody), services_of(request)
    services.limits.spend(request, PRACTICE)
    hand = await asyncio.to_thread(deal, body.level, body.kind, services.secrets.dice())
    return json_response(to_builtins(hand))


async def marks(request: Request) -> Response:
    body = await read_body(request, _MarksBody)
    services_of(request).limits.spend(request, PRACTICE)
    return json_response(to_builtins(mark(body.hand, body.named)))


ROUTES = [
    Route("/api/counting/hand", new_hand, methods=["POST"]),
    Route("/api/counting/marks", marks, methods=["POST"]),
]
