"""Subscribing, and the guard on where a push may go."""

import asyncio

import pytest

from fifteentwo.push.hosts import service_of
from fifteentwo.push.subscriptions import NO_CONTACT, public_name
from fifteentwo.settings import CannotStart, read_settings
from fifteentwo.store.queries.subscriptions import MOST_FOR_A_PLAYER
from fifteentwo.web.limits import SUBSCRIPTIONS
from tests.push.people import ADA, BO, DAY, accept, after, invite, seated, settled, told
from tests.support.push import encoded, push_service
from tests.support.servers import serving


async def offer(site, subscription, player=ADA, headers=None, **body):
    body = {"player": player, "subscription": subscription, "language": "en"} | body
    return await site.http.post("/api/my/push", json=body, headers=headers)


async def is_held(site, browser, **body):
    return (await offer(site, browser.subscription, is_renewal=True, **body)).json()["subscribed"]


async def friend_joins(site):
    await accept(site, await invite(site))
    await settled(site)


# These addresses are only ever given to a pure function.
@pytest.mark.parametrize(
    ("endpoint", "allowed_by"),
    [
        ("https://fcm.googleapis.com/fcm/send/a:b-c_d", "fcm.googleapis.com"),
        ("https://jmt17.google.com/fcm/send/a", "jmt17.google.com"),
        ("https://updates.push.services.mozilla.com/wpush/v2/a=", "*.push.services.mozilla.com"),
        ("https://web.push.apple.com/a", "*.push.apple.com"),
        ("https://wns2-par02p.notify.windows.com/w/?token=a%2b", "*.notify.windows.com"),
        ("https://push.example:8443/a", "push.example:8443"),
        ("https://push.example/a", None),
        ("http://fcm.googleapis.com/a", None),
        ("https://fcm.googleapis.com:8443/a", None),
        ("https://web.push.apple.com:8443/a", None),
        ("https://fcm.googleapis.com@other.example/a", None),
        ("https://user@fcm.googleapis.com/a", None),
        ("https://other.example\\@fcm.googleapis.com/a", None),
        ("https://other.example#.push.apple.com/a", None),
        ("https://other.example?.push.apple.com/a", None),
        ("https://other.example/.push.apple.com/a", None),
        ("https://fcm.googleapis.com.other.example/a", None),
        ("https://storage.googleapis.com/a", None),
        ("https://notpush.apple.com/a", None),
        ("https://wéb.push.apple.com/a", None),
        ("https://fcm.googleapis.com/a\r\nHost: other.example", None),
        ("https://fcm.googleapis.com/a\n", None),
        ("https://fcm.googleapis.com/" + "a" * 2048, None),
    ],
    ids=lambda value: str(value)[:60],
)
def test_only_a_known_service_is_allowed(endpoint, allowed_by):
    assert service_of(endpoint, ["push.example:8443"]) == allowed_by


async def test_a_service_that_is_not_allowed_hears_nothing(database_url, service):
    async with push_service() as stranger:
        async with serving(database_url, push_hosts=(service.host, stranger.host)) as site:
            await stranger.subscribe(site, ADA)
        async with serving(database_url, push_hosts=(service.host,)) as site:
            subscription = stranger.browser().subscription
            for endpoint in (
                subscription["endpoint"],
                f"https://{service.host}@{stranger.host}/push/1",
                f"http://{service.host}/push/1",
            ):
                response = await offer(site, subscription | {"endpoint": endpoint})
                assert (response.status_code, response.json()["error"]) == (400, "push_service_unknown")
            browser = await service.subscribe(site, ADA)
            browser.answers = [(status, {"Location": subscription["endpoint"]}) for status in (302, 307, 308)]
            for _ in range(3):
                await friend_joins(site)
            assert site.services.outbox.outcomes == {"not_allowed": 3, "refused": 3}
        assert (service.connections, stranger.connections) == (1, 0)


async def test_a_service_whose_certificate_is_for_another_name_is_sent_nothing(database_url, service):
    host = service.host.replace("127.0.0.1", "localhost")
    async with serving(database_url, push_hosts=(host,)) as site:
        await offer(site, service.browser().subscription | {"endpoint": f"https://{host}/push/0"})
        await friend_joins(site)
        assert (site.services.outbox.outcomes, service.connections) == ({"failed": 1}, 1)


async def test_a_malformed_subscription_is_refused_by_name(site, service):
    good = service.browser().subscription
    for change, named in [
        ({"keys": good["keys"] | {"p256dh": "abc"}}, "p256dh"),
        ({"keys": good["keys"] | {"p256dh": encoded(b"\4" + b"\1" * 64)}}, "curve"),
        ({"keys": good["keys"] | {"auth": "é" * 22}}, "auth"),
        ({"keys": None}, "keys"),
        ({"endpoint": good["endpoint"] + "a" * 2048}, "endpoint"),
    ]:
        response = await offer(site, good | change)
        assert (response.status_code, named in response.json()["message"]) == (400, True)
    assert "language" in (await offer(site, good, language="de")).json()["message"]
    assert await site.services.store.fetch("SELECT id FROM subscriptions") == []


async def test_a_subscription_is_renewed_moved_and_turned_off(site, service):
    assert not await is_held(site, service.browser())
    browser = await service.subscribe(site, ADA)
    assert await is_held(site, browser, language="ro")
    await friend_joins(site)
    assert told(browser) == ["Bo s-a așezat la masa ta | Partida poate începe."]
    assert await is_held(site, browser, player=BO)
    await friend_joins(site)
    await offer(site, browser.subscription)
    await seated(site)
    assert len(told(browser)) == 1
    for _ in range(2):
        off = await site.http.post("/api/my/push/off", json={"player": ADA, "endpoint": browser.endpoint})
        assert off.status_code == 200
    assert (await after(site, 19 * 3600), told(browser), await is_held(site, browser)) == ([], [], False)


async def test_subscriptions_are_limited_in_number_and_age(each_database_url, service):
    async with serving(each_database_url, push_hosts=(service.host,)) as site:
        browsers = [await service.subscribe(site, ADA) for _ in range(MOST_FOR_A_PLAYER + 1)]
        assert [await is_held(site, each) for each in browsers] == [False] + [True] * MOST_FOR_A_PLAYER
        site.clock.suspend(364 * DAY)
        await is_held(site, browsers[1])
        site.clock.suspend(2 * DAY)
        await service.subscribe(site, BO)
        assert [await is_held(site, each) for each in browsers[1:3]] == [True, False]


async def test_subscribing_is_limited_in_rate(database_url, service):
    async with serving(database_url, push_hosts=(service.host,), rate_limits=True) as site:
        subscription = service.browser().subscription
        statuses = [(await offer(site, subscription)).status_code for _ in range(SUBSCRIPTIONS.burst + 1)]
        assert statuses[-2:] == [200, 429]


async def test_the_key_is_made_once_by_servers_that_race(each_database_url):
    async with serving(each_database_url) as first, serving(each_database_url) as second:
        answers = await asyncio.gather(*(site.http.get("/api/push/key") for site in (first, second) * 3))
        [(stored,)] = await first.services.store.fetch("SELECT public_key FROM push_key")
    assert [answer.json() for answer in answers] == [{"key": stored}] * 6


@pytest.mark.parametrize(
    ("host", "setting", "contact"),
    [
        ("Cards.example.org:8443", "", "https://cards.example.org"),
        ("localhost:8000", "", NO_CONTACT),
        ("cards.example.org", "https://example.org/about", "https://example.org/about"),
    ],
)
async def test_the_contact_needs_no_setting(database_url, service, host, setting, contact):
    async with serving(database_url, push_hosts=(service.host,), push_contact=setting) as site:
        browser = service.browser()
        await offer(site, browser.subscription, headers={"Host": host})
        await friend_joins(site)
        assert browser.pushes[0].claims["sub"] == contact


def test_a_local_name_is_no_contact():
    assert {public_name(host) for host in ("127.0.0.1:80", "[::1]:80", "pi.local", "a b.org", "")} == {""}


def test_the_settings_are_read_as_people_type_them():
    settings = read_settings(
        {
            "FIFTEENTWO_PUSH_HOSTS": "https://Push.example.com:443/, *.example.org a.example:8443",
            "FIFTEENTWO_PUSH_CONTACT": "mailto: <host@example.com>",
        }
    )
    assert settings.push_hosts == ("push.example.com", "*.example.org", "a.example:8443")
    assert settings.push_contact == "mailto:host@example.com"
    for name, text in [("HOSTS", "*"), ("HOSTS", "*.com"), ("HOSTS", "http://a.example"), ("CONTACT", "me")]:
        with pytest.raises(CannotStart, match=f"FIFTEENTWO_PUSH_{name}"):
            read_settings({f"FIFTEENTWO_PUSH_{name}": text})
