"""The page and its files, served from a small client of the test's own."""

import base64
import hashlib
import os
import re
import sys
from urllib.parse import quote

import psutil
import pytest

from fifteentwo.settings import Proxy
from fifteentwo.web.routes import pages, static, template
from fifteentwo.web.routes.versions import NAME_LENGTH, ClientFolder
from tests.support.servers import serving, site_at

SCRIPT = "export const fifteen = 2;\n" * 100
PAGE = """<meta content="{{origin}}/a.png"><html data-files="{{files}}"
data-words="{{words}}" data-later="{{later}}">{{preloads}}
<link rel="stylesheet" href="/static/base.css">
<link rel="stylesheet" href="/static/home.css">
<script src="/static/start.js"></script>"""


@pytest.fixture(autouse=True)
def client(tmp_path, monkeypatch):
    (folder := tmp_path / "client").mkdir()
    (folder / "index.html").write_text(PAGE)
    (folder / "start.js").write_bytes(b"start();\r\n")  # as Git may check it out on Windows
    (folder / "base.css").write_bytes(b"a {}\r\n")
    (folder / "home.css").write_text("b {}")
    (folder / "main.js").write_text(SCRIPT)
    (folder / "a.png").write_bytes(b"\x89PNG")
    (folder / "manifest.webmanifest").write_text("{}")
    (tmp_path / "outside.js").write_text("secret")
    monkeypatch.setattr(pages, "CLIENT", ClientFolder(folder))
    return folder


async def files_of(site):
    return re.search('data-files="(.+?)"', (await site.http.get("/")).text)[1]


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


async def test_the_service_worker_is_at_the_root_and_is_asked_for_each_time(site, client):
    (client / "service-worker.js").write_text("first();")
    first = await site.http.get("/service-worker.js")
    assert (first.headers["Content-Type"], first.headers["Cache-Control"]) == ("text/javascript", "no-cache")
    (client / "service-worker.js").write_text("second();")
    second = await site.http.get("/service-worker.js", headers={"If-None-Match": first.headers["ETag"]})
    assert (first.text, second.text) == ("first();", "second();")


async def test_a_file_with_no_version_is_revalidated_by_its_content_alone(site, client):
    first = await site.http.get("/static/main.js")
    assert first.headers["Cache-Control"] == "no-cache"
    held = {"If-None-Match": first.headers["ETag"]}
    os.utime(client / "main.js", (0, 0))
    assert (await site.http.get("/static/main.js", headers=held)).status_code == 304
    (client / "main.js").write_text(edited := SCRIPT.replace("2", "4"))
    os.utime(client / "main.js", (0, 0))  # as in a build that gives every file one date
    assert (await site.http.get("/static/main.js", headers=held)).text == edited


async def test_a_file_is_compressed_once(site):
    static._remembered.cache_clear()
    for _ in range(3):
        await site.http.get("/static/main.js")
    assert static._remembered.cache_info().misses == 1


async def test_a_version_is_kept_for_good_and_an_edit_makes_another(site, client):
    before, page = await files_of(site), await site.http.get("/")
    response = await site.http.get(f"{before}/main.js")
    assert (response.text, response.headers["Cache-Control"]) == (SCRIPT, "max-age=31536000,immutable")
    held = {"If-None-Match": page.headers["ETag"]}
    os.utime(client / "main.js", (0, 0))
    (client / ".#main.js").symlink_to("an editor's lock")
    assert (await site.http.get("/", headers=held)).status_code == 304

    (client / "main.js").write_text("edited")
    assert (await site.http.get(f"{before}/main.js")).text == SCRIPT
    assert (await site.http.get("/", headers=held)).status_code == 200
    after = await files_of(site)
    assert (await site.http.get(f"{after}/main.js")).text == "edited"
    name = await site.http.get("/static/version")
    assert (f"/static/{name.text}", name.headers["Cache-Control"]) == (after, "no-store")


@pytest.mark.parametrize("query", ["", "?1", "?try=-5", "?try=²"])
async def test_an_unknown_version_is_asked_for_again_and_then_refused_and_nothing_is_kept(site, query):
    last = await site.http.get(f"/static/0123456789/main.js{query}", follow_redirects=True)
    assert (last.status_code, len(last.history)) == (404, 0 if "try" in query else pages.TRIES_ELSEWHERE)
    assert {each.headers["Cache-Control"] for each in (*last.history, last)} == {"no-store"}


async def test_the_page_preloads_what_its_own_screen_imports(site, client):
    (client / "screens").mkdir()
    (client / "main.js").write_text("""import { a } from "./a.js";
const SCREENS = {
  "": { parts: ["home"], load: async () => (await import("./screens/home.js")).openHome },
  tv: {
    parts: ["table", "tv"],
    load: async () => (await import("./screens/tv.js")).openTv,
  },
};""")
    (client / "a.js").write_text('export { b } from "./b.js";\n/** @import {T} from "./types.js" */')
    (client / "b.js").write_text('import "./a.js";\nconst later = () => import("./later.js");')
    (client / "screens/tv.js").write_text("""import {\n  c,\n} from "../typo.js";\nawait loadStyles("tv");
/** @type {import("./types.js").Guide} */ const guide = await import("./guide.js");""")
    (client / "screens/guide.js").write_text('import "../a.js";\nimport "./times.js";')
    html = (await site.http.get("/tv")).text
    preloaded = set(re.findall(f'href="{await files_of(site)}/(.+?)"', html))
    assert preloaded == {"main.js", "a.js", "b.js", "screens/tv.js", "typo.js", "styles/tv.css"}
    assert 'data-words="common table tv" data-later="screens/guide.js screens/times.js"' in html


async def test_nothing_outside_the_client_is_served_or_even_looked_for(site, tmp_path, monkeypatch):
    names = ["../outside.js", f"{tmp_path}/outside.js", "", "none.js", "\0.js", "a" * 300 + ".js"]
    on_windows = [
        "//host/share/a.js",
        "\\\\host\\share\\a.js",
        "C:/a.js",
        "C:a.js",
        "main.js::$DATA",
        "NUL.js",
    ]
    folders, looked_for = ("/static", await files_of(site)), []
    for name in ("stat", "lstat"):
        real = getattr(os, name)
        monkeypatch.setattr(
            os, name, lambda path, real=real, **how: looked_for.append(path) or real(path, **how)
        )
    for folder in folders:
        for name in (*names, *on_windows, "index.html"):
            assert (await site.http.get(f"{folder}/{quote(name, safe='')}")).json()["error"] == "not_found"
    assert not [path for path in map(str, looked_for) if path.endswith((".js", "$DATA"))]


@pytest.mark.parametrize("path", ["/", "/t/any", "/nonsense"])
async def test_the_page_has_a_strict_policy_that_admits_its_own_style_and_script(site, path):
    response = await site.http.get(path)
    policy = set(response.headers["Content-Security-Policy"].split("; "))
    assert {"default-src 'none'", "frame-ancestors 'none'"} <= policy
    for tag, inline in {"style": "a {}\nb {}", "script": "start();\n"}.items():
        assert f"<{tag}>{inline}</{tag}>" in response.text
        digest = base64.b64encode(hashlib.sha256(inline.encode()).digest()).decode()
        assert f"{tag}-src 'self' 'sha256-{digest}'" in policy


async def test_only_an_embed_may_be_framed(site):
    others = ["/", "/tv", "/watch/b2c", "/key", "/club", "/tournament/b2c", "/player/embed"]
    for path in (*others, "/embed", "/embed/", "/embedded/b2c", "/t/embed", "/embed/b2c", "/embed/tv"):
        policy = (await site.http.get(path)).headers["Content-Security-Policy"]
        assert "default-src 'none'" in policy
        assert ("frame-ancestors 'none'" in policy) == (path not in ("/embed/b2c", "/embed/tv")), path


async def test_an_embed_has_its_own_modules_at_addresses_that_a_sandboxed_frame_can_read(site, client):
    (client / "embed.js").write_text('import "./a.js";\nawait loadWords(["common", "embed"]);')
    html = (await site.http.get("/embed/tv")).text
    files = re.search('data-files="(.+?)"', html)[1]
    assert re.findall(f'href="{files}/(.+?)"', html) == ["embed.js", "a.js"]
    assert 'data-words="common embed"' in html
    for path in (f"{files}/embed.js", f"/static/embed/{'0' * NAME_LENGTH}/embed.js", "/static/version"):
        assert (await site.http.get(path)).headers["Access-Control-Allow-Origin"] == "*"
    usual = await site.http.get(f"{await files_of(site)}/embed.js")
    assert (usual.status_code, usual.headers.get("Access-Control-Allow-Origin")) == (200, None)


async def test_a_link_as_it_was_pasted_leads_to_its_screen(site):
    ends = [".", ")", "%20", "/", ").", "%09", "%E2%80%8B", "%C2%BB", "%3E", ",%20see%20you", "/more"]
    pasted = {f"/t/b2c{end}": "/t/b2c" for end in ends} | {
        "/T/B2C": "/t/b2c",
        "//t/%20b2c": "/t/b2c",
        "/watch/B2C!?lang=fr": "/watch/b2c?lang=fr",
        "/review/b2c/": "/review/b2c",
        "/TV/": "/tv",
        "/key.": "/key",
        "/Leaderboard/": "/leaderboard",
        "/Player/@Ann_-).": "/player/Ann_-",
        "/player/＿Ａｎｎ－１。": "/player/＿Ａｎｎ－１",
        "/player/%20हिन्दी,%20see": "/player/हिन्दी",
        "/).": "/",
    }
    for path, address in pasted.items():
        response = await site.http.get(site.url + path, follow_redirects=True)
        assert (response.status_code, response.url) == (200, site.url + address), path


async def test_an_unknown_address_is_a_page_for_a_person_and_json_for_a_program(site):
    for path in (
        "/t/",
        "/t/)",
        "/watch",
        "/player/@",
        "/review/",
        "/nonsense",
        "/tv/guide",
        "/apiary",
        "/missing",
        "//a.test",
    ):
        response = await site.http.get(site.url + path)
        assert (response.status_code, response.headers["Content-Type"]) == (404, "text/html; charset=utf-8")
    for path in ("/api", "/api/", "/api/nonsense", "/metrics"):
        response = await site.http.get(path)
        assert (response.status_code, response.json()["error"]) == (404, "not_found")


async def test_made_up_hosts_cannot_fill_the_memory(site, monkeypatch):
    monkeypatch.setattr(template, "PAGES_KEPT", 2)
    for host in "abcd":
        assert f"//{host}/" in (await site.http.get("/", headers={"Host": host})).text
    assert len(template._pages_of(pages.CLIENT.read())) == 2


@pytest.mark.parametrize(("proxy", "scheme"), [(None, "http"), (Proxy("x-real-ip"), "https")])
async def test_the_page_names_its_own_origin(database_url, proxy, scheme):
    async with serving(database_url, proxy=proxy) as site:
        for host in ("crib.example", "[::1]:8000"):
            response = await site.http.get("/", headers={"Host": host, "X-Forwarded-Proto": "https"})
            assert response.text.startswith(f'<meta content="{scheme}://{host}/a.png">')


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
