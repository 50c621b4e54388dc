"""A table in another site's frame."""

import asyncio
import json

import pytest
from playwright.async_api import expect

from tests.support.browsing import from_menu
from tests.support.clock import eventually

KEY = "0123456789abcdef" * 2

# In every frame. A sandboxed one has neither storage nor a service worker, and throws if it is asked.
NOTE_WHAT_IS_TOUCHED = """
window.touched = [];
const watched = [
  [window, "localStorage"], [window, "sessionStorage"], [window, "indexedDB"], [window, "AudioContext"],
  [document, "cookie"], [navigator, "serviceWorker"], [history, "pushState"], [history, "replaceState"],
  [HTMLElement.prototype, "focus"], [Element.prototype, "scrollIntoView"],
];
for (const [owner, name] of watched)
  Object.defineProperty(owner, name, { get() { touched.push(name); throw new Error(name); } });
"""


@pytest.fixture
async def club_site():
    """Serves a page with these frames below the fold, at an origin of its own, and returns its address."""
    servers = []

    async def serve(*frames):
        body = '<!doctype html><input autofocus><div style="height:500px"></div>' + "".join(frames)

        async def answer(reader, writer):
            if await reader.read(65536):
                head = f"HTTP/1.1 200 OK\r\nContent-Type: text/html\r\nContent-Length: {len(body)}"
                writer.write(f"{head}\r\nConnection: close\r\n\r\n{body}".encode())
            writer.close()

        servers.append(await asyncio.start_server(answer, "127.0.0.1"))
        return f"http://127.0.0.1:{servers[-1].sockets[0].getsockname()[1]}"

    yield serve
    for server in servers:
        server.close()


async def test_an_embed_follows_a_game_in_another_sites_frame_with_no_key(site, browser, club_site):
    ada = await site.sit(ticket := await site.open(("human", "human"), name="Ada", player=KEY))
    table = ticket["table"]
    embed = f"{site.url}/embed/{table}?lang=fr&speed=instant"
    host = await club_site(
        f'<iframe name="plain" src="{embed}" width="640" height="480"></iframe>',
        f'<iframe name="sandboxed" src="{site.url}/embed/tv" sandbox="allow-scripts" height="240"></iframe>',
        f'<iframe src="{site.url}/watch/{table}"></iframe>',
    )
    stored = {"name": "fifteentwo", "value": json.dumps({"player": KEY, "seats": {table: ticket}})}
    storage = {"origins": [{"origin": site.url, "localStorage": [stored]}]}
    async with await browser.new_context(storage_state=storage) as context:
        await context.add_init_script(NOTE_WHAT_IS_TOUCHED)
        page, sent, logged, errors = await context.new_page(), [], [], []
        page.on("request", lambda request: sent.append(f"{request.url} {request.post_data}"))
        page.on("websocket", lambda socket: (sent.append(socket.url), socket.on("framesent", sent.append)))
        page.on("console", lambda line: logged.append(line.text))
        page.on("pageerror", lambda error: errors.append(error.stack))
        await page.goto(host)
        plain, sandboxed = page.frame("plain"), page.frame("sandboxed")

        await expect(plain.locator(".sheet")).to_contain_text("La partie n’a pas commencé", timeout=20_000)
        await expect(sandboxed.locator(".plates")).to_contain_text("Expert 1", timeout=20_000)
        await eventually(lambda: any("frame-ancestors 'none'" in line for line in logged))
        assert [await frame.locator("#screen").count() for frame in page.frames] == [0, 1, 1, 0]

        bo = await site.sit(await site.join(table, name="Bo"))
        await asyncio.gather(ada.play(until="discard"), bo.play(until="discard"))
        await bo.send(type="resign")
        await expect(plain.locator("[data-result]")).to_contain_text("Ada gagne")
        assert await plain.locator("button, input, a").count() == 1

        for player in (ada, bo):
            await player.send(type="rematch")
        await expect(plain.locator("[data-result]")).to_have_count(0)
        await expect(plain.locator(".plates")).to_contain_text("Bo")
        link = plain.get_by_role("link")
        assert await link.get_attribute("href") != f"/watch/{table}"
        assert (await link.get_attribute("target"), plain.url) == ("_blank", embed)

        assert [await frame.evaluate("touched") for frame in (plain, sandboxed)] == [[], []]
        assert await page.evaluate("[document.activeElement.tagName, scrollY]") == ["INPUT", 0]
        assert any(f"/ws/{table}/watch" in each for each in sent)
        secrets = (KEY, ticket["token"], '"player"', "/api/my/")
        assert not [each for each in sent if any(secret in each for secret in secrets)]
        assert not errors


async def test_share_gives_the_frame_and_its_page_starts_at_no_other_address(site, visit):
    table = (await site.open(("human", "human")))["table"]
    page = await visit(f"/watch/{table}")
    await from_menu(page, "share-table")
    await expect(page.get_by_role("dialog")).to_contain_text("A seat is still free")
    snippet = await page.get_by_role("textbox", name="For your own website").input_value()
    assert snippet.startswith(f'<iframe src="{site.url}/embed/{table}?lang=en" ')

    await page.goto(f"/embed%2F{table}")  # The server takes it for an embed, and lets it be framed.
    await expect(page.locator("html")).to_have_attribute("data-start", "sub-path")
