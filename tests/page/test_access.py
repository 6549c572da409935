"""By keyboard alone, with a screen reader, on a phone, in the dark and without motion."""

import pytest


def touch(player, *fingers):
    """Slide fingers, each given as (start, end), across the screen together."""
    session = player.page.context.new_cdp_session(player.page)
    for step in range(6):
        points = [
            {"id": index, "x": x + (to_x - x) * step / 5, "y": y + (to_y - y) * step / 5}
            for index, ((x, y), (to_x, to_y)) in enumerate(fingers)
        ]
        kind = "touchMove" if step else "touchStart"
        session.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})
    session.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})


def focused(player):
    return player.page.evaluate("document.activeElement.ariaLabel ?? document.activeElement.id")


def tab_to(player, name):
    for _ in range(40):
        player.keys("Tab")
        if focused(player).startswith(name):
            return
    pytest.fail(f"Tab never reaches {name}")


def test_a_game_by_tab_arrows_and_enter(play):
    player = play(2)
    tab_to(player, "Peg A")
    player.keys("Enter")
    assert player.peg("A").get_attribute("aria-pressed") == "true"
    player.keys("Escape")
    assert player.peg("A").get_attribute("aria-pressed") == "false"
    player.keys("Enter", "ArrowRight", "Space")
    assert focused(player) == "Peg B: disk 1"
    player.keys("ArrowLeft", "Enter", "ArrowLeft", "Enter", "2", "3")
    assert "Solved in 3 moves" in player.status


def test_the_graph_can_be_walked_by_keys(play):
    player = play(3)
    tab_to(player, "State graph")
    player.keys("ArrowRight")
    assert player.status == "AAC: 6 moves to the goal. Enter moves disk 1 from A to C."
    player.keys("Enter", "ArrowRight", "ArrowRight", "Enter")
    assert (player.state, player.text("made")) == ("ABB", "0")
    player.keys("+", "+")
    before = player.marker()
    player.keys("Shift+ArrowLeft")
    assert player.marker()[0] > before[0]


def test_a_button_keeps_the_focus_when_it_has_nothing_left_to_do(play):
    player = play(1)
    tab_to(player, "step")
    player.keys("Enter")
    assert (focused(player), player.page.get_attribute("#step", "aria-disabled")) == (
        "step",
        "true",
    )


def test_shortcuts_leave_typing_alone_and_can_be_turned_off(play):
    player = play(3)
    player.page.locator("#goal").press_sequentially("acs")
    player.page.get_by_text("How to play").click()
    player.page.get_by_label("Use single-key shortcuts").uncheck()
    player.keys(*"acs")
    assert player.text("made") == "0"


def test_every_control_has_a_name(play):
    player = play(3, "#moves=AC")
    session = player.page.context.new_cdp_session(player.page)
    nodes = session.send("Accessibility.getFullAXTree")["nodes"]
    roles = {"application", "button", "checkbox", "combobox", "slider", "textbox"}
    controls = [node for node in nodes if node.get("role", {}).get("value") in roles]
    assert {node["role"]["value"] for node in controls} == roles
    assert all(node["name"]["value"].strip() for node in controls)


def test_fingers_tap_drag_and_pinch(play):
    player = play(3, browser={"phone": True})
    player.disk(1).tap()
    player.peg("C").tap()
    touch(player, (player.middle(player.disk(2)), player.middle(player.peg("B"))))
    assert player.state == "ABC"
    player.enter("Start", "ABB")
    before = player.marker()
    x, y = before[0] + 30, before[1] - 30
    touch(player, ((x - 20, y), (x - 40, y)), ((x + 20, y), (x + 40, y)))
    player.page.wait_for_selector("#graph.zoomed")
    assert player.marker()[0] < before[0] - 15
    assert (player.state, player.page.evaluate("visualViewport.scale")) == ("ABB", 1)


def test_nothing_is_wider_than_a_phone(play):
    names = [letter * 30 for letter in "KLMNOPQRST"]
    options = {"pegs": 10, "rules": "star", "peg_names": names, "title": "W" * 80}
    player = play(2, "#moves=AB", browser={"phone": True}, **options)
    player.page.get_by_text("How to play").click()
    assert player.page.evaluate("document.documentElement.scrollWidth") == 360


def test_the_graph_stays_in_sight_of_the_slider_on_a_phone(play):
    player = play(3, browser={"phone": True})
    player.page.get_by_role("button", name="One layer more").tap()
    graph, slider = (player.page.locator(name).bounding_box() for name in ("#graph", "#layer"))
    assert 0 <= graph["y"] < graph["y"] + graph["height"] < slider["y"]


def test_colours_follow_the_system_and_the_button(play):
    def background():
        return player.page.evaluate("getComputedStyle(document.body).backgroundColor")

    player = play(3, browser={"color_scheme": "dark"})
    dark = background(), player.picture()
    player.press("Dark colours")
    assert background() == "rgb(255, 255, 255)" != dark[0]
    assert player.picture() != dark[1]
    player.page.reload()
    assert background() == "rgb(255, 255, 255)"
    player.press("Dark colours")  # back to the system's, also for the tests that follow
    assert player.page.evaluate("Object.values(localStorage)") == ["null"]


@pytest.mark.parametrize(("motion", "animations"), [("reduce", 0), ("no-preference", 1)])
def test_a_disk_flies_unless_motion_is_unwanted(play, motion, animations):
    player = play(3, browser={"reduced_motion": motion})
    step = "button => { button.click(); return document.getAnimations().length; }"
    assert player.page.locator("#step").evaluate(step) == animations
