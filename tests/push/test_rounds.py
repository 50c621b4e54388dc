"""The call to a tournament's table."""

from tests.push.people import after, move, sit, told
from tests.support.nights import open_night


async def test_only_an_entrant_who_has_not_come_is_called_and_only_once(site, service):
    night = await open_night(site, ["Ada", "Bo"])
    ada, bo = [await service.subscribe(site, key) for key in night.keys.values()]
    await night.start()
    table = (await night.pairing("Ada", 1))["table"]
    await move(await sit(site, await site.join(table, player=night.keys["Ada"])))
    assert await after(site, 11) == []
    assert bo.pushes[0].message["url"] == f"/t/{table}"
    assert told(bo) == ["Your game against Ada is ready | Come to the table now, or you will forfeit it."]
    assert told(ada) == []
