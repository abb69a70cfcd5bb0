"""Draws the charts of docs/asakura-balance.md from the study's reports.

python3 scripts/asakura_charts.py STUDY_FOLDER OUTPUT_FOLDER
"""

import json
import sys
from pathlib import Path
from typing import Any

import matplotlib

matplotlib.use("svg")
from matplotlib import pyplot
from matplotlib.axes import Axes
from matplotlib.figure import Figure

Report = dict[str, Any]
Estimate = dict[str, float]
# For each series, an estimate or none in each row.
Series = dict[str, list[Estimate | None]]

COLOURS = ["#b3362b", "#27608f"]
EVALUATIONS = ["hand-written", "network"]
# Each rule set's label, game, switches and Black's back rank.
RULE_SETS = [
    ("Xiangqi", "xiangqi", "", "rnbakabnr"),
    ("Janggi", "janggi", "", "rnba1abnr"),
    ("Drops, palace general", "asakura", "general=palace,princes=off", "rnbakabnr"),
    ("Drops, king", "asakura", "general=king,princes=off", "rnbakabnr"),
    ("Drops, dragon", "asakura", "princes=off", "rnbakabnr"),
    ("The full game", "asakura", "", "rnbakabnr"),
    ("without drops", "asakura", "drops=off", "rnbakabnr"),
    ("with janggi's cannon", "asakura", "cannon=janggi", "rnbakabnr"),
    ("with janggi's soldier", "asakura", "soldier=janggi", "rnbakabnr"),
    ("with both", "asakura", "cannon=janggi,soldier=janggi", "rnbakabnr"),
    ("with horses and elephants swapped", "asakura", "", "rbnakanbr"),
]
FULL_GAME = ("asakura", "", "rnbakabnr")
PRINCELESS = ("asakura", "princes=off", "rnbakabnr")


def runs_of(reports: list[Report], rule_set: tuple[str, ...]) -> list[Report]:
    """From the fewest nodes to the most."""

    def key(settings: Report) -> tuple[str, ...]:
        return settings["variant"], settings["rules"], settings["fen"].split("/")[0]

    runs = [report for report in reports if key(report["settings"]) == rule_set]
    return sorted(runs, key=lambda report: report["settings"]["nodes"])


def measure(report: Report, name: str) -> Estimate:
    found = next(measure for measure in report["measures"] if measure["name"] == name)
    scale = 100 if found["unit"] == "share" else 1
    return {key: scale * found["estimate"][key] for key in ("value", "low", "high")}


def draw_intervals(axes: Axes, title: str, labels: list[str], series: Series) -> None:
    for index, (name, estimates) in enumerate(series.items()):
        shift = 0.3 * (index - (len(series) - 1) / 2)
        found = [(row + shift, e) for row, e in enumerate(estimates) if e is not None]
        rows, colour = [row for row, _ in found], COLOURS[index]
        axes.hlines(rows, [e["low"] for _, e in found], [e["high"] for _, e in found], colour)
        axes.plot([e["value"] for _, e in found], rows, "o", color=colour, ms=4, label=name)
    axes.set(title=title, yticks=range(len(labels)), yticklabels=labels)
    axes.set_ylim(len(labels) - 0.5, -0.5)
    axes.grid(color="#e6e6e6")
    axes.tick_params(left=False)


def rule_sets(reports: dict[str, list[Report]]) -> Figure:
    titles = {
        "red_score": "Red's score, %",
        "length": "Plies a game",
        "clear_leader_score": "Score of the first\nto lead clearly, %",
    }
    figure, panels = pyplot.subplots(1, len(titles), figsize=(9, 4.2), sharey=True)
    for axes, (name, title) in zip(panels, titles.items(), strict=True):
        series: Series = {}
        for evaluation in EVALUATIONS:
            found = [runs_of(reports[evaluation], rule_set[1:]) for rule_set in RULE_SETS]
            series[evaluation] = [
                measure(runs[len(runs) // 2], name) if runs else None for runs in found
            ]
        draw_intervals(axes, title, [rule_set[0] for rule_set in RULE_SETS], series)
    panels[0].axvline(50, color="#777", linewidth=0.8)
    panels[1].set_xlim(left=0)
    figure.legend(*panels[0].get_legend_handles_labels(), loc="outside lower center", ncols=2)
    return figure


def by_strength(titles: dict[str, str], runs: dict[str, list[Report]], height: float) -> Figure:
    """A panel for each measure, and a series for each list of runs."""
    figure, panels = pyplot.subplots(1, len(titles), figsize=(9, height), sharey=True)
    labels = [f"{run['settings']['nodes']:,} nodes" for run in next(iter(runs.values()))]
    for axes, (name, title) in zip(panels, titles.items(), strict=True):
        series: Series = {label: [measure(run, name) for run in runs[label]] for label in runs}
        draw_intervals(axes, title, labels, series)
        axes.set_xlim(left=0)
    return figure


def strengths(runs: list[Report]) -> Figure:
    titles = {
        "length": "Plies a game",
        "royals_captured": "Royals captured",
        "lead_changes": "Lead changes",
        "royal_forks": "Forks of royals",
    }
    return by_strength(titles, {"the full game": runs}, height=1.7)


def princes(full_games: list[Report], princeless: list[Report]) -> Figure:
    titles = {"length": "Plies a game", "decided_ply": "Plies until a win is decided"}
    figure = by_strength(titles, {"with princes": full_games, "without": princeless}, height=2.3)
    figure.legend(*figure.axes[0].get_legend_handles_labels(), loc="outside lower center", ncols=2)
    return figure


def piece_values(report: Report) -> Figure:
    values = {(v["piece"], v["in_hand"]): v["points"] for v in report["piece_values"]}
    by_worth = sorted(report["piece_values"], key=lambda v: (v["in_hand"], -v["elo"]["value"]))
    pieces = list(dict.fromkeys(v["piece"] for v in by_worth))
    series: Series = {
        name: [values.get((piece, in_hand)) for piece in pieces]
        for name, in_hand in [("on the board", False), ("in hand", True)]
    }
    figure, axes = pyplot.subplots(figsize=(7, 3.2))
    draw_intervals(axes, "Worth, with a chariot on the board as 9", pieces, series)
    axes.legend(loc="lower right")
    return figure


def prince_drops(report: Report) -> Figure:
    figure, (where, when) = pyplot.subplots(1, 2, figsize=(8, 3), width_ratios=[2, 3])
    counts = report["drops"]["prince"]
    shares = [[100 * n / sum(counts) for n in counts[9 * rank :][:9]] for rank in range(5, 10)]
    where.pcolormesh(list("abcdefghi"), range(5, 10), shares, cmap="Reds", vmin=0)
    where.set(title="Where princes are dropped, %", xlabel="The river", aspect="equal")
    for rank, row in enumerate(shares, 5):
        for file, share in enumerate(row):
            colour = "white" if share > 0.6 * max(map(max, shares)) else "black"
            where.text(file, rank, f"{share:.0f}", ha="center", va="center", color=colour)
    plies = report["prince_drop_plies"]
    starts = [plies["bin_plies"] * index for index in range(len(plies["counts"]))]
    when.bar(starts, plies["counts"], 0.9 * plies["bin_plies"], align="edge", color=COLOURS[0])
    when.set(title="When", xlabel="Ply", ylabel="Drops")
    return figure


def main() -> None:
    study, output = map(Path, sys.argv[1:])
    names = [*EVALUATIONS, "princeless"]
    reports = {name: json.loads((study / f"{name}.json").read_text()) for name in names}
    full_games = runs_of(reports["network"], FULL_GAME)
    princeless = runs_of(reports["princeless"], PRINCELESS)
    pyplot.rcParams.update(
        {
            "axes.spines.right": False,
            "axes.spines.top": False,
            "axes.titlesize": 10,
            "figure.constrained_layout.use": True,
            "font.size": 9,
            "legend.frameon": False,
            # Text stays text, and the same figures give the same file.
            "svg.fonttype": "none",
            "svg.hashsalt": "chuhe",
        }
    )
    charts = {
        "rule-sets": rule_sets(reports),
        "strengths": strengths(full_games),
        "princes": princes(full_games, princeless),
        "piece-values": piece_values(full_games[-1]),
        "prince-drops": prince_drops(full_games[-1]),
    }
    output.mkdir(parents=True, exist_ok=True)
    for name, figure in charts.items():
        figure.savefig(output / f"{name}.svg", metadata={"Date": None})


if __name__ == "__main__":
    main()
