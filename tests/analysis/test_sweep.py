import pytest

from sweep import INVARIANTS, Sweep


@pytest.mark.parametrize(
    "pack", ["mercs-2", "mercs-1", "capital-offensive", "europas-ruiner", "mercs-conflict"]
)
def test_a_quick_sweep_finds_nothing_wrong(pack):
    sweep = Sweep([pack])
    if pack == "mercs-2":
        assert (len(sweep.pairings()), len(sweep.absent_cards())) == (78, 120)
    sweep.run(quick=True)
    assert sweep.games
    assert sweep.problems == []


def test_a_broken_invariant_is_found_and_saved(tmp_path):
    assert (INVARIANTS / "mercs-2.yaml").is_file()
    mod = tmp_path / "pile.yaml"
    mod.write_text(
        "format: 1\nname: pile\nrequires: [mercs-2]\n"
        "rules: |\n  after Deploy: set merc.at to point(2in, 2in)\n"
    )
    sweep = Sweep(["mercs-2", str(mod)], keep=tmp_path)
    sweep.run(quick=True)
    assert all("overlaps" in problem for problem in sweep.problems)
    assert len(sweep.problems) == len(list(tmp_path.glob("*.json"))) == sweep.games
