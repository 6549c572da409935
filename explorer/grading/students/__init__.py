"""A class: its list of names, the roster of its tasks, and whose hand-in is whose."""
