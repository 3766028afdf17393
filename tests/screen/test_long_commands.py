"""The long commands, and the warning before a fatal step."""

import pygame
import pytest

KEEN = "smelling = 500\nhearing = 500\nsmell_level = 50\n"
WINDING = '''
surface = """
TTTTTTTTTTTTTT
T....T.......T
T....T.TTTT..T
T..O.T.T.....T
T......T.TTT.T
TTTTTTTTTTTTTT
"""
'''


def item(kind, x, y):
    return f'[[item]]\nkind = "{kind}"\nat = [{x}, {y}]\n'


def fox(x, y, script="[]"):
    return f'[[creature]]\nkind = "fox"\nat = [{x}, {y}]\nfacing = "w"\nscript = {script}\n'


def place(player):
    return player.session.view.me.place[:2]


def test_a_click_travels_round_what_it_finds_in_the_way(player_at):
    player = player_at(ground=WINDING)
    player.click(player.pixel_of(8, 4))
    assert place(player) == (8, 4)
    assert player.scene.play_state.refusal is None


def test_travel_to_an_unreachable_place_is_refused(player_at):
    player = player_at(ground=WINDING.replace("T......T.", "T....T.T."))
    player.click(player.pixel_of(8, 4))
    assert player.scene.play_state.refusal == "You know no way there."


@pytest.mark.parametrize("command", ["X", "E", "t", "z", "click"])
def test_every_long_command_stops_at_an_alarm(player_at, command):
    def turns_taken(more):
        trail = '[[trail]]\nkind = "hare"\npath = [[2, 2], [3, 2], [4, 4], [6, 4], [6, 1]]\n'
        wants = "hunger = 90\n" + item("clover", 1, 1) + item("clover", 1, 4)
        player = player_at(KEEN + wants + trail + more, ground=WINDING)
        for _ in range(90):
            player.session.act("wait")
        if command == "click":
            player.click(player.pixel_of(8, 4))
        else:
            player.press(command)
        return player.session.view.turn - 90

    thump = '[[noise]]\nkind = "thump"\nat = [12, 1]\nfirst = 92\n'
    assert turns_taken(thump) == 2 < turns_taken("")


def test_travel_stops_when_a_hunter_is_half_as_far_and_says_so(player_at):
    player = player_at(fox(11, 2))
    player.click(player.pixel_of(9, 2))
    assert 2 < place(player)[0] <= 7
    assert player.scene.play_state.refusal.startswith("You stop: a fox")


def test_the_hint_offers_to_follow_a_mark_and_walks_to_the_next(player_at):
    marks = "".join(
        f'[[mark]]\nkind = "rabbit"\nby = "Sorrel"\nat = [{x}, 2]\nmessage = "{message}"\n'
        'direction = "e"\n'
        for x, message in ((2, "this way"), (9, "food"))
    )
    player = player_at(marks)
    player.click_button(command_id="follow")
    assert place(player) == (8, 2)
    assert (
        player.scene.play_state.refusal == "You stop at a mark that says “food”, and points east."
    )


def test_any_key_stops_a_long_command_and_does_nothing_else(player_at):
    player = player_at(ground=WINDING)
    player.window.handle([pygame.Event(pygame.KEYUP, key=player.hold("X"))])
    assert player.scene.busy
    player.press("s")
    assert len(player.actions) == 1


def test_exploring_ends_when_all_is_known(player_at):
    player = player_at(ground=WINDING)
    player.press("X")
    assert player.scene.play_state.refusal == "There is nothing more to explore from here."
    assert player.session.view.chart.array()[0, 4, 12]


def test_grazing_leaves_the_strange_and_the_poisonous(player_at):
    plants = item("hemlock", 3, 2) + item("dandelion", 1, 1) + item("clover", 7, 3)
    player = player_at(KEEN + "hunger = 40\n" + plants)
    player.press("i", "right", "E")
    view = player.session.view
    assert view.me.condition.hunger < 40
    assert not view.me.condition.poisoned
    assert {percept.at[:2] for percept in view.remembered if percept.source == "item"} == {
        (3, 2),
        (1, 1),
    }


def test_tracking_goes_to_the_end_of_the_trail(player_at):
    trail = '[[trail]]\nkind = "hare"\npath = [[2, 2], [6, 2], [6, 4], [9, 4]]\n'
    player = player_at(KEEN + trail)
    player.press("t")
    assert place(player) == (9, 4)


def test_rest_goes_on_until_rested(player_at):
    player = player_at()
    for _ in range(90):
        player.session.act("listen")
    assert player.session.view.me.condition.tiredness
    player.press("z")
    assert not player.session.view.me.condition.tiredness


def test_a_step_into_a_hunters_reach_is_asked_about(player_at):
    player = player_at(fox(4, 2))
    player.press("right")
    assert player.scene.text == "That step puts you within reach of a fox."
    player.press("return")
    assert player.actions == []
    player.press("right", "2")
    assert player.actions == ["move e"]


def test_a_step_away_gives_no_warning_and_warnings_can_be_turned_off(player_at):
    player = player_at(fox(4, 2))
    player.press("left", "right")
    player.ui.settings_store.change(step_warnings=False)
    player.press("right")
    assert player.actions == ["move w", "move e", "move e"]


def test_lying_low_lasts_until_it_has_been_quiet_for_twenty_turns(player_at):
    player = player_at()
    player.press("F")
    assert player.actions == ["wait"] * 20
    assert player.scene.play_state.refusal == "It has been quiet for a while."


@pytest.mark.parametrize("below", [False, True])
def test_a_fox_that_closes_in_ends_lying_low_only_above_ground(player_at, below):
    player = player_at(KEEN + fox(11, 4, ["wait"] * 3 + ["move w"] * 6))
    for action in ("move se", "enter")[: 1 + below]:
        player.session.act(action)
    player.press("F")
    assert player.scene.play_state.refusal.startswith("You stop: a fox") != below


def test_a_click_on_the_badge_of_a_goal_that_is_off_screen_goes_there(player_at):
    rows = "\n".join(["." * 60] * 5)
    player = player_at(ground=f'goal.at = [29, 2]\nsurface = """\n{rows}\n"""')
    player.frame_hash()
    markers = player.scene.renderer.marker_layer.markers
    player.click(next(each for each in markers if each.subject == "your goal").area.center)
    assert player.session.view.outcome == "won"


@pytest.mark.parametrize(("hunger", "plants"), [(0, 0), (60, 1)])
def test_a_hungry_leader_identifies_a_plant_before_spoor_that_is_nearer(player_at, hunger, plants):
    rows = "\n".join(["." * 12] * 5)
    ground = f'goal = {{ at = [11, 0], hunger = 20 }}\nsurface = """\n{rows}\n"""'
    spoor = '[[spoor]]\nkind = "sheep"\nat = [2, 3]\n'
    player = player_at(f"{KEEN}hunger = {hunger}\n{item('dandelion', 6, 2)}{spoor}", ground=ground)
    player.press("i")
    assert sum(each.kind == "dandelion" for each in player.session.view.remembered) == plants
