"""A club night, run through the published routes and real sockets."""

import asyncio

from tests.support.clock import eventually
from tests.support.hosting import post
from tests.support.rated import key_of

ORGANISER = key_of("the organiser")
NAMES = ("Ada", "Bo", "Cy", "Di", "Ed", "Flo", "Gus")


async def open_night(site, names=(), *, organiser=ORGANISER, start=False, **settings):
    """Each of `names` enters with the key `key_of(name)`. The settings are `name`, `games` and `rules`."""
    made = await post(site, "/api/tournaments", 201, **{"player": organiser, "name": "Tuesday"} | settings)
    night = Night(site, made["tournament"], organiser)
    for name in names:
        await night.enter(name)
    if start:
        await night.start()
    return night


class Night:
    def __init__(self, site, tournament, organiser=ORGANISER):
        self.site, self.id, self.organiser = site, tournament, organiser
        self.path = f"/api/tournaments/{tournament}"
        self.numbers, self.keys = {}, {}  # by name

    async def post(self, action, player, status=200, **body):
        return await post(self.site, f"{self.path}/{action}", status, player=player, **body)

    async def enter(self, name, key=None):
        self.keys[name] = key or key_of(name)
        answer = await self.post("join", self.keys[name], name=name, understands=["counting"])
        self.numbers[name] = answer["entrant"]

    async def start(self):
        await self.post("start", self.organiser)

    async def withdraw(self, name):
        await self.post("withdraw", self.keys[name])

    async def state(self):
        response = await self.site.http.get(self.path)
        assert response.status_code == 200, response.text
        return response.json()

    async def once(self, condition):
        """Waits until the condition holds of the state, and returns that state."""

        async def state_if_so():
            return condition(state := await self.state()) and state

        return await eventually(state_if_so)

    async def finished(self):
        return await self.once(lambda state: state["status"] == "finished")

    async def follow(self, key=None):
        """With a key, it says hello. Its `state` is the first state."""
        client = await self.site.connect(f"/ws/tournament/{self.id}")
        client.state = await client.receive()
        if key:
            await client.send(type="hello", player=key)
        return client

    def pairings_of(self, name, state):
        return [each for each in state["pairings"] if self.numbers[name] in each["entrants"]]

    async def pairing(self, name, round_number):
        """Waits until it has a table or a result."""

        def pick(state):
            return self.pairings_of(name, state)[round_number - 1]

        return pick(await self.once(lambda state: pick(state)["table"] or pick(state)["spreads"]))

    async def sit(self, name, round_number):
        table = (await self.pairing(name, round_number))["table"]
        return await self.site.sit(await self.site.join(table, player=self.keys[name]))

    async def deal(self, round_number, *names):
        """The clients of those at one table, each at its first discard."""
        clients = [await self.sit(name, round_number) for name in names]
        await asyncio.gather(*(client.play(until="discard") for client in clients))
        return clients

    async def play(self, name, rounds):
        """Plays those of the rounds that open a table, at random."""
        for round_number in rounds:
            if not (await self.pairing(name, round_number))["spreads"]:
                client = await self.sit(name, round_number)
                await client.play()
                await client.socket.close()

    async def play_out(self):
        """Everyone plays all that they have left. Returns the final state."""
        rounds = range(1, (await self.state())["games"] + 1)
        await asyncio.gather(*(self.play(name, rounds) for name in self.numbers))
        return await self.finished()
