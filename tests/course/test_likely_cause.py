"""Real faulty programs are run, and their output must be traced to the fault that was put in."""

import contextlib
import io
import json
import re
import sys

import pytest
from hypothesis import given
from hypothesis import strategies as st

import explorer
from tests.course.programs import (
    FIRST,
    MAIN,
    NO_RETURN,
    OTHER_FAULTS,
    PYTHON,
    SECOND,
    SINGLE_FAULTS,
    write,
)

each_fault = pytest.mark.parametrize(
    ("source", "words"), SINGLE_FAULTS + OTHER_FAULTS, ids=lambda value: str(value)[:40]
)


def function(source):
    scope = {}
    exec(source, scope)
    return scope["hanoi"]


def printed(source, disks, pegs="ACB"):
    with contextlib.redirect_stdout(io.StringIO()) as screen:
        function(source)(disks, *pegs)
    return screen.getvalue()


def tells(cause, words):
    return cause is not None and "; or" not in cause and all(word in cause for word in words)


def test_the_18_single_faults_have_18_causes_from_two_disks_up():
    for disks in range(2, 6):
        texts = [printed(source, disks) for source, _ in SINGLE_FAULTS]
        rows = [explorer.check(text=text, disks=disks, goal="C").rows[0] for text in texts]
        assert len({row.likely_cause for row in rows} - {None}) == len(texts) == 18


@each_fault
@pytest.mark.parametrize("flags", [{"disks": 4, "goal": "last"}, {}], ids=["told", "inferred"])
def test_a_file(source, words, flags):
    if "missing" in words[0]:
        flags = {"disks": 4}  # its four moves do not tell for how many disks they are
    cause = explorer.check(text=printed(source, 4), **flags).rows[0].likely_cause
    assert tells(
        cause if "goal" in flags else cause.partition("; or when the target is the other")[0], words
    )


def test_without_a_goal_either_peg_may_be_the_target():
    text = printed(PYTHON.replace('source, "to", target', 'source, "to", spare'), 3, "ABC")
    cause = explorer.check(text=text).rows[0].likely_cause
    assert "or when the target is the other peg, and each printed move goes" in cause


def test_the_cause_is_for_the_size_of_the_row():
    text = "".join(f"Move disk {k} from A to {peg}\n" for k, peg in enumerate("BCB", 1))
    assert explorer.check(text=text, goal="last").rows[0].likely_cause is None


@each_fault
def test_bare_pairs_of_numbered_pegs(source, words):
    pairs = re.sub(
        r"Move disk \d+ from (\d) to", r"\1 ->", printed(source.replace('"B"', "2"), 3, "132")
    )
    assert tells(explorer.check(text=pairs, disks=3, goal="3").rows[0].likely_cause, words)


@each_fault
@pytest.mark.parametrize("names", [("source", "target", "spare"), "xyz"], ids=["named", "letters"])
def test_verify(source, words, names):
    for role, name in zip(("source", "target", "spare"), names, strict=True):
        source = source.replace(role, name)
    if names == "xyz" and source.count('x, "to", z') == 2:
        words = ["second recursive call"]  # just this, if z is meant as the target
    result = explorer.verify("1..4", solver=function(source))
    assert all((row.likely_cause is None) == row.optimal for row in result.rows)
    assert tells(result.rows[-1].likely_cause, words)
    assert result.rows[-1].likely_cause in result.counterexample


def test_the_wording_of_the_manual():
    text = printed(PYTHON.replace(SECOND, "n - 1, spare, source, target"), 2)
    assert explorer.check(text=text, goal="C").rows[0].likely_cause == (
        "These are exactly the moves printed when the second recursive call swaps its target and "
        "spare: it goes from the spare to the source instead of from the spare to the target."
    )


@given(st.sampled_from(SINGLE_FAULTS), st.integers(3, 5), st.data())
def test_one_move_more_less_or_other_has_no_cause(fault, disks, data):
    lines = printed(fault[0], disks).splitlines()
    at = data.draw(st.integers(0, len(lines) - 1))
    turned = re.sub(r"from (\w) to (\w)", r"from \2 to \1", lines[at])
    lines[at : at + 1] = data.draw(st.sampled_from([[], [lines[at]] * 2, [turned]]))
    assert explorer.check(text="\n".join(lines), disks=disks, goal="C").rows[0].likely_cause is None


def test_two_faults_right_work_and_other_puzzles_have_no_cause():
    both = PYTHON.replace(FIRST, "n - 1, source, target, spare").replace(SECOND, FIRST)
    wrong = printed(SINGLE_FAULTS[0][0], 3)
    for text, flags in [
        (printed(both, 3), {}),
        (printed(PYTHON, 3), {}),
        (wrong, {"rules": "cyclic"}),
        (wrong + "...\n", {}),
        ("A -> B", {"goal": "C"}),
    ]:
        assert explorer.check(text=text, **flags).rows[0].likely_cause is None


def causes(run, source, sizes="1..4"):
    write({"h.py": source})
    command = f'"{sys.executable}" -S h.py'
    rows = json.loads(run(f"check --json --goal last --disks {sizes} --run", command).out)["rows"]
    return [row["likely_cause"] for row in rows]


def test_all_sizes_tell_apart_what_one_cannot(run):
    by_parity = PYTHON + 'n = int(input()); hanoi(n, "A", *("CB" if n % 2 else "BC"))'
    odd, even, *_ = causes(run, by_parity)
    assert odd is None
    assert tells(even, ["wrong peg for even n"])
    assert tells(causes(run, PYTHON + MAIN.replace('"C", "B"', '"B", "C"'))[1], ["outermost call"])
    assert "; or when" in causes(run, by_parity, "2")[0]


def test_a_silent_base_case_is_named_at_one_disk_but_a_silent_program_is_not(run):
    assert tells(causes(run, SINGLE_FAULTS[-1][0] + MAIN)[0], ["prints nothing"])
    assert causes(run, "", "1") == [None]


def test_a_missing_return_overflows_the_stack_and_a_typo_is_not_taken_for_it(run):
    assert all(tells(cause, ["no return", "never end"]) for cause in causes(run, NO_RETURN + MAIN))
    assert tells(explorer.verify(3, solver=function(NO_RETURN)).rows[0].likely_cause, ["no return"])
    assert causes(run, PYTHON.replace('disk", n,', 'disk", m,') + MAIN) == [None] * 4
