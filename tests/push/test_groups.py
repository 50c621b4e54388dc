"""Notifications at a table of three or four."""

import pytest

from fifteentwo.push.words import WORDS, WORDS_FOR_GROUP
from fifteentwo.tables.credentials import hashed
from fifteentwo.tables.listings import count_turns
from tests.push.people import ADA, BO, DAY, after, move, settled, sit, told
from tests.support.clock import eventually

CY = "cyd" * 8


async def family(site):
    """Three people and a computer, at a day a turn."""
    rules = {"variant": "partners", "clock": DAY}
    tickets = [await site.open(["human", "human", "human", "easy"], name="Ada", player=ADA, rules=rules)]
    for name, key in (("Bo", BO), ("Cy", CY)):
        tickets.append(await site.join(tickets[0]["table"], name=name, player=key, understands=["variant"]))
    await settled(site)
    return [await sit(site, ticket) for ticket in tickets]


async def test_each_person_is_told_when_the_table_is_full_and_when_it_is_their_turn(site, service):
    ada, bo = await service.subscribe(site, ADA), await service.subscribe(site, BO, "fr")
    await move(*await family(site))
    await settled(site)
    assert told(ada) == [
        "Every seat is taken at your table with Bo, Cy | The game is ready to begin.",
        "Your turn in the game with Bo, Cy | The cards are dealt.",
    ]
    assert told(bo)[-1] == "À vous de jouer dans la partie avec Ada, Cy | Les cartes sont distribuées."


async def test_whoever_is_replaced_on_time_is_told_so_and_nothing_more(site, service):
    browser = await service.subscribe(site, CY)
    ada, bo, cy = await family(site)
    await move(ada, bo, cy)

    async def is_replaced():
        for client in (ada, bo):
            await client.settle()
            if client.open_turn():
                await move(client)
                return False
        await cy.settle()
        if any(event["type"] == "replaced" for event in cy.events):
            return True
        await after(site, DAY + 60 if cy.open_turn() else 0)
        return False

    await eventually(is_replaced)
    await settled(site)
    assert told(browser)[-1] == "The computer has taken your seat | You ran out of time."
    for client in (ada, bo):
        await client.send(type="resign")
    await ada.event("game_won")
    assert (await after(site, DAY), told(browser)) == ([], [])


async def test_the_last_person_at_the_table_is_still_warned_and_the_game_counted(site, service):
    ada, bo, cy = await family(site)
    await move(ada, bo, cy)
    for client in (bo, cy):
        await client.send(type="resign")
        await client.settle()
    browser = await service.subscribe(site, ADA)
    await after(site, DAY * 3 // 4 + 60)
    [push] = browser.pushes
    assert push.message["title"] == "Time is running out in the game with the computer"
    assert push.message["turns"] == 1


@pytest.mark.parametrize("language", WORDS)
def test_no_title_for_a_group_calls_the_others_opponents_or_winners(language):
    words = WORDS_FOR_GROUP[language]
    for title in (words.joined, words.turn, words.warning, words.next_game, words.won, words.lost):
        assert any(f"{word} {{name}}" in title for word in ("with", "avec", "cu"))


@pytest.mark.parametrize(
    ("rules", "turns"),
    [({"variant": "five_card", "clock": DAY}, 1), ({"variant": "five_card"}, 0), ({"clock": DAY}, 0)],
)
async def test_the_badge_counts_a_turn_against_the_computer_as_the_home_page_does(site, rules, turns):
    await site.open(player=ADA, rules=rules)
    assert await count_turns(site.services.store, hashed(ADA)) == turns
