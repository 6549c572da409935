"""Moves that leave something unsaid, pegs with odd names, and fields that were never filled."""

from functools import partial

import pytest

import explorer
from tests.grading.printing import BOARDS, ONE, PICTURES, USUAL, ZERO, Style, hanoi, stacks_after
from tests.grading.rows import graded

ONLY_TARGETS = [
    Style("{d}{t}"),
    Style("Move disk {d} to {t}"),
    Style("{t} <- {d}"),
    Style("Move {d}th disk to {t}", ONE),
    Style("Disk {d} is now on {t}"),
    Style("Peg {t} gets disk {d}", ONE),
    Style("Move disk {d} to peg {t}", ONE),
    Style("Move disk {d} to {t}", ZERO),
    Style("{i}. disk {d} -> {t}", "left middle right"),
    Style("({d}, '{t}')", joint=", ", before="[", after="]"),
    Style('{{"disk": {d}, "to": "{t}"}}'),
    Style("{d},{t}", before="disk,to\n"),
]


def printed(form, pegs="A B C", **more):
    return Style(form, pegs, **more).print(hanoi(3), 3)


@pytest.mark.parametrize("style", ONLY_TARGETS, ids=lambda style: style.move)
def test_a_move_may_give_only_the_disk_and_where_it_goes(style):
    for disks in (2, 3, 4):
        row = graded(style.print(hanoi(disks), disks), goal="last")
        assert (row.verdict, row.disks, row.warnings) == ("optimal", disks, ()), row.message
    row = graded(style.print([(1, 0, 2), (2, 0, 1), (1, 2, 1), (3, 0, 1), (1, 1, 2)], 3))
    assert (row.illegal_move, row.reason) == (4, "larger_on_smaller")


@pytest.mark.parametrize(
    "form", ["Move between {} and {}", "{} <-> {}", "Swap between peg {} and peg {}"]
)
@pytest.mark.parametrize("names", ["ABC", "123"])
def test_between_two_pegs_the_smaller_disk_moves(form, names):
    lines = [form.format(*sorted(names[peg] for peg in move[1:])) for move in hanoi(4)]
    row = graded("\n".join(lines))
    assert (row.verdict, row.disks) == ("optimal", 4), row.message
    assert graded("\n".join(lines[:1] + lines), disks=4, goal="C").verdict != "optimal"


@pytest.mark.parametrize("form", [USUAL, "{s} -> {t}", "{d},{s},{t}", "{i}. From {s} to {t}."])
@pytest.mark.parametrize(
    "names",
    ["New York,Los Angeles,Rome", "the red one,the pale green one,the blue one", "ruby,jade,opal"],
)
def test_peg_names_may_have_several_words(form, names):
    for disks in (2, 3, 4):
        row = graded(Style(form, names).print(hanoi(disks), disks))
        assert (row.verdict, row.disks, row.warnings) == ("optimal", disks, ()), row.message
    assert graded(Style(form, names).print(hanoi(3)[:2] + hanoi(3)[3:], 3)).verdict == "illegal"


@pytest.mark.parametrize("names", ["A B C", ONE, ZERO, "L C R", "src aux dst"])
def test_the_last_peg_is_a_goal_whatever_it_is_called(names):
    assert graded(printed(USUAL, names), goal="last").verdict == "optimal"
    to_the_middle = Style(USUAL, names).print(hanoi(3, 0, 1, 2), 3)
    assert graded(to_the_middle, goal="LAST").verdict == "unfinished"
    assert (
        graded(printed(USUAL, names), disks=3, goal="last", peg_names=names.split()).remaining == 0
    )


def test_the_last_of_pegs_in_no_order_is_unknown():
    assert graded(printed(USUAL, "red green blue"), goal="last").reason == "unknown_pegs"


def test_the_row_says_which_peg_a_letter_was_taken_for():
    row = graded(printed(USUAL, "L C R"), goal="C")
    assert row.verdict == "unfinished"
    assert any("the file's own C, peg 2 of 3" in note for note in row.assumptions)
    assert not any("own" in note for note in graded(printed(USUAL), goal="C").assumptions)


def test_an_illegal_first_move_names_the_start_that_was_assumed():
    text = Style(USUAL).print(hanoi(3, 1, 2, 0), 3)
    assert "start was taken to be a tower on A" in graded(text).message
    assert "taken" not in graded(text, start="C").message


@pytest.mark.parametrize(
    "field",
    ["{{n}}", "{{}}", "${{disk}}", "%d", "None", "null", "undefined", "-1", "-{d}", "3", "0"],
)
@pytest.mark.parametrize(
    "form",
    [
        "Move disk # from {s} to {t}",
        "Move # from {s} to {t}",
        "# {s} {t}",
        "#: {s} -> {t}",
        '{{"disk": "#", "from": "{s}", "to": "{t}"}}',
    ],
)
def test_a_disk_field_that_names_no_disk_is_doubted(form, field):
    for base in ("", form.replace("#", "1")):
        row = graded(printed(form.replace("#", field), base=base), disks=3, goal="C")
        assert row.verdict != "optimal" or row.warnings


@pytest.mark.parametrize("form", [USUAL, "{s} -> {t}", "{s} {t}", "({s}, {t})"])
@pytest.mark.parametrize("names", ["A B C", ONE])
def test_a_move_to_or_from_none_is_doubted_at_either_end(form, names):
    first, _, last = names.split()
    for text in (
        form.format(d=1, s="None", t=first) + "\n" + printed(form, names),
        printed(form, names) + "\n" + form.format(d=1, s=last, t="None"),
    ):
        row = graded(text, disks=3, goal="C")
        assert row.verdict != "optimal" or row.warnings


@pytest.mark.parametrize(
    "complaint",
    [
        "Invalid move",
        "Illegal move!",
        "Error: cannot move disk 2",
        "Move failed",
        "Stack underflow",
    ],
)
@pytest.mark.parametrize("place", [0, 3, 7])
def test_the_programs_own_complaint_is_a_warning(complaint, place):
    lines = printed(USUAL).split("\n")
    lines.insert(place, complaint)
    assert f"Line {place + 1} says that a move was not made" in " ".join(
        graded("\n".join(lines)).warnings
    )


@pytest.mark.parametrize(
    "form",
    ["{s} -> {t}", "{s}->{t}", "{s} to {t}", "{s} {t}", "{d}: {s}->{t}", "{s}-{t}", "{s},{t}"],
)
@pytest.mark.parametrize("names", ["A B C", ONE])
@pytest.mark.parametrize("disks", [2, 3, 4, 5])
def test_moves_run_together_get_no_wrong_verdict(form, names, disks):
    row = graded(Style(form, names, joint="").print(hanoi(disks), disks), goal="last")
    assert row.verdict == "unreadable" or (row.verdict, row.disks) == ("optimal", disks), row


PROGRAMS = [
    'def h(n, a, c, b):\n    """\n    >>> h(2)\n'
    '    A -> B\n    A -> C\n    B -> C\n    """\n    print(a, c)',
    "#include <stdio.h>\nint main() {\n  h(3, 1, 3, 2);\n}\n/* Output:\n" + printed(USUAL) + "\n*/",
    "hanoi :: Int -> a -> a -> a -> [M]\nhanoi 0 _ _ _ = []\nhanoi n a b c = hanoi (n-1) a c b",
    "move(1,X,Y,_) :- write(X), write(' to '), write(Y), nl.\nmove(N,X,Y,Z) :- M is N-1.",
    "(define (h n a b c)\n  (if (= n 0) '() (list (list a b) (list b c))))",
    "hanoi:\n  move $t0, $a2\n  move $a2, $a3\n  move $a3, $t0\n  jal hanoi\n  jr $ra",
    '10 INPUT N\n20 A = (M AND (M - 1)) MOD 3\n30 PRINT "FROM"; A; "TO"; B',
    ".globl main\n  move $t0, $a2\n  move $a2, $a3",
    "recursive subroutine move(n, a, c, b)\n  call move(n-1, a, b, c)\nend subroutine",
    "const h = (n, a, b, c) => {\n  // move from A to C\n  console.log(`${a} -> ${c}`);\n};",
]


@pytest.mark.parametrize("source", PROGRAMS)
def test_source_code_is_refused_as_such(source):
    assert graded(source).reason == "source_code"


def test_output_pasted_under_its_program_is_read():
    assert graded(f"{PROGRAMS[0]}\n\nOutput:\n{printed(USUAL)}").moves == 7


def test_states_that_are_no_steps_are_refused():
    boards = list(map(str, stacks_after(hanoi(3), 3)))
    for some in ([boards[0], boards[-1]], boards[::2] + boards[-1:]):
        assert graded("\n".join(some)).reason == "no_moves"


def test_a_program_may_show_each_board_before_and_after_its_move():
    boards = list(map(str, stacks_after(hanoi(3), 3)))
    assert graded("\n".join(b for board in boards for b in (board, board))).verdict == "optimal"


@pytest.mark.parametrize(
    "line",
    [
        "No stack overflow here!",
        "Idea from Stack Overflow",
        "Avoids StackOverflowError",
        "v2 has no segmentation fault",
        "Safe from RecursionError / stack overflow",
    ],
)
def test_a_banner_that_names_a_crash_is_none(line):
    assert graded(f"{line}\n{printed(USUAL)}\n{line}").verdict == "optimal"
    assert graded(f"{printed(USUAL)}\nStack overflow.").reason == "crashed"


def test_two_lines_among_many_lines_of_data_are_no_list():
    rows = [f"{k} 7 {k} 9 {k}" for k in range(30)]
    assert graded("\n".join([*rows[:9], "1 2", "1 2", *rows[9:]])).verdict == "unreadable"


@pytest.mark.parametrize("prompt", ["Give the count of discs", "enter number of rings", "n? "])
def test_a_prompt_may_run_into_the_first_move(prompt):
    row = graded(prompt + printed("{s} -> {t}"))
    assert (row.verdict, row.moves, row.warnings) == ("optimal", 7, ()), row.message


def test_one_strange_name_may_stand_among_known_ones():
    row = graded(printed("Lifting:\n  from {s} tower to {t} tower", "SOURCE SHIFT DESTINATION"))
    assert (row.verdict, row.moves, row.warnings) == ("optimal", 7, ()), row.message


@pytest.mark.parametrize("first", [0, 1])
@pytest.mark.parametrize(
    ("heading", "form"),
    [("", '{{"n": {}, "move": {{"src": "{}", "dst": "{}"}}}}'), ("n,from,to", "{},{},{}")],
)
def test_a_count_of_the_moves_is_not_failed_as_a_disk(heading, form, first):
    rows = [form.format(n, *move[1:]) for n, move in enumerate(explorer.solve(3), first)]
    for disks in (None, 3):
        (row,) = explorer.check(text="\n".join([heading, *rows]), disks=disks).rows
        assert row.verdict == "optimal" or "only without their numbers" in row.message


def test_a_forgotten_newline_gets_a_warning_and_a_list_on_one_line_does_not():
    moves = list(explorer.solve(3).lines())
    assert "runs moves together" in explorer.check(text="".join(moves)).rows[0].warnings[0]
    assert explorer.check(text="; ".join(moves)).rows[0].warnings == ()


@pytest.mark.parametrize(
    "text",
    [
        "1 2\n2 3\n1 3",
        "Move 1 to 2\nMove 2 to 3\nMove 1 to 3",
        "[(1, 2), (2, 3), (1, 3)]",
        "2 1\n3 2\n3 1",
        "1 2 1\n1 3 2\n2 3 1",
    ],
)
def test_numbers_that_pass_with_another_as_the_disk_get_no_verdict(text):
    for flags in ({}, {"disks": 2, "goal": "last"}):
        row = graded(text, **flags)
        assert (row.verdict, row.reason, row.line) == ("unreadable", "unclear_order", 1)
        assert "another as the disk" in row.message


@pytest.mark.parametrize("text", ["from 1 to 2\nfrom 2 to 3\nfrom 1 to 3", "1 2\n1 2\n1 3"])
def test_numbers_that_are_labelled_or_pass_in_no_way_are_illegal(text):
    assert graded(text).reason == "larger_on_smaller"


def with_sides(moves, right="right", left="left", form="{} {}"):
    return "\n".join(form.format(d, right if (b - a) % 3 == 1 else left) for d, a, b in moves)


@pytest.mark.parametrize("form", ["{} {}", "Move disk {} {}"])
def test_a_move_may_give_the_disk_and_its_side(form):
    sides = partial(with_sides, form=form)
    for disks in (2, 3, 4):
        row = graded(sides(hanoi(disks)), goal="C")
        assert (row.verdict, row.disks, row.warnings) == ("optimal", disks, ()), row.message
    assert any("next peg on that side" in note for note in row.assumptions)
    assert graded(sides(hanoi(3, 0, 1, 2)), goal="C").verdict == "unfinished"
    row = graded(sides([(1, 0, 2), (2, 0, 2), *hanoi(3)[2:]]))
    assert (row.illegal_move, row.reason) == (2, "larger_on_smaller")


@pytest.mark.parametrize("disks", [3, 4])
@pytest.mark.parametrize(
    "sides", [("to the right", "to the left"), ("R", "L"), ("rechts", "links"), ("右", "左")]
)
def test_two_targets_in_seven_moves_are_sides(sides, disks):
    assert graded(with_sides(hanoi(disks), *sides), goal="C").verdict == "optimal"


@pytest.mark.parametrize("disks", [2, 3, 4, 5])
@pytest.mark.parametrize("sides", [("1", "-1"), ("1", "0"), ("d", "i"), ("cw", "ccw")])
def test_unknown_signs_for_the_sides_fail_no_solution(sides, disks):
    assert graded(with_sides(hanoi(disks), *sides)).verdict == "unreadable"


def test_two_usual_pegs_are_no_sides():
    assert graded(with_sides(hanoi(2), "B", "C")).reason == "same_peg"


@pytest.mark.parametrize("form", ["Tower {t} gets disk {d}", "{d}번 원반을 {t} 기둥으로"])
def test_disks_that_take_turns_show_a_target_in_any_words(form):
    assert graded(printed(form), goal="C").verdict == "optimal"


@pytest.mark.parametrize("before", ["", "Removing disk {d} from tower {s}\n"])
def test_building_the_tower_is_no_move(before):
    built = "".join(f"Adding disk {disk} to tower 1\n" for disk in (3, 2, 1))
    row = graded(built + printed(before + "Adding disk {d} to tower {t}", ONE), goal="last")
    assert (row.verdict, row.moves) == ("optimal", 7), row.message


@pytest.mark.parametrize("form", ["move({d}, {t})", "Peg {t} gets disk {d}"])
def test_disks_and_targets_in_any_words_may_go_wrong_later(form):
    moves = hanoi(4)
    assert graded(Style(form).print(moves[:9] + moves[10:], 4)).verdict == "illegal"


@pytest.mark.parametrize("names", ["A B C", ONE, "left middle right"])
def test_pairs_may_have_commas_within_and_between_them(names):
    row = graded(printed("{s},{t}", names, joint=","))
    assert (row.verdict, row.moves) == ("optimal", 7), row.message


@pytest.mark.parametrize("target", [1, 2])
def test_two_disks_are_not_taken_for_numbered_pegs(target):
    form = "Pick up disk {d} from {s}\nDrop disk {d} on {t}"
    row = graded(Style(form, ZERO).print(hanoi(2, 0, target, 3 - target), 2))
    assert (row.verdict, row.disks) == ("optimal", 2), row.message


@pytest.mark.parametrize("disks", [2, 3, 4])
def test_a_move_between_two_pegs_may_be_told_again_the_other_way_round(disks):
    style = Style("Move between {s} and {t}\nSwapped between {t} and {s}")
    row = graded(style.print(hanoi(disks), disks))
    assert (row.verdict, row.disks, row.warnings) == ("optimal", disks, ()), row.message


def test_moves_between_two_pegs_may_stop_early():
    text = "\n".join(["between A and B", "between A and C", "between B and C"] * 4)
    assert graded(text, disks=4, goal="C").remaining == 3


def test_a_last_move_of_nothing_but_none_is_doubted():
    assert "Line 8" in graded(printed("{s},{t}", ZERO) + "\nNone,None").warnings[0]


@pytest.mark.parametrize(
    "text",
    [
        "peg(a). peg(b). peg(c).\ndisk(1..3).",
        "smaller(1,2)\nsmaller(1,3)\nsmaller(2,3)",
        "(smaller d1 d2) (smaller d1 d3) (smaller d2 d3)\n(on d3 peg1) (on d2 d3) (on d1 d2)",
        "From A to C: 7 moves",
        "Solved from peg 1 to peg 3 in 7 steps.",
        "n,moves,seconds\n2,3,0.001\n3,7,0.001\n4,15,0.002",
        "Enter a number of disks (1-10): 4",
        "Source: [object Object]\nTarget: [object Object]\nSpare: [object Object]\n" * 7,
        "4\n0\n0\nAfterwards\n0\n0\n4",
    ],
)
def test_facts_are_no_moves(text):
    assert graded(text).verdict == "unreadable"


@pytest.mark.parametrize("name", BOARDS | PICTURES)
@pytest.mark.parametrize("disks", [2, 3, 4])
def test_a_first_and_a_last_state_are_no_solution(name, disks):
    first, *_, last = map((BOARDS | PICTURES)[name], stacks_after(hanoi(disks), disks))
    assert graded(f"Before:\n{first}\nAfter:\n{last}").verdict == "unreadable"


@pytest.mark.parametrize("title", ["n = 3", "$ ./hanoi 3", "Enter a number of disks (1-10): 3"])
@pytest.mark.parametrize("form", ["{i}: disc from {s} to {t}", "1: {as} | 2: {bs} | 3: {cs}"])
def test_a_title_is_no_torn_move(title, form):
    row = graded(f"{title}\n{Style(form, ONE).print(hanoi(3)[:6], 3)}", goal="last")
    assert (row.verdict, row.remaining, row.warnings) == ("unfinished", 1, ()), row.message


def test_a_capital_may_run_into_the_next_move_in_any_language():
    text = Style("Mover el disco {d} desde {s} hacia {t}", joint="").print(hanoi(2), 2)
    assert graded(text).verdict == "optimal"


def test_to_the_left_may_be_a_peg_or_a_side():
    assert (
        graded("disk 1 to the right\ndisk 2 to the left\ndisk 1 to the right").reason == "no_moves"
    )


@pytest.mark.parametrize(
    "names", ["B C D", "P Q R", "2 3 4", "I II III", "one two three", "S H D", "T1 T2 T3", "X Y Z"]
)
def test_pegs_from_any_series_are_put_in_order(names):
    assert graded(printed(USUAL, names), goal="last").verdict == "optimal"
    to_the_middle = Style(USUAL, names).print(hanoi(3, 0, 1, 2), 3)
    assert graded(to_the_middle, goal="last").remaining == 7


@pytest.mark.parametrize("prompt", ["Type how many rings", "Input size"])
def test_a_prompt_may_run_into_the_first_word(prompt):
    row = graded(prompt + printed("shifting ring from {s} to {t}"))
    assert (row.verdict, row.moves, row.warnings) == ("optimal", 7, ()), row.message


@pytest.mark.parametrize("title", ["Solution:", "Hanoi with 3 rings", "Moves: 7", "7"])
def test_a_title_that_runs_into_the_first_move_fails_no_list(title):
    for form in (USUAL, "Step {i}: {s} to {t}"):
        assert graded(title + printed(form)).verdict == "optimal"
    for form in ("{s} {t}", "{s}->{t}"):
        row = graded(title + printed(form, ONE))
        assert row.verdict == "optimal" or row.reason == "unclear_line", row.message


@pytest.mark.parametrize("field", ["-1", "-{d}", "0", "1"])
def test_numbers_that_name_no_disk_do_not_shrink_the_puzzle(field):
    row = graded(printed(USUAL.replace("{d}", field)))
    assert (row.reason, row.disks) == ("wrong_disk", 3)
    assert "It would be optimal without its disk numbers." in row.warnings


def test_the_row_says_that_there_are_only_two_states():
    assert "only a first and a last state" in graded("[3, 2, 1] [] []\n[] [] [3, 2, 1]").message


@pytest.mark.parametrize("form", ["Move disk {d} to {t}", "{d}{t}", "Disk {d} goes {side}"])
@pytest.mark.parametrize("largest", [0, 1])
@pytest.mark.parametrize("n", [2, 3, 4])
def test_short_moves_that_count_from_the_largest_disk_are_refused_for_that(form, largest, n):
    lines = [
        form.format(d=n - d + largest, t="ABC"[t], side="right" if (t - s) % 3 == 1 else "left")
        for d, s, t in hanoi(n)
    ]
    row = graded("\n".join(lines))
    assert row.reason == "unclear_order" and f"disk {largest} is the largest" in row.message


@pytest.mark.parametrize("form", ["Move disk {d}", "Step {i}: disc {d} moves"])
def test_moves_that_name_only_their_disk_are_refused_for_that(form):
    row = graded(Style(form, before="Solution:\n").print(hanoi(3), 3))
    assert (row.reason, row.line) == ("no_moves", 2) and "not where it goes" in row.message


@pytest.mark.parametrize("backwards", [False, True])
def test_disks_are_counted_where_pegs_come_in_no_order_of_direction(backwards):
    def between(moves):
        pairs = (sorted(("ABC"[s], "ABC"[t]), reverse=backwards) for _, s, t in moves)
        row = graded("\n".join(f"between {one} and {other}" for one, other in pairs))
        return row.verdict, row.disks

    assert between([(1, 0, 1), (1, 1, 2), *hanoi(3)[1:]]) == ("longer", 3)
    assert between(hanoi(3)[:5]) == ("unfinished", 3)


@pytest.mark.parametrize(
    "form", ["Move disk {d} to {t}", "move({d},{t})", "Disk {d} is moved to {t}"]
)
@pytest.mark.parametrize(("lost", "illegal_move"), list(enumerate([1, 3, 3, None, 5, None, None])))
def test_a_list_of_targets_that_lacks_a_move_fails(form, lost, illegal_move):
    moves = hanoi(3)[:lost] + hanoi(3)[lost + 1 :]
    row = graded(Style(form).print(moves, 3), disks=3)
    verdict = "illegal" if illegal_move else "unfinished"
    assert (row.verdict, row.illegal_move) == (verdict, illegal_move), row.message


def test_a_detour_by_disks_and_numbered_targets_is_not_illegal():
    row = graded("disk=1 to=3\ndisk=1 to=2\ndisk=2 to=3\ndisk=1 to=3")
    assert row.reason == "unclear_order"


@pytest.mark.parametrize(
    "form", ["from: {s}, via: {u}, to: {t}", "source={s} target={t} spare={u}"]
)
@pytest.mark.parametrize("disks", [2, 3, 4])
def test_three_pegs_from_0_under_their_roles_are_no_board(form, disks):
    row = graded(Style(form, ZERO).print(hanoi(disks), disks))
    assert (row.verdict, row.disks, row.warnings) == ("optimal", disks, ()), row.message


def test_push_does_not_tell_source_from_target():
    assert graded(printed("{t}.push({s}.pop())")).reason == "unclear_order"
    assert graded(printed("pop {s} push {t}")).verdict == "optimal"


def test_the_row_says_that_a_letter_was_not_taken_for_an_initial():
    row = graded(printed(USUAL, "Left Center Right"), goal="C")
    assert row.verdict == "optimal"
    assert any("the file's own Right, peg 3 of 3" in note for note in row.assumptions)


@pytest.mark.parametrize("disks", [2, 3, 4])
@pytest.mark.parametrize(
    "style",
    [
        Style("{d} A {t}"),
        Style("{d};a;{t}", "a b c"),
        Style("move({d},a,{t})", "a b c"),
        Style("Move {d} A {t}"),
        Style('{{"disk": {d}, "move": ["A", "{t}"]}}'),
        Style("Mover disco {d} de A a {t}"),
        Style("Sposta il disco {d} da a a {t}", "a b c"),
    ],
)
def test_a_source_that_is_always_a_is_not_dropped_as_a_word(style, disks):
    assert graded(style.print(hanoi(disks), disks)).verdict in ("illegal", "unreadable")


@pytest.mark.parametrize(
    "style",
    [Style("{d} a {t}"), Style("MOVER DISCO {d} A {t}"), Style("Mover disco {d} a {t}", "a b c")],
)
def test_the_spanish_a_is_no_source(style):
    row = graded(style.print(hanoi(3), 3))
    assert (row.verdict, row.disks) == ("optimal", 3)
