"""Move lists, printed as programs and people print them."""

import json
from typing import NamedTuple

from hypothesis import strategies as st


def hanoi(n, source=0, target=2, spare=1):
    """The textbook solution, as (disk, source, target) with pegs from 0."""
    if n == 0:
        return []
    before, after = hanoi(n - 1, source, spare, target), hanoi(n - 1, spare, target, source)
    return [*before, (n, source, target), *after]


def stacks_after(moves, disks):
    """The board at the start and after each move, whether or not the move is legal."""
    board = [list(range(disks, 0, -1)), [], []]
    boards = [[list(peg) for peg in board]]
    for disk, _, target in moves:
        board = [[other for other in peg if other != disk] for peg in board]
        board[target].append(disk)
        boards.append([list(peg) for peg in board])
    return boards


@st.composite
def legal_walks(draw, disks=3):
    """Legal moves from the tower on the first peg, which go on until every peg has been named."""
    board, moves = [list(range(disks, 0, -1)), [], []], []
    choices = draw(st.lists(st.integers(0, 5), min_size=4, max_size=25))
    while choices or len({peg for move in moves for peg in move[1:]}) < 3:
        legal = [
            (board[s][-1], s, t)
            for s in range(3)
            for t in range(3)
            if board[s] and (not board[t] or board[s][-1] < board[t][-1])
        ]
        disk, source, target = legal[(choices.pop() if choices else len(moves) // 2) % len(legal)]
        board[target].append(board[source].pop())
        moves.append((disk, source, target))
    return moves


def picture(disk, pole="|", width=13, align="^", base="", height=None, row="{}{}{}", paper=" "):
    """A way to draw boards, given how a disk of some size looks."""

    def draw(board):
        levels = range(height or sum(map(len, board)))[::-1]
        cells = [[disk(peg[k]) if k < len(peg) else pole for peg in board] for k in levels]
        rows = (row.format(*(f"{c:{paper}{align}{width}}" for c in level)) for level in cells)
        return "".join(f"{text}\n" for text in rows) + base

    return draw


def hashes(disk):
    return "#" * (2 * disk - 1)


PICTURES = {
    "hashes": picture(hashes, base="-" * 39),
    "wide base of the same stuff": picture(lambda d: "=" * (2 * d + 1), base="=" * 39),
    "a base for each peg": picture(lambda d: "*" * (2 * d + 1), base=" =========== " * 3),
    "around the pole": picture(lambda d: "o" * d + "|" + "o" * d, height=6),
    "ends": picture(
        lambda d: "<" + "-" * (2 * d - 1) + ">",
        base="A".center(13) + "B".center(13) + "C".center(13),
    ),
    "blocks": picture(
        lambda d: "█" * 2 * d, "││", 12, base="1".center(12) + "2".center(12) + "3".center(12)
    ),
    "no poles": picture(lambda d: "x" * d, "", 6, "<"),
    "no poles, centred": picture(lambda d: "@" * (2 * d - 1), "", base="~" * 39),
    "to the right": picture(lambda d: "+" * d, ".", 7, ">"),
    "unpadded": picture(lambda d: "*" * d + " ", "| ", 1),
    "digits": picture(str, "|", 3, base="---------\n A  B  C"),
    "digits over numbered pegs": picture(str, ".", 3, base=" 1  2  3"),
    "digits and zeros": picture(str, "0", 2, "<"),
    "digits alone": picture(str, "", 4, base="-" * 12),
    "digits in brackets": picture("[{}]".format, "[ ]", 4),
    "digits on bars": picture(lambda d: "=" * d + str(d) + "=" * d),
    "repeated digits": picture(lambda d: str(d) * (2 * d - 1)),
    "in a box": picture(hashes, "│", row="║{}{}{}║", base="╚" + "═" * 39 + "╝"),
    "in a frame of stars": picture(hashes, row="* {}{}{} *", base="*" * 43),
    "a box for each peg": picture(hashes, "", row="|{}|{}|{}|", base="+" + "-" * 41 + "+"),
    "underscores": picture(lambda d: "__" * d, "", base="*" * 39),
    "over coded pegs": picture(str, "", 4, base="T1  T2  T3"),
    "between walls": picture(str, "", 1, base="---------", row="{} | {} | {}"),
    "on dashes": picture(hashes, paper="-"),
    "on dots": picture(hashes, width=11, row="{}.{}.{}", paper="."),
    "on shading": picture(lambda d: "█" * (2 * d - 1), paper="░"),
    "with a hole": picture(lambda d: "=" * d + " " + "=" * d),
    "spaced out": picture(lambda d: " ".join("*" * d)),
    "on a letter": picture(lambda d: "O" * d + "I" + "O" * d, "I"),
    "over named pegs": picture(hashes, base="    Peg A        Peg B        Peg C"),
    "over pegs named in words": picture(hashes, base="    left         middle       right"),
    "digits in a table": picture(str, "", 3, row="|{}|{}|{}|\n+---+---+---+"),
    "digits in lists": picture(str, "0", 1, row="[{}, {}, {}]"),
}


class Style(NamedTuple):
    """A format for one move, and what stands between, before and after the moves.

    The fields are i and j (the step from 1 and from 0), d and z (the disk from 1 and from 0), s and
    t (the pegs), u (the third peg), n (disks), m (moves), and a, b, c (the stacks after the move).
    `base` is the format for disk 1, where it differs.
    """

    move: str
    pegs: str = "A B C"
    joint: str = "\n"
    before: str = ""
    after: str = ""
    base: str = ""

    def print(self, moves, disks):
        names = self.pegs.split(",") if "," in self.pegs else self.pegs.split()
        whole = {"n": disks, "m": len(moves)}
        lines = []
        boards = stacks_after(moves, disks)[1:]
        for j, ((d, s, t), (a, b, c)) in enumerate(zip(moves, boards, strict=True)):
            form = self.base if d == 1 and self.base else self.move
            pegs = {"s": names[s], "t": names[t], "u": names[(3 - s - t) % 3]}
            plain = {f"{k}s": " ".join(map(str, v)) for k, v in zip("abc", (a, b, c), strict=True)}
            lines.append(
                form.format(i=j + 1, j=j, d=d, z=d - 1, a=a, b=b, c=c, **pegs, **plain, **whole)
            )
        return self.before.format(**whole) + self.joint.join(lines) + self.after.format(**whole)


ONE, ZERO, LOWER = "1 2 3", "0 1 2", "a b c"
USUAL = "Move disk {d} from {s} to {t}"


def traced(call, move=USUAL, pegs="ABC", n=3, end="", least=1):
    """A recursion that marks the start and the end of each call for `least` disks or more.

    The fields are those of a `Style`: d, s, t and u. An empty format prints no line.
    """
    a, b, c = pegs
    fields = {"d": n, "s": a, "t": c, "u": b}
    lines = []
    if n:
        lines += traced(call, move, (a, c, b), n - 1, end, least)
        lines.append(move.format(**fields))
        lines += traced(call, move, (b, a, c), n - 1, end, least)
    if n >= least:
        lines = [call.format(**fields), *lines, end.format(**fields)]
    return [line for line in lines if line]


PROGRAMS = [
    Style(USUAL),
    Style("Move disk {d} from source {s} to destination {t}"),
    Style("Move disk {d} from source {s} to destination {t}", ONE),
    Style("Move disk {d} from {s} to {t}", base="Move disk 1 from source {s} to destination {t}"),
    Style("Move disk {d} from source {s} to destination {t}", "source auxiliary destination"),
    Style(USUAL, "src aux dst", base="Move disk 1 from source {s} to destination {t}"),
    Style("Disk {d}: {s} -> {t}", base="Move top disk from {s} to {t}"),
    Style("Disk {d} moved from {s} to {t}", before="Enter the number of disks: "),
    Style("Disk {d} from {s} to {t}", before="Enter number of disks : {n}\nThe moves are:\n\n"),
    Style("{s} -> {t}", before="How many disks? ", after="\nTotal moves: {m}"),
    Style("{s} {t}", ONE, before="Enter n: ", after="\n"),
    Style("{s} {t}", ONE, before="{m}\n"),
    Style("{s} {t}", LOWER),
    Style("{d} {s} {t}", ONE),
    Style("{i} {d} {s} {t}", ONE),
    Style("{i}\t{d}\t{s}\t{t}", ZERO),
    Style("{i},{d},{s},{t}"),
    Style("{d};{s};{t}", LOWER),
    Style("{s},{t}", "Src Aux Dst"),
    Style("{i}: {s} {t}", ONE),
    Style("{i}. {s} {t}", ONE),
    Style("{s}-{t}", ONE),
    Style("{s}{t}"),
    Style("{s}>{t}", joint=" "),
    Style("{s}->{t}", ONE, joint=" "),
    Style("{s}->{t}", joint=", ", before="Solution for {n} disks: "),
    Style("{s} => {t}", "left middle right", "; "),
    Style("{s} {t}", ONE, ", "),
    Style("({s}, {t})", ONE),
    Style("({s},{t})", ZERO, " "),
    Style("[{d}, {s}, {t}]", ZERO),
    Style("('{s}', '{t}')"),
    Style("{t} <- {s}"),
    Style("{s} --{d}--> {t}"),
    Style("{s} -> {t} (disk {d})", ONE),
    Style("#{i}: disk {d} [{s}] ==> [{t}]"),
    Style("Step {i}: Move disk {d} from peg {s} to peg {t}", ONE),
    Style("Step {i} of {m}: disk {d} from {s} to {t}", ONE),
    Style("Move {i}: {s} -> {t}", ONE),
    Style("Move #{i}: disk {d} from tower {s} to tower {t}", ZERO),
    Style("[{j}] move {z} from {s} to {t}", ZERO),
    Style("Move {d} from {s} to {t}", ONE),
    Style("move {s} to {t}", LOWER, before="Moving {n} disks from a to c:\n"),
    Style("Move a disk from {s} to {t}", LOWER, before="Goal: move the tower from a to c\n"),
    Style("Move 1 disk from {s} to {t}", ONE),
    Style("Move {d}th disk from {s} to {t}"),
    Style("Move from {s} to {t} disk {d}", ONE),
    Style("Move disk {d} from {s} to {t} using {u}"),
    Style("Move disk {d} to {t} from {s}"),
    Style("Move disk {d} onto peg {t} from peg {s}", ONE),
    Style("Peg {t} receives disk {d} from peg {s}"),
    Style("Take disk {d} off {s} and put it on {t}"),
    Style("Moving ring {d} from the {s} tower to the {t} tower...", "left middle right"),
    Style("Move disk {d} from the {s} pole to the {t} pole", "first second third"),
    Style("Move disk {d} from {s} to {t}", "BEG AUX END"),
    Style("Move disk {d} from {s} to {t}", "S A D"),
    Style("Move disk {d} from {s} to {t}", "S T D"),
    Style("Move disk {d} from {s} to {t}", "X Y Z"),
    Style("Move disk {d} from {s} to {t}", "L M R"),
    Style("Move disk {d} from {s} to {t}", "T1 T2 T3"),
    Style("Move disk {d} from {s} to {t}", "TowerA TowerB TowerC"),
    Style("Move disk {d} from {s} to {t}", "Source Rod,Helper Rod,Destination Rod"),
    Style("Move disk{d}from rod{s}to rod{t}"),
    Style("Move disk {d} from '{s}' to '{t}'.", before="Tower of Hanoi (n={n})\n=====\n"),
    Style("disk={d} from={s} to={t}", ONE),
    Style("From: {s} To: {t} Disk: {d}"),
    Style("dst={t} src={s}"),
    Style("2024-03-01 10:00:0{d},123 INFO Move disk {d} from {s} to {t}"),
    Style("[INFO] hanoi: {s} -> {t}"),
    Style("\x1b[32mMove\x1b[0m disk \x1b[1m{d}\x1b[0m from {s} to {t}"),
    Style(USUAL, joint=""),
    Style(USUAL + ". ", ONE, ""),
    Style("Move disk {d} from {s} to {t}", ONE, " ", "Enter number of disks: "),
    Style("<li>Move disk {d} from {s} &rarr; {t}</li>", before="<ol>\n", after="\n</ol>"),
    Style(USUAL + "\n{a} {b} {c}"),
    Style(USUAL + "\nA: {as}\nB: {bs}\nC: {cs}\n-----"),
    Style("{s} -> {t}\nA={a}, B={b}, C={c}"),
    Style("{s} {t}\n[{a}, {b}, {c}]", ONE),
    Style("Move disk {d} from {s} to {t}\nPeg 1: {a}\nPeg 2: {b}\nPeg 3: {c}", ONE),
    Style("hanoi({d}, {s}, {t}, {u})\n" + USUAL, ONE),
    Style("solve n={d} from={s} to={t} via={u}\n{s} -> {t}"),
    Style("Moving {d} disks from {s} to {t} via {u}\n" + USUAL),
    Style("{s} -> {t}\nDisk {d} has moved from {s} to {t}", before="", after="\nDone!"),
    Style(USUAL, before="$ python hanoi.py {n}\n", after="\n\nProcess finished with exit code 0"),
    Style(USUAL, after="\nElapsed time: 0.002 s\nPress any key to continue . . ."),
    Style("Move disk{d}from{s}to{t}", base="Move disk 1 from{s}to{t}"),
    Style("{i}: Move disc from {s} to {t}"),
    Style("{i}) Disk moved from {s} to {t}", ONE),
    Style("Move disk {d} from {s} via {u} to {t}"),
    Style("Move from peg {s} through peg {u} to peg {t}", ONE),
    Style("From {s}, by way of {u}, to {t}", ONE),
    Style("{s} -> ({u}) -> {t}"),
    Style("<{s}, {t}>", ONE, " "),
    Style("Bewege Scheibe {d} von {s} über {u} nach {t}"),
    Style(USUAL, base="Move to {t} from {s} disk 1"),
    Style(USUAL, ONE, base="From {s} move disk 1 to {t}"),
    Style("<move>{s},{t}</move>", ZERO),
    Style("<move><from>{s}</from><to>{t}</to></move>", before="<moves>\n", after="\n</moves>"),
    Style('<move disk="{d}" from="{s}" to="{t}"/>'),
    Style("{s},{t}", ONE, " "),
    Style("{s},{t}", joint="; "),
    Style("Disk: {d}\nFrom: {s}\nTo: {t}\n"),
    Style("- step: {i}\n  to: {t}\n  from: {s}", ONE, before="moves:\n"),
    Style("Take disk {d} from peg {s}\nPut it on peg {t}", ONE),
    Style("move({s},{t}).", LOWER),
    Style("move({d},{s},{t})", LOWER, " ", "Answer: 1\n", "\nSATISFIABLE"),
    Style("{s}-{t}", LOWER, ", ", "?- hanoi({n}, a, c, b, Ms).\nMs = [", "]."),
    Style("{s} to {t}", LOWER, ", ", "Moves = [", "] ;\nfalse."),
]

LANGUAGES = [
    Style("Mover disco {d} de {s} a {t}"),
    Style("Mueve el disco {d} desde la torre {s} hasta la torre {t}", ONE),
    Style("Mover a la torre {t} el disco {d} de la torre {s}"),
    Style("Mover disco de {s} a {t}", "origen auxiliar destino"),
    Style("Mova o disco {d} do pino {s} para o pino {t}"),
    Style("Déplacer le disque {d} de {s} vers {t}"),
    Style("Déplacez un disque de la tour {s} à la tour {t}", ONE),
    Style("Sposta il disco {d} da {s} a {t}", LOWER),
    Style("Bewege Scheibe {d} von {s} nach {t}", "Quelle Hilf Ziel"),
    Style("Lege auf Stab {t} die Scheibe {d} von Stab {s}", ONE),
    Style("Verplaats schijf {d} van {s} naar {t}"),
    Style("Flytta skiva {d} från {s} till {t}", ONE),
    Style("Przenieś krążek {d} z {s} na {t}"),
    Style("Přesuň disk {d} na {t} z {s}"),
    Style("Siirrä levy {d} tangosta {s} tankoon {t}"),
    Style("{d}. korong: {s} rúdról {t} rúdra"),
    Style("Disk {d}'i {s}'dan {t}'ye taşı"),
    Style("{d} numaralı diski {s} çubuğundan {t} çubuğuna taşı"),
    Style("Переместить диск {d} со стержня {s} на стержень {t}", ONE),
    Style("Переложить диск {d} с {s} на {t}", "А Б В"),
    Style("На стержень {t} переложить диск {d} со стержня {s}"),
    Style("Μετακίνησε τον δίσκο {d} από {s} στο {t}"),
    Style("Pindahkan cakram {d} dari {s} ke {t}"),
    Style("Chuyển đĩa {d} từ cọc {s} sang cọc {t}"),
    Style("انقل القرص {d} من {s} إلى {t}"),
    Style("डिस्क {d} को {s} से {t} पर ले जाएँ"),
    Style("डिस्क {d} को {t} पर {s} से ले जाएँ"),
    Style("将盘子{d}从{s}移动到{t}", before="请输入盘子数："),
    Style("第{i}步：把{d}号盘从{s}柱移到{t}柱", ONE),
    Style("第{i}次移动：{d}号圆盘 {s}--->{t}"),
    Style("把{s}上的盘子移到{t}", "左 中 右"),
    Style("円盤{d}を{s}から{t}へ移動", "Ａ Ｂ Ｃ"),
    Style("{t}へ{s}から円盤{d}を移動"),
    Style("{d}번 원반을 {s}에서 {t}로 이동", ONE),
    Style("ย้ายจาน {d} จาก {s} ไป {t}"),
    Style("Symud disg {d} o {s} i {t}"),
    Style("Perkelti diską {d} iš {s} į {t}", ONE),
]

DATA = [
    Style("('{s}', '{t}')", joint=", ", before="[", after="]"),
    Style("({d}, '{s}', '{t}')", "source aux target", ",\n ", "[", "]"),
    Style("[ {s}, {t} ]", ZERO, ", ", "[ ", " ]"),
    Style("  [\n    {d},\n    {s},\n    {t}\n  ]", ZERO, ",\n", "[\n", "\n]"),
    Style("({s} {t})", joint=" ", before="(", after=")"),
    Style("(move {d} {s} {t})", LOWER, " ", "(", ")"),
    Style("({s},{t})", "Left Middle Right", ",", "ghci> hanoi {n}\n[", "]"),
    Style("Move {d} {s} {t}", joint=",", before="[", after="]"),
    Style('"{s}->{t}"', joint=", ", before="[", after="]"),
    Style("  'Move disk {d} from {s} to {t}'", joint=",\n", before="[\n", after="\n]"),
    Style("{{{s}, {t}}}", ONE, ", ", "{{", "}}"),
    Style('{{"to": "{t}", "from": "{s}", "disk": {d}}}'),
    Style('{{"step":{i},"src":{s},"dst":{t}}}', ZERO, ",", '{{"n":{n},"moves":[', "]}}"),
    Style('{{"disk": {d}, "from": "{s}", "to": "{t}", "state": [{a}, {b}, {c}]}}', joint=",\n"),
    Style("{{'disk': {d}, 'from_peg': '{s}', 'to_peg': '{t}'}}", joint=", ", before="[", after="]"),
    Style("Move(disk={d}, source='{s}', target='{t}')", joint=", ", before="[", after="]"),
    Style("Move {{from = {s}, to = {t}}}", joint=",", before="[", after="]"),
    Style("Move[disk={d}, fromPeg={s}, toPeg={t}]"),
    Style("{i},{d},{s},{t}", ONE, before="step,disk,from,to\n"),
    Style('"{t}";"{s}";"{d}"', before='Results\n"To";"From";"Disk"\n'),
    Style("{s}\t{t}\t{d}", ONE, before="Source\tDestination\tDisk\n"),
    Style("{i},{d},{s},{t}", before="Paso,Disco,De,A\n"),
    Style("{i:<6}{d:<6}{s:<10}{t}", before="Step  Disk  From peg  To peg\n" + "-" * 28 + "\n"),
    Style("{j:<3}{d:>4}{s:>5}{t:>3}", before="   disk from to\n"),
    Style("{i}\t{s}\t{t}", ONE, before="\tfrom\tto\n"),
    Style("│ {j} │ {d} │ '{s}' │ '{t}' │", before="┌──┐\n│ (index) │ disk │ from │ to │\n├──┤\n"),
    Style("{i} | {d} | {s} → {t}", before="Step | Disk | From → To\n--- | --- | ---\n"),
    Style("{{:disk=>{d}, :to=>:{t}, :from=>:{s}}}", LOWER),
    Style("List({s}, {t})", joint=", ", before="List(", after=")"),
    Style("[{d} {s} {t}]", ZERO, "\n ", "[", "]"),
    Style("({d}, ('{s}', '{t}'))", joint=", ", before="[", after="]"),
    Style("- {{disk: {d}, from: {s}, to: {t}}}", before="moves:\n"),
    Style("{d}\t{s}\t{u}\t{t}", before="Disk\tSource\tAuxiliary\tDestination\n"),
    Style("{s} {t}", before="From To\n", after="\nAll done"),
    Style("│ {i} │ Disk {d} │ Peg {s} │ Peg {t} │", before="│ # │ Disk │ From │ To │\n"),
    Style("| {i} | {d} | {s} | {t} |", ONE, before="| Krok | Kotúč | Odkiaľ | Kam |\n|-|-|-|-|\n"),
    Style(
        "| {i} | {s} → {t} | {as} | {bs} | {cs} |",
        before="| Step | Move | Peg A | Peg B | Peg C |\n|---|---|---|---|---|\n",
    ),
    Style(
        "| {i} | Move disk {d} from {s} to {t} | A: {a}, B: {b}, C: {c} |",
        before="| Step | Action | State |\n|:-:|---|---|\n| 0 | Start | all on A |\n",
    ),
    Style('{{"step": {i}, "move": {{"from": "{s}", "to": "{t}"}}, "disk": {d}}}'),
    Style('{{"disk": {{"size": {d}}}, "to": {{"peg": "{t}"}}, "from": {{"peg": "{s}"}}}}'),
    Style('{{"move": ["{s}", "{t}"], "state": {{"A": {a}, "B": {b}, "C": {c}}}}}'),
    Style('{{"from": {{"id": 7, "name": "{s}"}}, "to": {{"id": 8, "name": "{t}"}}}}'),
    Style('{{"disk": {d}, "move": ["{s}", "{t}"]}}'),
    Style('{{"event": {{"src": {s}, "dst": {t}}}, "meta": {{"depth": {d}}}}}', ZERO),
    Style("(move d{d} peg{s} peg{t})", ONE, after="\n; cost = {m} (unit cost)"),
]

CHAT = [
    Style(
        "{i}. Move disk {d} from **{s}** to **{t}**.",
        before="Sure! To move {n} disks from A to C:\n\n1. Move the top n-1 disks from A to B.\n"
        "2. Move the largest disk from A to C.\n3. Move the n-1 disks from B to C.\n\n"
        "Here are the moves:\n\n",
        after="\n\nThat is {m} moves, since 2^{n} - 1 = {m}. All disks are now on C.",
    ),
    Style(
        "- **Step {i}:** Move Disk {d} from Peg {s} → Peg {t}",
        before="## Tower of Hanoi\n\nLet's label the pegs A (source), B (auxiliary), C (target).\n",
        after="\n\nLet me know if you would like a version in Python, Java, etc.",
    ),
    Style(
        "Move disk {d} from {s} to {t}",
        before="```python\ndef hanoi(n, a, c, b):\n    if n:\n        hanoi(n - 1, a, b, c)\n"
        '        print(f"Move disk {{n}} from {{a}} to {{c}}")\n        hanoi(n - 1, b, c, a)\n\n'
        "hanoi({n}, 'A', 'C', 'B')\n```\n\nOutput:\n\n```\n",
        after="\n```",
    ),
    Style(
        "{i}. Move the larger disk {d} from {s} to {t}, which frees the way.",
        base="{i}. Move the smallest disk from {s} to {t}.",
    ),
    Style("Then move disk {d} from {s} to {t}.", joint=" ", base="Shift disk 1 from {s} to {t}."),
    Style("{i}. ${s} \\to {t}$"),
    Style("1. Move disk {d} from {s} to {t}"),
    Style(
        "    [{d}, {s}, {t}],  # disk {d} from peg {s} to peg {t}",
        ZERO,
        before="Each move is [disk id, from peg, to peg].\n\nmoves = [\n",
        after="\n]",
    ),
]

STYLES = PROGRAMS + LANGUAGES + DATA + CHAT
ONE_A_LINE = [style for style in STYLES if style.joint == "\n" and "\n" not in style.move]


def places(board):
    """Each disk with its peg, from the largest."""
    return sorted(((disk, k) for k, peg in enumerate(board) for disk in peg), reverse=True)


BOARDS = {
    "lists": lambda board: " ".join(map(str, board)),
    "nested": json.dumps,
    "tuples": lambda board: str(tuple(tuple(peg[::-1]) for peg in board)),
    "dictionary": lambda board: str(dict(zip("ABC", board, strict=True))),
    "padded": lambda board: str([peg + [0] * (sum(map(len, board)) - len(peg)) for peg in board]),
    "peg a line": lambda board: "".join(f"Tower {k}: {peg}\n" for k, peg in enumerate(board, 1)),
    "unlabelled lines": lambda board: "".join(f"{peg}\n" for peg in board),
    "numbered pegs": lambda board: "".join(
        f"{k}: {' '.join(map(str, peg))}\n" for k, peg in enumerate(board)
    ),
    "numbered pegs with no mark": lambda board: "".join(
        " ".join(map(str, [k, *peg])) + "\n" for k, peg in enumerate(board, 1)
    ),
    "an array of pegs": lambda board: "".join(f"peg[{d}] = {p}\n" for d, p in places(board)),
    "coded disks": lambda board: "".join(f"D{d} @ {'ABC'[p]}\n" for d, p in places(board)),
    "strings": lambda board: str(["".join(map(str, peg)) for peg in board]),
    "strings between bars": lambda board: "|".join("".join(map(str, peg)) for peg in board),
    "labelled strings": lambda board: " ".join(
        f"{name}={''.join(map(str, peg))}" for name, peg in zip("ABC", board, strict=True)
    ),
    "strings and zeros": lambda board: " ".join("".join(map(str, peg)) or "0" for peg in board),
    "a digit a disk": lambda board: "".join(str(peg) for _, peg in places(board)),
    "a line a disk": lambda board: "".join(f"Disk {d}: {'ABC'[p]}\n" for d, p in places(board)),
    "disks under their peg": lambda board: "".join(
        f"Tower {name}\n" + "".join(f"{disk}\n" for disk in peg[::-1])
        for name, peg in zip("ABC", board, strict=True)
    ),
    "facts": lambda board: "".join(f"on({d},{'abc'[p]})\n" for d, p in places(board)),
    "a peg and a disk a line": lambda board: "".join(
        f"{name} {disk}\n" for name, peg in zip("ABC", board, strict=True) for disk in peg
    ),
    "objects under their peg": lambda board: "".join(
        f"== Needle {name} ({len(peg)} disks) ==\n"
        + ("".join(f"  Disk(size={disk})\n" for disk in peg) or "  nothing\n")
        for name, peg in zip("ABC", board, strict=True)
    ),
    "numbered lists": lambda board: "".join(f"{k} {peg}\n" for k, peg in enumerate(board)),
    "angle brackets": lambda board: "; ".join(
        f"{k}:<{' '.join(map(str, peg))}>" for k, peg in enumerate(board, 1)
    ),
    "padded strings": lambda board: " ".join("".join(map(str, peg)).ljust(5, ".") for peg in board),
    "boxed disks": lambda board: "".join(
        f"{k}: " + "".join(f"[{disk}]" for disk in peg) + "\n" for k, peg in enumerate(board, 1)
    ),
    "places by name": lambda board: "".join(
        f"Disk {d} is on {('left', 'middle', 'right')[p]}\n" for d, p in places(board)
    ),
    "named disks": lambda board: "  ".join(str([f"Disc {d}" for d in peg]) for peg in board),
    "a disk beside its peg, the rest under it": lambda board: "".join(
        f"{name}: " + "\n".join(map(str, peg)) + "\n"
        for name, peg in zip("ABC", board, strict=True)
    ),
    "a row under its peg": lambda board: "".join(
        f"Tower {name}\n{' '.join(map(str, peg))}\n" for name, peg in zip("ABC", board, strict=True)
    ),
    "named lists": lambda board: "".join(f"List({str(peg)[1:-1]})" for peg in board),
    "largest is 1": lambda board: str([[len(places(board)) + 1 - d for d in peg] for peg in board]),
    "bars": lambda board: " | ".join(
        f"{name}: {' '.join(map(str, peg))}" for name, peg in zip("ABC", board, strict=True)
    ),
}
