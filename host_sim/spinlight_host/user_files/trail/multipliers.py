"""Writes multipliers into a trail.toml, and leaves its comments and layout as they are."""

import shutil
from collections.abc import Mapping
from pathlib import Path
from typing import Any

import tomlkit
from tomlkit.items import Table

from spinlight_host.user_files import text
from spinlight_host.user_files.toml_sections import plain_key, tidied


def write(path: Path, key: str, multipliers: Mapping[str, float]) -> None:
    """Sets `key` for each of these professions. The trail must have no problems."""
    path = path.resolve()
    source = text.decode(path.read_bytes())
    document = tomlkit.parse(tidied(source))
    parts: list[Any] = [document[typed] for typed in document if plain_key(typed) == "professions"]
    jobs = {plain_key(typed): part[typed] for part in parts for typed in part}
    for name, multiplier in multipliers.items():
        job = jobs[name]
        typed = _typed(job, key)
        is_new = typed not in job
        job[typed] = tomlkit.value(f"{multiplier:.2f}")
        if is_new and isinstance(job, Table):  # tomlkit puts it below the comments that introduce the next heading.
            body = job.value.body
            *_, before, added = (place for place, (name, _) in enumerate(body) if name)
            body.insert(before + 1, body.pop(added))
    draft = path.with_name(path.name + ".new")
    try:
        draft.write_text(tomlkit.dumps(document), encoding="utf-8", newline="\r\n" if "\r\n" in source else "\n")
        shutil.copymode(path, draft)
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)


def _typed(table: Mapping[str, Any], key: str) -> str:
    return next((typed for typed in table if plain_key(typed) == key), key)
