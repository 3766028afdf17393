"""A rectangular goal on the screen."""

import pygame


def test_every_known_tile_of_a_rectangular_goal_is_highlighted(player_at):
    def colours(goal):
        player = player_at(top=f"goal = {{ {goal} }}\n")
        pixels = [player.pixel_of(x, 2) for x in (7, 10)]
        return [pygame.display.get_surface().get_at(pixel) for pixel in pixels]

    single_tile, rectangle = colours("at = [4, 2]"), colours("from = [4, 1], to = [7, 3]")
    assert single_tile[0] != rectangle[0]
    assert single_tile[1] == rectangle[1]
