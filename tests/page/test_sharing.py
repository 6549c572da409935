"""Links, copied moves, and pages that others open: on a site, in a notebook, with strange names."""

import json
import shlex
import threading
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

import pytest

import explorer


def test_a_shared_link_restores_the_position(play, visit):
    player = play(3)
    player.enter("Goal", "B")
    player.enter("Board", "CAC")
    player.move("AB", "CB")
    player.press("One layer more", "One layer more")
    link = player.copy("Copy link")
    assert link.endswith("#goal=BBB&from=CAC&moves=ABCB&layer=2")
    player.page.wait_for_url(link)
    seen = player.score, player.state, player.text("layer-text"), player.picture()
    player.page.reload()
    for other in (player, visit(link)):
        assert (other.score, other.state, other.text("layer-text"), other.picture()) == seen


def test_a_damaged_link_is_told_and_ignored(play):
    player = play(3, "#moves=ACAC")
    assert "damaged" in player.status
    fragments = ["moves=ACA", "moves=AZ", "goal=CC", "from=", "start=%", "layer=-1", "layer=x"]
    for fragment in [*fragments, "top", "__proto__=1", "from=%3Cimg%20src=x%3E"]:
        player.keys("r")  # clears the last message
        player.page.evaluate("fragment => (location.hash = fragment)", fragment)
        player.page.get_by_text("This link is damaged").wait_for()
        assert (player.state, player.text("left")) == ("AAA", "7")


def test_a_layer_past_the_last_is_the_last(play):
    assert play(3, "#layer=" + "9" * 400).text("layer-text").startswith("Layer 7 holds 8 states")


def test_copied_moves_are_the_lines_that_solve_prints(play, run):
    player = play(3, peg_names="Src,Aux,Dst")
    player.press(*["Step"] * 7)
    assert player.copy("Copy moves") == run("solve 3 --peg-names Src,Aux,Dst").out


@pytest.mark.parametrize(
    ("options", "fragment", "steps", "verdict"),
    [
        ({}, "", 7, "optimal"),
        ({}, "#moves=AB", 7, "longer"),
        ({}, "#start=BAA&goal=ABB", 5, "optimal"),
        ({"rules": "cyclic"}, "#from=CAB&goal=BBB", 2, "unfinished"),
        ({"pegs": 4, "peg_names": "far left,$2,it's,end"}, "#goal=BBB", 5, "optimal"),
        ({"peg_names": "C,A,B"}, "#goal=BBB", 7, "optimal"),
    ],
)
def test_check_grades_copied_moves_as_the_page_does(play, run, options, fragment, steps, verdict):
    player = play(3, fragment, **options)
    player.press(*["Step"] * steps)
    Path("moves.txt").write_text(player.copy("Copy moves"), encoding="utf-8")
    _, *arguments = shlex.split(player.text("command"))
    [row] = json.loads(run("", *arguments, "--json").out)["rows"]
    assert row["verdict"] == verdict
    assert (str(row["moves"]), str(row["shortest"])) == (
        player.text("made"),
        player.text("shortest"),
    )


def test_without_a_clipboard_the_text_is_shown_selected(play):
    player = play(2, "#moves=AB", browser={"script": "delete Navigator.prototype.clipboard"})
    player.press("Copy moves")
    selected = player.page.locator(":focus").evaluate(
        "box => box.value.slice(box.selectionStart, box.selectionEnd)"
    )
    assert selected == "Move disk 1 from A to B\n"


def test_titles_and_peg_names_stay_text(play):
    title = '</title></script><img src=x> &amp; "$data"'
    names = ["</script><b>", "<!--<script>", "${x}&lt;\\u003c"]
    player = play(2, title=title, peg_names=names)
    player.keys("1", "2")
    assert player.page.title() == player.page.locator("h1").text_content() == title
    assert player.page.locator(".peg small").all_text_contents() == names
    assert player.status.startswith(f"Moved disk 1 from {names[0]} to {names[1]}.")
    assert f"to {names[1]}" in player.page.locator("#trail li").text_content()
    assert player.page.locator("img").count() == 0


def test_a_course_site_is_asked_for_the_page_and_nothing_else(visit, tmp_path):
    asked = []

    class Handler(SimpleHTTPRequestHandler):
        def log_request(self, *_):
            asked.append(self.path)

    explorer.explore(2).save(tmp_path / "hanoi.html")
    with ThreadingHTTPServer(("127.0.0.1", 0), partial(Handler, directory=tmp_path)) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        try:
            player = visit(f"http://127.0.0.1:{server.server_port}/hanoi.html")
            player.move("AB", "AC", "BC")
            player.page.wait_for_url("**#moves=ABACBC")
        finally:
            server.shutdown()
    assert asked == ["/hanoi.html"]


def test_a_notebook_shows_a_playable_page(visit, tmp_path):
    notebook = tmp_path / "notebook.html"
    cell = explorer.explore(2, title='"></iframe>')._repr_html_()
    notebook.write_text(f'<meta charset="utf-8">{cell}', encoding="utf-8")
    frame = visit(notebook.as_uri()).page.frame_locator("iframe")
    frame.get_by_role("button", name="Step").click()
    assert frame.locator("#left").text_content() == "2"
    assert frame.locator("#copy-link").is_hidden()
