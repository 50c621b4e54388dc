"""Reading and writing a test server's database directly."""

from fifteentwo.rules import events as ev
from fifteentwo.rules.game import Game
from fifteentwo.rules.step import Step
from fifteentwo.store.rows import Header
from fifteentwo.tables.table import entry_for


async def log_of(site, table):
    return [event for events in await site.services.store.moves(table) for event in events]


async def store_game(site, sitting, table="stored"):
    """Puts a game that was played without a server into its database."""
    step = Step(Game(sitting.game.secret), now=0)
    step.game, step.events = sitting.game, ev.from_json(sitting.log)
    await site.services.store.append(entry_for(Header(table, step.game.secret, False, table), step))
    return table
