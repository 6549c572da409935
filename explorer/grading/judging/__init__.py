"""From a transcript to its verdict. Start at `grade`.

`pegs` and `setting` work out the puzzle, `completion` fills in what short moves leave unsaid, and
`replay` makes the moves. `rivals` withholds a verdict that rests on a guess, with the help of
`textbook`, `unread` and `accidents`. `repeats` and `pauses` tell several lists in one file apart.
"""
