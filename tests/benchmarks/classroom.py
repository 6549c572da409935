"""Grading a class, against a shell loop that only builds and runs its programs.

python tests/benchmarks/classroom.py
"""

import json
import sys
import tempfile
from pathlib import Path

from harness import HERE, compare, explorer_command, report_ratio

sys.path.insert(0, str(HERE.parents[1]))
from tests.course import programs

SOURCES = {
    "hanoi.py": programs.PYTHON + programs.MAIN,
    "hanoi.c": programs.C_FUNCTION + programs.C_MAIN,
    "hanoi.cpp": programs.CPP,
    "Game.java": programs.ONE_JAVA_FILE,
    "hanoi.js": programs.JAVASCRIPT,
}
CLASSES = {
    # Half need compiling, as among public programs.
    "five languages": {
        "hanoi.py": 40,
        "hanoi.js": 10,
        "hanoi.c": 15,
        "hanoi.cpp": 15,
        "Game.java": 20,
    },
    "Python alone": {"hanoi.py": 100},
    "C alone": {"hanoi.c": 100},
}
LOOP = """
set -e
for file in "$1"/*/*; do
    case $file in
        *.py) run="$2 $file" ;;
        *.js) run="node $file" ;;
        *.c) gcc "$file" -o program; run=./program ;;
        *.cpp) g++ "$file" -o program; run=./program ;;
        *.java) javac -encoding UTF-8 -d . "$file"; run="java week1.hanoi.Game" ;;
    esac
    for n in 1 2 3 4 5 6; do echo $n | $run $n > output; done
done
"""


def main():
    for name, counts in CLASSES.items():
        with tempfile.TemporaryDirectory() as folder:
            files = [file for file, students in counts.items() for _ in range(students)]
            programs.write({Path(folder, str(k), x): SOURCES[x] for k, x in enumerate(files)})
            line = "check --programs --disks 1..6 --goal last --summary --json"
            loop = ["bash", "-c", LOOP, "loop", folder, sys.executable]
            ours, theirs = compare([*explorer_command(line), folder], loop, rounds=3)
        if [row["passed"] for row in json.loads(ours.output)["rows"]] != [6] * 100:
            sys.exit("Not every program passed")
        report_ratio(f"100 programs, {name} / shell loop", ours, theirs, 1)


if __name__ == "__main__":
    main()
