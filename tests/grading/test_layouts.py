"""Boards in indented data and in cells, and pegs with names of several words."""

import json

import pytest
from hypothesis import assume, given, settings
from hypothesis import strategies as st

from explorer import check
from explorer.grading.reading.boards import runs
from tests.grading.printing import (
    BOARDS,
    ONE,
    PICTURES,
    USUAL,
    ZERO,
    Style,
    hanoi,
    picture,
    places,
    stacks_after,
)
from tests.grading.rows import graded


def cells(separator, empty="", row="{}"):
    return lambda boards: "\n".join(
        row.format(separator.join(" ".join(map(str, peg)) or empty for peg in board), step=step)
        for step, board in enumerate(boards)
    )


def labelled(names, show=str, joint="\n"):
    return lambda boards: "\n\n".join(
        joint.join(f"{name}: {show(peg)}" for name, peg in zip(names, board, strict=True))
        for board in boards
    )


def spaced(peg):
    return " ".join(map(str, peg))


LAYOUTS = {
    "indented": lambda boards: json.dumps(boards, indent=2),
    "indented in a record": lambda boards: json.dumps({"states": boards}, indent=4),
    "indented with labels": lambda boards: json.dumps(
        [dict(zip("ABC", board, strict=True)) for board in boards], indent=2
    ),
    "bars": cells(" | ", "-"),
    "0 for an empty peg": cells(" | ", "0"),
    "a word for an empty peg": cells(" | ", "empty"),
    "slashes": cells(" / ", "-", "Step {step}: {}"),
    "csv": lambda boards: "A,B,C\n" + cells(",")(boards),
    "markdown": lambda boards: "| A | B | C |\n|-|-|-|\n" + cells(" | ", row="| {} |")(boards),
    "markdown with steps": cells(" | ", row="| {step} | {} |"),
    "sets": lambda boards: "\n".join(
        str(board)[1:-1].replace("[", "{").replace("]", "}") for board in boards
    ),
}
NAMES = [
    "Peg A,Peg B,Peg C",
    "left peg,middle peg,right peg",
    "the left pole,the center pole,the right pole",
    "Source Tower,Auxiliary Tower,Destination Tower",
    "SourcePeg,AuxPeg,TargetPeg",
    "Source,Helper Peg,Destination",
]


@pytest.mark.parametrize("name", LAYOUTS)
def test_boards_read_in_each_layout(name):
    for disks in (1, 2, 3, 8):
        row = graded(LAYOUTS[name](stacks_after(hanoi(disks), disks)))
        assert (row.verdict, row.disks, row.warnings) == ("optimal", disks, ()), row.message
    boards = stacks_after(hanoi(3), 3)
    row = graded(LAYOUTS[name](boards[:3] + boards[4:]))
    assert (row.illegal_move, row.reason) == (3, "not_one_move")


def test_indented_boards_may_have_four_pegs():
    boards = [[[2, 1], [], [], []], [[2], [1], [], []], [[], [1], [], [2]], [[], [], [], [2, 1]]]
    row = graded(json.dumps(boards, indent=2))
    assert (row.verdict, len(row.puzzle.pegs)) == ("optimal", 4)


@pytest.mark.parametrize("names", NAMES)
@pytest.mark.parametrize("form", [USUAL, "{s} -> {t}", "{s},{t}", "{d}\t{s}\t{t}"])
def test_a_word_for_peg_is_no_part_of_a_name(form, names):
    text = Style(form, names).print(hanoi(3), 3)
    _, spare, goal = names.split(",")
    assert graded(text, goal=goal).verdict == graded(text, goal="C").verdict == "optimal"
    assert graded(text, goal=spare).verdict == "unfinished"


@pytest.mark.parametrize("names", [*NAMES, "Source (A),Helper (B),Target (C)"])
@pytest.mark.parametrize("show", [str, spaced])
def test_such_names_label_boards(names, show):
    row = graded(labelled(names.split(","), show)(stacks_after(hanoi(3), 3)), goal="C")
    assert (row.verdict, row.family) == ("optimal", "states")


@pytest.mark.parametrize("joint", ["\n", ", "])
@pytest.mark.parametrize("show", [str, spaced])
@pytest.mark.parametrize("names", ["New York,Los Angeles,San Jose", "Pila1,Pila2,Pila3"])
def test_any_words_may_label_stacks(joint, show, names):
    draw, boards = labelled(names.split(","), show, joint), stacks_after(hanoi(3), 3)
    row = graded(draw(boards), goal="last")
    assert (row.verdict, row.puzzle.peg_names) == ("optimal", tuple(names.split(",")))
    assert graded(draw(boards[:3] + boards[4:])).reason == "not_one_move"


@pytest.mark.parametrize("title", ["", "Hanoi\n", "Hanoi\nBy me\n"])
@pytest.mark.parametrize("name", ["peg a line", "disks under their peg"])
def test_a_board_may_lie_across_two_passages(name, title, monkeypatch):
    monkeypatch.setattr(runs, "_PASSAGE", 25)
    row = graded(title + "".join(map(BOARDS[name], stacks_after(hanoi(5), 5))))
    assert (row.verdict, row.moves, row.warnings) == ("optimal", 31, ()), row.message


@settings(max_examples=200)
@given(
    st.sampled_from(["A B C", "left middle right", ZERO, ONE]),
    st.sampled_from(["{}: ", "{} = ", "[{}] ", "{} -> ", "{}. ", "Tower {} "]),
    st.sampled_from([" ", ",", ", ", "-", ""]),
    st.sampled_from(["{}", "[{}]", "({})", "|{}"]),
    st.sampled_from(["\n", " | ", "  ", "; ", " / "]),
)
def test_labelled_stacks_may_have_any_punctuation(names, label, comma, brackets, joint):
    assume(names[0].isalpha() or label.strip() != brackets)  # in "[1] [2]" either is the label

    def draw(board):
        stacks = (brackets.format(comma.join(map(str, peg))) for peg in board)
        return joint.join(map(str.__add__, map(label.format, names.split()), stacks))

    boards = list(map(draw, stacks_after(hanoi(4), 4)))
    row = graded("\n".join(boards))
    assert (row.verdict, row.disks, row.warnings) == ("optimal", 4, ()), row.message
    row = graded("\n".join(boards[:5] + boards[6:]))
    assert (row.illegal_move, row.reason) == (5, "not_one_move"), row.message


@pytest.mark.parametrize("letters", ["ABCDEFGHIJ", "jihgfedcba"])
@pytest.mark.parametrize(
    "draw",
    [
        json.dumps,
        lambda board: str(["".join(peg) for peg in board]),
        lambda board: str(dict(zip("ABC", board, strict=True))),
        lambda board: "\n".join(f"Peg {k}: [{', '.join(peg)}]" for k, peg in enumerate(board)),
    ],
)
def test_disks_may_be_letters(draw, letters):
    def printed(boards):
        return "\n".join(draw([[letters[d - 1] for d in peg] for peg in board]) for board in boards)

    for disks in (2, 3, 6):
        row = graded(printed(stacks_after(hanoi(disks), disks)))
        assert (row.verdict, row.disks, row.warnings) == ("optimal", disks, ()), row.message
    row = graded(printed(stacks_after([(1, 0, 2), (2, 0, 2), *hanoi(3)[2:]], 3)[:3]))
    assert (row.illegal_move, row.reason) == (2, "larger_on_smaller")


def test_a_move_that_looks_like_a_stack_is_read_past_the_head():
    row = graded(Style("Move: ({s}, {t})", ONE).print(hanoi(13), 13))
    assert (row.verdict, row.disks) == ("optimal", 13)


@pytest.mark.parametrize("row", ["[{}] {}", "{}|{}"])
def test_arrows_between_numbered_stacks_are_moves(row):
    first, *boards = (
        "\n".join(row.format(k, peg) for k, peg in enumerate(board, 1))
        for board in stacks_after(hanoi(4), 4)
    )
    moves = Style("{s} -> {t}", ONE).print(hanoi(4), 4).split("\n")
    text = "\n".join([first, *(f"{a}\n{b}" for a, b in zip(moves, boards, strict=True))])
    assert (graded(text).verdict, graded(text).family) == ("optimal", "columns")


def test_a_term_with_a_time_step_is_no_traced_call():
    assert graded(Style("move({d},{s},{t},{i})", "a b c").print(hanoi(3), 3)).verdict == "optimal"


@pytest.mark.parametrize("lead", range(5))
def test_the_head_may_end_inside_a_record(lead):
    moves = [{"disk": disk, "to": target, "from": source} for disk, source, target in hanoi(10)]
    assert graded("Hanoi\n" * lead + json.dumps(moves, indent=2)).verdict == "optimal"


def test_a_disk_in_a_list_may_be_a_string_as_wide_as_it_is_large():
    def drawn(boards):
        bars = ([[("#" * 2 * d).center(8) for d in peg] for peg in board] for board in boards)
        return "\n".join(map(str, bars))

    boards = stacks_after(hanoi(3), 3)
    assert graded(drawn(boards), goal="C").verdict == "optimal"
    assert graded(drawn(boards[:3] + boards[4:])).reason == "not_one_move"


@pytest.mark.parametrize("names", ["Disks on A,Disks on B,Disks on C", "Rod  0 ,Rod  1 ,Rod  2 "])
@pytest.mark.parametrize("show", [str, spaced])
def test_the_same_words_may_stand_before_each_stack(names, show):
    draw, boards = labelled(names.split(","), show), stacks_after(hanoi(4), 4)
    assert graded(draw(boards), goal="last").verdict == "optimal"
    assert graded(draw(boards[:3] + boards[4:])).reason == "not_one_move"
    moves = Style("{s} => {t}").print(hanoi(4), 4).split("\n")
    row = graded("\n".join(f"{m}\n{draw([b])}" for m, b in zip(moves, boards[1:], strict=True)))
    assert (row.verdict, row.family, row.warnings) == ("optimal", "columns", ())


@pytest.mark.parametrize(
    "draw",
    [
        lambda name, disks: f"{name}: " + "".join(f"{d}->" for d in disks) + "NULL",
        lambda name, disks: f"Tower {name} holds " + "".join(f"[{d}]" for d in disks),
        lambda name, disks: f"{name}: " + (", ".join(f"Disk{d}" for d in disks) or "(vazia)"),
        lambda name, disks: str(disks + [None] * (4 - len(disks))),
        lambda name, disks: str(disks + [-1] * (4 - len(disks))),
        lambda name, disks: str((disks, name)),
    ],
)
@pytest.mark.parametrize("with_moves", [False, True])
def test_a_stack_may_be_decorated(draw, with_moves):
    moves = hanoi(4)
    said = [f"{'ABC'[a]} -> {'ABC'[b]}" if with_moves else "" for _, a, b in moves]
    boards = ["\n".join(map(draw, "ABC", board)) for board in stacks_after(moves, 4)]
    text = "\n".join(f"{move}\n{board}" for move, board in zip(["", *said], boards, strict=True))
    row = check(text=text).rows[0]
    assert (row.verdict, row.moves, row.warnings) == ("optimal", 15, ()), row.message


@pytest.mark.parametrize("early", [[[3], [3, 2]], [[0, 0, 0]], [[2, 1], [2, 1]]])
def test_boards_from_before_the_tower_stands_are_no_moves(early):
    draw, boards = labelled("ABC"), [[tower, [], []] for tower in early]
    row = graded(draw(boards + stacks_after(hanoi(3), 3)))
    assert (row.verdict, row.moves, row.disks) == ("optimal", 7, 3), row.message


def traced(disks, show):
    """The moves of a recursion, which also shows its three stacks as each call begins."""
    lines = []

    def solve(n, source, target, spare):
        lines.append(show(source[1], target[1], spare[1]))
        if n:
            solve(n - 1, source, spare, target)
            target[1].append(source[1].pop())
            lines.append(f"{source[0]} -> {target[0]}")
            solve(n - 1, spare, target, source)

    solve(disks, ("A", list(range(disks, 0, -1))), ("C", []), ("B", []))
    return lines


@pytest.mark.parametrize(
    ("form", "joint"),
    [("source = {}\ntarget = {}\nhelper = {}", "\n"), ("A: {} B: {} C: {}\n", "   ")],
)
def test_the_peg_that_ends_a_move_labels_no_stack(form, joint):
    row = graded(joint.join(traced(3, form.format)))
    assert (row.verdict, row.moves) == ("optimal", 7), row.message


@pytest.mark.parametrize("label", ["{} -> {}", "{} | {}", "{}) {}"])
def test_a_marked_board_counts_after_a_title_and_alone(label):
    boards = ["\n".join(map(label.format, "ABC", board)) for board in stacks_after(hanoi(3), 3)]
    row = graded("\n".join(f"Step {k}: {board}" for k, board in enumerate(boards)))
    assert (row.verdict, row.moves, row.warnings) == ("optimal", 7, ()), row.message
    moves = Style("{s} -> {t}").print(hanoi(3), 3)
    assert graded(f"{boards[0]}\n{moves}").warnings == ()
    assert "is wrong" in graded(f"{moves}\n{boards[3]}").warnings[0]


@pytest.mark.parametrize("label", ["{}: {}", "[{}] {}"])
def test_numbered_stacks_may_come_in_any_order(label):
    boards = stacks_after(hanoi(3), 3)
    text = "\n".join(label.format(k + 1, spaced(board[k])) for board in boards for k in (2, 1, 0))
    row = graded(text)
    assert (row.verdict, row.moves) == ("optimal", 7), row.message


@pytest.mark.parametrize(
    "show",
    [
        lambda board: "\n".join(f"Disk {d}: {'ABC'[p]}" for d, p in places(board)[::-1]),
        lambda board: "\n".join(f"{'ABC'[p]} {d}" for p, peg in enumerate(board) for d in peg),
    ],
)
@pytest.mark.parametrize("disks", [2, 3, 4, 5])
def test_a_board_may_begin_on_the_line_of_its_move(show, disks):
    moves = hanoi(disks)
    steps = zip(moves, stacks_after(moves, disks)[1:], strict=True)
    row = graded("\n".join(f"{'ABC'[s]}->{'ABC'[t]} {show(board)}" for (_, s, t), board in steps))
    assert (row.verdict, row.disks) == ("optimal", disks), row.message


@pytest.mark.parametrize("title", ["", "Step {}\n"])
def test_a_board_that_was_not_read_is_not_a_board_that_is_missing(title):
    shown = list(map(str, stacks_after(hanoi(4), 4)))
    odd = [*shown[:6], "4 and 1, then 3 and 2", *shown[7:]]
    texts = [title.format(k) + board for k, board in enumerate(odd)]
    assert graded("\n".join(texts)).reason == "unclear_line"
    assert graded("\n".join(texts[:6] + texts[7:])).reason == "not_one_move"


@pytest.mark.parametrize("first", [0, 1])
def test_a_game_may_set_up_the_start_again_when_it_is_won(first):
    boards = stacks_after(hanoi(3), 3)
    row = graded("\n".join(map(str, [*boards[first:], boards[0]])))
    assert (row.verdict, row.moves) == ("optimal", 7), row.message
    assert "a board follows the finished tower" in row.warnings[0]


@pytest.mark.parametrize("empty", ["empty", "Empty", "-", " _ "])
@pytest.mark.parametrize("label", ["", "{}: "])
def test_brackets_may_hold_a_word_or_a_mark_for_an_empty_peg(empty, label):
    text = "\n".join(
        " ".join(f"{label.format('ABC'[k])}[{spaced(peg) or empty}]" for k, peg in enumerate(board))
        for board in stacks_after(hanoi(3), 3)
    )
    row = graded(text)
    assert (row.verdict, row.moves, row.warnings) == ("optimal", 7, ()), row.message


@pytest.mark.parametrize("lead", ["t{} ", "Step {} - ", "{}: ", "[{}] ", "({}) "])
@pytest.mark.parametrize("stack", ["Pillar{0}: {2}", "{1}: {2}", "Peg {1} = [{2}]"])
def test_each_line_of_a_board_may_open_with_its_step(lead, stack):
    def printed(boards):
        return "\n".join(
            lead.format(step) + stack.format(k + 1, "ABC"[k], " ".join(map(str, peg)))
            for step, board in enumerate(boards)
            for k, peg in enumerate(board)
        )

    boards = stacks_after(hanoi(4), 4)
    row = graded(printed(boards))
    assert (row.verdict, row.moves, row.warnings) == ("optimal", 15, ()), row.message
    assert graded(printed(boards[:5] + boards[6:])).illegal_move == 5


@pytest.mark.parametrize("disks", [2, 3, 4])
def test_a_step_number_before_padded_strings_is_no_stack(disks):
    boards = stacks_after(hanoi(disks), disks)
    rows = (" ".join("".join(map(str, peg)).ljust(disks, "-") for peg in b) for b in boards)
    row = graded("\n".join(f"{step}. {text}" for step, text in enumerate(rows)))
    assert (row.verdict, row.disks) == ("optimal", disks), row.message


@pytest.mark.parametrize("title", ["", "Round {} of 7\n"])
@pytest.mark.parametrize("place", ["Peg {p}: disk {d}\n", "Disk {d}: peg {p}\n"])
def test_a_line_for_each_disk_may_name_its_peg_first_or_last(place, title):
    def printed(moves):
        return "".join(
            title.format(step) + "".join(place.format(d=d, p=p + 1) for d, p in places(board))
            for step, board in enumerate(stacks_after(moves, 3))
        )

    row = graded(printed(hanoi(3)), goal="last")
    assert (row.verdict, row.disks) == ("optimal", 3), row.message
    assert graded(printed(hanoi(3)[:-2]), goal="last").remaining == 2


@pytest.mark.parametrize("ends", [PICTURES["digits"], PICTURES["hashes"]])
@pytest.mark.parametrize("disks", [3, 4])
def test_labelled_stacks_in_any_order_outweigh_a_picture_of_each_end(ends, disks):
    first, *boards = stacks_after(hanoi(disks), disks)
    states = [
        "  ".join(f"{'ABC'[peg]}: {board[peg]}" for peg in (source, target, 3 - source - target))
        for (_, source, target), board in zip(hanoi(disks), boards, strict=True)
    ]
    row = graded("\n".join([ends(first), *states, ends(boards[-1])]))
    assert (row.verdict, row.disks, row.warnings) == ("optimal", disks, ()), row.message


@pytest.mark.parametrize("disks", [2, 3, 4])
@pytest.mark.parametrize("figure", ["<o>", "<=>", "/_\\", " ~ ", " ■ ", " $ ", " % "])
def test_pegs_under_each_other_may_have_disks_of_any_sign(figure, disks):
    def draw(board):
        left, ink, right = figure
        rows = (
            [f"Tower {name}:", *["|"] * (disks - len(peg))]
            + [left + ink * (2 * disk - 1) + right for disk in peg[::-1]]
            for name, peg in enumerate(board, 1)
        )
        return "\n".join(row.center(12) for peg in rows for row in peg)

    boards = list(map(draw, stacks_after(hanoi(disks), disks)))
    row = graded("\n\n".join(boards))
    assert (row.verdict, row.disks, row.warnings) == ("optimal", disks, ())
    assert graded("\n\n".join(boards[:-1])).verdict == "unfinished"


@pytest.mark.parametrize(
    "labels", ["1st peg,2nd peg,3rd peg", "1本目,2本目,3本目", "1ère,2ème,3ème"]
)
def test_an_ordinal_number_labels_a_stack(labels):
    first, second, third = labels.split(",")
    style = Style(f"{first}: {{as}}\n{second}: {{bs}}\n{third}: {{cs}}")
    row = graded(style.print(hanoi(3), 3))
    assert (row.verdict, row.disks, row.warnings) == ("optimal", 3, ())


@pytest.mark.parametrize("disks", [2, 3, 4])
def test_a_rule_may_stand_between_a_stack_and_the_name_under_it(disks):
    lines = (
        line
        for board in stacks_after(hanoi(disks), disks)
        for name, stack in zip("ABC", board, strict=True)
        for line in (*map(str, stack[::-1]), "---", name, "")
    )
    (row,) = check(text="\n".join(lines)).rows
    assert (row.verdict, row.disks, row.warnings) == ("optimal", disks, ()), row.message


def test_the_empty_rows_of_a_picture_are_no_heights():
    draw = picture(lambda disk: "■", "0", 2, "<")
    moves = Style("Move disk {d} from {s} to {t}").print(hanoi(4), 4).splitlines()
    boards = map(draw, stacks_after(hanoi(4), 4)[1:])
    (row,) = check(text="".join(map("{}\n{}".format, moves, boards))).rows
    assert (row.verdict, row.warnings) == ("optimal", ())
