from game.basics.chart import Chart
from game.basics.grid import BURROW, Place


def test_the_places_of_a_code_are_found_on_both_layers():
    places = [Place(0, 0), Place(2, 1), Place(1, 0, BURROW), Place(2, 1, BURROW)]
    chart = Chart(3, 2, bytes(12)).with_codes(dict.fromkeys(places, 7) | {Place(1, 1): 8})
    assert list(chart.places_of(7)) == places
    assert list(chart.places_of(9)) == []
