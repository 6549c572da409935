"""Right solutions, printed with a wrong variable in place of a peg."""

from tests.grading.printing import BOARDS, hanoi, stacks_after

MISPRINTS = {
    "source twice": lambda d, s, t: (s, s),
    "target twice": lambda d, s, t: (t, t),
    "spare for target": lambda d, s, t: (s, 3 - s - t),
    "spare for source": lambda d, s, t: (3 - s - t, t),
    "swapped": lambda d, s, t: (t, s),
    "one source": lambda d, s, t: (0, t),
    "one target": lambda d, s, t: (s, 2),
    "in the base case": lambda d, s, t: (s, s if d == 1 else t),
    "in the general case": lambda d, s, t: (s if d == 1 else t, t),
}


def captioned(form, disks=3, pegs="ABC", draw=BOARDS["lists"], misprint=lambda d, s, t: (s, t)):
    moves = hanoi(disks)
    start, *boards = stacks_after(moves, disks)
    lines = [draw(start)]
    for i, ((d, s, t), board) in enumerate(zip(moves, boards, strict=True), 1):
        names = dict(zip("stu", (pegs[p] for p in (*misprint(d, s, t), 3 - s - t)), strict=True))
        numbers = {"i": i, "d": d, "m": len(moves), "n": disks, "k": len(board[2])}
        lines += [form.format(**numbers, **names), draw(board)]
    return "\n".join(lines)


def first_illegal(disks, misprint):
    board = [list(range(disks, 0, -1)), [], []]
    for move, (d, s, t) in enumerate(hanoi(disks), 1):
        here, there = (board[peg] for peg in misprint(d, s, t))
        if here is there or not here or (there and there[-1] < here[-1]):
            return move
        there.append(here.pop())
    return None
