"""Each pack's bare numbers are in its own unit."""

import pytest

from joust import failures, write_mod

MAP = """
    rules: |
      kind Field in fields:
        width: Length
        depth: Length = 1in
    fields: {Meadow: {width: 36}}
"""


def expecting(test):
    return f'examples: |\n  example "it holds":\n    expect {test}\n'


@pytest.fixture
def folder(tmp_path):
    write_mod(tmp_path, MAP, "maps")
    return tmp_path


def test_a_mod_leaves_the_numbers_of_its_game_alone(folder):
    body = "unit: cm\nfields: {Yard: {like: Meadow, depth: 5}}\n"
    test = 'Yard.width = 36in and Yard.depth = 5cm and "{Yard.depth}" = "5cm"'
    assert failures(write_mod(folder, body + expecting(test), requires="maps")) == []


def test_a_pack_without_a_unit_has_that_of_what_it_requires(folder):
    metric = write_mod(folder, "unit: cm", "metric", "maps")
    fine = write_mod(folder, "unit: mm", "fine", "maps")
    yard = "fields: {Yard: {width: 5}}\n"
    plain = write_mod(folder, yard + expecting("Yard.width = 5in"), "plain", "maps")
    later = write_mod(folder, yard + expecting("Yard.width = 5cm"), "later", "metric")
    assert failures(metric, plain, fine) == failures(fine, later) == failures(later, fine) == []
