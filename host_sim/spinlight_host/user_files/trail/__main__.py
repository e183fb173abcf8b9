"""`python -m spinlight_host.user_files.trail` makes the firmware's copy of our trail from trail.toml."""

from pathlib import Path
from typing import Any

from spinlight_host.paths import FIRMWARE_PACKAGE
from spinlight_host.user_files import trail

_HEADING = '"""Our own trail. Made from trail.toml by `python -m spinlight_host.user_files.trail`: edit that."""'


def generated() -> dict[Path, bytes]:
    ours = trail.load(trail.TEMPLATE)
    lines = [_HEADING, "", "# fmt: off", "# ruff: noqa: E501", "PLAIN = {"]
    for key, value in ours.plain.items():
        if isinstance(value, list) and isinstance(value[0], list):
            lines += [f"    {key!r}: (", *(f"        {_frozen(row)!r}," for row in value), "    ),"]
        elif isinstance(value, str) and "\n" in value:
            lines += [f"    {key!r}: (", *(f"        {row!r}" for row in value.splitlines(keepends=True)), "    ),"]
        else:
            lines.append(f"    {key!r}: {_frozen(value)!r},")
    return {
        FIRMWARE_PACKAGE / "rules/our_trail.py": "\n".join([*lines, "}", ""]).encode(),
        FIRMWARE_PACKAGE / "scenes/trail/words.jsonl": ours.rows(),
    }


def _frozen(value: Any) -> Any:
    """With tuples for lists: they take half the heap, and no code to build."""
    if isinstance(value, dict):
        return {key: _frozen(item) for key, item in value.items()}
    return tuple(map(_frozen, value)) if isinstance(value, list) else value


if __name__ == "__main__":
    for path, content in generated().items():
        path.write_bytes(content)
