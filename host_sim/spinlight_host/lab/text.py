"""A report as tables for the terminal."""

from textwrap import fill

from spinlight_host.lab import sections, trail_comparison
from spinlight_host.lab.figures import Figures
from spinlight_host.lab.sections import Section

_ASKED_FOR = ("Fitted multipliers", "Wins by style")  # An own trail has these only with --fit and --style-games.


def text(report: Figures) -> str:
    parts = [f"{sections.heading(report)}, {sections.conditions(report)}"]
    if "ours" in report:
        return "\n\n".join([*parts, *_comparison(report)])
    parts.append("\n".join(f"{what}: {value} ({remark})" for what, value, remark in sections.headlines(report)))
    parts += [_table(section) for section in sections.sections(report)]
    return "\n\n".join(part for part in parts if part)


def _comparison(report: Figures) -> list[str]:
    """Short enough to take in after each edit, with the words last. The page and the JSON have every figure."""
    asked_for = [section for section in sections.sections(report) if section.title in _ASKED_FOR]
    words = "\n".join(fill(said, 100) for said in report["changes"])
    return ["\n".join(_aligned(trail_comparison.rows(report, report["ours"]))), *map(_table, asked_for), words]


def _table(section: Section) -> str:
    grid = [["", section.measure, "95% interval" if section.rows[0].interval else "", *section.columns]]
    grid += [[row.label, f"{row.share:.1%}", sections.percent_range(row.interval), *row.cells] for row in section.rows]
    fair = f"Fair is {section.fair:.1%}." if section.fair else ""
    return "\n".join([" ".join(words for words in (section.title + ".", section.note, fair) if words), *_aligned(grid)])


def _aligned(grid: list[list[str]]) -> list[str]:
    widths, lines = [max(map(len, column)) for column in zip(*grid, strict=True)], []
    for label, *cells in grid:
        figures = (cell.rjust(width) for cell, width in zip(cells, widths[1:], strict=True) if width)
        lines.append("  ".join(["", label.ljust(widths[0]), *figures]))
    return lines
