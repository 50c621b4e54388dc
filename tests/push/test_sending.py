"""The sender, and services that answer badly."""

import asyncio
from email.utils import formatdate
from unittest.mock import patch

import pytest
from cryptography.hazmat.primitives.asymmetric import ec

from fifteentwo.push import crypto
from fifteentwo.push.outbox import AT_ONCE_FOR_A_SERVICE
from fifteentwo.push.timing import MOST_TRIES, retry_time
from fifteentwo.store.database import BadStatement, StorageFailed
from fifteentwo.store.queries import outbox as outbox_queries
from fifteentwo.store.queries.archive import change_to_delete
from tests.push.people import ADA, BO, HOUR, accept, after, invite, move, rows, seated, settled, sit, told
from tests.support.clock import eventually
from tests.support.push import CURVE, SILENCE, decoded, decrypt, encoded, point_of, push_service, verified
from tests.support.servers import serving
from tests.support.stored import reads_by


def private_key(text):
    return ec.derive_private_key(int.from_bytes(decoded(text)), CURVE)


def test_the_example_of_rfc_8291_is_encrypted_and_decrypted_exactly():
    plaintext, auth = b"When I grow up, I want to be a watermelon", "BTBZMqHH6r4Tts7J_aSIgg"
    receiver = private_key("q1dXpw3UpT5VOmu_cf_v6ih07Aems3njxI-JWgLcM94")
    sender = private_key("yfWPiYE-n46HLnH0KqZOF1fJJU3MYrct3AELtAQ-oRw")
    body = decoded(
        "DGv6ra1nlYgDCS1FRnbzlwAAEABBBP4z9KsN6nGRTbVYI_c7VJSPQTBtkgcy27mlmlMoZIIgDll6e3vCYLocInmYWAmS6TlzAC8w"
        "EqKK6PBru3jl7A_yl95bQpu6cVPTpK4Mqgkf1CXztLVBSt2Ks3oZwbuwXPXLWyouBWLVWGNWQexSgSxsj_Qulcy4a-fN"
    )
    arguments = plaintext, encoded(point_of(receiver)), auth
    assert decrypt(body, receiver, decoded(auth)) == plaintext
    with patch.object(ec, "generate_private_key", lambda _: sender), patch("os.urandom", lambda _: body[:16]):
        assert crypto.encrypted(*arguments) == body
    first, second = crypto.encrypted(*arguments), crypto.encrypted(*arguments)
    assert first[:16] != second[:16]
    assert first[21:86] != second[21:86]


def test_the_stand_in_verifies_the_example_of_rfc_8292():
    claims, _ = verified(
        "vapid t=eyJ0eXAiOiJKV1QiLCJhbGciOiJFUzI1NiJ9.eyJhdWQiOiJodHRwczovL3B1c2guZXhhbXBsZS5uZXQiLCJ"
        "leHAiOjE0NTM1MjM3NjgsInN1YiI6Im1haWx0bzpwdXNoQGV4YW1wbGUuY29tIn0."
        "i3CYb7t4xfxCDquptFOepC9GAu_HLGkMlMuCGSK2rpiUfnK9ojFwDXb1JrErtmysazNjjvW2L9OkSSHzvoD1oA, "
        "k=BA1Hxzyi1RUM1b5wjxsn7nGxAszw2u61m164i3MrAIxHF6YK5h4SDYic-dRuU_RCPCfA5aq9ojSwk5Y2EmClBPs"
    )
    assert claims["exp"] == 1453523768


@pytest.mark.parametrize("status", [404, 410])
async def test_a_subscription_that_is_gone_is_deleted(site, service, status):
    gone, other = await service.subscribe(site, ADA), await service.subscribe(site, ADA)
    gone.answers = [status]
    await move(*await seated(site))
    assert (await settled(site), len(gone.pushes), len(other.pushes)) == (["warning"], 1, 2)
    body = {"player": ADA, "subscription": gone.subscription, "language": "en", "is_renewal": True}
    assert (await site.http.post("/api/my/push", json=body)).json() == {"subscribed": False}


async def test_retries_back_off_and_end_and_the_warning_still_comes(site, service, caplog):
    browser = await service.subscribe(site, ADA)
    browser.answers = [500, 503, 429, 406, b"nonsense\r\n\r\n", 408, 502, 504]
    await seated(site)
    waits = []
    while await settled(site) == ["joined"]:
        [(_, due_at, _)] = await rows(site)
        waits.append(round((due_at - site.clock.now_ms()) / 1000))
        await after(site, waits[-1] + 1)
    assert (waits, len(told(browser))) == ([10, 30, 90, 270, 810, 2430, 7290], MOST_TRIES)
    assert (await after(site, 16 * HOUR), len(told(browser))) == ([], 1)
    metrics = (await site.http.get("/metrics", headers={"Authorization": "Bearer secret"})).text
    assert 'fifteentwo_pushes_total{outcome="failed"} 8.0' in metrics
    assert 'fifteentwo_pushes_total{outcome="sent"} 1.0' in metrics
    assert f"A push to {service.host} failed: 503" in caplog.text
    assert "push.failed=1" in caplog.text


@pytest.mark.parametrize("as_date", [False, True])
async def test_retry_after_holds_back_newer_news_too(site, service, as_date):
    browser = await service.subscribe(site, ADA)
    until = formatdate(site.clock.now_ms() / 1000 + 600, usegmt=True) if as_date else 600
    browser.answers = [(429, {"Retry-After": until})]
    clients = await seated(site)
    assert len(told(browser)) == 1
    await move(*clients)
    assert (await after(site, 595), told(browser)) == (["turn"], [])
    await after(site, 10)
    assert told(browser) == ["Your turn against Bo | The cards are dealt."]


def test_a_strange_retry_after_is_ignored_or_cut_to_a_week():
    assert {retry_time(text, 5) for text in ("", "soon", "-1", "1.5", "²", "1 Jan 99999 00:00:00")} == {0}
    assert retry_time("9" * 100, 5) == 5 + 7 * 24 * HOUR * 1000
    assert retry_time("Thu Jan  1 00:01:00 1970", 5) == 60_000


async def test_a_refused_push_is_not_repeated_and_keeps_its_subscription(site, service):
    browser = await service.subscribe(site, ADA)
    browser.answers = [403]
    await move(*await seated(site))
    await after(site, HOUR)
    assert (site.services.outbox.outcomes, len(browser.pushes)) == ({"refused": 1, "sent": 1}, 2)


@pytest.mark.parametrize(
    ("answer", "outcome"),
    [
        (b"HTTP/1.1 201 X\r\nContent-Length: 999999999\r\n\r\n" + b"a" * 100_000, "sent"),
        (b"HTTP/1.1 201 X\r\nContent-Length: 9\r\n\r\n", "sent"),
        (b"HTTP/1.1 201 X\r\nLong: " + b"a" * 300_000, "failed"),
    ],
    ids=["endless body", "stalled body", "endless header"],
)
async def test_an_answer_that_never_ends_is_cut_short(site, service, monkeypatch, answer, outcome):
    monkeypatch.setattr("fifteentwo.push.transport._BODY_WITHIN_S", 0.01 if len(answer) < 100 else HOUR)
    (await service.subscribe(site, ADA)).answers = [answer]
    await seated(site)
    assert site.services.outbox.outcomes == {outcome: 1}


async def test_a_silent_service_delays_no_game_and_no_other_service(database_url, service):
    crowd = AT_ONCE_FOR_A_SERVICE + 25
    async with (
        push_service() as silent,
        serving(database_url, push_hosts=(service.host, silent.host)) as site,
    ):
        stuck = await silent.subscribe(site, ADA)
        stuck.answers = [SILENCE] * AT_ONCE_FOR_A_SERVICE
        for _ in range(crowd):
            await accept(site, ticket := await invite(site, clock=HOUR))
        await eventually(lambda: len(stuck.pushes) == AT_ONCE_FOR_A_SERVICE)
        browser = await service.subscribe(site, BO)
        await move(await sit(site, await accept(site, ticket)), await sit(site, ticket))
        assert (await browser.next()).message["turns"] == crowd
        await eventually(lambda: site.services.outbox.outcomes["sent"])
        assert len(stuck.pushes) == AT_ONCE_FOR_A_SERVICE
        site.clock.advance(10)
        await after(site, 11)
        assert site.services.outbox.outcomes["failed"] == AT_ONCE_FOR_A_SERVICE
        assert len({push.message["tag"] for push in stuck.pushes[AT_ONCE_FOR_A_SERVICE:]}) == crowd


async def test_newer_news_waits_for_the_push_in_flight_and_takes_its_place(site, service):
    browser = await service.subscribe(site, ADA)
    ada, bo = await seated(site)
    browser.answers = [SILENCE]
    await move(ada, bo)
    await eventually(lambda: len(browser.pushes) == 2)
    await bo.send(type="resign")
    await bo.settle()
    [(kind, due_at, lease)] = await rows(site)
    assert (kind, due_at, len(told(browser))) == ("result", lease, 2)
    site.clock.advance(10)
    assert (await after(site, HOUR), told(browser)) == ([], ["You win against Bo! | Bo resigned."])


async def test_a_push_survives_an_outage_of_the_database(site, service, caplog):
    browser = await service.subscribe(site, ADA)
    with patch("fifteentwo.store.queries.outbox.read_notification", side_effect=StorageFailed("away")):
        await accept(site, await invite(site))
        await eventually(lambda: "must wait" in caplog.text)
    site.clock.advance(30)
    assert (await settled(site), len(browser.pushes)) == ([], 1)


async def test_a_row_that_cannot_be_leased_is_put_off(database_url, service):
    async with serving(database_url, push_hosts=(service.host,)) as site:
        browser = await service.subscribe(site, ADA)
        with patch.object(outbox_queries, "change_to_lease", side_effect=BadStatement("refused")):
            await seated(site)
        assert (await after(site, HOUR - 60), told(browser)) == (["joined"], [])
        assert (await after(site, 61), len(told(browser))) == (["warning"], 1)


async def test_a_row_that_cannot_be_made_into_a_push_is_dropped(database_url, service, caplog):
    async with serving(database_url, push_hosts=(service.host,)) as site:
        browser = await service.subscribe(site, ADA)
        with patch.object(crypto, "encrypted", side_effect=ValueError(browser.endpoint)):
            await accept(site, await invite(site))
            assert await settled(site) == []
    assert ("is dropped: ValueError" in caplog.text, browser.endpoint in caplog.text) == (True, False)


async def test_a_server_with_warnings_queued_leaves_its_database_alone(site, service):
    await service.subscribe(site, ADA)
    await seated(site)
    await after(site, 60)
    totals = site.services.store.totals
    commits = totals.commits
    with reads_by(site) as fetch:
        for _ in range(10):
            site.clock.advance(60)
            await site.http.get("/")
    assert (fetch.call_count, totals.commits, await settled(site)) == (0, commits, ["warning"])


async def test_news_of_a_deleted_table_is_dropped(site, service):
    browser = await service.subscribe(site, ADA)
    browser.answers = [503]
    await accept(site, ticket := await invite(site))
    assert await settled(site) == ["joined"]
    assert await site.services.store.commit(change_to_delete(ticket["table"]))
    assert (await after(site, 11), len(browser.pushes)) == ([], 1)


async def test_of_two_senders_that_find_one_row_only_one_sends_it(each_database_url, service, monkeypatch):
    monkeypatch.setattr("fifteentwo.push.looking.ANSWER_WITHIN_S", 0)
    async with serving(each_database_url, push_hosts=(service.host,)) as site:
        browser = await service.subscribe(site, ADA)
        browser.answers = [503]  # which leaves the row waiting
        await accept(site, await invite(site))
        await settled(site)
        async with serving(each_database_url, site.clock, push_hosts=(service.host,)) as other:
            senders = site.services.outbox, other.services.outbox
            [deadline] = await senders[0].soonest(2)
            with patch.object(
                outbox_queries, "read_notification", wraps=outbox_queries.read_notification
            ) as read:
                await asyncio.gather(*(sender.act(deadline) for sender in senders))
                assert (await settled(site), read.call_count, len(browser.pushes)) == ([], 1, 2)
