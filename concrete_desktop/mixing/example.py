"""The entries that a new form starts with, and a usual request to try."""

from concrete_desktop.mixing import target
from concrete_desktop.mixing.allowances import usual_specimen_factor
from concrete_desktop.mixing.entries import DEFAULTS, Entries
from concrete_desktop.models.trained import TrainedModel
from concrete_desktop.quantities.display import is_customary


def first_entries() -> dict[str, str]:
    if is_customary():
        return DEFAULTS | {"rule": target.ACI_301, "least.binder": "470 lb/yd³"}  # five sacks
    return DEFAULTS | {"rule": target.JGJ_55}


def are_alike(entries: Entries, others: Entries) -> bool:
    """Apart from blanks, and from the specimen factor, which is never remembered."""
    keys = (entries.keys() | others.keys()) - {"factor"}
    return all(entries.get(key, "") == others.get(key, "") for key in keys)


def example_entries(model: TrainedModel) -> dict[str, str]:
    """A lab's own model keeps its usual slump, since it may know no other."""
    entries = first_entries() | {"grade": "4000 psi" if is_customary() else "C30"}
    if model.foreign_rmse:
        entries["slump"] = "6 in" if is_customary() else "160"
    basis = target.GRADE_BASES[entries["rule"]]
    if basis != model.basis:
        entries["factor"] = f"{usual_specimen_factor(model.basis, basis):g}"
    return entries
