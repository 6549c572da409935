"""The speed and memory of `check`, against a plain script for one format.

python tests/benchmarks/grading.py

If OTHER_CHECKOUT names a folder with another version of `explorer`, that is timed too.
"""

import os
import subprocess
import sys
import tempfile
from itertools import product
from pathlib import Path

from harness import compare, explorer_command, report, report_ratio, script

from explorer import solve

WORDINGS = (
    "Move disk {disk} from {source} to {target}",
    "Move disk {disk} from rod {source} to rod {target}",
    "Step {step}: disk {disk} from {source} to {target}",
    "{source} -> {target}",
    "{source} {target}",
)


def listing(folder, line):
    """A file with what a `solve` command prints."""
    path = Path(folder, line.replace(" ", ""))
    with path.open("wb") as file:
        subprocess.run(explorer_command(f"solve {line}"), stdout=file, check=True)
    return path


def check(path):
    return [*explorer_command("check"), str(path)]


def hand_ins(folder, lost_step=None):
    """A folder of 100 lists: five wordings, 3 to 7 disks, and four sets of names."""
    path = Path(folder, f"hand-ins-{lost_step}")
    path.mkdir()
    names = ("A B C", "1 2 3", "X Y Z", "left middle right")
    for k, (wording, disks, pegs) in enumerate(product(WORDINGS, range(3, 8), names)):
        name = dict(zip("ABC", pegs.split(), strict=True))
        moves = (move for step, move in enumerate(solve(disks), 1) if step != lost_step)
        lines = (
            wording.format(step=step, disk=disk, source=name[source], target=name[target])
            for step, (disk, source, target) in enumerate(moves, 1)
        )
        (path / f"{k}.txt").write_text("\n".join(lines))
    return path


def trace(disks, source="A", target="C", spare="B"):
    """The lines of a recursion that announces each call."""
    if disks:
        yield f"Moving {disks} disks from {source} to {target}"
        yield from trace(disks - 1, source, spare, target)
        yield f"Move disk {disks} from {source} to {target}"
        yield from trace(disks - 1, spare, target, source)


def against(checkout, paths, status=0):
    if not Path(checkout, "explorer", "__init__.py").is_file():  # or ours would be timed twice
        sys.exit(f"OTHER_CHECKOUT must hold the folder explorer, and {checkout} does not.")
    for what, path in paths.items():
        other = ["env", f"PYTHONPATH={Path(checkout).resolve()}", *check(path)]
        costs = compare(check(path), other, rounds=15, status=status)
        report_ratio(f"check, {what} / the other checkout", *costs, 1)


def main():
    with tempfile.TemporaryDirectory() as folder:
        twenty, larger = listing(folder, "20"), listing(folder, "22")
        ours, plain = compare(check(twenty), script("plain_check.py", twenty, 20), rounds=5)
        report_ratio("check, 20 disks / plain regex-and-stacks script", ours, plain, 5)
        report("check, 20 disks, peak memory", ours.megabytes, 150, "MB")
        data, plain_list = compare(check(listing(folder, "20 --json")), check(twenty), rounds=3)
        report_ratio("check, 20 disks as JSON / as a plain list", data, plain_list, 8)
        report("check, 20 disks as JSON, peak memory", data.megabytes, 150, "MB")
        more, fewer = compare(check(larger), check(twenty), rounds=3)
        report_ratio("check, 22 disks / 20 disks (four times the moves)", more, fewer, 4.4)
        report("check, 22 disks, peak memory", more.megabytes, None, "MB")

        traced = Path(folder, "traced")
        traced.write_text("\n".join(trace(11)))  # about as many lines as the head of a file has
        costs = compare(check(traced), check(listing(folder, "12")))
        report_ratio("check, 11 disks with traced calls / 12 disks, plain", *costs)

        short = hand_ins(folder)
        many, one = compare(check(short), check(short / "0.txt"))
        report_ratio("check, 100 short lists / one", many, one)
        if checkout := os.environ.get("OTHER_CHECKOUT"):
            sizes = {f"{disks} disks": listing(folder, str(disks)) for disks in (3, 10, 15)}
            against(checkout, {**sizes, "20 disks": twenty, "100 short lists": short})
            against(checkout, {"100 faulty lists": hand_ins(folder, lost_step=3)}, status=1)

        numbered = Path(folder, "numbered")
        with twenty.open() as moves, numbered.open("w") as file:
            file.writelines(f"Step {step}: {move}" for step, move in enumerate(moves, 1))
        others = {"numbered": numbered, "--csv": listing(folder, "20 --csv")}
        for name, path in others.items():
            (cost,) = compare(check(path), rounds=1)
            report(f"check, 20 disks, {name}", cost.seconds, None, "s", f"{cost.megabytes:.0f} MB")


if __name__ == "__main__":
    main()
