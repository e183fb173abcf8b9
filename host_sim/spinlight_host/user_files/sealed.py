"""A plain form made from one file. It begins with a seal: a checksum by which the device tells whether it is stale."""

import io
from collections.abc import Callable, Mapping

from spinlight.store.files import PLAIN_FOLDER, seal


def derive(files: Mapping[str, bytes], name: str, make: Callable[[bytes], bytes]) -> dict[str, bytes]:
    """The plain form of the file `name`, by its path. It is made again only if the file or the firmware has changed."""
    if name not in files:
        return {}
    path, head = f"{PLAIN_FOLDER}/{name}", seal(io.BytesIO(files[name]))
    return {path: files[path] if files.get(path, b"").startswith(head) else head + make(files[name])}
