"""The user's files as one zip, laid out as `spinlight backup` lays out its folder."""

import io
import re
import time
import zipfile
import zlib
from collections.abc import Mapping

from spinlight_host import user_files
from spinlight_host.sim.flash import BLOCK, BLOCKS

SIZE_LIMIT = 1024 * 1024
DAMAGE = (zipfile.BadZipFile, zlib.error, EOFError, OSError, NotImplementedError, UnicodeError, OverflowError)
_MOST_ENTRIES = 500
_PLAIN_NAME = re.compile(r'[^\x00-\x1f%\\:*?"<>|]{1,100}')  # one that every computer can unpack
_DRAFT = ".new"  # what a power cut in the middle of a save leaves behind


def belongs(name: str) -> bool:
    return name.partition("/")[0] in user_files.EVERYTHING and not name.endswith(_DRAFT)


def pack(flash: Mapping[str, bytes], comment: bytes = b"") -> bytes:
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w") as archive:
        archive.comment = comment
        for name in filter(belongs, flash):
            archive.writestr(zipfile.ZipInfo(name, time.localtime()[:6]), flash[name], zipfile.ZIP_DEFLATED)
    return packed.getvalue()


def unpack(data: bytes) -> tuple[dict[str, bytes], list[str]]:
    """The files for the flash, and the names of those left out. Raises ValueError, with the reason, for an odd zip."""
    if len(data) > SIZE_LIMIT:
        raise ValueError(f"That file is over {SIZE_LIMIT >> 20} MB, which is more than a Spinlight can hold.")
    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            entries, left_out = _sorted_out(archive.infolist())
            return {name: _read(archive, entry) for name, entry in entries.items()}, left_out
    except DAMAGE:
        raise ValueError("That is not a zip file, or it is damaged.") from None


def _sorted_out(listed: list[zipfile.ZipInfo]) -> tuple[dict[str, zipfile.ZipInfo], list[str]]:
    if len(listed) > _MOST_ENTRIES:
        raise ValueError(f"That zip holds over {_MOST_ENTRIES} files, so it is not a Spinlight's.")
    paths = [(entry.filename.replace("\\", "/").removeprefix("./"), entry) for entry in listed]
    for path, _ in paths:
        if path.startswith("/") or ".." in path.split("/"):
            raise ValueError(f"That zip has a file that lies outside it: {path[:80]}")
    paths = [(path, entry) for path, entry in paths if not re.search(r"^__MACOSX/|(^|/)(\.|$)", path)]
    tops = {path.partition("/")[0] for path, _ in paths}
    wrapped = len(tops) == 1 and all("/" in path for path, _ in paths) and min(tops).lower() not in user_files.FOLDERS
    entries: dict[str, zipfile.ZipInfo] = {}
    left_out = []
    for path, entry in paths:
        name = user_files.name_on_pico(path.partition("/")[2] if wrapped else path)
        if name is None:
            left_out.append(path)
        elif entries.setdefault(name, entry) is not entry:
            raise ValueError(f"That zip has two files that would both be {name[:80]}.")
        else:
            _check(name, entry)
    if not entries:
        raise ValueError("That zip holds no settings, saved games or records of a Spinlight's.")
    if sum(entry.file_size for entry in entries.values()) > BLOCKS * BLOCK:
        raise ValueError("That zip holds more than a Spinlight has room for.")
    return entries, left_out


def _check(name: str, entry: zipfile.ZipInfo) -> None:
    if not _PLAIN_NAME.fullmatch(name):
        raise ValueError(f"That zip has a file with an odd name: {name[:80]!r}")
    if entry.flag_bits & 1:
        raise ValueError("That zip has a password. Zip the files again without one.")
    if entry.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
        raise ValueError("That zip is packed in an unusual way. Zip the files again with your computer's own tool.")
    if entry.file_size > user_files.limit(name):
        raise ValueError(f"In that zip, {name} is over {user_files.limit(name) // 1024} KB, which is too big.")


def _read(archive: zipfile.ZipFile, entry: zipfile.ZipInfo) -> bytes:
    """No more is unpacked than the entry's declared size. If it holds more, its checksum fails."""
    if entry.header_offset < 0:
        raise zipfile.BadZipFile
    with archive.open(entry) as file:
        return file.read(entry.file_size + 1)
