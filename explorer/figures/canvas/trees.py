"""Where the nodes of a tree go: each parent centred over its children, as close as they fit."""

from collections.abc import Sequence
from typing import NamedTuple


class _Outline(NamedTuple):
    """A subtree's leftmost and rightmost node on each level, measured from its root."""

    left: list[float]
    right: list[float]


def tidy_columns(parents: Sequence[int | None]) -> list[float]:
    """Each node's column, from 0 up, for one tree whose parents come before their children.

    This is Reingold and Tilford's layout: each subtree is pushed right until on no level it
    comes closer than one column to its elder siblings.

    >>> tidy_columns([None, 0, 0, 1, 1])
    [1.0, 0.5, 1.5, 0.0, 1.0]
    """
    children: list[list[int]] = [[] for _ in parents]
    for node, parent in enumerate(parents):
        if parent is not None:
            children[parent].append(node)
    offsets, outlines = [0.0] * len(parents), dict[int, _Outline]()
    for node in reversed(range(len(parents))):
        left: list[float] = []
        right: list[float] = []
        for child in children[node]:
            outline = outlines.pop(child)
            shared = zip(right, outline.left, strict=False)
            shift = offsets[child] = max((edge + 1 - x for edge, x in shared), default=0.0)
            left += [x + shift for x in outline.left[len(left) :]]
            right[: len(outline.right)] = [x + shift for x in outline.right]
        middle = offsets[children[node][-1]] / 2 if children[node] else 0.0
        for child in children[node]:
            offsets[child] -= middle
        outlines[node] = _Outline(*([0.0, *(x - middle for x in side)] for side in (left, right)))
    columns: list[float] = []
    for node, parent in enumerate(parents):
        columns.append(
            -min(outlines[0].left) if parent is None else columns[parent] + offsets[node]
        )
    return [column + 0.0 for column in columns]
