"""Pegs are the values that take turns, whatever the words and numbers around them suggest."""

import re

import pytest

from explorer import check
from tests.grading.printing import ONE, USUAL, Style, hanoi, picture, stacks_after
from tests.grading.rows import graded

MISLEADING = [
    Style("Lift ring {d} from P: {s} to Q: {t}", ONE),
    Style("Carry it from {s} to {t} by way of the spare"),
    Style("Disco {d} da base P{s} para a base P{t}", ONE),
    Style("{d}번 원반을 {s}번 막대에서 {t}번 막대로 옮기기", ONE),
    Style("원반 {d}: {s}에서 {t}으로", "왼쪽 가운데쪽 오른쪽"),
    Style("把盘子从{s}搬到{t}", "起始柱 暂放柱 目标柱"),
    Style("{i}. ZUG: eine Scheibe sa stapa {s} na stap {t}", ONE),
    Style("k={d} ; s={s} ; d={t}", ONE),
    Style("Carry {d} disks from {s} to {t}", base="Carry 1 disk from {s} to {t}"),
    Style("Slide {d} from {s} to {t}", base="Slide tower 1 from {s} to {t}"),
    Style("Slide stone {d}0 from {s} to {t}"),
    Style("Ziehe Scheibe{d}von{s}nach{t}"),
    Style("Take a disk from rod {s} to rod {t} | {s} => {t}", ONE),
    Style("Turn {i} is between {t} and {s}\n" + USUAL),
    Style("{i} put disk {d} from  {s} to {t}", "S H D", base="{i} put disk 1 from  {s} to  {t}"),
    Style("{s}{t}", ONE),
    Style("{d}{s}{t}", "s h d"),
    Style("{d}{s}{t}", ONE),
    Style("De la pila de inicio {s} a la pila de destino {t}", ONE, base="De la pila {s} a la {t}"),
    Style("{d} from {s} to {t}  {as}  {bs}  {cs}"),
    Style("{s} {t}", "T1 T2 T3"),
    Style("{s}>>{t}", before="Enter the disks"),
    Style("ring {d} {s}-{t}", base="Carry the top ring from {s} to {t}"),
    Style("{d} :: {s} -> {t}"),
    Style(USUAL, base="Move disk 1 to {t} from {s}"),
    Style("Move disc {d} to peg {t} from peg {s}", ONE, base="Move disc 1 from peg {s} to peg {t}"),
    Style("MOVE {d} FROM {s} OVER {u} TO {t}", "0 1 2"),
    Style("Disk {d}: {s} => {t}", "far left,dead centre,far right"),
    Style(USUAL, "Start A1 Dest"),
    Style("n={d} src={s} aux={u} dst={t}"),
    Style("Turn {i} is between {t} and {s}\n" + USUAL, base="Now between {s} and {t}\n" + USUAL),
    Style("{s} -> {t}", before="Rule: never put a large disk on a small one\n"),
    Style("Chuyen 1 dia tu coc {s} sang coc {t}", ONE),
    Style("{s} -> {t}\nDisk {d} has moved from {s} to {t}", "New York,Old Town,Rome"),
    Style(USUAL, "Home,Depot A,Depot B"),
    Style(USUAL, "the left-hand peg,the middle peg,the right-hand peg"),
    Style("move(disk={d}, from={s}, via={u}, to={t})"),
    Style("disk {d} | src {s} | aux {u} | dst {t}"),
    Style('{{"t": {i}, "move": {{"src": {s}, "dst": {t}}}}}', ONE),
    Style("({s},{t})-->", joint=""),
    Style("Moving{s}to{t}"),
    Style("<m>{s}-{t}</m>", "X Y Z", ""),
    Style("LIFT {s}\nDROP {t}"),
    Style("plate {d} from {s}to {t}", "S H D"),
    Style("Move top disk from tower {s} to tower {t}", "Tower1 Inter Tower2"),
    Style("[move {i}]\ndisk = {d}\nsrc = {s}\ndst = {t}", "left middle right"),
    Style("Move disk\n{d}\nfrom\n{s}\nto\n{t}"),
    Style("moving disk from {s} to {t}", before="Height of the tower: "),
    Style("{s} -> {t}\ncount {i}", before="几个盘子:"),
]


@pytest.mark.parametrize("style", MISLEADING, ids=lambda style: ascii(style.move))
@pytest.mark.parametrize("disks", [3, 4])
def test_a_right_list_passes_and_a_damaged_one_does_not(style, disks):
    moves = hanoi(disks)
    row = graded(style.print(moves, disks))
    assert (row.verdict, row.disks, row.warnings) == ("optimal", disks, ()), row.message
    assert graded(style.print(moves[:4] + moves[5:], disks), disks=disks).verdict != "optimal"


@pytest.mark.parametrize("form", ["{s}-->{t}", "{s} to {t}", "{s} {t}"])
@pytest.mark.parametrize("pegs", ["A B C", ONE])
def test_terse_moves_without_a_newline_are_read_with_a_warning(form, pegs):
    row = graded(Style(form, pegs, joint="").print(hanoi(3), 3))
    assert (row.verdict, row.moves) == ("optimal", 7), row.message
    assert "runs moves together" in row.warnings[0]


@pytest.mark.parametrize(
    "draw",
    [
        lambda board: "".join(f"[{k}] {' '.join(map(str, p))}\n" for k, p in enumerate(board)),
        lambda board: re.sub("(?m)^(?=.)", "|", picture("{}|".format, " |", 2)(board)),
        lambda board: "Disks: 3, pause: 2.5s\n" + picture(lambda d: "=" * 2 * d)(board),
    ],
)
def test_boards_are_read_within_frames_and_under_titles(draw):
    row = graded("\n".join(map(draw, stacks_after(hanoi(3), 3))))
    assert (row.verdict, row.moves, row.family) == ("optimal", 7, "states"), row.message


@pytest.mark.parametrize("text", ["5 2 2", "Left over: 1 2 3", "[2, 5, 7]\n[5, 7, 4]\n[4, 7, 9]"])
def test_numbers_that_open_no_list_are_not_failed(text):
    assert graded(text).reason == "no_moves"


def test_records_of_three_stacks_are_no_moves():
    boards = [[",".join(map(str, peg)) for peg in board] for board in stacks_after(hanoi(3), 3)]
    records = [f"{{source: '{a}', helper: '{b}', dest: '{c}'}}" for a, b, c in boards[1:]]
    row = graded("[" + ",\n".join(records) + "]")
    assert (row.verdict, row.family, row.disks) == ("optimal", "states", 3)


@pytest.mark.parametrize("pegs", ["A B C", ONE])
def test_a_line_of_bare_pegs_is_not_one_move(pegs):
    style = Style("{s} {t}", pegs, joint=" ")
    assert graded(style.print(hanoi(2), 2)).reason == "no_moves"
    assert graded(style.print(hanoi(4), 4)).moves == 15
    assert graded(style.print(hanoi(4)[:-1], 4), goal="last").remaining == 1


@pytest.mark.parametrize(
    "form", ["Put {d} from {s} to {t} using {u}", "Put {d} from {s} intopeg {t}"]
)
@pytest.mark.parametrize("pegs", ["X Y Z", "Beg Aux End"])
def test_one_move_out_of_a_long_line_does_not_pass(form, pegs):
    row = graded(Style(form, pegs, joint="").print(hanoi(4), 4))
    assert row.verdict == "unreadable" or row.moves == 15, row.message


def test_several_questions_may_run_into_the_first_move():
    asks = "Quantos discos: " + "Escolha uma das torres (A, B ou C): " * 3
    row = graded(Style(USUAL, before=asks).print(hanoi(4), 4))
    assert (row.verdict, row.moves, row.warnings) == ("optimal", 15, ()), row.message


@pytest.mark.parametrize(
    ("form", "pegs"), [("Move disk {d}from{s}to{t}", "A B C"), ("Disk {d} : {s} -> {t}", ONE)]
)
def test_only_the_base_case_may_end_its_line(form, pegs):
    style = Style(form, pegs, "", base=form + "\n")
    assert graded(style.print(hanoi(4), 4)).verdict == "optimal"


@pytest.mark.parametrize("base", ["Shift plate1:rod{s}->rod{t}\n", "Carry it from {s} to {t} "])
@pytest.mark.parametrize("form", ["Disk {d} de{s}para{t}", "Step {i}: Ring {d} from {s} to{t}"])
@pytest.mark.parametrize("disks", [2, 3, 4])
def test_moves_in_two_wordings_that_run_together_get_no_wrong_verdict(form, base, disks):
    row = graded(Style(form, "X Y Z", "", base=base).print(hanoi(disks), disks))
    assert row.verdict == "unreadable" or (row.verdict, row.disks) == ("optimal", disks), (
        row.message
    )


def test_a_matrix_after_the_moves_is_no_second_list():
    rows = [str([int(disk == d) for d in (1, 2, 3, 4)]) for disk, _, _ in hanoi(4)]
    assert graded("\n".join([Style(USUAL).print(hanoi(4), 4), *rows])).verdict == "optimal"


def test_disks_and_what_they_land_on_are_no_pegs():
    pairs = ["xc", "xb", "bc", "xa", "xc", "ab", "bc"]
    assert graded("\n".join(f"carry: {a}, {b}" for a, b in pairs)).verdict == "unreadable"


def test_a_row_of_dots_leaves_out_no_moves():
    draw = picture(lambda d: "#" * (2 * d - 1), base="." * 39)
    boards = [draw(board).replace(" ", ".") for board in stacks_after(hanoi(3), 3)]
    for text in ("\n".join(boards), Style(USUAL + "\n" + "." * 30).print(hanoi(3), 3)):
        assert graded(text).verdict == "optimal"


@pytest.mark.parametrize("form", ["Move disk {d} from {s} to {t}", "{s} -> {t}"])
@pytest.mark.parametrize("disks", [2, 3, 4])
def test_three_pegs_of_two_digits_are_no_state_words(form, disks):
    (row,) = check(text=Style(form, "11 12 13").print(hanoi(disks), disks)).rows
    assert (row.verdict, row.disks) == ("optimal", disks), row.message


@pytest.mark.parametrize("form", ["pop {d} from {s}\npush {d} to {t}", "{i}\n{s} -> {t}"])
@pytest.mark.parametrize("disks", [3, 4])
def test_a_disk_named_twice_or_a_counter_alone_raises_no_doubt(form, disks):
    (row,) = check(text=Style(form, "1 2 3").print(hanoi(disks), disks)).rows
    assert (row.verdict, row.warnings) == ("optimal", ()), row.message


@pytest.mark.parametrize(
    "form", ["pop {d} from {s}\npush {d} to {t}", "pop {s}: {d}\npush {t}: {d}"]
)
@pytest.mark.parametrize("pegs", ["1 2 3", "0 1 2"])
@pytest.mark.parametrize("disks", [2, 3, 4])
def test_half_of_each_move_fails_no_list(form, pegs, disks):
    (row,) = check(text=Style(form, pegs).print(hanoi(disks), disks)).rows
    assert row.verdict in ("optimal", "unreadable"), row.message


def test_the_words_of_banners_are_no_names_beside_ordinary_pegs():
    style = Style("Step {i}: Move disk {d} from peg {s} to peg {t}", ONE)
    text = f"Moving from A to C\n{style.print(hanoi(2), 2)}\nAll disks have been moved from A to C"
    assert graded(text).verdict == "optimal"


def test_greek_pegs_keep_their_case():
    (row,) = check(text=Style("{s} -> {t}", "π λ ω").print(hanoi(2), 2)).rows
    assert "from π to ω" in row.message


@pytest.mark.parametrize("pegs", ["A B C", ONE, "Beg Aux End"])
@pytest.mark.parametrize("disks", [2, 3, 4])
@pytest.mark.parametrize("ends", [("\n", ""), ("", "\n")])
def test_a_line_that_is_read_as_one_move_may_hold_two(pegs, disks, ends):
    base, form = (
        "Lift ring 1: pole {s} --> pole {t}" + ends[0],
        "Ring {d} from {s} to {t}" + ends[1],
    )
    row = graded(Style(form, pegs, "", base=base).print(hanoi(disks), disks))
    assert row.verdict == "unreadable" or (row.verdict, row.disks) == ("optimal", disks), row


def test_a_banner_is_not_the_move_that_a_list_lacks():
    text = Style(USUAL, before="Moving 3 disks from A to C\n").print(hanoi(3)[:6], 3)
    assert graded(text).verdict == "unfinished"


def test_a_step_number_may_run_into_the_move_before_it():
    row = graded(Style("{i}. {s} to {t}", joint="").print(hanoi(3), 3))
    assert row.verdict == "optimal"
    assert "runs moves together" in row.warnings[0]


STRANGE = ["red green blue", "New York,Los Angeles,San Diego", "San Jose,Old Town,San Diego"]
STRANGE += ["From_stk Aux_stk To_stk", "rod_from rod_via rod_to"]


@pytest.mark.parametrize(
    "style",
    [
        Style("Move disk {d} from {s} via {u} to {t}"),
        Style("Move disk {d} from {s} to {t} using {u}"),
        Style("Disk {d}: {s} -> {t}", base="Move top disk from {s} to {t}"),
        Style("{s}->{t}", joint=", "),
        Style("{i}: disk {d} from {s} to {t}", joint="\nPress enter to go on\n"),
        Style("Porte le disque de la tour {s} à la tour {t}"),
        Style("把{d}号盘从{s}柱移到{t}柱"),
        Style(USUAL + ".", joint=" "),
        Style("<move><from>{s}</from><to>{t}</to></move>", before="<moves>\n", after="\n</moves>"),
        Style("<move><target>{t}</target><source>{s}</source></move>"),
        Style("<{s}, {t}>"),
        Style("| {i} | {d} | {s} | {t} |", before="| Krok | Kotúč | Odkiaľ | Kam |\n|-|-|-|-|\n"),
    ],
    ids=lambda style: ascii(style.move),
)
@pytest.mark.parametrize("pegs", STRANGE)
@pytest.mark.parametrize("disks", [2, 3, 4])
def test_strange_names_are_found_however_the_moves_are_laid_out(style, pegs, disks):
    style, moves = style._replace(pegs=pegs), hanoi(disks)
    row = graded(style.print(moves, disks))
    assert (row.verdict, row.disks, row.warnings) == ("optimal", disks, ()), row.message
    assert graded(style.print([moves[0], *moves[2:]], disks), disks=disks).verdict != "optimal"


@pytest.mark.parametrize(
    "pegs",
    [
        "Tower of London,Eiffel Tower,Tower of Pisa",
        "Tower of the Sun,Tower of the Moon,Tower of the Stars",
        "Big Red,Big Blue,Little Red",
        "Tom,Tom Junior,Ann",
    ],
)
@pytest.mark.parametrize("form", [USUAL, "{s} -> {t}"])
@pytest.mark.parametrize("disks", [2, 3, 4])
def test_names_may_share_words(form, pegs, disks):
    row = graded(Style(form, pegs).print(hanoi(disks), disks))
    assert (row.verdict, row.disks, row.warnings) == ("optimal", disks, ()), row.message


@pytest.mark.parametrize(
    "pegs", [ONE, "L C R", "Tower 1,Tower 2,Tower 3", "Left Peg,Mid,Right Peg"]
)
@pytest.mark.parametrize("form", ["from {s} across {u} onto {t}", "{s} -> ({u}) -> {t}"])
@pytest.mark.parametrize("disks", [1, 2, 3])
def test_the_spare_in_the_middle_needs_no_known_word_even_in_one_move(form, pegs, disks):
    row = graded(Style(form, pegs).print(hanoi(disks), disks), disks=disks, goal="last")
    assert row.verdict == "optimal", row.message


@pytest.mark.parametrize("pegs", ["A B C", ONE, "Tower 1,Tower 2,Tower 3"])
def test_two_arrows_between_three_pegs_may_be_one_move_or_two(pegs):
    assert graded(Style("{s} -> {u} -> {t}", pegs).print(hanoi(3), 3)).verdict == "unreadable"


@pytest.mark.parametrize("disks", [2, 3])
@pytest.mark.parametrize(
    "style",
    [
        Style("Source {s} -> Destination {t}", "left middle right"),
        Style("Move disk {d} from source {s} to destination {t}", "red green blue"),
        Style("from source peg {s} to target peg {t} using {u}", "src aux dst"),
        Style("from {s} spare: {u} to {t}", "T1 T2 T3"),
        Style("{s} --{u}--> {t}", "Tower 1,Tower 2,Tower 3"),
        Style("Move disk {d}: {s} -[{u}]-> {t}", ONE),
    ],
    ids=lambda style: style.move,
)
def test_neither_a_label_nor_the_spare_is_a_peg_of_the_move(style, disks):
    row = graded(style.print(hanoi(disks), disks))
    assert (row.verdict, row.disks, row.warnings) == ("optimal", disks, ()), row.message
    row = graded(style.print(hanoi(3)[:2] + hanoi(3)[3:], 3), disks=3)
    assert (row.reason, row.illegal_move) == ("larger_on_smaller", 3), row.message


@pytest.mark.parametrize(
    "text", ["1: T1 => T3 Disk 1", "from source peg T1 to target peg T3", "from src to dst [1]"]
)
def test_one_move_may_have_labels_and_codes(text):
    row = graded(text)
    assert (row.verdict, row.disks) == ("optimal", 1), row.message


@pytest.mark.parametrize("text", ["src --aux--> dst", "1: Disk 1 from Oslo to Rome, 1 move"])
def test_one_move_that_is_not_understood_is_not_failed(text):
    assert graded(text).verdict in ("optimal", "unreadable")


@pytest.mark.parametrize("form", ["{s} -> {t} [{d}]", "Step {i}: {s} {t} {d}"])
def test_a_wrong_disk_shows_after_the_pegs_too(form):
    moves = hanoi(3)
    moves[2] = (2, *moves[2][1:])
    row = graded(Style(form).print(moves, 3))
    assert (row.reason, row.illegal_move) == ("wrong_disk", 3), row.message


@pytest.mark.parametrize("pegs", ["A B C", "src aux dst"])
@pytest.mark.parametrize(
    ("form", "disks"), [(USUAL + " using {u}", 2), ("Move disk {d} from {s} to goal {t}", 3)]
)
def test_what_only_the_larger_disks_say_is_no_part_of_a_name(form, pegs, disks):
    row = graded(Style(form, pegs, base=USUAL).print(hanoi(disks), disks))
    assert (row.verdict, row.disks, row.warnings) == ("optimal", disks, ()), row.message


@pytest.mark.parametrize("disks", [1, 3])
@pytest.mark.parametrize(
    "style", [Style("Move {d} with {s} to {t}"), Style("{s} {d} -> {t} {d}", "src aux dst")]
)
def test_a_peg_may_look_like_a_spare_or_a_label(style, disks):
    row = graded(style.print(hanoi(disks), disks))
    assert (row.verdict, row.disks) == ("optimal", disks), row.message
