"""What becomes of a tournament's names and results: in a spreadsheet, and after forgetting or pruning."""

import csv
import io

from fifteentwo.rules.record import check_record
from fifteentwo.tables.credentials import hashed
from tests.support.hosting import command, from_now, post, tables_holding
from tests.support.nights import NAMES, open_night
from tests.support.rated import key_of
from tests.support.servers import serving

ZED = key_of("Zebedee")


async def test_the_spreadsheet_shows_every_name_as_text(site):
    formulas = ["=1+1", "+2", "-3", "@A1", "\u200b=4", "\uff1d5"]
    cells = {name: f"'{name}" for name in formulas} | {name: name for name in ("Zoë Ștefan", 'Al "Ace", Jr')}
    cells |= {"a;=6,+7": "a;'=6,'+7", "two\n=8": "two =8"}
    night = await open_night(site, cells, name='Café "du" jeudi\r\n', games=1, start=True)
    for name in cells:
        await night.withdraw(name)
    state = await night.state()
    names = {each["entrant"]: each["name"] for each in state["entrants"]}
    for query, delimiter, heading in (("", ",", "Spread"), ("?lang=fr", ";", "Écart")):
        response = await site.http.get(f"{night.path}/standings.csv{query}")
        assert response.headers["Content-Type"] == "text/csv; charset=utf-8"
        assert response.headers["Content-Disposition"] == 'attachment; filename="cafe-du-jeudi-standings.csv"'
        assert response.content.startswith(b"\xef\xbb\xbf")
        header, *rows = csv.reader(io.StringIO(response.content.decode("utf-8-sig")), delimiter=delimiter)
        assert header[5] == heading
        for row, standing in zip(rows, state["standings"], strict=True):
            name = names[standing["entrant"]]
            figures = [str(standing[each]) for each in ("rank", "played", "game_points", "wins", "spread")]
            assert row[:6] == [cells[name], *figures]


async def test_forgetting_withdraws_a_player_and_leaves_nothing_of_them(each_database_url):
    async with serving(each_database_url) as site:
        finished = await open_night(site, ["Zebedee", "Bo"], games=1, organiser=ZED, start=True)
        await finished.withdraw("Bo")
        playing = await open_night(site, ["Zebedee", "Bo"], games=3, start=True)
        _, bo = await playing.deal(1, "Zebedee", "Bo")
        waiting, own = (
            await open_night(site, ["Zebedee", "Bo"]),
            await open_night(site, ["Bo"], organiser=ZED),
        )
        before = (await finished.state())["standings"]
        await post(site, "/api/my/forget", player=ZED)

        assert not await tables_holding(site.services.store, "Zebedee", hashed(ZED))
        state = await finished.state()
        assert (state["standings"], state["entrants"][0]["name"]) == (before, "")
        state = await playing.state()
        assert state["entrants"][0] == {"entrant": 1, "name": "", "withdrawn": True, "reason": "left"}
        assert [(row["entrant"], row["wins"]) for row in state["standings"]] == [(2, 3), (1, 0)]
        check_record(await site.record(bo.table))
        assert [each["name"] for each in (await waiting.state())["entrants"]] == ["Bo"]
        assert (await site.http.get(own.path)).status_code == 404


async def test_a_hidden_name_is_erased_and_cannot_enter_again(database_url):
    async with serving(database_url, from_now()) as site:
        night = await open_night(site, ["Rude", "Bo"], name="RUDE", start=True)
        assert "at 1 table and in 1 tournament" in await command(site, "hide", "rude")
        await (bo := await night.sit("Bo", 1)).send(type="resign")
        await night.pairing("Bo", 2)
        assert await tables_holding(site.services.store, "rude") == {"hidden_names"}
        assert "that is a tournament" in await command(site, "hide", night.id, status=1)
        assert "its tournament still shows" in await command(site, "hide", bo.table)
        another = await open_night(site)
        assert (await another.post("join", ZED, 409, name="Rude"))["error"] == "name_taken"


async def test_the_standings_outlive_the_tables(each_database_url):
    async with serving(each_database_url) as site:  # Its clock is long ago.
        night = await open_night(site, NAMES[:2], games=1, start=True)
        ada, _ = await night.deal(1, "Ada", "Bo")
        await ada.send(type="resign")
        before = await night.finished()
        assert "deleted 1 table" in await command(site, "prune", "--older-than", 1)
        before["pairings"][0]["pruned"] = True
        assert await night.state() == before
