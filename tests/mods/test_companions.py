"""A dog, drone or turret follows a patch, whichever of its printed places the patch names."""

import pytest

from joust import failures

MOD = """\
format: 1
name: kennel
requires: [mercs-2]
patch: {patch}
examples: |
  example "the companion has changed":
    given duel({master}, range = short)
    answer toward(shooter, 45, 35mm)
    let summoned = do Summon(last(shooter.kit).companion, shooter)
    let arm = first(summoned.figure.kit)
    expect {expected}
"""
CASES = {
    "the Dog's line": (
        "Texico Leader",
        "{cards: {Texico Leader: {kit: {Dog: {dice: 3, strength: 4, keywords: "
        "{Penetrate: Penetrate 2, add: [Break], remove: [Melee]}}}}}}",
        "[arm.dice, arm.strength, arm.Penetrate.amount] = [3, 4, 2] and arm.ranges = [base]"
        " and arm has Break and arm has no Melee",
    ),
    "the Turret's line and its own kit": (
        "ISS Wavefinder",
        "{cards: {ISS Wavefinder: {kit: {Turret: {firing_number: 3}}}},"
        " companions: {Turret: {kit: {Turret Gun: {dice: 5}}}}}",
        "[arm.firing_number, arm.dice, arm.strength] = [3, 5, 2] and arm has no Overwatch",
    ),
    "the Dog's own kit": (
        "Texico Leader",
        "{companions: {Dog: {kit: {Bite: {strength: 3, keywords: {Penetrate: Penetrate 3}}}}}}",
        "[arm.strength, arm.Penetrate.amount] = [3, 3]",
    ),
    "the shared weapon": ("Texico Leader", "{weapons: {Bite: {dice: 2}}}", "arm.dice = 2"),
    "the drone's line": (
        "GCC Recorder",
        "{cards: {GCC Recorder: {kit: {Camera Drone: {keywords: {remove: [Explosive]}}}}}}",
        "arm has no Explosive and arm has LoS and arm.Traps.shared",
    ),
}


@pytest.mark.parametrize("case", CASES)
def test_a_patch_reaches_the_companion(case, tmp_path):
    master, patch, expected = CASES[case]
    path = tmp_path / "kennel.yaml"
    path.write_text(MOD.format(master=master, patch=patch, expected=expected))
    assert failures(path) == []
