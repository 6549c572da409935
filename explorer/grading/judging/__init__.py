"""From a transcript to its verdict. Start at `grade`.

1. `pegs` and `setting` work out the puzzle; `completion` fills in what short moves leave unsaid.
2. `replay` makes the moves, which gives the verdict.
3. `review` withholds one that rests on a guess.
4. `hints` and `contradictions` add warnings.

`repeats` and `pauses` tell several lists in one file apart.
"""
