"""The textbook program in five languages, and its faulty versions. None of it uses the package."""

from itertools import permutations
from pathlib import Path

PYTHON = """\
def hanoi(n, source, target, spare):
    if n == 1:
        print("Move disk 1 from", source, "to", target)
        return
    hanoi(n - 1, source, spare, target)
    print("Move disk", n, "from", source, "to", target)
    hanoi(n - 1, spare, target, source)
"""
MAIN = 'hanoi(int(input("Disks? ")), "A", "C", "B")\n'

C_FUNCTION = """\
#include <stdio.h>
void hanoi(int n, char a, char c, char b) {
    if (n == 0) return;
    hanoi(n - 1, a, b, c);
    printf("%d: %c -> %c\\n", n, a, c);
    hanoi(n - 1, b, c, a);
}
"""
C_MAIN = """int main() { int n; scanf("%d", &n); hanoi(n, 'A', 'C', 'B'); }\n"""

CPP = """\
#include <iostream>
#include <string>
void go(int n, int a, int c) {
    if (n) { go(n - 1, a, 6-a-c); std::cout << a << " " << c << "\\n"; go(n - 1, 6-a-c, c); }
}
int main(int count, char **words) { go(std::stoi(words[1]), 1, 3); }
"""

JAVA_SOLVER = """\
package week1.hanoi;
/* public class Decoy { */
public class Solver {
    static void go(int n, String a, String c, String b) {
        if (n == 0) return;
        go(n - 1, a, b, c);
        System.out.println("Disque " + n + " déplacé: " + a + " → " + c);
        go(n - 1, b, c, a);
    }
}
"""
JAVA_MAIN = """\
package week1.hanoi;
public class Game {
    public static void main(String[] args) {
        Solver.go(new java.util.Scanner(System.in).nextInt(), "left", "right", "middle");
    }
}
"""
ONE_JAVA_FILE = JAVA_MAIN + JAVA_SOLVER.partition("*/")[2].replace("public class", "class")

JAVASCRIPT = """\
const go = (n, a, c, b) => n ? [...go(n - 1, a, b, c), [a, c], ...go(n - 1, b, c, a)] : [];
console.log(JSON.stringify(go(Number(process.argv[2]), "A", "C", "B")));
"""

FIRST, SECOND = "n - 1, source, spare, target", "n - 1, spare, target, source"
BASE, _, CALL, MOVE, AGAIN = (line + "\n" for line in PYTHON.splitlines()[2:])


def faults():
    """Each source with the words that its cause must hold."""
    for order in permutations(["source", "target", "spare"]):
        pegs, way = f"n - 1, {', '.join(order)}", f"goes from the {order[0]} to the {order[1]} "
        if pegs != FIRST:
            yield PYTHON.replace(FIRST, pegs), ["first recursive call", way]
        if pegs != SECOND:
            yield PYTHON.replace(SECOND, pegs), ["second recursive call", way]
        if order[:2] != ("source", "target"):
            wrong = f'{order[0]}, "to", {order[1]}'
            yield PYTHON.replace('source, "to", target', wrong), ["each printed move", way]
    yield PYTHON.replace(CALL + MOVE, MOVE + CALL), ["before both"]
    yield PYTHON.replace(MOVE + AGAIN, AGAIN + MOVE), ["after both"]
    yield PYTHON.replace(BASE, ""), ["base case prints nothing"]


SINGLE_FAULTS = list(faults())
NO_RETURN = PYTHON.replace("        return\n", "")
OTHER_FAULTS = [
    (NO_RETURN.replace("    if n == 1", "    if n == 0: return\n    if n == 1"), ["moved twice"]),
    (PYTHON.replace(CALL, '    spare = "B"\n' + CALL), ["fixed peg"]),
    (PYTHON.replace(AGAIN, ""), ["second recursive call is missing"]),
]


def write(files):
    for name, contents in files.items():
        Path(name).parent.mkdir(parents=True, exist_ok=True)
        Path(name).write_bytes(contents if isinstance(contents, bytes) else contents.encode())
