"""What must be said of each predicted row, and of the table."""

from collections.abc import Sequence

import numpy as np

from concrete_desktop.datasets.context import CAST_DATE, date_of
from concrete_desktop.datasets.dataset import Dataset
from concrete_desktop.messages import N_, Message, listed, located, msg
from concrete_desktop.models.explain.reasons import why_outside
from concrete_desktop.models.prediction import Prediction
from concrete_desktop.models.trained import TrainedModel
from concrete_desktop.models.whole_table.predicted_table import DECIMALS, OK, OUTSIDE, Cells
from concrete_desktop.quantities.catalogue import USUAL_AGE, Nature, quantity_named
from concrete_desktop.quantities.numbers import possible_values
from concrete_desktop.quantities.specimen import UNSTATED
from concrete_desktop.tables.files.grid import cell_text
from concrete_desktop.tables.finding import Finding

_UNUSED = msg("not used, although it may belong to the mix")
_NO_AGES = msg("the model's tests state no age, so this is its strength at their age")


def statuses_and_notes(
    model: TrainedModel, dataset: Dataset, prediction: Prediction
) -> tuple[Cells, Cells]:
    """Whether each test is outside, and why."""
    count = len(prediction.estimate)
    outside = np.flatnonzero(prediction.outside)
    # Many rows are outside for the same reasons, which are put into words once.
    _, firsts, kinds = np.unique(
        prediction.reason_keys(outside), return_index=True, return_inverse=True
    )
    words = [joined(why_outside(model, prediction, test)) for test in outside[firsts].tolist()]
    notes: Cells = [""] * count
    statuses: Cells = [OK] * count
    for test, kind in zip(outside.tolist(), kinds.tolist(), strict=True):
        notes[test] = words[kind]
        statuses[test] = OUTSIDE
    for test, reason in foreign_ingredients(model, dataset).items():
        notes[test] = joined([notes[test], reason])
        statuses[test] = OUTSIDE
    for test in _at_other_ages(model, dataset):
        notes[test] = joined([notes[test], _NO_AGES])
        statuses[test] = OUTSIDE
    return statuses, notes


def joined(parts: Sequence[object]) -> str:
    return "; ".join(filter(None, map(str, parts)))


def unexpected_results(
    model: TrainedModel, dataset: Dataset, prediction: Prediction
) -> dict[int, Message]:
    """Only where the table's own results are surely in the model's unit and on its specimen."""
    target = model.target
    if target.name not in dataset.record.numeric:
        return {}
    if any(target.name in question.quantities for question in dataset.questions):
        return {}
    if target.has_specimen and len({dataset.basis, model.basis} - {UNSTATED}) > 1:
        return {}
    results = dataset.values(target.name).copy()
    results[list(dataset.conversion.left_out)] = np.nan
    remarks = {}
    for test in np.flatnonzero(results < prediction.lower.round(DECIMALS)).tolist():
        template = N_("its result of {result:.4g} is BELOW the interval")
        remarks[test] = msg(template, result=target.amount(results[test]))
    for test in np.flatnonzero(results > prediction.upper.round(DECIMALS)).tolist():
        template = N_("its result of {result:.4g} is above the interval")
        remarks[test] = msg(template, result=target.amount(results[test]))
    return remarks


def notes_on_context(model: TrainedModel, dataset: Dataset) -> list[Finding]:
    notes = []
    if model.drift and CAST_DATE not in dataset.record.quantities:
        template = N_("there are no casting dates, so every row is predicted as if cast on {date}")
        notes.append(msg(template, date=date_of(model.drift.latest)))
    for category in model.categories:
        if category.name not in dataset.record.quantities:
            template = N_("there is no column for {quantity}, so it is taken as usual")
            notes.append(msg(template, quantity=quantity_named(category.name).title))
    return [Finding(note) for note in notes]


def notes_on_unused(dataset: Dataset) -> list[Finding]:
    headers = dataset.table.headers
    return [Finding(_UNUSED, column=headers[index]) for index in _unmatched_columns(dataset)]


def unused_amounts(dataset: Dataset) -> dict[int, list[Message]]:
    """By test, since the saved table travels without the notes on its columns."""
    table = dataset.table
    remarks: dict[int, list[Message]] = {}
    for index in _unmatched_columns(dataset):
        remark = located(_UNUSED, column=table.headers[index])
        cells = table.column(index)
        amounts = {cell for cell in set(cells) if any(possible_values(cell_text(cell)).values())}
        for test, row in enumerate(dataset.record.rows.tolist()):
            if cells[row] in amounts:
                remarks.setdefault(test, []).append(remark)
    return remarks


def _unmatched_columns(dataset: Dataset) -> list[int]:
    """The model cannot allow for what such a column may add to the mix."""
    likely = (each.answers[0] for each in dataset.questions if not each.quantities)
    return [match.index for answer in likely for match in answer.matches]


def _at_other_ages(model: TrainedModel, dataset: Dataset) -> list[int]:
    """Tests of mixes that state no age are nearly always of 28 days."""
    is_ageless = model.is_of_mix_strength and "age" not in model.input_names
    if not is_ageless or "age" not in dataset.record.numeric:
        return []
    return np.flatnonzero(np.abs(dataset.values("age") - USUAL_AGE) > 0).tolist()


def foreign_ingredients(model: TrainedModel, dataset: Dataset) -> dict[int, Message]:
    titles: dict[int, list[Message]] = {}
    known = {*model.input_names, *model.ignored}
    numeric = dataset.record.numeric
    amounts = [name for name, quantity in numeric.items() if quantity.nature is Nature.INGREDIENT]
    if "replacement_ratio" in numeric and "recycled_aggregate" not in numeric:
        amounts.append("replacement_ratio")  # the only sign of recycled aggregate
    for name in amounts:
        if name not in known:
            title = numeric[name].title
            for test in np.flatnonzero(dataset.values(name) > 0).tolist():
                titles.setdefault(test, []).append(title)
    return {test: _not_inputs(own) for test, own in titles.items()}


def _not_inputs(titles: list[Message]) -> Message:
    if len(titles) == 1:
        return msg("{quantity} is not an input of the model", quantity=titles[0])
    return msg("{all} are not inputs of the model", all=listed(titles))
