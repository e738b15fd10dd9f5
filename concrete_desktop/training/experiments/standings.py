"""Who leads a comparison, and who ties."""

from collections.abc import Sequence

from concrete_desktop.messages import N_, Message, msg
from concrete_desktop.models.shown_metrics import error_figure
from concrete_desktop.models.target import STRENGTH
from concrete_desktop.quantities.catalogue import Kind
from concrete_desktop.training.experiments.comparison import Entry

BEST = N_("best")
TIE = N_("tie")
BEHIND = N_("behind")
FAILED = N_("failed")


def leaders(entries: Sequence[Entry]) -> list[Entry]:
    """The entry with the least error on unseen data, then those whose ± range meets its own."""
    ranked = sorted((entry for entry in entries if entry.result), key=Entry.rmse)
    if not ranked:
        return []
    upper_end = sum(ranked[0].rmse())
    errors = ((entry, *entry.rmse()) for entry in ranked)
    return [entry for entry, rmse, spread in errors if rmse - spread <= upper_end]


def ranks(entries: Sequence[Entry]) -> list[int | None]:
    """From 1, for the least error on unseen data. None for an entry that failed."""
    scored = [index for index, entry in enumerate(entries) if entry.result]
    order = sorted(scored, key=lambda index: entries[index].rmse())
    return [order.index(n) + 1 if n in order else None for n in range(len(entries))]


def verdicts(entries: Sequence[Entry]) -> list[str]:
    front = {id(entry) for entry in leaders(entries)}
    at_front = BEST if len(front) == 1 else TIE
    return [at_front if id(e) in front else BEHIND if e.result else FAILED for e in entries]


def conclusion(entries: Sequence[Entry]) -> Message:
    front = leaders(entries)
    if not front:
        return msg("No method gave a result.")
    template = N_("“{best}” has the least error on unseen data: {error} {unit}.")
    if len(front) > 1:
        template = N_("{count} of the {all} tie on unseen data, led by “{best}”: {error} {unit}.")
    return msg(
        template,
        best=front[0].run.label,
        error=error_figure(STRENGTH, *front[0].rmse()),
        unit=STRENGTH.shown_unit,
        count=len(front),
        all=len(entries),
    )


def advice(entries: Sequence[Entry]) -> Message | None:
    if len(leaders(entries)) < 2:
        return None
    return msg("Their ± ranges overlap, so take the simplest or the fastest of them.")


def explanations(entries: Sequence[Entry]) -> list[Message]:
    """What was tested, and why the two errors differ."""
    model = next((entry.result.model for entry in entries if entry.result), None)
    if model is None:
        return []
    tested = msg(
        "{source}: {rows:,} rows, {basis}. {title} tested: {groups:,}.",
        source=model.source,
        rows=model.rows,
        basis=model.basis.title,
        title=model.validations[0].title,
        groups=model.validations[0].groups,
    )
    why = msg(
        "Random rows often look better, because the same {group} can be among the training "
        "rows; the first figure tells what to expect of a new one.",
        group=msg(N_("mix") if model.kind is Kind.MIX else N_("member")),
    )
    return [tested, why] if len(model.validations) > 1 else [tested]
