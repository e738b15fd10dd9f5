"""The ways in which a table's rows can be held out, as a list's options."""

from concrete_desktop.datasets.context import CAST_DATE
from concrete_desktop.datasets.dataset import Dataset
from concrete_desktop.messages import tr
from concrete_desktop.quantities.catalogue import Kind, Nature
from concrete_desktop.training.validation.holdouts import BY_MIX, FORWARD


def holdout_options(dataset: Dataset) -> list[tuple[str, str]]:
    """Beside random rows and, for a table without dates, its own default."""
    options = []
    if dataset.kind is Kind.MIX and CAST_DATE in dataset.record.quantities:
        options += [(FORWARD, tr("Later pours")), (BY_MIX, tr("Unseen mixes"))]
    for each in dataset.columns:
        is_label = each.quantity is None or each.quantity.nature is Nature.TEXT
        if is_label and each.role not in ("member", CAST_DATE):
            options.append((each.header, tr("Unseen “{column}”", column=each.header)))
    return options
