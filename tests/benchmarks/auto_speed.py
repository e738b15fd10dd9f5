"""The default method's times and peak memory, in training and in prediction. Linux only.

uv run python -m tests.benchmarks.auto_speed

The large tables are jittered copies of Yeh's.
"""

import resource
import sys
import tempfile
import timeit
from pathlib import Path

from concrete_desktop.models.batch import predict_table
from concrete_desktop.training.train import TrainingPlan, train
from tests.benchmarks.common import INPUTS, YEH
from tests.benchmarks.scaling import enlarged


def within(what, figure, most, unit):
    print(f"{what}: {figure:.1f} {unit} (at most {most})", flush=True)
    return figure < most


def measure(dataset, most_seconds, many, folder):
    result = train(dataset, TrainingPlan())
    model = result.model

    def predict_many():
        predict_table(model, many.table, many.columns).save(folder / "predicted.csv")

    one = max(timeit.repeat(lambda: model.predict(INPUTS[:1]), number=1, repeat=50))
    return [
        within(f"Training and validation, {model.rows} rows", result.seconds, most_seconds, "s"),
        within("  the slowest of 50 single predictions", 1000 * one, 30, "ms"),
        within(
            "  100,000 rows, predicted and saved", timeit.timeit(predict_many, number=1), 20, "s"
        ),
    ]


def main(folder):
    many = enlarged(YEH, 100_000)
    met = measure(YEH, 30, many, folder) + measure(enlarged(YEH, 20_000), 300, many, folder)
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024
    return within("Peak memory of all this", peak, 2000, "MB") and all(met)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as name:
        sys.exit(not main(Path(name)))
