"""Bytes into numbered lines, whatever the encoding and the line ends."""

import codecs
import re
from collections.abc import Iterator
from operator import itemgetter
from typing import IO

from explorer.grading.limits import MAX_BYTES, MAX_LINE
from explorer.grading.reading.claims import Line
from explorer.grading.refusal import Unreadable
from explorer.wording import number

_CHUNK = 2**18
_MARKS = (  # UTF-32 first: its little-endian mark begins with UTF-16's
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
_DOCUMENTS = (b"%PDF", b"PK\x03\x04", b"{\\rtf", b"\xd0\xcf\x11\xe0", b"\x89PNG", b"\x7fELF")
_CONTROL = re.compile(r"\x00|([\x01-\x06\x0e-\x19\x1c-\x1f])\1*")  # DOS draws rules with these
_COLOUR = re.compile(r"\x1b(?:\[[0-?]*[ -/]*[@-~]|\][^\x07\x1b\n]*(?:\x07|\x1b\\)|\(B)")
_NUMPY = re.compile(r"np\.(?:u?int\d+|float\d+|str_)\(([\w.'-]{1,40})\)")  # around one value
_INVISIBLE = "\x00\x1a\ufeff\u200b\u200e\u200f\ufe0f"


def _as_windows_1252(error: UnicodeError) -> tuple[str, int]:
    """What is no UTF-8 is read as Windows-1252, so that one pass serves both."""
    if not isinstance(error, UnicodeDecodeError):
        raise error
    return error.object[error.start : error.end].decode("cp1252", "replace"), error.end


codecs.register_error("explorer.cp1252", _as_windows_1252)


def _decodes(start: bytes, encoding: str) -> bool:
    try:
        codecs.getincrementaldecoder(encoding)().decode(start)
    except UnicodeDecodeError:
        return False
    return True


def _is_chinese(start: bytes) -> bool:
    """Whether this is the code page of Chinese Windows; no Western word has such bytes."""
    runs = re.search(rb"[\x80-\xff]{4}", start[:2_000])
    return bool(runs) and not _decodes(start, "utf-8") and _decodes(start, "gb18030")


def _decoder(start: bytes) -> codecs.IncrementalDecoder:
    encoding = next((name for mark, name in _MARKS if start.startswith(mark)), None)
    even, odd = start[0:400:2].count(0), start[1:400:2].count(0)
    if not encoding and abs(even - odd) > min(len(start), 400) / 8:  # UTF-16 without its mark
        encoding = "utf-16-be" if even > odd else "utf-16-le"
    if not encoding and _is_chinese(start):
        encoding = "gb18030"
    if encoding:
        return codecs.getincrementaldecoder(encoding)("replace")
    return codecs.getincrementaldecoder("utf-8")("explorer.cp1252")


def decoded(data: bytes) -> str:
    """A whole file as text, without a byte-order mark."""
    return _decoder(data).decode(data, final=True).removeprefix("\ufeff")


def _chunks(stream: IO[bytes]) -> Iterator[str]:
    data = stream.read(_CHUNK)
    decoder, size = _decoder(data), 0
    while data:
        text = decoder.decode(data)
        _require_text(data, text[:2_000])
        size += len(data)
        require_size(size)
        yield text
        data = stream.read(_CHUNK)
    yield decoder.decode(b"", final=True) + "\n"


def _require_text(data: bytes, start: str) -> None:
    codes = [ord(control[0][0]) for control in _CONTROL.finditer(start)]
    is_littered = len(codes) > max(2, len(start) // 25)
    if data.startswith(_DOCUMENTS) or (is_littered and not 0 < min(codes) <= max(codes) < 10):
        raise Unreadable("binary", "This is no plain text. Save the moves as a text file.")
    if is_littered:  # with codes as small as the numbers of disks
        problem = f"The text has control characters, such as code {codes[0]}."
        raise Unreadable("binary", f"{problem} Is a number printed as a character, as with %c?")


def require_size(size: int) -> None:
    """Refuse more bytes than any list that can be graded has."""
    if size > MAX_BYTES:
        raise Unreadable("too_large", f"The input is over {number(MAX_BYTES // 2**20)} MB.")


def _plain(text: str) -> str:
    """Text without colour codes, NumPy's types and invisible characters, and with one line end."""
    text = _NUMPY.sub(r"\1", text)
    if "\x1b" in text:
        text = _COLOUR.sub("", text)
    for char in _INVISIBLE:
        text = text.replace(char, "")
    if "\r" in text:
        text = text.replace("\r\r\n", "\n").replace("\r\n", "\n").replace("\r", "\n")
    return text


def lines(stream: IO[bytes]) -> Iterator[Line]:
    """The lines that are not blank, numbered as in an editor. Pictures need their indentation."""
    rest, done = "", 0
    for chunk in _chunks(stream):
        text = rest + chunk
        # A final CR may be half of a CRLF, so it waits for the next chunk.
        end = max(text.rfind("\n"), text.rstrip("\r").rfind("\r")) + 1
        found, rest = _plain(text[:end]).split("\n")[:-1], text[end:]
        if len(found[0] if found else rest) > MAX_LINE:
            raise Unreadable(
                "too_large",
                f"Line {done + 1} is longer than {number(MAX_LINE)} characters. "
                "Print one move per line.",
                done + 1,
            )
        yield from filter(itemgetter(1), enumerate(map(str.rstrip, found), done + 1))
        done += len(found)
