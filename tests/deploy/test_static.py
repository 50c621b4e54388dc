"""The page and its files, served from a small client of the test's own."""

import os
import sys

import psutil
import pytest

from fifteentwo.settings import Proxy
from fifteentwo.web.routes import pages, static
from tests.support.servers import serving, site_at

SCRIPT = "export const fifteen = 2;\n" * 100


@pytest.fixture(autouse=True)
def client(tmp_path, monkeypatch):
    (folder := tmp_path / "client").mkdir()
    (folder / "index.html").write_text('<meta content="{{origin}}/a.png">')
    (folder / "main.js").write_text(SCRIPT)
    (folder / "a.png").write_bytes(b"\x89PNG")
    (folder / "manifest.webmanifest").write_text("{}")
    (tmp_path / "outside.js").write_text("secret")
    monkeypatch.setattr(pages, "CLIENT", folder)
    return folder


@pytest.mark.parametrize(
    ("accepted", "encoding"),
    [("gzip, deflate, br", "br"), ("gzip", "gzip"), ("br;q=0, GZIP; q=0.5", "gzip"), ("identity", None)],
)
async def test_the_best_encoding_that_is_accepted_is_used(site, accepted, encoding):
    response = await site.http.get("/static/main.js", headers={"Accept-Encoding": accepted})
    assert (response.text, response.headers.get("Content-Encoding")) == (SCRIPT, encoding)
    assert (response.num_bytes_downloaded < 100) == bool(encoding)
    assert response.headers["Vary"] == "Accept-Encoding"


async def test_each_file_has_its_type(site):
    types = {"main.js": "text/javascript", "a.png": "image/png"}
    for name, media_type in (types | {"manifest.webmanifest": "application/manifest+json"}).items():
        assert (await site.http.head(f"/static/{name}")).headers["Content-Type"] == media_type


async def test_a_file_is_revalidated_by_its_content_alone(site, client):
    first = await site.http.get("/static/main.js")
    assert first.headers["Cache-Control"] == "no-cache"
    held = {"If-None-Match": first.headers["ETag"]}
    os.utime(client / "main.js", (0, 0))
    assert (await site.http.get("/static/main.js", headers=held)).status_code == 304
    (client / "main.js").write_text(edited := SCRIPT.replace("2", "4"))
    os.utime(client / "main.js", (0, 0))  # as in a build that gives every file one date
    assert (await site.http.get("/static/main.js", headers=held)).text == edited


async def test_a_file_is_compressed_once(site):
    static._file.cache_clear()
    for _ in range(3):
        await site.http.get("/static/main.js")
    assert static._file.cache_info().misses == 1


async def test_nothing_outside_the_client_is_served(site, tmp_path):
    for name in ("%2e%2e/outside.js", f"{tmp_path}/outside.js", "", "none.js", "%00.js", "a" * 300 + ".js"):
        assert (await site.http.get(f"/static/{name}")).json()["error"] == "not_found"


@pytest.mark.parametrize("path", ["/", "/t/any", "/watch/any", "/tv", "/static/index.html"])
async def test_the_page_has_a_strict_policy(site, path):
    policy = (await site.http.get(path)).headers["Content-Security-Policy"]
    assert {"default-src 'none'", "script-src 'self'", "frame-ancestors 'none'"} <= set(policy.split("; "))
    assert "unsafe" not in policy


@pytest.mark.parametrize(("proxy", "scheme"), [(None, "http"), (Proxy("x-real-ip"), "https")])
async def test_the_page_names_its_own_origin(database_url, proxy, scheme):
    async with serving(database_url, proxy=proxy) as site:
        for host in ("crib.example", "[::1]:8000"):
            response = await site.http.get("/", headers={"Host": host, "X-Forwarded-Proto": "https"})
            assert response.text == f'<meta content="{scheme}://{host}/a.png">'


@pytest.mark.parametrize("host", ['a"><script>', "a/b", "a&amp;", "a b"])
async def test_a_host_that_is_no_name_never_reaches_the_page(site, host):
    response = await site.http.get("/", headers={"Host": host})
    assert response.status_code == 400
    assert host not in response.text


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux can limit the files of a running process")
async def test_with_no_file_descriptors_left_the_page_is_a_503_and_the_log_says_why(server):
    process = psutil.Process(server.process.pid)
    async with site_at(server.url) as site:
        assert (await site.http.get("/")).status_code == 200  # Its connection stays open.
        allowed = process.rlimit(psutil.RLIMIT_NOFILE)
        process.rlimit(psutil.RLIMIT_NOFILE, (3, allowed[1]))
        for path in ("/", "/static/main.js"):
            response = await site.http.get(path)
            assert (response.status_code, response.json()["error"]) == (503, "unavailable")
        process.rlimit(psutil.RLIMIT_NOFILE, allowed)
        assert (await site.http.get("/")).status_code == 200
    assert "Too many open files" in server.log_file.read_text()
