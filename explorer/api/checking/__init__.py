"""The parts of `check`: its flags, its programs, a class, and the results in words."""
