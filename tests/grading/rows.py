"""The row of the report that `check` gives one text."""

from explorer import check


def graded(text, **options):
    return check(text=text, **options).rows[0]
