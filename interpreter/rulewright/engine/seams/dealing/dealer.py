"""Gives hidden things new faces, and keeps their places."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Collection
from contextlib import suppress
from random import Random
from typing import Any, NamedTuple

from rulewright.diagnostics import PackError
from rulewright.engine.drafts import take_as_given
from rulewright.engine.errors import GameOver
from rulewright.engine.handlers import fire
from rulewright.engine.layout import (
    CARD,
    FIRST_FIELD,
    GAME,
    HOLDER,
    IN_PLAY,
    KIND,
    NAME,
    PARTS,
    PLAYER,
    Row,
    blank_row,
)
from rulewright.engine.machine import Machine
from rulewright.engine.program import Makeup, Secrets
from rulewright.engine.run import guarded
from rulewright.engine.seams import positions
from rulewright.engine.seams.chance import finish
from rulewright.engine.seams.dealing.drafted import drop_secret_drafts
from rulewright.engine.seams.dealing.listed_cards import deal_bare_cards
from rulewright.engine.seams.dealing.stand_in import play_stand_in
from rulewright.engine.seams.dealing.unseen import (
    hidden_from,
    in_play,
    members,
    shuffled,
)
from rulewright.engine.secrets import back_of, hand_of, is_hidden
from rulewright.engine.things import create, recast, remove


class Dealt(NamedTuple):
    position: Machine
    is_random: bool = False  # another deal could come out otherwise
    left_out: frozenset[str] = frozenset()  # the kinds of the things that no face was found for


def deal(
    position: Machine,
    viewer: int,
    hidden: Collection[int],
    offered: Collection[int],
    chance: Random,
    *,
    may_add: bool = True,
) -> Dealt:
    """A copy in which the `hidden` things are new. Those that are `offered` stay where they are.

    Where none is hidden, the deal `may_add` some, since their absence can be the secret.
    """
    dealer = _Dealer(positions.copy(position), viewer, chance)
    with guarded(dealer.machine):
        dealt = dealer.deal(hidden, offered, may_add)
        take_as_given(dealt.position, position.things)
    return dealt


class _Dealer:
    def __init__(self, machine: Machine, viewer: int, chance: Random) -> None:
        assert machine.program.secrets is not None
        self.machine, self.viewer, self.chance = machine, viewer, chance
        self.secrets: Secrets = machine.program.secrets
        self.hidden: set[int] = set()
        self.offered: Collection[int] = ()
        self.left_out: set[str] = set()
        self.stand_in = machine
        machine.random = chance.getrandbits(64)

    def deal(self, hidden: Collection[int], offered: Collection[int], may_add: bool) -> Dealt:
        self.hidden, self.offered = set(hidden), offered
        self.left_out |= drop_secret_drafts(self.machine, self.viewer)
        is_random = self._shuffle_piles()
        if self.secrets.hides_cards:
            is_random |= deal_bare_cards(self.machine, self.viewer, self.chance)
        if hidden or (self.secrets.is_innate and may_add):
            is_random |= self._deal_families()
        dice = self.machine.random
        self._let_the_pack_adjust()
        is_random |= self.machine.random != dice
        return Dealt(self.machine, is_random, frozenset(self.left_out))

    def _let_the_pack_adjust(self) -> None:
        machine, hooks = self.machine, self.secrets.redeal
        for cell in (cell for cell in (hooks.before, hooks.after) if cell is not None):
            for thing in hidden_from(machine, self.viewer):
                with suppress(GameOver):
                    finish(
                        machine, fire(machine, cell, [False, GAME, thing, self.viewer]), lambda _: 0
                    )

    def _makeup(self, row: Row) -> Makeup:
        return self.secrets.makeups[row[KIND]]

    def _links(self, row: Row) -> tuple[int, ...]:
        return self.machine.kinds[row[KIND]].links

    def _shuffle_piles(self) -> bool:
        """A pile of things in play is a row of places. Any other is itself the secret."""
        machine, is_random = self.machine, False
        for thing in (GAME, *in_play(machine)):
            makeup = self._makeup(machine.things[thing])
            for slot in makeup.piles if thing not in self.hidden else ():
                pile = machine.things[thing][slot] or ()
                things = members(pile) if slot in self._links(machine.things[thing]) else ()
                if pile and all(each < len(machine.program.cards) for each in things):
                    machine.put(thing, slot, tuple(shuffled(self.chance, sorted(pile, key=repr))))
                    is_random = True
        return is_random

    def _deal_families(self) -> bool:
        machine, listed = self.machine, self._listed()
        families: dict[int, list[int]] = defaultdict(list)
        for thing in sorted(self.hidden, key=lambda each: self._order(each, listed)):
            families[self._makeup(machine.things[thing]).family].append(thing)
        zones = [zone for zone in machine.all("Zone") if zone not in self.hidden]
        counted = {*listed, *self.offered}.union(*(hand_of(machine, zone) for zone in zones))
        pinned = {
            family
            for family, things in families.items()
            if any(each in counted or back_of(machine, each) for each in things)
        }
        is_loose = not families or len(pinned) < len(families)
        rounds = machine.game_field("round") if is_loose else 1
        self.stand_in, theirs = play_stand_in(machine, self.viewer, self.chance, families, rounds)
        for family in sorted({*families, *theirs}):
            ours = families.get(family, [])
            faces = self._faces(family) if family in theirs else []
            places = [self.stand_in.things[thing] for thing in theirs.get(family, ())]
            if not faces:
                self.left_out.add(machine.kinds[family].name)
                self._leave_out(ours)
            elif family in pinned or not self._scatter(ours, places, faces):
                self._fill(ours, [self.machine.things[thing] for thing in ours], faces)
        return bool(theirs)

    def _listed(self) -> dict[int, int]:
        """The hidden things that are in some thing's list, each with its rank among them all."""
        things, found = self.machine.things, dict[int, int]()
        for owner in sorted((GAME, *in_play(self.machine)), key=self.hidden.__contains__):
            for slot in self._links(things[owner]):
                if type(held := things[owner][slot]) is tuple:
                    for thing in members(held):
                        if thing in self.hidden and things[thing][HOLDER] != owner:
                            found.setdefault(thing, len(found))
        return found

    def _order(self, thing: int, listed: dict[int, int]) -> tuple[int, str, int]:
        """By what is public, since a thing's own number may follow from its face."""
        row = self.machine.things[thing]
        return listed.get(thing, len(listed)), repr(self._place(row, thing)), thing

    def _place(self, row: Row, thing: int) -> dict[int, Any]:
        makeup = self._makeup(row)
        is_face_down = thing in self.offered or back_of(self.machine, thing)
        slots = makeup.place + makeup.position if is_face_down else makeup.place
        return {slot: row[slot] for slot in slots}

    def _faces(self, family: int) -> list[tuple[Row, str]]:
        """Its things with their backs, in any order, less one for each that the viewer sees."""
        machine, stand_in, rows = self.machine, self.stand_in, self.stand_in.things
        things = [each for each in in_play(stand_in) if self._makeup(rows[each]).family == family]
        faces = [(rows[each], back_of(stand_in, each)) for each in shuffled(self.chance, things)]
        if family in self.secrets.rolled:
            return faces
        left = faces[:]
        seen = [machine.things[each] for each in in_play(machine) if each not in self.hidden]
        for row in (row for row in seen if self._makeup(row).family == family):
            if alike := [face for face in left if face[0][CARD] == row[CARD]]:
                left.remove(max(alike, key=lambda face: self._likeness(face[0], row)))
        return left or faces

    def _likeness(self, one: Row, other: Row) -> tuple[int, bool]:
        makeup = self._makeup(one)
        slots = set(range(FIRST_FIELD, min(len(one), len(other)))) - {
            *makeup.place,
            *makeup.position,
        }
        return sum(one[slot] == other[slot] for slot in slots), one[PLAYER] == other[PLAYER]

    def _scatter(self, ours: list[int], places: list[Row], faces: list[tuple[Row, str]]) -> bool:
        """Takes the stand-in's places too, unless a caption shows that ours are public."""
        before, captions = self.machine, self._captions()
        self.machine = machine = positions.copy(before)
        places = [row for row in places if row[HOLDER] is None or self._is_ours(row[HOLDER], row)]
        kept = [thing for thing in ours if machine.things[thing][HOLDER] is None][: len(places)]
        self._leave_out([thing for thing in ours if thing not in kept])
        for row in places[len(kept) :]:
            kept.append(create(machine, row[CARD], {HOLDER: row[HOLDER], **self._fields(row)}))
        self._fill(kept, places, faces)
        with suppress(PackError), guarded(machine):
            if self._captions() == captions:
                return True
        self.machine = before
        return False

    def _is_ours(self, holder: int, trait: Row) -> bool:
        """Whether the holder of a stand-in's trait is a thing here that could bear it."""
        things, kinds = self.machine.things, self.machine.kinds
        if holder >= len(things) or not things[holder][IN_PLAY]:
            return False
        return kinds[trait[KIND]].holder in kinds[things[holder][KIND]].lineage

    def _captions(self) -> list[str]:
        machine = self.machine
        seen = [each for each in in_play(machine) if not is_hidden(machine, each, (self.viewer,))]
        return [machine.value("caption", thing) for thing in seen]

    def _fill(self, things: list[int], places: list[Row], faces: list[tuple[Row, str]]) -> None:
        """Gives each a face: one with its back and its owner, or with its back, or else any."""
        machine, left, given = self.machine, faces[:], dict[int, Row]()
        kept = {thing: self._place(row, thing) for thing, row in zip(things, places, strict=True)}
        looks = {thing: (back_of(machine, thing), kept[thing][PLAYER]) for thing in things}
        for detail in (2, 1, 0):
            for thing in things:
                if thing not in given:
                    left = left or faces[:]
                    for face in left:
                        if (face[1], face[0][PLAYER])[:detail] == looks[thing][:detail]:
                            given[thing] = face[0]
                            left.remove(face)
                            break
        for thing in things:
            row = machine.things[thing]
            lists = {slot: row[slot] for slot in self._links(row) if self._lists(row[slot])}
            fields = self._fields(given[thing]) | kept[thing]
            fields |= {slot: lists[slot] for slot in lists.keys() & fields.keys()}
            covers = [part for part in row[PARTS] if self._conceals(part)]
            recast(machine, thing, given[thing][CARD], fields, covers)
            self._try_amounts(thing, given[thing])

    def _try_amounts(self, thing: int, face: Row) -> None:
        """Takes the face's numbers too, where it then lies and is seen just as before."""
        machine = self.machine
        for slot in self._makeup(face).amounts:
            own, before = machine.things[thing][slot], self._whereabouts(thing)
            machine.put(thing, slot, face[slot])
            if self._whereabouts(thing) != before:
                machine.put(thing, slot, own)

    def _whereabouts(self, thing: int) -> list[bool]:
        machine, players = self.machine, self.machine.all("Player")
        lists = [machine.value("roster", player) for player in players]
        lists += [machine.value("contents", zone) for zone in machine.all("Zone")]
        hiding = [is_hidden(machine, thing, (player,)) for player in players]
        return hiding + [thing in (listed or ()) for listed in lists]

    def _lists(self, held: Any) -> bool:
        return type(held) is tuple and not self.hidden.isdisjoint(members(held))

    def _conceals(self, part: int) -> bool:
        lineage = self.machine.kinds[self.machine.things[part][KIND]].lineage
        return not self.secrets.concealing.isdisjoint(lineage)

    def _fields(self, face: Row) -> dict[int, Any]:
        """Things that the stand-in made are kept where this game has their like."""
        links = self._links(face)

        def mapped(held: Any) -> Any:
            if type(held) is tuple:
                return tuple([each for each in map(mapped, held) if each is not None])
            return held if held is not None and self._has_like(held) else None

        slots = (NAME, PLAYER, *range(FIRST_FIELD, len(face)))
        return {slot: mapped(face[slot]) if slot in links else face[slot] for slot in slots}

    def _has_like(self, thing: int) -> bool:
        ours, theirs = self.machine.things, self.stand_in.things
        return thing < len(ours) and (
            self._makeup(ours[thing]).family == self._makeup(theirs[thing]).family
        )

    def _leave_out(self, things: list[int]) -> None:
        machine = self.machine
        remove(machine, things)
        for thing in things:
            family, size = self._makeup(machine.things[thing]).family, len(machine.things[thing])
            machine.things[thing] = blank_row(family, "", GAME, size)
