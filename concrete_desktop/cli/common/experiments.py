"""Running and printing a comparison, for `compare` and `study`."""

import argparse
from dataclasses import asdict
from pathlib import Path

from concrete_desktop.cli.common.options import add_json_argument, add_seed_argument
from concrete_desktop.cli.common.output import (
    print_json,
    print_table,
    terminal_progress,
    warn_findings,
)
from concrete_desktop.cli.common.tables import add_dataset_arguments
from concrete_desktop.datasets.dataset import Dataset
from concrete_desktop.messages import InputError, msg, tr
from concrete_desktop.models.summaries import filling_summary
from concrete_desktop.tables.files.disk import refuse_protected
from concrete_desktop.tables.files.export import check_table_name, write_table
from concrete_desktop.training.experiments.comparison import Entry, Experiment, run_experiment
from concrete_desktop.training.experiments.leaderboard import (
    leaderboard,
    leaderboard_for_export,
    paper_columns,
    ranking_columns,
)
from concrete_desktop.training.experiments.standings import (
    advice,
    conclusion,
    explanations,
    ranks,
    verdicts,
)


def add_experiment_arguments(parser: argparse.ArgumentParser) -> None:
    add_dataset_arguments(parser)
    add_seed_argument(parser)
    parser.add_argument("--out", metavar="FILE", type=Path, help="the full table, .xlsx or .csv")
    add_json_argument(parser)


def run_and_print(dataset: Dataset, experiment: Experiment, arguments: argparse.Namespace) -> None:
    if arguments.out:
        check_table_name(arguments.out)
        refuse_protected(arguments.out)
    with terminal_progress() as progress:
        entries = run_experiment(dataset, experiment, progress)
    if not any(entry.result for entry in entries):
        raise InputError(msg("No method gave a result. {why}", why=entries[0].problem))
    warn_findings(dataset.table.source, dataset.findings())
    if experiment.axis is None:
        entries.sort(key=lambda entry: entry.rmse() if entry.result else (float("inf"), 0))
    fillings = (filling_summary(entry.result.model) for entry in entries if entry.result)
    filling = next(filter(None, fillings), None)
    remarks = (advice(entries), *explanations(entries), *experiment.notes, filling)
    notes = [str(remark) for remark in remarks if remark]
    if arguments.json:
        print_json(
            {
                "title": str(experiment.title),
                "basis": dataset.basis.key,
                "methods": list(map(_entry_json, entries, verdicts(entries), ranks(entries))),
                "conclusion": str(conclusion(entries)),
                "notes": notes,
            }
        )
    else:
        print(experiment.title)
        _print_table(entries)
        print(conclusion(entries), *notes, sep="\n")
    if arguments.out:
        write_table(arguments.out, *leaderboard_for_export(entries))


def _print_table(entries: list[Entry]) -> None:
    """The other columns are for --json and --out. A problem has a line of its own."""
    headers, rows = leaderboard(entries, [ranking_columns, paper_columns])
    shown = len(headers) - any(entry.problem for entry in entries)
    ranked = zip(rows, ranks(entries), strict=True)
    lines = ([*map(str, row[:shown]), str(rank or "")] for row, rank in ranked)
    print_table([[*headers[:shown], tr("Rank")], *lines])
    for entry in entries:
        if entry.problem:
            print(tr("{label}: {value}", label=entry.run.label, value=entry.problem))


def _entry_json(entry: Entry, verdict: str, rank: int | None) -> dict[str, object]:
    run = entry.run
    result = entry.result
    fields: dict[str, object] = {
        "method": run.plan.method,
        "label": str(run.label),
        "verdict": verdict,
        "rank": rank,
        "published": run.published and run.published.in_si,
        "error": entry.problem and str(entry.problem),
    }
    if result is None:
        return fields
    validations = zip(result.model.validations, entry.metrics, entry.spreads, strict=True)
    return fields | {
        "rows": result.model.rows,
        "settings": result.model.settings,
        "description": str(result.model.description()),
        "validation": [
            each.as_json() | asdict(metrics) | {"spread": asdict(spread)}
            for each, metrics, spread in validations
        ],
        "rmse_by_seed": [each.rmse for each in entry.by_seed],
        "laws_broken": [each.law for each in result.model.breaches],
        "stages": {
            stage: {"training_rmse": end.error, "evaluations": end.evaluations}
            for stage, end in result.stage_ends.items()
        },
        "fit_seconds": result.fit_seconds,
    }
