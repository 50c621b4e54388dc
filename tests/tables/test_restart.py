"""`kill -9` loses nothing that was announced."""

from fifteentwo.rules import judge, moves
from fifteentwo.rules.record import check_record
from fifteentwo.store.queries.tables import MoveWrite, TableInfo, store_move
from tests.support.games import secret_for
from tests.support.servers import site_at


async def test_a_game_goes_on_after_each_kill(server):
    async with site_at(server.url) as site:
        client = await site.sit(await site.open())
        for action in ("discard", "play", "continue", "play"):
            await client.send(**client.move_for(await client.play(until=action)))
            server.kill()
            server.start()
            client = await site.sit(client.ticket, client.events)
        await client.play()
    async with site_at(server.url) as site:
        record = await site.record(client.table)
    check_record(record)
    assert [(e["type"], e["at"]) for e in record["events"]] == [(e["type"], e["at"]) for e in client.events]


async def test_a_computer_that_was_awaited_moves_once_when_its_table_is_loaded(site):
    table = TableInfo("interrupted", secret_for(0), public=False, series="interrupted")
    opening = judge.open_table(table.secret, ("human", "classic"), ("Ada", "classic"), site.clock.now_ms())
    deal = judge.make_move(opening.game, 0, moves.Shuffle(opening.game.seq, "a"), site.clock.now_ms())
    for step in (opening, deal):
        await store_move(site.services.store, MoveWrite(table, step))

    spectator = await site.watch(table.id)
    discarded = await spectator.event("discarded", seat=1)
    await spectator.settle()
    assert discarded["seq"] == len(spectator.events) == deal.game.seq + 1
