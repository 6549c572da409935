"""A trace of the calls, known by its order, whatever its words.

A call names the two pegs of the move that it makes between its own two calls. So the calls come
in the preorder of the call tree, and the moves are the same pairs of pegs in inorder.
"""

from collections.abc import Sequence
from itertools import permutations

from explorer.grading.reading.claims import A_LIST, is_textbook_length
from explorer.grading.reading.sentences.shapes import Pairs, Shape

_MOST_SHAPES = 10  # the commonest are compared


def traced_calls(shapes: Sequence[Shape]) -> set[Shape]:
    """The shapes that only announce the moves of another."""
    common = sorted(shapes, key=lambda shape: len(shape.pairs))[-_MOST_SHAPES:]
    return {calls for calls, moves in permutations(common, 2) if _is_a_trace(calls, moves)}


def _is_a_trace(calls: Shape, moves: Shape) -> bool:
    is_a_tree = len(calls.pairs) >= A_LIST and is_textbook_length(len(calls.pairs))
    if not (is_a_tree and moves.pairs):
        return False
    if not calls.phrases[1].place < moves.phrases[0].place < calls.phrases[-1].place:
        return False
    # Every other node is a leaf. Calls for no disk make no move, and those for one may be left out.
    due, made = _inorder(calls.pairs), moves.pairs
    return due in (made, made[1::2]) or due[1::2] == made


def _inorder(preorder: Pairs) -> Pairs:
    """The nodes of a full binary tree in inorder, given those in preorder.

    >>> _inorder([("a", "c"), ("a", "b"), ("b", "c")])
    [('a', 'b'), ('a', 'c'), ('b', 'c')]
    """
    if not preorder:
        return []
    root, *rest = preorder
    half = len(rest) // 2
    return [*_inorder(rest[:half]), root, *_inorder(rest[half:])]
