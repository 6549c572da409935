"""The graph: its marker, picking, the search, panning and zooming."""

import math

import numpy as np
import pytest

import explorer
from explorer.figures.graph.layouts import recursive


def place_of(player, word):
    """Where a state is on screen: the marker's place when it stands there with no trail."""
    player.enter("Start", word)
    return player.marker()


def test_states_lie_where_python_put_them(play):
    puzzle = explorer.explore(3, pegs=4).puzzle
    player = play(3, pegs=4)
    words = ["AAA", "CCC", "ABD", "DBC", "BAC"]
    seen = np.array([place_of(player, word) for word in words]) * (1, -1)
    places = recursive(puzzle)[[puzzle.number(word) for word in words]]
    scale = math.dist(*seen[:2]) / math.dist(*places[:2])
    assert seen - seen[0] == pytest.approx(scale * (places - places[0]), abs=2)


def test_picking_a_neighbour_is_a_move_and_any_other_state_a_jump(play):
    player = play(3)
    far, near, _ = (place_of(player, word) for word in ("BCA", "AAC", "AAA"))
    player.page.mouse.click(*near)
    assert (player.state, player.text("made")) == ("AAC", "1")
    player.page.mouse.click(*far)
    assert (player.state, player.text("made")) == ("BCA", "0")
    assert player.peg("B").get_attribute("aria-label") == "Peg B: disk 3"
    player.page.mouse.click(far[0] + 200, far[1] - 100)
    assert player.state == "BCA"
    player.press("Undo")
    assert (player.state, player.text("made")) == ("AAC", "1")


def test_a_move_on_the_board_moves_the_marker(play):
    player = play(3)
    after, _ = place_of(player, "AAB"), place_of(player, "AAA")
    player.move("AB")  # a detour, so the trail is not in the marker's colour
    assert player.marker() == pytest.approx(after, abs=1)


def test_the_slider_grows_the_layers_that_python_finds(play):
    player = play(3, pegs=4)
    layers = explorer.stats(3, pegs=4).rows[0].layers
    shortest = explorer.solve(3, pegs=4).length
    pictures = {player.picture()}
    for layer, size in list(enumerate(layers))[1:]:
        player.page.get_by_role("slider").press("ArrowRight")
        text = player.text("layer-text")
        assert text.startswith(f"Layer {layer} holds {size} state")
        assert f"{sum(layers[: layer + 1])} of 64 found" in text
        assert ("The goal is not among them" in text) == (layer < shortest)
        assert (f"nothing beats {shortest} moves" in text) == (layer == shortest)
        pictures.add(player.picture())
    assert len(pictures) == len(layers)


def test_labels_appear_as_they_fit(play):
    player = play(6)
    assert "AAAAAB" not in player.texts()
    player.press(*["Zoom in"] * 5)
    drawn = player.texts()
    assert "AAAAAB" in drawn
    assert "BBBBBB" not in drawn


def test_the_wheel_zooms_about_the_pointer_and_a_drag_pans(play):
    player = play(5, "#start=ACBAC")
    x, y = player.marker()
    whole = player.picture()
    player.page.mouse.move(x + 40, y + 30)
    player.page.mouse.wheel(0, -300)
    player.page.wait_for_selector("#graph.zoomed")
    zoomed = player.marker()
    assert zoomed[0] < x - 10
    assert (x - zoomed[0]) / (y - zoomed[1]) == pytest.approx(40 / 30, abs=0.2)
    player.drag((400, 300), (430, 280))
    assert player.marker() == pytest.approx((zoomed[0] + 30, zoomed[1] - 20), abs=1)
    assert player.state == "ACBAC"
    player.press("Show the whole graph")
    assert player.picture() == whole


def test_the_view_follows_the_marker(play):
    player = play(7)
    player.keys(*"++++++")
    player.enter("Board", "BCBCBCB")
    assert player.marker() is not None
