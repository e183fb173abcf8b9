"""Somebody's own trail beside ours: the main figures of two reports, and what changed, in plain words."""

from statistics import fmean

from spinlight_host.lab.figures import Figures
from spinlight_host.narration.words import listed

_NOTICEABLE_ROUNDS = 2
_NOTICEABLE_PEOPLE = 0.1
_NOTICEABLE_WINS = 0.12  # of a fair share
_CAUSES = {"grave": "hard stretches", "river": "rivers", "raft": "the rapids", "snowed_in": "deep snow"}


def rows(own: Figures, ours: Figures) -> list[list[str]]:
    """A table whose columns are what is measured, this trail, and ours."""
    reports = own, ours
    found = [
        ["", own["title"], "Ours"],
        ["Rounds to arrive", *(str(_rounds(report) or "-") for report in reports)],
        ["Wagons that arrive", *(f"{report['arrival']['share']:.0%}" for report in reports)],
        ["People lost by a wagon", *(f"{report['people_lost_per_wagon']:.1f}" for report in reports)],
    ]
    if own["minutes"]:
        found.append(["Minutes at the table", *(str(report["minutes"]["median"]) for report in reports)])
    for name in own["professions"]:
        shares = (report["professions"].get(name) for report in reports)
        found.append([f"Wins of the {_plain(name)}", *(f"{job['win_share']:.0%}" if job else "-" for job in shares)])
    return found


def changes(own: Figures, ours: Figures) -> list[str]:
    """Sentences on length, arrivals, deaths and winners. What chance could explain counts as no change."""
    return [said for said in (_length(own, ours), _arrivals(own, ours), _deaths(own, ours), _winners(own)) if said]


def _length(own: Figures, ours: Figures) -> str:
    mine, usual = _rounds(own), _rounds(ours)
    if not (mine and usual):
        return ""
    if abs(mine - usual) < _NOTICEABLE_ROUNDS:
        return f"It is about as long as ours: a wagon arrives in {mine} rounds."
    return f"It is {'longer' if mine > usual else 'shorter'} than ours: a wagon arrives in {mine} rounds, not {usual}."


def _arrivals(own: Figures, ours: Figures) -> str:
    mine, usual = own["arrival"], ours["arrival"]
    if mine["interval"][1] < usual["interval"][0]:
        cause = _grown(own, ours, "wagons_lost")
        return f"Fewer wagons arrive: {mine['share']:.0%}, not {usual['share']:.0%}. The biggest new loss is {cause}."
    if mine["interval"][0] > usual["interval"][1]:
        return f"More wagons arrive: {mine['share']:.0%}, not {usual['share']:.0%}."
    return f"About as many wagons arrive: {mine['share']:.0%}."


def _deaths(own: Figures, ours: Figures) -> str:
    mine, usual = own["people_lost_per_wagon"], ours["people_lost_per_wagon"]
    if abs(mine - usual) <= max(_NOTICEABLE_PEOPLE, 4 / (ours["games"] * ours["players"]) ** 0.5):
        return f"It is about as deadly: a wagon loses {mine:.1f} people."
    if mine < usual:
        return f"It is safer: a wagon loses {mine:.1f} people, not {usual:.1f}."
    cause = _grown(own, ours, "people_lost")
    return f"It is deadlier: a wagon loses {mine:.1f} people, not {usual:.1f}. The biggest rise is {cause}."


def _winners(own: Figures) -> str:
    jobs = {name: job for name, job in own["professions"].items() if job["games"]}
    even = fmean(job["win_share"] for job in jobs.values())
    if own["players"] < 2 or not even:
        return ""
    far = {name: job["win_share"] > even for name, job in jobs.items() if _is_far(job, even)}
    sides = {"often": [name for name in far if far[name]], "seldom": [name for name in far if not far[name]]}
    said = []
    for side, names in sides.items():
        if names:
            who = listed([f"{_plain(name)} ({jobs[name]['win_share']:.0%})" for name in names])
            said.append(f"The {who} {'wins' if len(names) == 1 else 'win'} too {side}.")
    if not said:
        return f"No profession stands out in these games: each wins about {even:.0%}."
    mend = "That was before the fit." if "fit" in own else "Add --fit to balance them."
    return " ".join([*said, f"Even would be {even:.0%}.", mend])


def _is_far(job: Figures, even: float) -> bool:
    """Three standard errors, since with two, one of a dozen fair professions would often be named."""
    chance = 3 * (even * (1 - even) / job["games"]) ** 0.5
    return bool(abs(job["win_share"] - even) > max(chance, _NOTICEABLE_WINS * even))


def _rounds(report: Figures) -> int:
    return int(report["arrival_turns"]["median"]) if report["arrival_turns"] else 0


def _grown(own: Figures, ours: Figures, topic: str) -> str:
    """The cause that has grown most, for each game played."""

    def rate(report: Figures, cause: str) -> float:
        return float(report[topic][cause]["count"] / report["games"]) if cause in report[topic] else 0

    cause = max(own[topic], key=lambda cause: rate(own, cause) - rate(ours, cause))
    return "from " + _CAUSES.get(cause, _plain(cause))


def _plain(name: str) -> str:
    return name.replace("_", " ")
