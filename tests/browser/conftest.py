import json
import os
import re
import zlib
from functools import cache, partial
from itertools import count

import pytest
from playwright.async_api import Error

from fifteentwo.web.routes import static
from tests.support.browsing import chromium
from tests.support.pages import HOME_NETWORK_NAME, PHONE

FAULT = re.compile("Content Security|Page fault")
# Each load of a page takes a sequence of its own, or two tabs would draw the same nonce.
SEED_CHANCE = """(seed) => {
  if (!location.host) return;
  const loads = Number(document.cookie.split("=")[1] ?? 0) + 1;
  document.cookie = `loads=${loads}; path=/`;
  let state = seed + loads * 7919;
  Math.random = () => (state = (Math.imul(state, 1664525) + 1013904223) >>> 0) / 2 ** 32;
  crypto.getRandomValues = (bytes) => Object.assign(bytes, bytes.map(() => Math.random() * 256));
}"""
# Playwright's `pageerror` misses an error that no script threw, such as a ResizeObserver's loop.
# The page of 0.1.0, which has no `data-files`, is known to have that fault.
REPORT_ERRORS = """addEventListener("error", ({ error, message }) => {
  if (!error && document.documentElement.dataset.files) console.error(`Page fault: ${message}`);
})"""
KEEP_REAL_TIMERS = """window.real = {
  setTimeout: setTimeout.bind(window),
  requestAnimationFrame: requestAnimationFrame.bind(window),
}"""
# Chromium paints in software here, which is slow. Every painter still runs, and every CSS delay still passes.
SKIP_PICTURES = """{
  for (const name of ["fill", "stroke", "clip", "fillText", "fillRect", "save", "restore", "transform"])
    OffscreenCanvasRenderingContext2D.prototype[name] = () => {};
  const [RealPath, empty] = [Path2D, new Path2D()];
  window.Path2D = function (text) { return text ? empty : new RealPath(); };
  document.adoptedStyleSheets = [new CSSStyleSheet()];
  document.adoptedStyleSheets[0].replaceSync(
    "*, ::before, ::after { animation-duration: 0s !important; transition-duration: 0s !important }",
  );
  window.skipsPictures = true;
}"""
COMPRESS_QUICKLY = cache(partial(static.compress, quickly=True))


@pytest.fixture(scope="session")
async def browser():
    launching = chromium(f"--host-resolver-rules=MAP {HOME_NETWORK_NAME} 127.0.0.1")
    try:
        browser = await launching.__aenter__()
    except Error as error:
        if os.environ.get("CI") == "true":
            raise
        pytest.skip(f"Chromium could not be started: {error.message.splitlines()[0]}")
    yield browser
    await launching.__aexit__(None, None, None)


@pytest.fixture
async def visit(site, browser, request, monkeypatch):
    """Opens a path in a new browser profile. The test fails if a script does, or breaks the page's policy,
    as a request to another origin would.

    The profile's chance is seeded. Its clock starts at the server's and stands still, so no timer fires and
    no canvas is drawn again until the test moves `page.clock`. `stored` is its storage before the visit.
    Unless it has `pictures`, its cards are blank and its CSS animations end as they begin.
    """
    monkeypatch.setattr(static, "compress_once", COMPRESS_QUICKLY)
    faults, profiles = [], count()

    async def visit(
        path="/",
        size=PHONE,
        speed="instant",
        origin=site.url,
        stored=None,
        prepare=None,
        pictures=False,
        **options,
    ):
        context = await browser.new_context(viewport=size, base_url=origin, **options)
        context.set_default_timeout(20_000)
        seed = zlib.crc32(f"{request.node.name} {next(profiles)}".encode())
        scripts = [f"({SEED_CHANCE})({seed})", KEEP_REAL_TIMERS, REPORT_ERRORS]
        if not pictures:
            scripts.append(SKIP_PICTURES)
        if stored:
            scripts.append(f"if (location.host) localStorage.fifteentwo ??= {json.dumps(json.dumps(stored))}")
        await context.add_init_script(";\n".join(scripts))
        now = site.clock.now_ms() / 1000
        await context.clock.install(time=now - 60)
        await context.clock.pause_at(now)
        page = await context.new_page()
        page.on("pageerror", lambda error: faults.append(error.stack))
        page.on("console", lambda line: FAULT.search(line.text) and faults.append(line.text))
        if prepare:
            await prepare(page)
        await page.goto(f"{path}{'&' if '?' in path else '?'}speed={speed}")
        return page

    yield visit
    for context in browser.contexts:
        for page in context.pages:
            await page.unroute_all(behavior="ignoreErrors")  # One cut short would fail the next test.
        await context.close()
    assert not faults
