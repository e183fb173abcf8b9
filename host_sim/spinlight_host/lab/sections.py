"""Puts a report into words and rows, once, for both the table and the page."""

from dataclasses import dataclass

from spinlight.rules import new_game
from spinlight_host.lab.figures import Figures
from spinlight_host.narration.words import ordinal

_COLUMNS = {
    "games": ("games", "{:,}"),
    "mean_score": ("mean score", "{:,.0f}"),
    "arrival_rate": ("arrive", "{:.1%}"),
    "multiplier": ("multiplier", "x{:.2f}"),
    "count": ("count", "{:,}"),
}
_SPREADS = {
    "turns": "Turns in a game",
    "minutes": "Minutes at the table",
    "arrival_turns": "Turns to arrive",
    "sitting_out": "Turns that the first to finish sits out",
    "sitting_out_seconds": "Seconds that the first to finish sits out",
}


@dataclass(frozen=True)
class Row:
    label: str
    share: float
    interval: list[float] | None
    cells: list[str]
    meaning: str


@dataclass(frozen=True)
class Section:
    title: str
    note: str
    measure: str
    columns: list[str]
    rows: list[Row]
    fair: float | None


def heading(report: Figures) -> str:
    return f"{report['title']}: {report['games']:,} {'game' if report['games'] == 1 else 'games'}"


def conditions(report: Figures) -> str:
    usual = new_game(report["game"]).rules
    changed = [
        f"{name} = {_setting(value)}"
        for name, value in report["rules"].items()
        if _setting(value) != _setting(usual[name])
    ]
    players = f"{report['players']} {report['level']} player" + "s" * (report["players"] > 1)
    return f"{players}, seed {report['seed']}, " + ("; ".join(changed) or "standard rules") + "."


def headlines(report: Figures) -> list[tuple[str, str, str]]:
    """The main figures, each as what it is, its value and a remark."""
    if "outcomes" in report:
        return [] if report["outcomes"] else [("Spins and rolls", "none", "nothing is left to chance")]
    found = [(what, *_median(report[key])) for key, what in _SPREADS.items() if report.get(key)]
    if "arrival" in report:
        found.append(("Wagons that arrive", *_percent(report["arrival"])))
    if report["won_together"]["count"]:
        found.append(("Won by the whole table", *_percent(report["won_together"])))
    if report["shared_wins"]["count"] or not report["won_together"]["count"]:
        found.append(("Shared wins", *_percent(report["shared_wins"])))
    if report["no_winner"]["count"]:
        found.append(("No winner", *_percent(report["no_winner"])))
    return found


def sections(report: Figures) -> list[Section]:
    if "outcomes" in report:
        return [_section(f"Each {purpose}", "", "share", rows) for purpose, rows in report["outcomes"].items()]
    fair = None if report["won_together"]["count"] else report["fair_share"]  # Friends have no share to be fair about.
    seats = {f"seat {seat + 1}": row for seat, row in enumerate(report["seats"])}
    places = {ordinal(place + 1): row for place, row in enumerate(report["turn_order"])}
    lost = report.get("people_lost_per_wagon")
    found = [
        _section("Wins by profession", "Wins for each game played in.", "wins", report["professions"], fair),
        _section(
            "Fitted multipliers",
            "The same games, scored again. Check the fit on another seed.",
            "wins",
            report.get("fit", {}),
            fair,
        ),
        _section("Wins by seat", "", "wins", seats, fair),
        _section("Wins by turn order", "", "wins", places, fair),
        _section("Wins by style", "One player of the style against best players.", "wins", report["styles"], fair),
        _section("Why wagons are out", "Of all wagons that set out.", "wagons", report.get("wagons_lost", {})),
        _section("How people are lost", f"A wagon loses {lost} on average.", "losses", report.get("people_lost", {})),
        _section("Routes", "Of all wagons that set out.", "wagons", report.get("routes", {})),
        _section("River crossings", "", "share", report.get("crossings", {})),
    ]
    return [section for section in found if section.rows]


def percent_range(interval: list[float] | None) -> str:
    return f"{interval[0] * 100:.1f}-{interval[1]:.1%}" if interval else ""


def _section(title: str, note: str, measure: str, entries: Figures, fair: float | None = None) -> Section:
    keys = [key for key in _COLUMNS if all(key in entry for entry in entries.values())]
    rows = [
        Row(
            label=name.replace("_", " "),
            share=entry.get("win_share", entry.get("share")),
            interval=entry.get("interval"),
            cells=[_COLUMNS[key][1].format(entry[key]) for key in keys],
            meaning=entry.get("meaning", ""),
        )
        for name, entry in entries.items()
    ]
    return Section(title, note, measure, [_COLUMNS[key][0] for key in keys], rows, fair)


def _median(spread: Figures) -> tuple[str, str]:
    return str(spread["median"]), f"median; 90% take {spread['p5']} to {spread['p95']}"


def _percent(share: Figures) -> tuple[str, str]:
    return f"{share['share']:.1%}", f"95% interval {percent_range(share['interval'])}"


def _setting(value: object) -> str:
    if isinstance(value, bool):
        return "on" if value else "off"
    return ", ".join(map(str, value)) if isinstance(value, list | tuple) else str(value)
