"""Whatever is printed around or between the moves, right work never fails and damage shows."""

import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from explorer import check
from tests import simulator
from tests.grading.printing import BOARDS, PICTURES, STYLES, Style, hanoi, stacks_after

ONE_A_LINE = [s for s in STYLES if s.joint == "\n" and "\n" not in s.move and not s.after]
BARE = [s for s in ONE_A_LINE if s.pegs[0].isdigit() and re.fullmatch(r"(?:\W|\{\w\})+", s.move)]
DIGIT_BOARDS = [*(name for name in PICTURES if "digits" in name), "padded", "strings and zeros"]
NAMES = st.sampled_from([*"ABC0123", "7", "15", "n", "None", "left", "source"])
WORDS = st.sampled_from(
    [
        *("move", "disk", "disks", "from", "to", "via", "tower", "step", "total", "goal", "and"),
        *("the", "is", "done", "enter", "number", "hanoi", "->", "...", "---", *":=,()[]|!"),
    ]
)
REMARKS = st.sampled_from(
    [
        *("Tower of Hanoi", "Enter the number of disks: 3", "Moving 3 disks from A to C"),
        *("hanoi(2, A, B, C)", "n=2 from=A to=B via=C", "Now disk 3 can go from A to C"),
        *("Total moves: 7", "3", "0.0021 s", "=" * 20, "A B C", "Please wait...", "...", "Step 4"),
    ]
)
SHOWN = st.builds(
    lambda draw, board: draw(board),
    st.sampled_from([*BOARDS.values(), *PICTURES.values()]),
    st.sampled_from(stacks_after(hanoi(3), 3)),
)
BABBLE = st.lists(NAMES | WORDS, min_size=1, max_size=7).map(" ".join)
NOISE = st.lists(st.tuples(st.integers(0, 7), REMARKS | SHOWN | BABBLE), max_size=4)


def graded(style, moves, noise):
    lines = style.print(moves, 3).removeprefix(before := style.before.format(n=3, m=7)).split("\n")
    for place, text in sorted(noise, reverse=True):
        lines.insert(place, text)
    return check(text=before + "\n".join(lines), disks=3, goal="last").rows[0]


def solves(moves):
    try:
        lettered = [(disk, "ABC"[a], "ABC"[b]) for disk, a, b in moves]
        return simulator.play("AAA", lettered, 3)[-1] == "CCC"
    except (AssertionError, IndexError):
        return False


@settings(max_examples=500)
@given(st.sampled_from(ONE_A_LINE), NOISE)
def test_a_right_list_never_fails(style, noise):
    row = graded(style, hanoi(3), noise)
    assert row.verdict in ("optimal", "unreadable"), row.message


@pytest.mark.parametrize("style", BARE, ids=lambda style: ascii(style.move))
@pytest.mark.parametrize("name", DIGIT_BOARDS)
def test_a_stray_board_of_digits_never_fails_bare_moves(style, name):
    for step, board in enumerate(stacks_after(hanoi(3), 3)):
        row = graded(style, hanoi(3), [(7 - step, (BOARDS | PICTURES)[name](board))])
        assert row.verdict in ("optimal", "unreadable"), row.message


@st.composite
def damaged(draw):
    moves = hanoi(3)
    place = draw(st.integers(0, 6))
    disk, source, target = moves[place]
    spare = 3 - source - target
    dropped, doubled = [], [moves[place]] * 2
    changed = [[(disk, target, source)], [(disk, source, spare)], [(disk, spare, target)]]
    moves[place : place + 1] = draw(st.sampled_from([dropped, doubled, *changed]))
    return moves


@settings(max_examples=500)
@given(st.sampled_from(ONE_A_LINE), damaged(), NOISE)
def test_a_damaged_list_never_passes_in_silence(style, moves, noise):
    assert not solves(moves)
    row = graded(style, moves, noise)
    assert row.verdict != "optimal" or row.warnings


@st.composite
def layouts(draw):
    """A format put together from parts, on one line or several, with a prompt and a total."""

    def one_of(*choices):
        return draw(st.sampled_from(choices))

    source, target = one_of(
        ("from {s}", "to {t}"),
        ("{s}", "-> {t}"),
        ("Source {s}", "Destination {t}"),
        ("src={s}", "dst={t}"),
        ("off {s}", "onto {t}"),
        ("Lift {s}", "Drop {t}"),
    )
    parts = [one_of("", "{i}.", "Step {i}:"), one_of("", "Move disk {d}", "D{d}"), source, target]
    parts.insert(one_of(3, 4), one_of("", "", "via {u}", "(aux {u})", "spare: {u}"))
    form = "".join(part + one_of(" ", " ", "\n", ", ") for part in parts if part).rstrip(", \n")
    pegs = one_of("A B C", "1 2 3", "T1 T2 T3", "src aux dst", "red green blue")
    before, after = one_of("", "How tall? ", "Moves:"), one_of("", "\n{m}", "Total: {m}")
    return Style(form, pegs, before=before, after=after)


@settings(max_examples=500)
@given(layouts(), st.integers(3, 4))
def test_a_right_list_never_fails_however_it_is_laid_out(style, disks):
    row = check(text=style.print(hanoi(disks), disks)).rows[0]
    assert row.verdict == "unreadable" or (row.verdict, row.disks) == ("optimal", disks), style


@settings(max_examples=300)
@given(layouts(), damaged())
def test_a_damaged_list_never_passes_in_silence_however_it_is_laid_out(style, moves):
    row = check(text=style.print(moves, 3)).rows[0]
    assert row.verdict != "optimal" or row.warnings, style


@pytest.mark.parametrize(
    "style",
    [
        Style("{s}{t}", after="Total: 7"),
        Style("{d}{s}{t}", after="Done"),
        Style("take from Peg {s} put on Peg {t}via Peg {u}"),
        Style("src={s} dst={t}", "left middle right", " "),
        Style("[{d}] src={s}\ndst={t}"),
        Style("Move disk Peg {s} spare: Peg {u} => Peg {t}", before="Enter number of disks: "),
    ],
    ids=lambda style: ascii(style.move),
)
def test_a_solution_that_is_misread_is_not_failed(style):
    assert check(text=style.print(hanoi(3), 3)).rows[0].verdict in ("optimal", "unreadable")


@pytest.mark.parametrize("name", ["padded", "numbered pegs", "numbered lists"])
def test_boards_of_two_disks_are_not_taken_for_a_solution(name):
    boards = stacks_after([*hanoi(2)[:2], (1, 1, 0)], 2)
    assert check(text="\n".join(map(BOARDS[name], boards))).rows[0].verdict == "unfinished"


@pytest.mark.parametrize("bar", ["[{}]", "Progress: [{}] {}%", "|{}| {} %"])
def test_a_progress_bar_leaves_no_moves_out(bar):
    moves = Style("Move disk {d} from {s} to {t}").print(hanoi(3), 3).splitlines()
    bars = (bar.format(("#" * done).ljust(7, "."), done * 100 // 7) for done in range(1, 8))
    (row,) = check(text="\n".join(map("{}\n{}".format, moves, bars))).rows
    assert (row.verdict, row.warnings) == ("optimal", ())


@pytest.mark.parametrize("prompt", ["Press Enter to continue", "Movimento = {i}"])
@pytest.mark.parametrize("move", ["Move disk {d} from {t} to {s}", "Move from {t} to {s}"])
def test_a_prompt_at_every_step_hides_no_moves(move, prompt):
    style = Style(f"{move}\n{prompt}", before="Welcome to Hanoi\n")
    (row,) = check(text=style.print(hanoi(3), 3)).rows
    assert (row.verdict, row.illegal_move, row.reason) == ("illegal", 1, "empty_peg")


def test_a_signature_that_every_call_prints_is_no_list():
    def solve(n, source, target, spare):
        yield "Hanoi(disk, src, dest, spare):"
        yield from solve(n - 1, source, spare, target) if n > 1 else ()
        yield f"D{n}: {source} -> {target}"
        yield from solve(n - 1, spare, target, source) if n > 1 else ()

    (row,) = check(text="\n".join(solve(4, *"ACB"))).rows
    assert (row.verdict, row.disks, row.warnings) == ("optimal", 4, ())
