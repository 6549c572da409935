"""Files as people save them, and input that is no move list at all."""

import io
import re
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from explorer import check
from explorer.grading import limits
from explorer.grading.sources import text
from tests.grading.printing import STYLES, Style, hanoi

SAMPLES = sorted((Path(__file__).parents[1] / "data" / "move-lists").glob("*.txt"))
FRENCH = Style("Déplacer à {t} le disque {d} de {s}").print(hanoi(3), 3)
VERDICTS = ("optimal", "longer", "unfinished", "illegal", "unreadable")


@pytest.mark.parametrize(
    "encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252"]
)
@pytest.mark.parametrize("end", ["\n", "\r\n", "\r", "\r\r\n", "\n\n", " \t\n"])
def test_encodings_and_line_ends_change_nothing(encoding, end):
    assert check(text=FRENCH.replace("\n", end).encode(encoding), goal="C").ok


def test_the_code_page_of_chinese_windows():
    assert check(text=Style("移到{t}：从{s}").print(hanoi(3), 3).encode("gbk"), goal="C").ok


@pytest.mark.parametrize("path", SAMPLES, ids=lambda path: path.name)
def test_a_sample_keeps_its_verdict_however_it_is_saved(path):
    def summary(data):
        (row,) = check(text=data).rows
        return row.verdict, row.disks, row.moves, row.reason, row.illegal_move

    data = path.read_bytes()
    plain = data.decode("utf-16" if "utf16" in path.name else "utf-8")
    coloured = "".join(f"\x1b[1;32m{line}\x1b[0m\r\n\r\n" for line in plain.splitlines())
    for variant in (plain.upper(), plain.lower(), coloured.encode("utf-16")):
        assert summary(variant) == summary(data)


@given(st.lists(st.sampled_from(["é", "x", "\n", "\r\n", "\rx", "\x1b[0m"])), st.integers(2, 9))
def test_line_numbers_do_not_depend_on_where_chunks_end(monkeypatch, parts, size):
    whole = "".join(parts)
    monkeypatch.setattr(text, "_CHUNK", size)
    expected = enumerate(whole.replace("\x1b[0m", "").splitlines(), 1)
    assert list(text.lines(io.BytesIO(whole.encode()))) == [line for line in expected if line[1]]


@pytest.mark.parametrize(
    ("data", "reason"),
    [
        (bytes(range(256)) * 9, "binary"),
        (b"%PDF-1.7\nMove disk 1 from A to C", "binary"),
        (b"x" * (limits.MAX_LINE + 1), "too_large"),
        (b"[" * 5_000, "too_large"),
        (b"\xef\xbb\xbf \r\n", "empty"),
    ],
    ids=["bytes", "pdf", "long line", "nesting", "blank"],
)
def test_refusals(data, reason):
    assert check(text=data).rows[0].reason == reason


def test_input_past_the_size_limit_is_refused(monkeypatch):
    monkeypatch.setattr(text, "MAX_BYTES", 100)
    assert check(text="A -> C\n" * 20).rows[0].reason == "too_large"


TOO_LONG = "7" * 4_400  # for int(), which stops at 4,300 digits


@pytest.mark.parametrize(
    "moves",
    [
        "(1, 2)\n(1, {})\n(2, 3)",
        "Move from peg 1 to peg 2\nMove from peg {} to peg 3\nMove from peg 2 to peg 3",
    ],
)
def test_a_peg_that_is_too_long_for_a_number_does_not_pass(moves):
    assert check(text=moves.format(TOO_LONG)).rows[0].verdict in ("illegal", "unreadable")


@settings(max_examples=200)
@given(st.sampled_from(STYLES), st.data())
def test_a_number_that_is_too_long_gets_a_row_wherever_it_stands(style, data):
    parts = re.split(r"(\d+|\n)", style.print(hanoi(2), 2))
    parts[data.draw(st.integers(0, len(parts) - 1))] = TOO_LONG
    assert check(text="".join(parts)).rows[0].verdict in VERDICTS


@pytest.mark.parametrize(
    "disks", ["1e999", "-Infinity", "NaN", "-1", "0.5", "false", "null", "[]", '"x"']
)
def test_an_empty_listing_whose_size_is_no_count_is_refused(disks):
    listing = f'{{"version": 1, "disks": {disks}, "length": 0, "moves": []}}'
    assert check(text=listing).rows[0].verdict == "unreadable"


@pytest.mark.parametrize("disks", [1_001, 10**30])
def test_an_empty_listing_past_the_limit_is_refused(disks):
    listing = f'{{"version": 1, "disks": {disks}, "length": 0, "moves": []}}'
    assert check(text=listing).rows[0].reason == "too_large"


def test_a_huge_disk_number_does_not_size_the_puzzle():
    said = (
        f"Move disk {32767 if d == 3 else d} from {'ABC'[s]} to {'ABC'[t]}" for d, s, t in hanoi(3)
    )
    row = check(text="\n".join(said)).rows[0]
    assert (row.reason, row.illegal_move, row.disks, row.shortest) == ("wrong_disk", 4, 3, 7)


@given(st.binary())
def test_arbitrary_bytes_get_a_row(data):
    assert check(text=data).rows[0].verdict in VERDICTS


PIECES = st.sampled_from(
    [*"[](){},;:|.\"'\n\n\n   0123ABCD", "->", "<-", "...", "9" * 30, "²", "٣", "AAC", "[]"]
    + [f" {word} " for word in ("move", "disk", "from", "to", "d1", "d0", "step", "src", "aux")]
)
FLAGS = st.fixed_dictionaries(
    {},
    optional={
        "disks": st.integers(0, 4),
        "pegs": st.integers(3, 5),
        "start": st.sampled_from(["B", "AAC", "2"]),
        "goal": st.sampled_from(["A", "D", "dest"]),
        "rules": st.sampled_from(["cyclic", "AB"]),
    },
)


@settings(max_examples=300)
@given(st.data(), st.lists(st.tuples(st.integers(0, 400), st.integers(0, 9), PIECES)), FLAGS)
def test_damaged_lists_get_a_row(data, edits, flags):
    samples = st.sampled_from(SAMPLES).map(lambda path: path.read_text("utf-8", "replace"))
    damaged = data.draw(samples | st.sampled_from(STYLES).map(lambda s: s.print(hanoi(2), 2)))
    for place, length, piece in edits:
        place %= len(damaged) + 1
        damaged = damaged[:place] + piece + damaged[place + length :]
    assert check(text=damaged, **flags).rows[0].verdict in VERDICTS
