"""A real Chromium, and a player who opens pages in it.

Every test that opens a page also fails on a console message, a script error or a network request.
"""

import io
import os
from functools import cache

import numpy as np
import pytest
from PIL import Image

import explorer

DESKTOP = {"viewport": {"width": 1280, "height": 720}}
PHONE = {"viewport": {"width": 360, "height": 740}, "has_touch": True, "is_mobile": True}

# The middle of the box round all pixels in the path's colour. With no trail, that is the marker.
FIND_MARKER = """canvas => {
    const { data, width } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
    const [xs, ys] = [[], []];
    for (let i = 0; i < data.length; i += 4) {
        if (data[i] !== 213 || data[i + 1] !== 94 || data[i + 2] !== 0) continue;
        xs.push((i / 4) % width);
        ys.push(Math.floor(i / 4 / width));
    }
    const middle = (values) => (Math.min(...values) + Math.max(...values) + 1) / 2;
    const box = canvas.getBoundingClientRect();
    return xs.length ? [box.left + middle(xs), box.top + middle(ys)] : null;
}"""


# Keeps the place and the size of every text on the graph, as it was last drawn.
RECORD_TEXT = """{
    const { fillText } = CanvasRenderingContext2D.prototype;
    window.drawn = new Map();
    CanvasRenderingContext2D.prototype.fillText = function (text, x, y) {
        const size = parseFloat(this.font.match(/[\\d.]+px/));
        drawn.set(`${text}`, { x, y, size, width: this.measureText(text).width });
        fillText.call(this, text, x, y);
    };
}"""


class Player:
    """What a person does on the page, and what they read there."""

    def __init__(self, page):
        self.page = page

    def text(self, name):
        return self.page.locator(f"#{name}").text_content()

    @property
    def status(self):
        return self.page.get_by_role("status").text_content()

    @property
    def score(self):
        return {name: self.text(name) for name in ("made", "left", "detours", "shortest")}

    @property
    def state(self):
        return self.page.input_value("#state")

    def press(self, *names):
        for name in names:
            # Forced, because Playwright would wait for a button that says it has nothing to do.
            self.page.get_by_role("button", name=name, exact=True).click(force=True)

    def keys(self, *keys):
        for key in keys:
            self.page.keyboard.press(key)

    def move(self, *pairs):
        """Make moves such as "AC" with the keys named after the pegs."""
        self.keys(*"".join(pairs).lower())

    def enter(self, field, text):
        self.page.get_by_role("textbox", name=field, exact=True).fill(text)
        self.keys("Enter")
        self.page.locator(":focus").blur()

    def peg(self, letter):
        return self.page.locator(".peg").nth(ord(letter) - ord("A"))

    def disk(self, number):
        return self.page.locator(".disk").nth(number - 1)

    def middle(self, locator):
        box = locator.bounding_box()
        return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2

    def drag(self, start, end):
        self.page.mouse.move(*start)
        self.page.mouse.down()
        self.page.mouse.move(*end, steps=3)
        self.page.mouse.up()

    def settle(self):
        """Wait until the graph is drawn in full."""
        self.page.wait_for_selector("#graph[aria-busy=false]")

    def marker(self):
        self.settle()
        return self.page.locator("#graph").evaluate(FIND_MARKER)

    def texts(self):
        """What has been written on the graph."""
        self.settle()
        return self.page.evaluate("Object.fromEntries(drawn)")

    def pixels(self):
        """The graph as it looks, in rows of red, green and blue."""
        self.settle()
        return np.asarray(
            Image.open(io.BytesIO(self.page.locator("#graph").screenshot())).convert("RGB")
        )

    def shows(self, selector):
        """Whether all of an element is in the window, with nothing over it and no scrolling."""
        return self.page.locator(selector).evaluate("""element => {
            const { left, right, top, bottom } = element.getBoundingClientRect();
            const middle = (left + right) / 2;
            const hits = [top + 2, bottom - 2].map((y) => document.elementFromPoint(middle, y));
            return left >= 0 && right <= innerWidth && hits.every((hit) => element.contains(hit));
        }""")

    def picture(self):
        self.settle()
        return self.page.locator("#graph").evaluate("canvas => canvas.toDataURL()")

    def copy(self, button):
        self.press(button)
        self.page.get_by_role("status").get_by_text("Copied").wait_for()
        return self.page.evaluate("navigator.clipboard.readText()").replace("\r\n", "\n")


@pytest.fixture(scope="module")
def browser(program):
    chromium = program("chromium", "chromium-browser", "google-chrome")
    try:
        from playwright.sync_api import sync_playwright
    except ImportError:
        if os.environ.get("CI"):
            pytest.fail("playwright must be installed in CI")
        pytest.skip("playwright is not installed")
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=chromium)
        yield browser
        browser.close()


@pytest.fixture(scope="module")
def profile(browser):
    """A browser profile for some of Playwright's settings. Making one is slow, so each is kept."""

    @cache
    def profile(phone=False, size=None, **settings):
        if size:
            settings["viewport"] = dict(zip(("width", "height"), size, strict=True))
        context = browser.new_context(
            **{"reduced_motion": "reduce", **(PHONE if phone else DESKTOP), **settings},
            permissions=["clipboard-read", "clipboard-write"],
        )
        context.set_default_timeout(20_000)
        return context

    return profile


@pytest.fixture
def visit(profile):
    """Open an address in a new tab, after running `script` there."""
    pages, complaints = [], []

    def visit(url, *, script="", **settings):
        page = profile(**settings).new_page()
        pages.append(page)
        page.add_init_script(RECORD_TEXT + script)
        page.on("pageerror", lambda error: complaints.append(str(error)))
        page.on("console", lambda message: heed(message.text))
        page.on("request", lambda request: request.is_navigation_request() or heed(request.url))
        page.goto(url)
        return Player(page)

    def heed(complaint):
        if "willReadFrequently" not in complaint:  # advice that FIND_MARKER's own reading causes
            complaints.append(complaint)

    yield visit
    for page in pages:
        page.close()
    assert complaints == []


@pytest.fixture
def play(visit, tmp_path):
    """Write the page of a puzzle to a file and open it."""

    def play(disks, fragment="", *, browser=None, **options):
        path = explorer.explore(disks, **options).save(tmp_path / "page.html")
        player = visit(path.as_uri() + fragment, **browser or {})
        player.settle()
        return player

    return play
