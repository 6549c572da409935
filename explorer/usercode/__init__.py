"""A user's own Python, run in this process: a file, a solver, a search. This is no sandbox."""
