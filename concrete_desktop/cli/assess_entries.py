"""What `assess --set ENTRY=TEXT` can state about a survey."""

from collections.abc import Iterable, Mapping

from concrete_desktop.inspection.assessment import Assessment
from concrete_desktop.inspection.standards import STANDARDS, all_settings
from concrete_desktop.inspection.standards.variant import variant_settings
from concrete_desktop.inspection.survey.batches import SIZE_PREFIX, names_batch, set_batch_size
from concrete_desktop.inspection.survey.details import DETAILS
from concrete_desktop.inspection.survey.editing import fill_blanks
from concrete_desktop.inspection.survey.survey import Survey
from concrete_desktop.messages import N_, InputError, listed, msg

# Of a zone or a member. Each fills the blanks that the file leaves.
_FOR_BLANKS = (
    "direction",
    "face",
    "age",
    "cast_date",
    "grade",
    "batch",
    "small",
    "pumped",
    "surface_state",
)
_SETTINGS = all_settings() | {
    each.name: each for standard in STANDARDS.values() for each in variant_settings(standard)
}


def parse_entries(assignments: Iterable[str]) -> dict[str, str]:
    entries = {}
    known = [*DETAILS, *_FOR_BLANKS, *_SETTINGS]
    for assignment in assignments:
        name, _, text = (part.strip() for part in assignment.partition("="))
        if name not in known and not name.startswith(SIZE_PREFIX):
            cause = N_("--set has no entry “{name}”. The entries are: {all}, {batch}NAME")
            raise InputError(msg(cause, name=name, all=listed(known), batch=SIZE_PREFIX))
        options = _SETTINGS[name].options if name in _SETTINGS else {}
        if options and text not in options:
            cause = N_("{name} is one of: {all}")
            raise InputError(msg(cause, name=name, all=listed(filter(None, options))))
        entries[name] = text
    return entries


def set_entries(survey: Survey, entries: Mapping[str, str]) -> None:
    for name, text in entries.items():
        if name.startswith(SIZE_PREFIX):
            set_batch_size(survey, name.removeprefix(SIZE_PREFIX), text)
        elif name in _FOR_BLANKS:
            fill_blanks(survey, {name: text})
        else:
            survey.entries[name] = text


def unused_sizes(assessment: Assessment, entries: Mapping[str, str]) -> list[str]:
    sizes = [entry for entry in entries if entry.startswith(SIZE_PREFIX)]
    basis = assessment.rules.settings.basis
    return [
        entry
        for entry in sizes
        if not any(names_batch(entry, batch.key, basis) for batch in assessment.batches)
    ]
