"""One text as different programs save it."""

from pathlib import Path

from spinlight_host.user_files import plain

FIXTURES = Path(__file__).parents[1] / "fixtures" / "store"
KIT = [line for line in (FIXTURES / "leds.txt").read_text().splitlines() if line[0] not in "#-"]


def install(name, text):
    """Puts a file in the working folder as a computer would: with its plain form, if it needs one."""
    files = {name: text if isinstance(text, bytes) else text.encode()}
    plain.apply(files)
    for path, data in files.items():
        Path(path).parent.mkdir(exist_ok=True)
        Path(path).write_bytes(data)


def _each_line(text, change):
    return "".join(change(line) + "\n" for line in text.splitlines())


def _each_entry(text, change):
    return _each_line(text, lambda line: change(line) if line and not line.startswith("#") else line)


def _crlf(text):
    return text.replace("\n", "\r\n")


def _curly(text):
    return _each_entry(text, lambda line: "\u201c" + line.replace(" ", "\xa0").replace("-", "\u2013") + "\u201d")


SAVED_BY = {
    "vi": lambda text: text.encode(),
    "Notepad": lambda text: _crlf(text).encode("utf-8-sig"),
    "Notepad, as Unicode": lambda text: ("\ufeff" + _crlf(text)).encode("utf-16-le"),
    "Notepad, as big-endian": lambda text: ("\ufeff" + _crlf(text)).encode("utf-16-be"),
    "UTF-16 with no mark": lambda text: text.encode("utf-16-le"),
    "big-endian with no mark": lambda text: text.encode("utf-16-be"),
    "an old Mac": lambda text: text.replace("\n", "\r").encode(),
    "TextEdit": lambda text: _curly(text).encode(),
    "Word": lambda text: _crlf(_curly(text) + "# caf\xe9\n").encode("cp1252"),
    "Word, as Unicode": lambda text: (_curly(text) + "# \u0a0d\u230a \U0001f3b2\n").encode("utf-16"),
    "DOS": lambda text: _crlf(text).encode() + b"\x1a",
    "no last line end": lambda text: text.rstrip().encode(),
    "capitals": lambda text: text.upper().encode(),
    "lower case": lambda text: text.lower().encode(),
    "indented": lambda text: _each_line(text, lambda line: f" \t{line}  ").encode(),
    "comments after": lambda text: _each_entry(text, lambda line: line + "  # Jos\xe9's = 3").encode(),
    "Excel": lambda text: _crlf(_each_line(text, lambda line: f'"{line}",,')).encode("utf-8-sig"),
    "Excel in Germany": lambda text: ("sep=;\n" + _each_line(text, lambda line: line + ";;")).encode(),
    "Excel, with tabs": lambda text: _crlf(_each_line(text, lambda line: line + "\t\t")).encode("utf-16"),
}
