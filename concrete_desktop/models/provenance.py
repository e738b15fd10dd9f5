"""How a model was made and tested."""

import hashlib
from dataclasses import asdict, dataclass

import numpy as np

from concrete_desktop.arrays import Floats
from concrete_desktop.messages import N_, Message, msg
from concrete_desktop.models.target import Target
from concrete_desktop.quantities.specimen import Specimen
from concrete_desktop.scoring.curve_errors import CurveErrors
from concrete_desktop.scoring.metrics import Metrics

SettingValue = bool | int | float | str


@dataclass(frozen=True)
class Validation:
    held_out: str  # "mix", "row", "column" or "forward"
    column: str
    groups: int
    metrics: Metrics

    @property
    def title(self) -> Message:
        if self.held_out == "column":
            return msg("Unseen “{column}”", column=self.column)
        if self.held_out == "forward":
            return msg("Later pours")
        return msg(N_("Unseen mixes") if self.held_out == "mix" else N_("Random rows"))

    @property
    def title_with_count(self) -> Message:
        return msg("{title} ({unit})", title=self.title, unit=self.groups)

    def as_json(self) -> dict[str, object]:
        held_out = self.column or self.held_out
        return {"held_out": held_out, "groups": self.groups, **asdict(self.metrics)}

    def summary(self, target: Target) -> Message:
        return msg(
            "{title}: RMSE {rmse}, mean relative error {m.mape:.1f} %, R² {m.r2:.3f}",
            title=self.title_with_count,
            m=self.metrics,
            rmse=format(target.amount(self.metrics.rmse), target.error_format),
        )


@dataclass(frozen=True)
class Calibration:
    """How the cores of a survey gave this model."""

    arrangements: list[str]  # of the pulse paths; empty if the model takes no velocity
    scale: str  # the hammer's: "R" or "Q"
    fit: CurveErrors
    left_out: CurveErrors  # each core in turn


@dataclass(frozen=True)
class Adaptation:
    base: str  # the name of the model that was adapted
    basis: Specimen  # of that model
    before: Metrics  # its errors on the local tests
    may_have_seen: bool = False  # those tests, so that the validation went without it


def fingerprint_of(values: Floats, measured: Floats) -> str:
    return hashlib.sha256(np.column_stack([values, measured]).tobytes()).hexdigest()
