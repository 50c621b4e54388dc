"""The board and the pacing, checked on the page's own modules."""

from tests.support.games import random_game

HOLES = """async (holes) => {
  const { holeAt, measureBoard } = await import("/static/art/board.js");
  return holes.map(([target, hole]) => holeAt(measureBoard(344, 64, target), 0, hole));
}"""
# For each event: its type, and how long the table stands still before it and after it.
PAUSES = """async (events) => {
  const { beatsOf } = await import("/static/model/beats.js");
  const { newState } = await import("/static/model/state.js");
  const state = newState(null);
  return events.map((event) => {
    const pauses = { type: event.type, before: 0, after: 0 };
    for (const ms of beatsOf(event, state, {}, () => {})) {
      pauses[state.seq < event.seq ? "before" : "after"] += ms;
    }
    return pauses;
  });
}"""


async def test_120_is_the_last_hole_and_61_the_first_of_the_second_lap(visit):
    page = await visit()
    holes = [None, *await page.evaluate(HOLES, [[121, hole] for hole in range(1, 122)])]
    assert len({(hole["x"], hole["y"]) for hole in holes[1:]}) == 61
    assert (holes[61], holes[120]) == (holes[1], holes[60])
    assert await page.evaluate(HOLES, [[61, 61]]) == [holes[121]]


async def test_a_finished_count_stays_long_enough_to_read_and_a_deal_is_quick(visit):
    page = await visit()
    pauses = await page.evaluate(PAUSES, random_game(0).log)
    in_view, cleared = None, []
    for beat in pauses:
        if beat["type"] == "card_played":
            in_view = beat["after"]
        elif in_view is not None and beat["type"] in ("count_reset", "hand_shown"):
            cleared.append(in_view + beat["before"])
            in_view = None
        elif in_view is not None:
            in_view += beat["before"] + beat["after"]
    assert len(cleared) > 10
    assert min(cleared) >= 900
    assert all(beat["before"] + beat["after"] < 900 for beat in pauses if beat["type"] == "dealt")
