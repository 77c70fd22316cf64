"""Whatever people do, a token reaches only the hands of those it was given for."""

import random
from collections import Counter
from dataclasses import dataclass

from players.club import Person
from table.sitting import Device

from drawfour.protocol import Refusal

# So many tokens for the same people always work.
TOKENS_KEPT = 5


@dataclass(eq=False)
class Held:
    """A token or a link, whose hands it may open, and the browser that has it."""

    text: str
    people: set[int]
    browser: Person | None
    alone: bool = False
    # So many more were given for the same people that it may have lapsed.
    crowded: bool = False
    device: Device | None = None
    read: int = 0


def hand_of(player):
    return [f"{('blue', 'green', 'yellow')[player // 10]}-{player % 10}"]


class Night:
    """Does things at random, and keeps its own account of who may see what."""

    def __init__(self, club, seed):
        self.club, self.rng = club, random.Random(seed)
        self.tokens, self.links, self.sent = [], [], []
        # The seat of each browser's profile.
        self.seat_of = {}
        self.done = Counter()
        first = club.person("Ann")
        self.sat_down(first, first.host(settings={}).token)

    def post(self, browser, path, **body):
        return browser.post(f"/api/tables/{self.club.code}/{path}", **body)

    @property
    def staying(self):
        return {player.id for player in self.club.players if not player.gone}

    def any_browser(self):
        return self.rng.choice([self.club.person("Tablet"), *self.seat_of])

    def any_connected(self):
        connected = [held for held in self.tokens if held.device and not held.device.closed]
        return self.rng.choice(connected) if connected else None

    def sat_down(self, browser, token):
        self.seat_of[browser] = max(self.staying)
        self.given(token, {self.seat_of[browser]}, browser)

    def given(self, token, people, browser):
        self.tokens.append(Held(token, set(people), browser))
        for held in self.tokens:
            alike = (t.people & self.staying == held.people & self.staying for t in self.tokens)
            held.crowded |= sum(alike) > TOKENS_KEPT
        if self.rng.random() < 0.8:
            self.connect(self.tokens[-1])

    def withdraw(self, player, condition):
        for held in self.tokens:
            held.people -= {player} if condition(held) else set()
        self.links = [link for link in self.links if player not in link.people]

    def part(self, player):
        self.withdraw(player, lambda held: len(held.people & self.staying) > 1)

    def send(self, held, kind, **keys):
        keys["id"] = f"k{self.rng.random()}"
        self.check()
        if held.device.send(kind, **keys) != "ack":
            return False
        self.sent.append((held, kind, keys))
        return True

    # Each of these says whether it came about.

    def connect(self, held=None):
        held = held or self.rng.choice(self.tokens)
        due = held.people & self.staying
        self.check()
        try:
            held.device, held.read = Device(self.club, held.text), 0
        except Refusal:
            assert not due or held.crowded
            return False
        assert held.device.id == min(due)
        here = held.device.table["players"]
        assert {
            p["id"] for p in here if not p["left"] and min(due) in (p["id"], p["beside"])
        } == due
        return True

    def join(self):
        browser = self.club.person("Guest")
        reply = self.post(browser, "seats", name="Guest", profile={})
        if reply != "table_full":
            self.sat_down(browser, reply["token"])
        return reply != "table_full"

    def add_person(self, held):
        added = self.send(held, "add_person", name="Mia")
        held.people |= {max(self.staying)} if added else set()
        return added

    def offer_link(self, held):
        one = self.rng.choice([None, None, *sorted(self.staying)][: self.rng.choice([2, 99])])
        reply = self.post(held.browser, "transfer", token=held.text, player=one)
        assert (reply == "not_your_player") == (one is not None and one not in held.people)
        if reply != "not_your_player":
            people = {one} if one else held.people & self.staying
            self.links.append(Held(reply["url"].split("=")[1], people, None, alone=bool(one)))
        return reply != "not_your_player" and (self.rng.random() < 0.5 or self.use_link())

    def use_link(self):
        link, browser = self.links and self.links[-1], self.any_browser()
        self.check()
        reply = link and self.post(browser, "return", key=link.text)
        if not isinstance(reply, dict):
            return False
        self.links.remove(link)
        if link.alone:
            self.part(min(link.people))
        self.given(reply["token"], link.people, browser)
        return True

    def consent(self, held):
        browser, wanted = self.club.person("Asker"), self.rng.choice(sorted(self.staying))
        player = next(p for p in self.club.players if p.id == wanted)
        others = {p.id for p in self.club.players if p.beside == wanted}
        asked = self.post(browser, "return", player=wanted)
        if not isinstance(asked, dict):
            return False
        if not self.send(held, "admit", player=wanted, number=asked["number"], allowed=True):
            self.given(asked["token"], (), browser)
            return False
        if alone := player.beside or player.connection:
            self.part(wanted)
        self.given(asked["token"], {wanted} if alone else {wanted, *others}, browser)
        return True

    def come_back(self):
        browser = self.rng.choice([*self.seat_of, *(held.browser for held in self.tokens)])
        own = {self.seat_of.get(browser)} & self.staying
        had = [t.people & self.staying for t in self.tokens if t.browser is browser]
        people = next((ids for ids in reversed(had) if ids and own <= ids), own)
        token = self.post(browser, "return")["token"]
        if token is not None:
            self.given(token, people, browser)
        return token is not None

    def recover(self):
        old, new = self.rng.choice([*self.seat_of]), self.club.person("Laptop")
        new.post("/api/profile/recover", code=old.post("/api/profile/recovery-code")["code"])
        self.seat_of[new] = self.seat_of[old]
        return True

    def sign_out(self):
        browser = self.rng.choice([*self.seat_of])
        player = self.seat_of[browser]
        self.check()
        assert browser.post("/api/profile/recovery-code", sign_out_others=True)["code"]
        self.seat_of = {b: n for b, n in self.seat_of.items() if n != player or b is browser}
        if player in self.staying:
            self.withdraw(player, lambda held: held.browser is not browser)
        return True

    def leave(self, held):
        by = self.rng.choice([None, self.rng.choice(sorted(held.people))])
        return len(self.staying) > 1 and self.send(held, "leave", by=by)

    def remove(self, held):
        player = self.rng.choice(sorted(self.staying))
        return len(self.staying) > 1 and self.send(held, "remove", player=player)

    def resend(self):
        again = [sent for sent in self.sent if not sent[0].device.closed]
        for held, kind, keys in again:
            seq = held.device.state["seq"]
            assert (held.device.send(kind, **keys), held.device.state["seq"]) == ("ack", seq)
        return any(kind == "leave" for _, kind, _ in again)

    def drop(self, held):
        held.device.close()
        held.device.drop()
        return True

    def restart(self):
        for held in self.tokens:
            if held.device:
                held.device.close()
        self.club.restart()
        return self.connect()

    def deal(self):
        hands = [" ".join(hand_of(player.id)) for player in self.club.players]
        if possible := 2 <= len(hands) <= 10:
            self.club.stage(*hands, draw="red-1")
        return possible

    def check(self):
        """Of all that has been sent since this was last called."""
        for held in (held for held in self.tokens if held.device):
            for state in held.device.states[held.read :]:
                hand = state["view"] and state["view"]["hand"]
                assert state["you"] in held.people
                assert not hand or hand in map(hand_of, held.people)
                self.done["hands"] += bool(hand)
            held.read = len(held.device.states)

    def pry(self, held):
        for player in self.rng.sample(sorted(self.staying), len(self.staying)):
            shown = held.device.send("show", player=player)
            spoken = held.device.send("react", reaction="wow", by=player)
            assert shown == spoken
            assert shown == "not_your_player" or player in held.people
        return True

    def step(self):
        (act,) = self.rng.choices([*WEIGHTS], [*WEIGHTS.values()])
        if act in BY_A_DEVICE:
            held = self.any_connected()
            happened = held and act(self, held)
        else:
            happened = act(self)
        self.done[act.__name__] += bool(happened)
        self.club.wait(0)
        self.check()


BY_A_DEVICE = {
    Night.add_person: 5, Night.offer_link: 5, Night.consent: 2, Night.leave: 3, Night.remove: 4,
    Night.drop: 1, Night.pry: 4,
}  # fmt: skip
WEIGHTS = BY_A_DEVICE | {
    Night.connect: 6, Night.join: 2, Night.use_link: 2, Night.come_back: 2, Night.recover: 1,
    Night.sign_out: 2, Night.resend: 3, Night.restart: 1, Night.deal: 4,
}  # fmt: skip


def test_a_token_reaches_only_the_hands_that_it_was_given_for(club):
    done = Counter()
    for seed in range(20):
        night = Night(club, seed)
        for _ in range(60):
            night.step()
        night.deal()
        for held in night.tokens:
            if night.connect(held):
                night.pry(held)
        night.check()
        done += night.done
    assert done.keys() == {"hands", *(act.__name__ for act in WEIGHTS)}
