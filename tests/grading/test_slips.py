"""The slips of a program that is nearly right get a warning at least, in any style of printing."""

from itertools import cycle

import pytest

from explorer import check
from tests.grading.printing import ONE, ONE_A_LINE, STYLES, USUAL, Style, hanoi
from tests.grading.rows import graded


def is_silent_pass(row):
    return row.verdict == "optimal" and not row.warnings


def every(styles):
    return pytest.mark.parametrize("style", styles, ids=lambda style: ascii(style.move))


@every(ONE_A_LINE)
@pytest.mark.parametrize("disks", [3, 4])
def test_a_forgotten_newline_neither_fails_right_moves_nor_leaves_fewer_to_pass(style, disks):
    row = graded(style._replace(joint="").print(hanoi(disks), disks))
    assert row.verdict == "unreadable" or (row.verdict, row.disks) == ("optimal", disks)


# Tags and the walls of a table keep moves apart as well as a newline does.
@every([style for style in ONE_A_LINE if style.move[-1] not in ">|" and style.before.isascii()])
def test_a_forgotten_newline_does_not_pass_in_silence(style):
    assert not is_silent_pass(graded(style._replace(joint="").print(hanoi(3), 3)))


@every(ONE_A_LINE)
@pytest.mark.parametrize("disks", [2, 3, 4])
@pytest.mark.parametrize("in_the_base_case", [True, False])
def test_one_of_two_print_statements_may_lack_its_newline(style, disks, in_the_base_case):
    lines = style._replace(before="", after="").print(hanoi(disks), disks).split("\n")
    ends = cycle(["", "\n"] if in_the_base_case else ["\n", ""])
    moves = "".join(line + next(ends) for line in lines).removesuffix("\n")
    before, after = (text.format(n=disks, m=len(lines)) for text in (style.before, style.after))
    row = graded(before + moves + after)
    assert row.verdict == "unreadable" or (row.verdict, row.disks) == ("optimal", disks)


@pytest.mark.parametrize(
    "text",
    [
        "C <- AB <- A\nB <- CC <- A\nA <- BC <- B\nC <- A",
        "a->c\na->bc->b\na->cb->a\nb->ca->c",
        "1 2\n1 32 3",
        "Disk,From,To\n1,1,22,1,3\n1,2,3",
    ],
)
def test_two_moves_on_a_line_are_refused_for_that(text):
    assert "runs moves together, with no newline" in graded(text).message


@every(
    [
        Style("[{i}][{d}][{s}][{t}]", ONE),
        Style("{i},{d},{s},{t},", ONE),
        Style("Stack{s}->Stack{t}"),
        Style("({d},{s})({d},{t})"),
        Style("Take {d} from {s}.Take {d} to {t}", ONE),
        Style("Source T{s}, via T{u} Destination T{t}", ONE),
    ]
)
def test_a_move_whose_parts_are_alike_is_not_two_moves(style):
    assert is_silent_pass(graded(style.print(hanoi(3), 3)))


def test_moves_that_run_together_and_mostly_lack_their_pegs_do_not_pass():
    style = Style("Moving a disk from peg {s}to peg {t}", joint="", base="Moving a disk from peg ")
    assert graded(style.print(hanoi(3), 3)).verdict == "unreadable"


@pytest.mark.parametrize("disks", [3, 4, 5])
def test_every_other_move_does_not_pass_for_one_disk_fewer(disks):
    style = Style("{s} -> {t}\n", joint="", base="{s} -> {t}endl")
    assert graded(style.print(hanoi(disks), disks)).verdict == "unreadable"


@pytest.mark.parametrize("joint", ["/n", "\\n"])
@every([Style(USUAL), Style("{s}->{t}", "a b c")])
def test_a_mistyped_newline_keeps_moves_apart(style, joint):
    row = graded(style._replace(joint=joint, after=joint).print(hanoi(3), 3))
    assert (row.verdict, row.disks) == ("optimal", 3)


@pytest.mark.parametrize("base", ["", "Moving from "])
def test_glued_moves_are_seen_after_a_title(base):
    style = Style("Moving from {s} to {t}", joint="", before="Height on peg1 ? ", base=base)
    assert "runs moves together" in graded(style.print(hanoi(3), 3)).warnings[0]


@every([style for style in STYLES if style.joint == "\n"])
@pytest.mark.parametrize("place", [3, -1])
def test_a_complaint_at_the_end_of_a_line_does_not_pass_in_silence(style, place):
    lines = style._replace(before="", after="").print(hanoi(3), 3).split("\n")
    lines[place] += " Invalid move"
    text = style.before.format(n=3, m=7) + "\n".join(lines) + style.after.format(n=3, m=7)
    assert not is_silent_pass(graded(text))


@pytest.mark.parametrize(
    "style",
    [
        Style(USUAL, after="\nNo illegal move was made."),
        Style(USUAL, after="\nThe solver never makes an illegal move."),
        Style(USUAL, after="\nInvalid moves: 0"),
        Style(USUAL, after="\nFinished. Invalid move count: 0"),
        Style('{{"from": "{s}", "to": "{t}", "invalid_move": false}}'),
    ],
)
def test_talk_of_illegal_moves_is_no_complaint(style):
    assert is_silent_pass(graded(style.print(hanoi(3), 3)))


@pytest.mark.parametrize("placeholder", ["{{n}}", "%d", "None", "undefined"])
@pytest.mark.parametrize(
    "style",
    [
        Style("Move disk{d}from rod{s}to rod{t}"),
        Style("将盘子{d}从{s}移动到{t}"),
        Style("({d}, '{s}', '{t}')", joint=", ", before="[", after="]"),
        Style("({d}, ('{s}', '{t}'))", joint=", ", before="[", after="]"),
        Style("Move(disk={d}, source='{s}', target='{t}')"),
    ],
)
def test_a_placeholder_for_the_disk_gets_a_warning(style, placeholder):
    row = graded(style._replace(move=style.move.replace("{d}", placeholder)).print(hanoi(3), 3))
    assert row.verdict == "optimal"
    (warning,) = row.warnings
    assert "has a place for the disk" in warning
    assert placeholder.format() in warning


@pytest.mark.parametrize(
    "disk",
    [
        *["n", "$n", "{s}", "{t}", "{u}", "[object Object]", "0x7ff{d}"],
        *["Disk@1b6d35{d}6", "<__main__.Disk object at 0x7f3a2c{d}b0>", "#<Disk:0x00055d{d}>"],
    ],
)
@pytest.mark.parametrize("form", [USUAL, "{s} -> {t} (disk {d})"])
def test_a_variable_a_peg_or_an_object_is_no_disk(disk, form):
    row = graded(Style(form.replace("{d}", disk)).print(hanoi(3), 3))
    assert row.verdict == "optimal"
    (warning,) = row.warnings
    assert "has a place for the disk" in warning


@pytest.mark.parametrize("form", [USUAL, "{s} -> {t} (disk {d})", "将盘子{d}从{s}移动到{t}"])
@pytest.mark.parametrize("peg", ["{s}", "{t}", "{u}"])
@pytest.mark.parametrize("in_the_base_case", [True, False])
def test_one_of_two_print_statements_may_have_a_peg_for_the_disk(form, peg, in_the_base_case):
    wrong = form.replace("{d}", peg)
    style = Style(form, base=wrong) if in_the_base_case else Style(wrong, base=form)
    assert not is_silent_pass(graded(style.print(hanoi(3), 3)))


def test_the_codes_of_pegs_are_no_widths_of_disks():
    moves = [(ord("ABC"[target]), source, target) for _, source, target in hanoi(3)]
    text = "\n".join(USUAL.format(d=d, s="ABC"[s], t="ABC"[t]) for d, s, t in moves)
    assert "has a place for the disk" in graded(text).warnings[0]


@pytest.mark.parametrize("names", ["P Q R", "small medium large", "10 20 30"])
def test_disks_may_have_other_names_than_their_numbers(names):
    moves = [(names.split()[d - 1], "ABC"[s], "ABC"[t]) for d, s, t in hanoi(3)]
    assert is_silent_pass(graded("\n".join(USUAL.format(d=d, s=s, t=t) for d, s, t in moves)))


def test_the_first_disk_may_always_be_the_top_one():
    row = graded(Style("Move the 1st disk from {s} to {t}").print(hanoi(3), 3))
    assert row.verdict == "optimal"
    assert "has a place for the disk" in row.warnings[0]


def test_a_word_that_begins_with_none_is_no_placeholder():
    row = graded("Move A to B\nNonetheless, move A to C\nMove B to C")
    assert (row.verdict, row.warnings) == ("optimal", ())


@pytest.mark.parametrize(
    "style",
    [
        Style("Move {d}th disk from {s} to {t}"),
        Style("({d}, ('{s}', '{t}'))", joint=", ", before="[", after="]"),
        Style("[{d}, [{s}, {t}]]", "0 1 2", joint=",\n", before="[", after="]"),
        Style('{{"disk": {d}, "move": ["{s}", "{t}"]}}'),
    ],
)
def test_the_disk_is_checked_wherever_it_stands(style):
    assert is_silent_pass(graded(style.print(hanoi(3), 3)))
    assert not is_silent_pass(graded(style.print([(1, s, t) for _, s, t in hanoi(3)], 3)))
    one_is_wrong = [(1 if d == 3 else d, s, t) for d, s, t in hanoi(3)]
    row = graded(style.print(one_is_wrong, 3), disks=3)
    assert (row.reason, row.illegal_move) == ("wrong_disk", 4)


@pytest.mark.parametrize(
    "style",
    [
        Style("disk={d} from={s} to={t}"),
        Style("disk #{d} {s} to {t}"),
        Style("Disk {d},{s},{t}", before="Disk,From,To\n"),
    ],
)
def test_a_negative_disk_is_the_wrong_disk(style):
    text = style._replace(move=style.move.replace("{d}", "-{d}")).print(hanoi(3), 3)
    assert graded(text).reason == "wrong_disk"


@pytest.mark.parametrize("first", ["A->None", "None->C"])
@pytest.mark.parametrize("joint", [", ", " ", "; "])
@pytest.mark.parametrize("link", ["->", "-"])
def test_a_first_move_with_none_for_a_peg_is_no_prompt(first, joint, link):
    text = first + joint + Style("{s}->{t}", joint=joint).print(hanoi(3), 3)
    assert not is_silent_pass(graded(text.replace("->", link)))
    assert not is_silent_pass(graded(f"Ms = [{text.replace('->', link)}]."))


@pytest.mark.parametrize("form", ["move {d} from {s} to {t}", "{d} {s} {t}"])
def test_disks_that_often_stay_the_same_are_no_step_numbers(form):
    twice = [move for move in hanoi(4) for _ in range(2)]
    row = graded(Style(form).print(twice, 4))
    assert (row.verdict, row.illegal_move) == ("illegal", 2)


def test_an_article_is_no_peg_even_in_three_moves():
    style = Style("Mova o disco {d} da base {s} para a base {t}")
    assert is_silent_pass(graded(style.print(hanoi(2), 2)))


def test_a_trace_of_so_many_disks_is_no_list_of_moves():
    trace = Style("CALLING: {d} disk(s) from {s} to {t} using {u}")
    assert graded(trace.print([m for m in hanoi(4) if m[0] > 1], 4)).reason == "no_moves"
    assert is_silent_pass(graded(Style("Move 1 disk(s) from {s} to {t}").print(hanoi(3), 3)))


def test_a_number_that_is_printed_as_a_character_is_named_as_the_cause():
    row = graded("".join(f"{chr(d) if d > 1 else 'ABC'[s]}->{'ABC'[t]}\n" for d, s, t in hanoi(3)))
    assert row.reason == "binary"
    assert "such as code 2" in row.message


def test_bare_triples_on_one_line_are_not_cut_into_pairs():
    text = " ".join(f"{disk} {source + 1} {target + 1}" for disk, source, target in hanoi(3))
    assert check(text=text).rows[0].verdict in ("optimal", "unreadable")


def test_a_base_case_that_moves_one_disk_too_many_does_not_pass_in_silence():
    moves = Style("{s} -> {t}").print(hanoi(4), 4).splitlines()
    (warning,) = check(text="\n".join(["Number of disks: 3", *moves])).rows[0].warnings
    assert warning == "Line 1 speaks of 3 disks, but the list is graded for 4."
    plan = ["First the top 3 disks:", *moves[:8], "Now those 3 disks again:", *moves[8:]]
    assert check(text="\n".join(plan)).rows[0].warnings == ()


@pytest.mark.parametrize(
    "move",
    [
        "Move disk {d} from  to {t}",
        "Move disk {d} from None to {t}",
        "Move disk {d} from {s} to None",
        "Move disk {d} from rod {s} to rod .",
        "Move disk {d} from  to ",
    ],
)
def test_a_peg_that_every_move_lacks_is_named_as_the_cause(move):
    row = graded(Style(move).print(hanoi(3), 3))
    assert (row.verdict, row.reason, row.line) == ("unreadable", "no_moves", 1)
    assert "Print both pegs" in row.message


@pytest.mark.parametrize(
    "text",
    ["Step Disk From To\nnothing yet", "Welcome to\nHanoi", "Disks go from peg to peg in turn."],
)
def test_prose_is_no_move_that_lacks_a_peg(text):
    assert graded(text).message.startswith("No moves were found.")


def test_the_disk_in_place_of_the_source_is_an_illegal_move():
    row = graded(Style("Move disk {d} from rod {d} to rod {t}", "1 2 3").print(hanoi(3), 3))
    assert (row.verdict, row.illegal_move, row.reason) == ("illegal", 2, "same_peg")


def test_a_bare_move_that_comes_twice_is_illegal_if_its_pegs_have_names():
    moves = hanoi(3)
    row = graded(Style("{d} {s} {t}").print([*moves[:4], *moves[3:]], 3))
    assert (row.verdict, row.illegal_move, row.reason) == ("illegal", 5, "empty_peg")


def test_the_input_before_bare_moves_does_not_fail_them():
    row = graded(Style("{d} {s} {t}", before="3 A C\n").print(hanoi(3), 3))
    assert (row.verdict, row.line) == ("unreadable", 1)


@pytest.mark.parametrize("move", ["{s} {t}", "{i}. {s} {t}", "{d} {s} {t}"])
@pytest.mark.parametrize("time", ["Time: 0.0012 s", "0.0012 s"])
def test_a_time_is_no_torn_move(move, time):
    row = graded(Style(move, after=f"\n{time}").print(hanoi(3), 3))
    assert (row.verdict, row.warnings) == ("optimal", ())


@pytest.mark.parametrize("form", ["Cannot move disk {d}", "Disk {d} was not moved"])
def test_a_wording_that_denies_every_move_gets_a_warning(form):
    (warning,) = graded(Style(form + " from {s} to {t}").print(hanoi(3), 3)).warnings
    assert "says that a move was not made" in warning


@pytest.mark.parametrize("number", [3, 7])
def test_the_size_or_the_total_in_place_of_the_disk_gets_a_warning(number):
    style = Style(f"Move {number} disk from {{s}} to {{t}}")
    (warning,) = graded(style.print(hanoi(3), 3)).warnings
    assert "has a place for the disk" in warning


def test_the_error_of_a_spreadsheet_is_no_disk_0():
    text = Style("{d},{s},{t}", before="disk,from,to\n").print(hanoi(3), 3)
    row = graded(text.replace("3,", "#DIV/0!,"))
    assert row.verdict == "optimal" and "Line 5 has a place for the disk" in row.warnings[0]


def test_arrows_count_for_more_than_the_two_pegs_that_they_stand_between():
    def printed(arrow):
        lines = (("ABC"[s], "ABC"[t]) for _, s, t in hanoi(3))
        return "\n".join(f"Move between {s} and {t}: {arrow.format(s, t)}" for s, t in lines)

    assert is_silent_pass(graded(printed("{0} -> {1}")))
    assert not is_silent_pass(graded(printed("{1} -> {0}")))


@pytest.mark.parametrize(
    ("disk", "warning"),
    [("3", "Every move names disk 3."), ("-{d}", "A disk has a negative number.")],
)
def test_impossible_disks_are_named_where_the_pegs_are_wrong_too(disk, warning):
    moves = [(d, t, s) if d == 2 else (d, s, t) for d, s, t in hanoi(3)]
    row = graded(Style(USUAL.replace("{d}", disk)).print(moves, 3), disks=3)
    assert row.verdict == "illegal"
    assert warning in row.warnings


@pytest.mark.parametrize("disks", [1, 2])
def test_the_rule_of_the_game_is_no_move_from_a_to_a(disks):
    style = Style("{s} -> {t}", before="Never put a larger disk on a smaller disk.\n")
    assert is_silent_pass(graded(style.print(hanoi(disks), disks), disks=disks))


@pytest.mark.parametrize("disks", [2, 3])
def test_moves_that_name_the_spare_count_for_more_than_a_closing_line(disks):
    style = Style("Move disk {d} from {s} to {t} via {u}", after="\nA is empty, C is full")
    row = graded(style.print(hanoi(disks), disks))
    assert (row.verdict, row.disks) == ("optimal", disks), row.message


@pytest.mark.parametrize("joint", [" | ", ", ", "\t"])
def test_a_first_move_in_cells_is_no_header(joint):
    style = Style(joint.join(["from {s}", "to {t}"]))
    assert is_silent_pass(graded(style.print(hanoi(2), 2)))
    row = graded(style.print([(1, 2, 0), *hanoi(2)], 2))
    assert (row.reason, row.illegal_move) == ("empty_peg", 1), row.message


@pytest.mark.parametrize(
    "form",
    [
        "Move Noneth disk from {s} to {t}",
        "(move dNone {s} {t})",
        "Disk -{d}\n{s} -> {t}",
        "Disk-1\n{s} -> {t}",
    ],
)
def test_a_disk_that_is_none_or_negative_or_stuck_shows_within_a_word_or_beside_the_move(form):
    assert "disk" in " ".join(graded(Style(form).print(hanoi(3), 3)).warnings)


def test_a_hyphen_is_no_minus_sign():
    assert is_silent_pass(graded(Style("Disk-{d}\n{s} -> {t}").print(hanoi(3), 3)))


def test_a_place_for_the_disk_that_is_left_empty_gets_a_warning():
    row = graded(Style("Move disk  from {s} to {t}").print(hanoi(3), 3))
    assert row.verdict == "optimal" and "has a place for the disk" in row.warnings[0]


def test_moves_that_the_program_itself_rejects_are_no_solution():
    row = graded(Style("Invalid move from {s} to {t}").print(hanoi(3), 3))
    assert (row.verdict, row.line) == ("unreadable", 1)
    assert "was not made" in row.message


@pytest.mark.parametrize(("disks", "stuck"), [(3, 2), (4, 2), (5, 3)])
def test_a_number_that_sticks_at_a_larger_disk_is_the_wrong_disk(disks, stuck):
    moves = (f"Move disk {min(d, stuck)} from {s + 1} to {t + 1}" for d, s, t in hanoi(disks))
    row = graded("\n".join(moves))
    assert (row.reason, row.disks, row.illegal_move) == ("wrong_disk", disks, 2**stuck)
    assert row.warnings == ("It would be optimal without its disk numbers.",)
