from game.commands.main import main

DESERT = """
    [habitat.dunes]
    ground = "sand"

    [region.desert]
    name = "The desert"
    size = 80
    habitats = { dunes = 1 }
"""


def test_a_valid_region_passes(capsys):
    assert main(["survey", "down", "--runs", "1"]) == 0
    assert capsys.readouterr().out.startswith("0 of 1 regions have faults.")


def test_a_fault_is_listed_with_its_seed(capsys, mods):
    assert main(["survey", "desert", "--runs", "1", "--mod", str(*mods(DESERT))]) == 1
    assert "desert, seed 0: there is no water to drink" in capsys.readouterr().out


def test_an_unknown_region_is_explained(capsys):
    assert main(["survey", "mrash"]) == 2
    assert "did you mean 'marsh'" in capsys.readouterr().err


def test_the_scout_finds_a_burrow_where_the_middle_of_every_walk_is_wet():
    assert main(["survey", "marsh", "--runs", "1", "--seed", "10392"]) == 0
