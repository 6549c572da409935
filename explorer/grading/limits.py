"""The limits on what is read and run. docs/grading.md lists them."""

MAX_BYTES = 2**30
MAX_LINE = 2_000_000  # characters
MAX_NESTING = 20  # brackets inside brackets
MAX_PHRASE = 60  # the words and numbers of one move
MAX_KINDS = 60_000  # different moves in one list

HEAD_LINES = 4_000  # the shape of a file is learned from so many lines
LAYOUT_LINES = 400  # and the layout of its boards from so many
TAIL_LINES = 400  # at the end of a longer file, kept for a second look
LISTED_LINES = 1_000  # skipped lines that are kept for listing
REMEMBERED = 20_000  # lines whose reading is kept, in case they come again

TIMEOUT = 10.0  # seconds for one run of a program
MAX_OUTPUT_MB = 64
BUILD_TIMEOUT = 120.0
MAX_HAND_IN_MB, MAX_HAND_IN_FILES = 200, 5_000  # of one program, which is copied
