"""The picture never misleads, and can be read on a phone and from the back of a room."""

import json
import re
from base64 import b64decode
from itertools import combinations, pairwise

import numpy as np
import pytest

import explorer

PATH, INK, PAPER = (213, 94, 0), (31, 41, 55), (255, 255, 255)


def sampled(corners):
    return np.concatenate(
        [np.linspace(a, b, int(50 * np.hypot(*(b - a))) + 2) for a, b in pairwise(corners)]
    )


@pytest.mark.parametrize(
    ("disks", "pegs", "rules"),
    [
        (3, 4, "classic"),
        (4, 4, "classic"),
        (3, 4, "cyclic"),
        (3, 5, "star"),
        (3, 6, "classic"),
        (2, 10, "classic"),
        (5, 3, "classic"),
    ],
)
def test_no_edge_passes_behind_a_state(disks, pegs, rules):
    html = explorer.explore(disks, pegs=pegs, rules=rules).html
    data = json.loads(re.search(r'application/json">(.*?)</script>', html, re.S)[1])

    def pairs(packed, kind):
        return np.frombuffer(b64decode(packed), kind).reshape(-1, 2)

    places = pairs(data["places"], "<f4")
    bent = {(a, b): pairs(line, "<f4") for a, b, line in data["routes"]}
    for a, b in np.concatenate([pairs(group["ends"], "<u2") for group in data["edges"]]):
        line = bent.get((a, b), places[[a, b]])
        assert np.allclose(line[[0, -1]], places[[a, b]], atol=1e-4)
        offsets = np.abs(sampled(line)[:, None] - np.delete(places, [a, b], axis=0))
        assert not (offsets < np.array(data["room"]) / 2).all(axis=2).any()


def around(pixels, text, across=1.0):
    """The pixels of a word on the graph; `across` reaches so many font sizes beyond its letters."""
    wide, high = text["width"] / 2 + across * text["size"], 0.75 * text["size"]
    return pixels[
        round(text["y"] - high) : round(text["y"] + high),
        round(text["x"] - wide) : round(text["x"] + wide),
    ]


def test_the_trail_touches_only_its_own_states(play):
    player = play(3, pegs=4)
    trail = {"AAA"}
    for _ in range(5):
        player.press("Step")
        trail.add(player.state)
    pixels = player.pixels()
    words = {word: text for word, text in player.texts().items() if re.fullmatch("[A-D]{3}", word)}
    assert len(words) == 64
    for word in words.keys() - trail:
        text = words[word] | {"size": 1.1 * words[word]["size"]}
        assert not (around(pixels, text, 0.4) == PATH).all(axis=2).any(), word


def is_dashed(player, word):
    """Whether the straight part of a state's upper rim is darker in some places than in others."""
    text = player.texts()[word]
    rim = around(player.pixels(), text | {"size": 1.1 * text["size"]}, -0.25)[:4]
    return np.ptp(rim[..., 0].min(axis=0)) > 50


@pytest.mark.parametrize("fragment", ["", "#layer=1", "#layer=2"])
def test_a_trap_stays_dashed_as_a_next_move_and_once_found(play, fragment):
    player = play(2, fragment, rules="AB,BC")
    assert is_dashed(player, "AB")
    assert not is_dashed(player, "CA")


@pytest.mark.parametrize(
    ("disks", "options", "fragment"),
    [(3, {}, "#start=ACB&goal=BCA&layer=2"), (3, {"pegs": 4}, "#goal=ACB"), (3, {"top": "A"}, "")],
)
def test_tags_cover_nothing(play, disks, options, fragment):
    hide = """{
        const { fillText, roundRect } = CanvasRenderingContext2D.prototype;
        const isTag = (text) => /^(start|goal|layer)/.test(text);
        Object.assign(CanvasRenderingContext2D.prototype, {
            fillText(text, ...rest) {
                if (isTag(text)) this.fillStyle = "transparent";
                fillText.call(this, text, ...rest);
            },
            roundRect(x, y, width, height, radius) {
                const isOfTag = Math.abs(height - 1.3 * 14) < 0.01;
                if (!isOfTag) roundRect.call(this, x, y, width, height, radius);
            },
        });
    }"""
    player = play(disks, fragment, browser={"script": hide}, **options)
    tags = [text for word, text in player.texts().items() if re.match("start|goal|layer", word)]
    assert len(tags) == 2 + ("layer" in fragment)
    for text in tags:
        assert (around(player.pixels(), text | {"size": 0.7 * text["size"]}, 0) == PAPER).all()


@pytest.mark.parametrize("size", [(360, 640), (592, 336), (1280, 720), (1920, 1080)])
def test_nothing_lies_over_the_graph(play, size):
    player = play(3, "#layer=2", browser={"size": size})
    boxes = [player.page.locator(name).bounding_box() for name in ("#graph", "#legend", "#zoom")]
    for a, b in combinations(boxes, 2):
        apart = (
            a[x] + a[w] <= b[x] + 1 or b[x] + b[w] <= a[x] + 1
            for x, w in (("x", "width"), ("y", "height"))
        )
        assert any(apart)


@pytest.mark.parametrize("size", [(360, 640), (592, 336), (320, 568), (740, 360)])
@pytest.mark.parametrize(("disks", "rules"), [(3, "classic"), (5, "cyclic")])
def test_the_task_the_board_and_its_buttons_need_no_scrolling(play, size, disks, rules):
    player = play(disks, rules=rules, browser={"phone": True, "size": size})
    for name in ("graph", "task", "board", "undo", "reset", "hint", "step", "play"):
        assert player.shows(f"#{name}"), name


def font_size(player, selector):
    return player.page.locator(selector).evaluate("e => parseFloat(getComputedStyle(e).fontSize)")


def test_text_grows_on_a_projector(play):
    player = play(5, "#layer=9", browser={"size": (1920, 1080)})
    texts = player.texts()
    assert min(texts["goal"]["size"], texts["layer 9"]["size"], font_size(player, "#task")) >= 20
    assert min(font_size(player, "#layer-text b"), font_size(player, "#layer-text strong")) >= 30


@pytest.mark.parametrize("screen", [(1920, 950), (1366, 650), (1024, 650)])
def test_the_layer_and_the_conclusion_stay_on_screen_at_150_percent(play, screen):
    size = tuple(round(length / 1.5) for length in screen)
    player = play(5, "#layer=31", browser={"size": size})
    assert "nothing beats 31 moves" in player.text("layer-text")
    assert all(player.shows(name) for name in ("#graph", "#layer-text b", "#layer-text strong"))


@pytest.mark.parametrize("size", [(1280, 720), (1366, 650)])
def test_the_newest_move_of_the_trail_is_in_sight(play, size):
    player = play(5, browser={"size": size})
    player.keys(*"s" * 20)
    player.page.locator("#trail li").nth(19).wait_for()
    assert player.shows("#trail li:last-child")


def test_one_way_moves_show_their_direction_on_a_phone(play):
    """The two rules have the same lines, so only arrowheads can tell their pictures apart."""
    phone = {"phone": True, "size": (360, 640)}
    one, other = (play(5, rules=x, browser=phone).pixels() for x in ("cyclic", "BA,CB,AC"))
    assert (np.abs(one.astype(int) - other).max(axis=2) > 100).sum() > 300


def test_the_hole_is_never_all_there_is_and_the_board_can_be_found(play):
    player = play(9)
    box = player.page.locator("#graph").bounding_box()
    player.page.mouse.move(box["x"] + box["width"] / 2, box["y"] + 0.6 * box["height"])
    for _ in range(15):
        player.page.mouse.wheel(0, -300)
    player.page.wait_for_selector("#graph.zoomed")
    assert (player.pixels() != PAPER).any()
    assert player.marker() is None
    player.press("Find the board's state")
    assert player.marker() is not None
