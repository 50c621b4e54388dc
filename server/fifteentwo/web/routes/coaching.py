"""The coach's HTTP routes."""

import asyncio

from msgspec import to_builtins
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from fifteentwo.coach.advice import holding
from fifteentwo.coach.deals import value_between_deals
from fifteentwo.coach.work import Work
from fifteentwo.rules.moves import Refusal
from fifteentwo.rules.notation import Unreadable, read_cards
from fifteentwo.web.limits import ADVICE, REVIEWS
from fifteentwo.web.messages import (
    ChanceBody,
    DiscardBody,
    TypedCardsBody,
)
from fifteentwo.web.routes.responses import embeddable_response, json_response, read_body
from fifteentwo.web.routes.static import NEVER_KEPT, compress
from fifteentwo.web.services import finished_table, services_of

PROGRESS_EVERY_S = 0.3


async def review(request: Request) -> Response:
    """With `?progress`, it answers 202 and how far it has got, instead of waiting for the end."""
    services, table = services_of(request), await finished_table(request)
    if table.game.rules.variant:
        raise Refusal("not_supported", "The coach reviews only the standard game.")
    table_id = table.info.id
    text = await services.coach.stored_review(table_id)
    if text is None:
        work = _start_review(request, table_id)
        await asyncio.wait(
            [work.task], timeout=PROGRESS_EVERY_S if "progress" in request.query_params else None
        )
        if not work.task.done():
            return json_response({"done": work.done, "total": work.total}, 202)
        text = work.task.result()
    # A review is over 100 KB, and an eighth of that compressed.
    asset = await asyncio.to_thread(compress, text.encode(), ".json", quickly=True)
    return asset.response_to(request.headers, NEVER_KEPT)


def _start_review(request: Request, table_id: str) -> Work[str]:
    """Only a review that really starts counts against the caller."""
    coach, limits = services_of(request).coach, services_of(request).limits
    if coach.is_reviewing(table_id):
        return coach.start_review(table_id)
    limits.check(request, REVIEWS)
    work = coach.start_review(table_id)
    limits.spend(request, REVIEWS)
    return work


async def discard(request: Request) -> Response:
    body, services = await read_body(request, DiscardBody), services_of(request)
    services.limits.spend(request, ADVICE)
    knows = holding(body.cards, is_dealer=body.dealer, scores=body.scores, target=body.target)
    return json_response({"options": to_builtins(await services.coach.advise(knows))})


async def typed_cards(request: Request) -> Response:
    """Six cards as a person typed them. What is wrong with them is an answer too, for the page to word."""
    body = await read_body(request, TypedCardsBody)
    services_of(request).limits.spend(request, ADVICE)
    try:
        return json_response({"cards": read_cards(body.text, 6)})
    except Unreadable as error:
        return json_response({"problem": error.problem, "word": error.word})


async def chance(request: Request) -> Response:
    body = await read_body(request, ChanceBody)
    first = await asyncio.to_thread(value_between_deals, body.scores, body.dealer, body.target)
    return embeddable_response({"chances": [first.chance, 1 - first.chance]})


ROUTES = [
    Route("/api/tables/{table}/review", review),
    Route("/api/discard", discard, methods=["POST"]),
    Route("/api/discard/cards", typed_cards, methods=["POST"]),
    Route("/api/chance", chance, methods=["POST"]),
]
