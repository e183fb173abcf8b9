"""The panel as the firmware and the browser table need it."""

import json

import shapely
from shapely.geometry.base import BaseGeometry

from spinlight_kit import dial_fit
from spinlight_kit.matrix_build import cells, quiz
from spinlight_kit.printed import call_outs, dial, geography, panel


def kit_layout() -> bytes:
    """The source of the firmware's store/kit_layout.py."""
    states = [f'"{hole.state}": {pixel}' for pixel, hole in enumerate(panel.HOLES) if hole.state]
    spaces = [f"{hole.space}: {pixel}" for pixel, hole in enumerate(panel.HOLES) if hole.space is not None]
    return (
        '"""The pixel under each place on the kit\'s panel. `make kit` writes '
        'this from spinlight_kit/printed/panel.py."""\n'
        f"\nCOUNT = {len(panel.HOLES)}\nSTATES = {_dict_of(states)}\nSPACES = {_dict_of(spaces)}\n"
    ).encode()


def _dict_of(entries: list[str]) -> str:
    rows = [", ".join(entries[first : first + 10]) for first in range(0, len(entries), 10)]
    return "{\n" + "".join(f"    {row},\n" for row in rows) + "}  # fmt: skip"


def _path(land: BaseGeometry, box: tuple[float, float, float, float] | None) -> str:
    """A state and its box, as SVG path data. An inset's box already holds its state."""
    frame = shapely.box(box[0], box[1], box[0] + box[2], box[1] + box[3]) if box else shapely.Polygon()
    rings = [part.exterior.coords[:-1] for part in shapely.get_parts(land | frame)]
    return "".join("M" + "L".join(f"{x:.1f} {y:.1f}" for x, y in ring) + "Z" for ring in rings)


def leds_json() -> bytes:
    """Where the browser table draws each light, in the units of the SVG drawings."""
    outlined = {code: [own, _path(quiz.land(code), quiz.box_of(code))] for code, own in sorted(quiz.LIGHTS.items())}
    fields = {
        "size": [panel.WIDTH, panel.HEIGHT],
        "pixels": [hole.at for hole in panel.HOLES],
        "states": dict(sorted(panel.STATES.items())),
        "spaces": dict(sorted(panel.SPACES.items())),
        "dial_size": [dial_fit.DIAL, dial_fit.DIAL],
        "ring": [[round(x, 2), round(y, 2)] for x, y in dial.KIT_RING.spots()],
        "dial_bands": dial.Radii.round(dial.KIT_RING).lettered(),
        "matrix": {"size": [cells.SIDE] * 2, "origin": [cells.MARGIN] * 2, "pitch": cells.PITCH, "quiz": outlined},
        "shapes": {code: _path(geography.land(code), call_outs.box_of(code)) for code in sorted(panel.STATES)},
    }
    return ("{\n" + ",\n".join(f'"{name}": {json.dumps(value)}' for name, value in fields.items()) + "\n}\n").encode()
