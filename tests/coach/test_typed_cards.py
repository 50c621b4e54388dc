import json

import pytest

from fifteentwo.rules.notation import Unreadable, read_cards
from tests.support.games import cards
from tests.support.servers import run_command

SIX = cards("AH 5S TC JD QH KD")


@pytest.mark.parametrize(
    "typed",
    [
        "ah 5s 10c jd qh kd",
        "AH,5S,TC,JD,QH,KD",
        "a❤️5♠️10♣️j♦️q♥️k♦️",
        "A♥ 5♠ 10♣ V♦ D♥ R♦",
        "♥A ♠5 ♣10 ♦J ♥Q ♦K",
        " ♥ a, ♠ 5, ♣️10♦V♥D♦R",
        "1co 5p 10t Vca Dco Rca",
        "AC 5P 10T VK DC RK",
        "aco5p10tvcadcorca",
        "As de cœur, 5 de pique, dix de trèfle, valet de carreau, dame coeur et roi de carreau",
        "Acu 5p 10t Jca Qcu Kca",
        "as de inimă roșie, cinci de pică, 10 treflă, valet de romb, damă de cupă și popă de caro",
    ],
)
def test_six_cards_are_read_in_three_languages(typed):
    assert read_cards(typed, 6) == SIX


@pytest.mark.parametrize(
    ("typed", "problem", "word"),
    [
        ("", "count", "0"),
        ("5h 5s 6c", "count", "3"),
        ("5h 5s 6c 7d jh 5♥", "twice", "5H"),
        ("5 5 6 7 j k", "no_suit", "5"),
        ("5h 5s 6c 7d 5 D♠", "no_suit", "5"),
        ("5c 5p 6t 7t Vp Rp", "which_suit", "5c"),
        ("5p 6t 11t", "not_a_card", "11t"),
        ("♠A K 5 ♥Q J 2", "no_suit", "K"),
        ("5 pommes", "no_suit", "5"),
    ],
)
def test_what_cannot_be_read_is_named_and_never_guessed(typed, problem, word):
    with pytest.raises(Unreadable) as raised:
        read_cards(typed, 6)
    assert (raised.value.problem, raised.value.word) == (problem, word)


async def test_the_page_has_its_text_read_and_asks_about_a_game_to_61(site):
    async def post(path, **body):
        return await site.http.post(f"/api/{path}", json=body)

    assert (await post("discard/cards", text="ah 5s 10c jd qh kd")).json() == {"cards": list(SIX)}
    assert (await post("discard/cards", text="ah")).json() == {"problem": "count", "word": "1"}
    assert (await post("discard/cards", text="a" * 201)).status_code == 400
    assert (await post("discard", cards=SIX, dealer=True, scores=[61, 0], target=61)).status_code == 400
    short = await post("discard", cards=SIX, dealer=True, scores=[50, 55], target=61)
    assert short.json() == (await post("discard", cards=SIX, dealer=True, scores=[110, 115])).json()


def test_the_command_takes_a_game_to_61():
    def discard(*more):
        return run_command("discard", *SIX, "--pone", "--json", *more)

    assert json.loads(discard("--target", "61").stdout) == json.loads(discard("--score", "60", "60").stdout)
    assert "from 0 to 60" in discard("--target", "61", "--score", "61", "0").stderr
