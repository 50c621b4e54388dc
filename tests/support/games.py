"""Games played straight through the rules, with no server."""

import hashlib
from itertools import product
from random import Random

import msgspec
from msgspec.structs import replace

from fifteentwo.rules import events as ev
from fifteentwo.rules import judge, moves
from fifteentwo.rules.clock import awaited_people
from fifteentwo.rules.game import Deal, Game, fold
from fifteentwo.rules.house import RULES, HouseRules, check_rules
from fifteentwo.rules.variant import variant_named
from fifteentwo.rules.view import view

PEOPLE = ("human", "human")


def secret_for(seed):
    return hashlib.sha256(str(seed).encode()).hexdigest()


def cards(text):
    return tuple(text.split())


class Sitting:
    """A game and its log so far, both as `events` and, in `log`, as JSON."""

    def __init__(self, game, events=()):
        self.game = game
        self.events = list(events)
        self.log = ev.as_json(events)

    def take(self, step):
        """Returns the step's events as JSON."""
        self.game = step.game
        self.events += step.events
        self.log += (events := ev.as_json(step.events))
        return events

    def move(self, seat, move):
        return self.take(judge.make_move(self.game, seat, move, now=self.game.at + 1))

    def time_out(self):
        return self.take(judge.pass_deadline(self.game, now=self.game.due))

    def discard(self, seat, text):
        return self.move(seat, moves.Discard(self.game.turn.seq, cards(text)))

    def lay(self, text):
        """Lays each card for whoever's turn it is. Returns the events of the last."""
        for card in cards(text):
            events = self.move(self.game.awaited[0], moves.Play(self.game.turn.seq, card))
        return events


def opened(seed=0, players=None, names=None, **rules):
    """With a person in every seat, unless it is told otherwise."""
    seats = variant_named(rules.get("variant")).seats
    players, names = players or ("human",) * seats, names or ("Ada", "Bo", "Cy", "Di")[:seats]
    step = judge.open_table(secret_for(seed), players, names, now=1, rules=HouseRules(**rules))
    return Sitting(step.game, step.events)


def at_the_play(pone, dealer, starter="2S", crib="2C 2D 3C 3D", scores=(0, 0), **rules):
    """Seat 0 is pone, and is to lead."""
    hands, crib = (cards(pone), cards(dealer)), cards(crib)
    events = [
        ev.Seated(0, "Ada"),
        ev.Seated(1, "Bo"),
        ev.Dealt(1, 1, (hands[0] + crib[:2], hands[1] + crib[2:])),
        ev.Discarded(0, crib[:2]),
        ev.Discarded(1, crib[2:]),
        ev.StarterCut(starter),
        ev.Turn("play", (0,), hands[0], seq=1),
    ]
    return Sitting(replace(fold(Game(secret_for(0)), events), scores=scores, rules=HouseRules(**rules)))


def dealt_to(*hands, dealer, starter="2S", crib="2C 2D 3C 3D", scores=None, players=None, **rules):
    """The play of a variant, at its first card. A hand may be short, as if its other cards had been laid."""
    game, hands = opened(players=players, **rules).game, tuple(map(cards, hands))
    deal = Deal(1, dealer, hands, hands, cards(crib), starter)
    turn = ev.Turn("play", (deal.pone,), hands[deal.pone], due=game.turn.due, seq=game.seq)
    return Sitting(replace(game, deal=deal, turn=turn, awaited=turn.seats, scores=scores or game.scores))


def three_at_the_show(counting, scores=(0, 0, 0)):
    """Seat 2 is to count a hand that is worth 2."""
    sitting = dealt_to(
        "KC 8C 4D AH", "9S 9H QD JH", "5H 5C 7S 9D", dealer=1, variant="three_handed", counting=counting
    )
    play_on(sitting, Random(0), until=lambda game: game.turn.action == "count")
    return Sitting(replace(sitting.game, scores=scores))


def random_move(game, seat, random):
    turn = game.turn
    match turn.action:
        case "shuffle":
            return moves.Shuffle(turn.seq, str(random.randrange(10**6)))
        case "discard":
            return moves.Discard(turn.seq, tuple(random.sample(game.deal.held[seat], game.variant.thrown)))
        case "play":
            return moves.Play(turn.seq, random.choice(turn.playable))
        case "count":
            return moves.Count(turn.seq, random.randrange(12))
    return moves.Continue(turn.seq)


def every_mix_of_rules():
    """A rule that takes a range of numbers is tried at each end of it."""
    options = []
    for name, (choices, _) in RULES.items():
        values = (choices[0], choices[-1]) if isinstance(choices, range) else choices
        options.append([{}] + [{name: value} for value in values])
    mixes = [{name: value for part in mix for name, value in part.items()} for mix in product(*options)]
    return [mix for mix in mixes if _is_allowed(mix)]


def _is_allowed(rules):
    try:
        check_rules(rules)
    except ValueError:
        return False
    return True


def random_game(seed, players=None, until=lambda game: game.is_over, lateness=0, **rules):
    return play_on(opened(seed, players, **rules), Random(seed), until, lateness)


def play_on(sitting, random, until=lambda game: game.is_over, lateness=0):
    """`lateness` is the chance that the clock runs out, at each move after the shuffle."""
    while not until(sitting.game):
        game = sitting.game
        if lateness and game.deal.number and awaited_people(game) and random.random() < lateness:
            sitting.time_out()
            continue
        seat = random.choice(sitting.game.awaited)
        sitting.move(seat, random_move(sitting.game, seat, random))
    return sitting


def seen_by(seat, events):
    """JSON events, as that seat is sent them."""
    return ev.as_json([view(event, seat) for event in typed(events)])


def typed(events):
    return msgspec.convert(events, list[ev.Event])


def types_of(events):
    return [event["type"] for event in events]
