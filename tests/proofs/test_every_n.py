"""The proof for every n agrees with a plain search, can fail, and can be typeset."""

import json
import re
import subprocess
from itertools import combinations, permutations
from pathlib import Path

import networkx as nx
import numpy as np
import pytest

import explorer
from explorer.hanoi.model import Rules
from explorer.hanoi.solvers import recursive
from explorer.proofs import every_n
from tests import simulator

PAIRS = simulator.all_pairs(3)
RULE_SETS = [rules for size in range(1, 7) for rules in combinations(PAIRS, size)]
CONNECTED = [
    ",".join(rules)
    for rules in RULE_SETS
    if len(graph := nx.DiGraph(map(tuple, rules))) == 3 and nx.is_strongly_connected(graph)
]
SPLIT = recursive.split


def lengths(recurrences, disks):
    values = {each["name"]: 0 for each in recurrences}
    for _ in range(disks):
        values = {
            each["name"]: each["constant"] + sum(k * values[x] for x, k in each["terms"].items())
            for each in recurrences
        }
    return values


def test_there_are_18_rule_sets():
    assert len(CONNECTED) == 18


@pytest.mark.parametrize("rules", CONNECTED)
def test_every_recurrence_gives_the_distances_of_a_plain_search(run, rules):
    truth = {
        (peg, n): simulator.explore(peg * n, 3, rules.split(",")) for peg in "ABC" for n in range(6)
    }
    for start, goal in permutations("ABC", 2):
        result = run(f"verify all --json --rules {rules} --start {start} --goal {goal}")
        data = json.loads(result.out)
        first, *others = recurrences = data["recurrences"]
        assert (result.status, data["ok"], first["from"], first["to"]) == (0, True, start, goal)
        assert (data["closed_form"] is None) == bool(others)
        for n in range(6):
            for each in recurrences:
                distance = truth[each["from"], n][each["to"] * n][0]
                assert lengths(recurrences, n)[each["name"]] == distance
        matrix = [[a["terms"].get(b["name"], 0) for b in recurrences] for a in recurrences]
        assert data["growth"] == pytest.approx(max(abs(np.linalg.eigvals(matrix))))


@pytest.mark.parametrize("rules", CONNECTED)
def test_each_margin_is_what_it_says_far_beyond_the_sizes_that_it_lists(rules):
    findings = every_n.prove(explorer.puzzle(1, rules=rules), SPLIT)

    def distance(journey, disks):
        ends = {"start": journey.source, "goal": journey.target}
        return explorer.stats(disks, rules=rules, method="junctions", **ends).rows[0].shortest

    by_name = {name: journey for journey, name in findings.recurrences.names.items()}
    for margin in findings.margins:
        for n in (*range(1, len(margin.early) + 3), 30):
            way = sum(1 if step.single else distance(step, n - 1) for step in margin.way)
            back = n - 1 - len(margin.early)
            if back < 0:
                claimed = margin.early[n - 1]
            else:
                terms = margin.later.items()
                claimed = sum(k * (distance(by_name[x], back) if x != "1" else 1) for x, k in terms)
            assert way - distance(margin.journey, n) == claimed >= 0


@pytest.mark.parametrize(
    ("options", "equation", "closed_form", "growth"),
    [
        ({}, "M(n) = 2M(n-1) + 1", "2^n - 1", 2),
        ({"rules": "linear"}, "T(n) = 3T(n-1) + 2", "3^n - 1", 3),
        ({"rules": "linear", "goal": "B"}, "T(n) = 3T(n-1) + 1", "(3^n - 1)/2", 3),
        ({"rules": "cyclic"}, "T(n) = 2T(n-1) + U(n-1) + 2", None, 1 + 3**0.5),
    ],
)
def test_the_published_results(options, equation, closed_form, growth):
    proof = explorer.verify("all", **options)
    assert (str(proof.recurrences[0]), proof.closed_form) == (equation, closed_form)
    assert proof.growth == pytest.approx(growth)
    for text in (proof.explain(), explorer.verify(4, **options).explain()):
        assert equation in text
        assert (closed_form or equation) in text
    assert (closed_form or "2.732") in proof.explain()


@pytest.mark.parametrize("rules", CONNECTED)
def test_every_length_is_introduced_before_it_is_used(rules):
    for disks in ("all", 5):
        text = explorer.verify(disks, rules=rules).explain()
        for name in set(re.findall(r"([A-Z])\(n", text)):
            assert text.index(f"Let {name}(n) be") + 4 == text.index(f"{name}(")


def test_every_number_in_the_worked_sums_was_worked_out_above():
    text = explorer.verify(5, rules="cyclic").explain()
    known = {"0", "1", "2"}
    for line in re.findall(r"\(\d\) = (.*) = (\d+)", text)[1:]:
        assert set(re.findall(r"\d+", line[0])) <= known
        assert eval(line[0].replace("x", "*")) == int(line[1])
        known.add(line[1])
    assert {"43", "163"} <= known


def by_the_third_peg(rules, task):
    forbidden = (task.before[0], task.after[0])
    return SPLIT(Rules("ABC", tuple(p for p in rules.pairs if p != forbidden), ""), task)


def moves_first(rules, task):
    before, move, after = SPLIT(rules, task)
    return [move, before, after]


def ignores_the_rules(rules, task):
    return SPLIT(explorer.puzzle(1).rules, task)


def wasteful_from_b(rules, task):
    return (by_the_third_peg if task.before[0] + task.after[0] == "BA" else SPLIT)(rules, task)


def wasteful_when_tall(rules, task):
    return (by_the_third_peg if len(task.before) == 7 else SPLIT)(rules, task)


@pytest.mark.parametrize(
    ("split", "flags", "smallest", "words"),
    [
        (by_the_third_peg, "", 1, "takes 2 moves, but the search found 1"),
        (moves_first, "", 2, "the top disk of A is 1, not 2"),
        (ignores_the_rules, "--rules cyclic --goal B", 2, "the rules allow no move from C to B"),
        (wasteful_from_b, "", 3, "takes 8 moves, but the search found 7"),
        (wasteful_when_tall, "", 7, "but the search found 127"),
    ],
)
def test_a_bad_recursion_fails_at_its_smallest_size(
    run, monkeypatch, split, flags, smallest, words
):
    monkeypatch.setattr(recursive, "split", split)
    result = run(f"verify all {flags}")
    assert result.status == 1
    assert f"the smallest case that shows it is {smallest} disk" in result.out
    assert words in result.out
    assert "Proved" not in result.out
    data = json.loads(run(f"verify all {flags} --json").out)
    assert (data["ok"], data["fails_at"]) == (False, smallest)


def test_the_inequalities_fail_it_without_any_search(monkeypatch):
    findings = every_n.prove(explorer.puzzle(1), by_the_third_peg)
    assert [margin.holds for margin in findings.margins[:2]] == [False, True]


def test_steps_of_another_shape_prove_nothing(monkeypatch):
    def two_at_once(rules, task):
        first, *rest = SPLIT(rules, task)
        return [*(SPLIT(rules, first) if first.before else []), *rest]

    monkeypatch.setattr(recursive, "split", two_at_once)
    proof = explorer.verify("all")
    assert (proof.ok, proof.fails_at) == (False, None)
    assert proof.conclusion.startswith("Not proved")


@pytest.mark.parametrize(
    ("flags", "words"),
    [
        ("--pegs 4", "a theorem for four pegs (Bousch 2014)"),
        ("--pegs 5", "an unproved conjecture"),
        ("--rules AB,BC", "not every peg can reach"),
        ("--start AAB", "between towers"),
        ("--goal A", "nothing to prove"),
        ("--solver iterative", "only single sizes"),
        ("--method graph", "Leave out --method"),
        ("--space london", "for the Tower of Hanoi"),
    ],
)
def test_what_cannot_be_proved_is_refused(run, flags, words):
    result = run(f"verify all {flags}")
    assert (result.status, result.out) == (2, "")
    assert words in result.err


def test_the_argument_is_part_of_a_document_and_compiles(run, program):
    lines = [f"all --rules {rules}" for rules in CONNECTED]
    lines += ["all --rules linear --goal B --peg-names $a,50%,x_^", "1..3 --rules cyclic --explain"]
    lines += ["4 --pegs 4 --solver recursive --explain", "1..9 --pegs 4 --explain", "0 --explain"]
    lines += ["1..2 --space double --explain"]
    results = [run(f"verify {line} --latex") for line in lines]
    assert not any(result.err for result in results)
    body = "\n".join(rf"\clearpage\noindent {result.out}" for result in results)
    Path("proofs.tex").write_text(
        r"\documentclass{article}\begin{document}" + body + r"\end{document}"
    )
    log = subprocess.check_output([program("pdflatex"), "-halt-on-error", "proofs.tex"])
    assert b"Overfull" not in log
    assert r"M(n) &= 2M(n-1) + 1" in body
    assert r"2^{n-1}" in body


def test_markdown_has_the_argument_as_mathematics(run):
    text = run("verify 3 --explain --markdown").out
    assert "$$\n\\begin{aligned}\nM(n) &= 2M(n-1) + 1\n\\end{aligned}\n$$" in text
    assert r"M(3) &= 2 \times 3 + 1 = 7" in text
    assert "exactly $2^n - 1$ moves" in text
    assert "argument" not in run("verify 3 --markdown").out


def test_people_are_not_told_of_an_induction_that_is_a_search(run):
    assert "induction" not in run("verify 12").out + run("stats 12 --markdown").out
    assert (
        json.loads(run("verify 2 --method junctions --json").out)["rows"][0]["method"]
        == "induction"
    )
