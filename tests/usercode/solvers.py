"""Solvers in the styles in which students write them. All those in `RIGHT` are optimal."""

import os
import time
from dataclasses import dataclass
from functools import cache, partial

RIGHT = []


def right(solver):
    RIGHT.append(solver)
    return solver


@right
def prints(n, source, target, spare):
    if n == 1:
        print("Move disk 1 from", source, "to", target)
        return
    prints(n - 1, source, spare, target)
    print("Move disk", n, "from", source, "to", target)
    prints(n - 1, spare, target, source)


@right
def yields(n, a, b, c):
    if n:
        yield from yields(n - 1, a, c, b)
        yield a, c
        yield from yields(n - 1, b, a, c)


@right
def yields_and_counts(n, a, b, c):
    if n == 0:
        return 0
    before = yield from yields_and_counts(n - 1, a, c, b)
    yield n, a, b
    return before + 1 + (yield from yields_and_counts(n - 1, c, b, a))


@right
def n_last(goal, via, origin, k):
    if k == 1:
        return [(1, origin, goal)]
    return [*n_last(via, goal, origin, k - 1), (k, origin, goal), *n_last(goal, origin, via, k - 1)]


@right
def with_defaults(left="L", right="R", middle="M", height=9):
    if height > 1:
        with_defaults(left, middle, right, height - 1)
    print(left, "=>", right)
    if height > 1:
        with_defaults(middle, right, left, height - 1)


@right
def returns_text(n, a="A", b="C", c="B"):
    if n == 0:
        return ""
    return returns_text(n - 1, a, c, b) + f"{a} -> {b}\n" + returns_text(n - 1, c, b, a)


@right
def move_stack(n, start, end):
    assert {start, end} < {1, 2, 3}
    if n > 1:
        move_stack(n - 1, start, 6 - start - end)
    announce(start, end)
    if n > 1:
        move_stack(n - 1, 6 - start - end, end)


def announce(start, end):
    print(f"Take the top disk of rod {start} to rod {end}")
    time.sleep(60)
    os.system("exit 1")


@right
def from_zero(n, i, j):
    if n:
        from_zero(n - 1, i, 3 - i - j)
        print(i + 1, j + 1)
        from_zero(n - 1, 3 - i - j, j)


@right
def on_one_line(n, a, b, c):
    if n:
        on_one_line(n - 1, a, c, b)
        print(f"{a}->{b}", end=", ")
        on_one_line(n - 1, c, b, a)


@right
def with_no_gaps(n, a, b, c):
    if n:
        with_no_gaps(n - 1, a, c, b)
        print(a, b, sep="", end="")
        with_no_gaps(n - 1, c, b, a)


@right
def tells_the_target(n, a, b, c):
    if n:
        tells_the_target(n - 1, a, c, b)
        print(f"Move disk {n} to {b}")
        tells_the_target(n - 1, c, b, a)


@right
def disks_from_zero(n, a, b, c):
    if n:
        disks_from_zero(n - 1, a, c, b)
        print(f"disk {n - 1} goes from {a} to {b}")
        disks_from_zero(n - 1, c, b, a)


step = 0


@right
def counts_its_steps(n, a, b, c):
    global step
    if n:
        counts_its_steps(n - 1, a, c, b)
        step += 1
        print(f"{step}: {a} -> {b}")
        counts_its_steps(n - 1, c, b, a)


@right
def fills_a_list(n, a, b, c, moves):
    if n:
        fills_a_list(n - 1, a, c, b, moves)
        moves.append([a, b])
        fills_a_list(n - 1, c, b, a, moves)


@right
def shares_its_default(n, a, b, c, moves=[]):  # noqa: B006
    if n:
        shares_its_default(n - 1, a, c, b)
        moves.append(f"disk {n}: {a} to {b}")
        shares_its_default(n - 1, c, b, a)
    return moves


@right
def makes_its_list(n, a, b, c, moves=None):
    moves = [] if moves is None else moves
    if n:
        makes_its_list(n - 1, a, c, b, moves)
        moves.append({"from": a, "to": b})
        makes_its_list(n - 1, c, b, a, moves)
    return moves


@right
def on_lists(n, source, spare, target):
    if n:
        on_lists(n - 1, source, target, spare)
        target.append(source.pop())
        on_lists(n - 1, spare, source, target)


@right
def on_lists_top_first(n, source, target, spare):
    if n:
        on_lists_top_first(n - 1, source, spare, target)
        target.insert(0, source.pop(0))
        on_lists_top_first(n - 1, spare, target, source)


@right
def on_a_board(n, a, b, c, board):
    if n:
        on_a_board(n - 1, a, c, b, board)
        board[b].append(board[a].pop())
        on_a_board(n - 1, c, b, a, board)


@dataclass
class Step:
    source: str
    target: str


@right
def returns_objects(n, a, b, c):
    if not n:
        return []
    return [*returns_objects(n - 1, a, c, b), Step(a, b), *returns_objects(n - 1, c, b, a)]


class Game:
    def __init__(self):
        self.moves = []

    def carry(self, n, a, b, c):
        if n:
            self.carry(n - 1, a, c, b)
            self.moves.append((a, b))
            self.carry(n - 1, c, b, a)


right(Game().carry)


@cache
def remembers(n, a, b, c):
    return (*remembers(n - 1, a, c, b), (a, b), *remembers(n - 1, c, b, a)) if n else ()


def of_n_alone(n):
    def carry(k, a, b, c):
        if k:
            carry(k - 1, a, c, b)
            moves.append((a, b))
            carry(k - 1, c, b, a)

    moves = []
    carry(n, 1, 3, 2)
    return moves


def checks_its_argument(k):
    assert isinstance(k, int)
    prints(k, "left", "right", "middle")


def looks_up_names(n, a, b, c):
    for source, target in yields(n, a, c, b):
        print(
            "Move a disk from",
            ("red", "green", "blue")[source],
            "to",
            ("red", "green", "blue")[target],
        )


LOG = []


def returns_a_copy(n, a, b, c):
    LOG.extend(yields(n, a, b, c))
    return list(LOG)


def of_the_puzzle(puzzle):
    prints(puzzle.disks, "A", "C", "B")


# Their trees are not the textbook's.
ALSO_RIGHT = [
    remembers,
    of_n_alone,
    checks_its_argument,
    looks_up_names,
    returns_a_copy,
    of_the_puzzle,
    partial(prints, source="A", target="C", spare="B"),
]


def wrong_spare(n, source, target, spare):
    if n > 0:
        wrong_spare(n - 1, source, spare, target)
        print(source, "->", target)
        wrong_spare(n - 1, spare, source, target)


def no_base_case(n, source, target, spare):
    no_base_case(n - 1, source, spare, target)
    print(source, "->", target)


def silent_base_case(n, source, spare, target):
    if n > 1:
        silent_base_case(n - 1, source, target, spare)
        print("disk", n, "from", source, "to", target)
        silent_base_case(n - 1, spare, source, target)


def misspelt(n, a, b, c):
    if n > 1:
        misspelt(n - 1, a, c, b)
    print(a, b)
    if n > 1:
        misspelt(n - 1, c, b, aa)  # noqa: F821


def floods(n, a, b, c):
    while True:
        print(a, b)
        print(b, a)
