"""The parts of `sheet`: dealing the tasks, the questions on each, and their pages."""
