import pytest
from msgspec.structs import replace

from fifteentwo.rules import judge, moves
from fifteentwo.rules.moves import Refusal
from fifteentwo.rules.shuffle import shuffled_deck
from tests.support.games import at_the_play, opened, random_game, secret_for, types_of


def test_heels_can_win_before_a_card_is_laid():
    jack = next(n for n in range(99) if shuffled_deck(secret_for(n), ("a", "a"), 1)[12][0] == "J")
    sitting = opened(jack)
    for seat in (0, 1):
        sitting.move(seat, moves.Shuffle(sitting.game.turn.seq, "a"))
    sitting.game = replace(sitting.game, scores=(119, 119))
    for seat in (0, 1):
        events = sitting.discard(seat, " ".join(sitting.game.deal.held[seat][:2]))
    assert types_of(events) == ["discarded", "starter_cut", "pegs_moved", "game_won"]
    assert (events[2]["source"], events[3]["seat"]) == ("heels", sitting.game.deal.dealer)


def test_pone_counts_first_and_the_rest_is_never_counted():
    sitting = at_the_play(pone="KS KH 9C 7S", dealer="QH QC 9D 6D", scores=(0, 0))
    sitting.lay("KS QH 9C QC KH 9D 7S")
    sitting.game = replace(sitting.game, scores=(120, 119))
    events = sitting.lay("6D")
    assert types_of(events) == ["card_played", "pegs_moved", "hand_shown", "pegs_moved", "game_won"]
    assert (events[3]["points"], events[3]["to"], events[4]["scores"]) == (2, 121, (121, 120))


def test_120_is_no_win():
    sitting = at_the_play(pone="KS 9D 8C 7C", dealer="QH 9S 8S 7S", scores=(119, 0))
    sitting.lay("KS QH 9D")
    assert (sitting.game.scores, sitting.game.is_over) == ((120, 0), False)


@pytest.mark.parametrize(("loser", "skunk"), [(91, 0), (90, 1), (61, 1), (60, 2)])
def test_a_go_can_win_and_the_losers_score_decides_the_skunk(loser, skunk):
    sitting = at_the_play(pone="KS 9D 8C 7C", dealer="QH 9S 8S 7S", scores=(120, loser))
    won = sitting.lay("KS QH 9D")[-1]
    assert (won["type"], won["reason"], won["skunk"]) == ("game_won", "reached_121", skunk)


def test_a_resignation_is_never_a_skunk():
    [won] = at_the_play(pone="KS 9D 8C 7C", dealer="QH 9S 8S 7S", scores=(3, 100)).move(0, moves.Resign())
    assert (won["seat"], won["reason"], won["skunk"]) == (1, "resigned", 0)


def test_only_a_player_kept_waiting_long_enough_can_claim():
    game = at_the_play(pone="KS 9D 8C 7C", dealer="QH 9S 8S 7S").game
    for seat, now in [(1, 999), (0, 5000)]:
        with pytest.raises(Refusal):
            judge.claim(game, seat, now, claim_after_ms=1000)
    [won] = judge.claim(game, 1, now=1000, claim_after_ms=1000).events
    assert (won.seat, won.reason) == (1, "abandoned")


def test_nobody_can_claim_while_both_are_awaited():
    with pytest.raises(Refusal):
        judge.claim(opened().game, 0, now=10**9, claim_after_ms=1000)


def test_only_a_table_with_no_deal_expires():
    waiting, week = opened(names=("Ada", None)).game, judge.EXPIRES_AFTER_MS
    assert judge.pass_deadline(waiting, now=week).events == []
    assert judge.pass_deadline(waiting, now=week + 1).game.status == "closed"
    assert (
        judge.pass_deadline(random_game(0, until=lambda game: game.deal.number).game, now=2 * week).events
        == []
    )
