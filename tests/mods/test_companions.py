"""A dog, drone or turret follows a patch, whichever of its printed places the patch names."""

import pytest

from joust import failures

MOD = """\
format: 1
name: kennel
requires: [mercs-2]
patch:
{patch}
examples: |
"""
EXAMPLE = """\
  example "the companion of the {master} has changed":
    given duel({master}, range = short)
    answer toward(shooter, 45, 35mm)
    let summoned = do Summon(last(shooter.kit).companion, shooter)
    let arm = first(summoned.figure.kit)
    expect {expected}
"""
# Each is a patch, and what then holds for the companion of each master.
CASES = {
    "their masters' lines, and the Turret's own kit": (
        """
  cards:
    Texico Leader:
      kit:
        Dog:
          dice: 3
          strength: 4
          keywords: {Penetrate: Penetrate 2, add: [Break], remove: [Melee]}
    ISS Wavefinder: {kit: {Turret: {firing_number: 3}}}
    GCC Recorder: {kit: {Camera Drone: {keywords: {remove: [Explosive]}}}}
  companions: {Turret: {kit: {Turret Gun: {dice: 5}}}}
""",
        {
            "Texico Leader": "[arm.dice, arm.strength, arm.Penetrate.amount] = [3, 4, 2]"
            " and arm.ranges = [base] and arm has Break and arm has no Melee",
            "ISS Wavefinder": "[arm.firing_number, arm.dice, arm.strength] = [3, 5, 2]"
            " and arm has no Overwatch",
            "GCC Recorder": "arm has no Explosive and arm has LoS and arm.Traps.shared",
        },
    ),
    "the Dog's own kit, and the shared weapon": (
        """
  companions: {Dog: {kit: {Bite: {strength: 3, keywords: {Penetrate: Penetrate 3}}}}}
  weapons: {Bite: {dice: 2}}
""",
        {"Texico Leader": "[arm.strength, arm.Penetrate.amount, arm.dice] = [3, 3, 2]"},
    ),
}


@pytest.mark.parametrize("case", CASES)
def test_a_patch_reaches_the_companion(case, tmp_path):
    patch, expectations = CASES[case]
    examples = [EXAMPLE.format(master=name, expected=test) for name, test in expectations.items()]
    path = tmp_path / "kennel.yaml"
    path.write_text(MOD.format(patch=patch) + "".join(examples))
    assert failures(path) == []
