"""A record or a row may say what kind of event it is. Not every kind is a move."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.grading.printing import Style, hanoi, traced
from tests.grading.rows import graded

# What stands before the events, one event with KIND for its kind, and what is between and after.
LOGS = {
    "JSON Lines": ("", '{{"event": "KIND", "n": {d}, "from": "{s}", "to": "{t}"}}', "\n", ""),
    "JSON": ("[", '{{\n"type": "KIND",\n"disk": {d},\n"src": "{s}",\n"dst": "{t}"\n}}', ",", "]"),
    "with a spare": ("", '{{"do": "KIND", "from": "{s}", "to": "{t}", "via": "{u}"}}', "\n", ""),
    "no disks": ("", "{{ action: 'KIND', from: '{s}', to: '{t}' }}", "\n", ""),
    "nested": ("", '{{"KIND": {{"n": {d}, "from": "{s}", "to": "{t}"}}}}', "\n", ""),
    "objects": ("", "KIND(n={d}, src='{s}', dst='{t}')", "\n", ""),
    "tuples": ("[", "('KIND', {d}, '{s}', '{t}')", ", ", "]"),
    "CSV": ("n,from,to,what\n", "{d},{s},{t},KIND", "\n", ""),
    "Markdown": ("| Action | n | From | To |\n|-|-|-|-|\n", "| KIND | {d} | {s} | {t} |", "\n", ""),
    "YAML": ("", "- type: KIND\n  disk: {d}\n  from: {s}\n  to: {t}", "\n", ""),
    "XML": ("<log>\n", '<KIND disk="{d}" from="{s}" to="{t}"/>', "\n", "\n</log>"),
    "keys and values": ("", "event=KIND n={d} from={s} to={t}", "\n", ""),
}
KINDS = [("call", "move", ""), ("enter", "move", "exit"), ("", "mover", "vuelta")]
ROWS = ["JSON Lines", "JSON", "no disks", "nested", "CSV", "Markdown"]


def events(log, kinds, n, least=1):
    call, move, end = (kind and LOGS[log][1].replace("KIND", kind) for kind in kinds)
    return traced(call, move, n=n, end=end, least=least)


def text(log, lines):
    before, _, joint, after = LOGS[log]
    return before + joint.join(lines) + after


@pytest.mark.parametrize("log", LOGS)
@pytest.mark.parametrize("kinds", KINDS)
@pytest.mark.parametrize(("n", "least"), [(2, 1), (3, 2), (4, 0), (4, 1)])
def test_a_right_list_among_other_events_passes(log, kinds, n, least):
    row = graded(text(log, events(log, kinds, n, least)))
    assert (row.verdict, row.disks, row.warnings) == ("optimal", n, ()), row.message


@pytest.mark.parametrize("log", ["JSON Lines", "JSON", "CSV"])
def test_so_does_a_long_one(log):
    row = graded(text(log, events(log, KINDS[1], 11)))
    assert (row.verdict, row.moves, row.warnings) == ("optimal", 2047, ()), row.message


@pytest.mark.parametrize("log", LOGS)
@pytest.mark.parametrize("kinds", KINDS)
def test_a_single_call_fails_no_list(log, kinds):
    row = graded(text(log, events(log, kinds, 2, least=2)))
    assert row.verdict == "unreadable" or (row.verdict, row.disks) == ("optimal", 2)


@given(st.sampled_from(list(LOGS)), st.sampled_from(KINDS), st.integers(0, 2), st.data())
def test_no_other_event_stands_in_for_a_lost_move(log, kinds, least, data):
    lines, moves = events(log, kinds, 4, least), events(log, ("", kinds[1], ""), 4)
    del lines[data.draw(st.sampled_from([k for k, line in enumerate(lines) if line in moves]))]
    assert graded(text(log, lines), disks=4).verdict != "optimal"


@pytest.mark.parametrize("log", ROWS)
def test_a_slip_among_other_events_is_counted_in_moves(log):
    lines, moves = events(log, KINDS[1], 4), events(log, ("", "move", ""), 4)
    tenth = [k for k, line in enumerate(lines) if line in moves][9]
    lines[tenth] = moves[0]
    row = graded(text(log, lines), disks=4)
    assert (row.verdict, row.illegal_move, row.moves) == ("illegal", 10, 15), row.message


@pytest.mark.parametrize("log", ROWS)
def test_the_base_case_may_be_an_event_of_its_own(log):
    before, event, joint, after = LOGS[log]
    base, other = (event.replace("KIND", kind) for kind in ("base", "recursive"))
    row = graded(Style(other, "A B C", joint, before, after, base).print(hanoi(4), 4))
    assert (row.verdict, row.moves, row.warnings) == ("optimal", 15, ()), row.message


@pytest.mark.parametrize("log", ROWS)
@pytest.mark.parametrize("others", [["tried"], ["tried", "rejected"]])
def test_events_that_are_no_trace_fail_no_list(log, others):
    lines = events(log, ("", "made", ""), 3)
    for place, kind in enumerate(others * 2, 1):
        lines.insert(2 * place, LOGS[log][1].replace("KIND", kind).format(d=3, s="A", t="B"))
    assert graded(text(log, lines)).verdict == "unreadable"


def test_calls_may_differ_from_moves_in_their_keys_alone():
    call = '{{"n": {d}, "from": "{s}", "to": "{t}", "via": "{u}"}}'
    row = graded("\n".join(traced(call, '{{"disk": {d}, "from": "{s}", "to": "{t}"}}')))
    assert (row.verdict, row.moves, row.warnings) == ("optimal", 7, ()), row.message


def test_a_column_of_colours_does_not_spare_a_faulty_list():
    colours = {1: "red", 2: "green", 3: "blue"}
    rows = [f"{d},{colours[d]},{'ABC'[s]},{'ABC'[t]}" for d, s, t in hanoi(3)]
    rows[4] = "1,red,B,C"
    row = graded("\n".join(["disk,colour,from,to", *rows]))
    assert (row.verdict, row.illegal_move) == ("illegal", 6), row.message


@pytest.mark.parametrize("log", ROWS)
@pytest.mark.parametrize("kind", ["invalid", "ERROR", "undo"])
@pytest.mark.parametrize("place", [0, 4, 6])
def test_a_row_that_takes_its_move_back_does_not_pass_in_silence(log, kind, place):
    lines = events(log, ("", "ok", ""), 3)
    lines[place] = events(log, ("", kind, ""), 3)[place]
    assert "says that a move was not made" in graded(text(log, lines)).warnings[0]


@pytest.mark.parametrize(("log", "skipped"), [("tuples", 0), ("JSON", 0), ("JSON Lines", 7)])
def test_a_call_is_a_skipped_line_only_if_it_has_one_to_itself(log, skipped):
    assert graded(text(log, events(log, KINDS[0], 3))).skipped == skipped


def test_a_record_of_the_whole_puzzle_is_no_half_of_a_move():
    start = '{{"type": "start", "config": {{"disks": {n}, "from": "A", "to": "C"}}}}\n'
    style = Style('{{"type": "move", "disk": {d}, "from": "{s}", "to": "{t}"}}', before=start)
    row = graded(style.print(hanoi(3), 3))
    assert (row.verdict, row.warnings) == ("optimal", ())
    assert graded(style.print(hanoi(3)[:-1], 3)).verdict == "unfinished"
