"""From lines of text to a transcript. Start at `claims`, then `chooser`.

Each recogniser has a function `learn`, which looks at the head of a file. If the text is of its
family, it returns a `Reading`, which turns the lines of the whole file into claims.

1. `waits`, `code` and `prompts` take away what is no output or no move.
2. `trials` puts the head to the recognisers: `boards`, then `formats`, then `sentences`.
3. `chooser` takes one reading, or `no_moves` says why there is none.
4. `streaming` follows it to the end of a long file.
5. `audit` accounts for what is left over.
"""
