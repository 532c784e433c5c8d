"""Draws what `train_ppo.py` wrote.

python arena/python/examples/plot_curves.py level-1.json level-2.json --out curves.png
"""

import argparse
import json
from pathlib import Path

from matplotlib.figure import Figure

COLOURS = {"seen": "#b4541e", "unseen": "#1f6f8b"}
MEASURES = {"passed": "Share passed", "progress": "Mean progress"}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("results", type=Path, nargs="+")
    parser.add_argument("--out", type=Path, required=True)
    options = parser.parse_args()
    results = [json.loads(path.read_text()) for path in options.results]

    figure = Figure(figsize=(4.5 * len(results), 5.6), layout="constrained")
    grid = figure.subplots(len(MEASURES), len(results), sharex="col", sharey=True, squeeze=False)
    for result, column in zip(results, grid.T, strict=True):
        steps = [point["steps"] / 1e6 for point in result["ppo"]]
        for measure, axes in zip(MEASURES, column, strict=True):
            for split, colour in COLOURS.items():
                curve = [point[split][measure] for point in result["ppo"]]
                axes.plot(steps, curve, color=colour, marker=".", label=f"PPO, {split} worlds")
                random = result["random"][split][measure]
                axes.axhline(random, color=colour, linestyle=":", label=f"Random keys, {split}")
            solver = min(result["solver"][split][measure] for split in COLOURS)
            axes.axhline(solver, color="black", linestyle="--", linewidth=1, label="Solver, both")
            axes.set(ylabel=MEASURES[measure], ylim=(-0.03, 1.03))
        column[0].set_title(f"Level {result['level']}, {result['worlds']} worlds of each kind")
        column[-1].set_xlabel("Millions of steps")
    figure.legend(*grid[0][0].get_legend_handles_labels(), loc="outside lower center", ncols=3)
    figure.savefig(options.out, dpi=100)


if __name__ == "__main__":
    main()
