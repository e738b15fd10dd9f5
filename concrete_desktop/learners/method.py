"""A row of the catalogue: a learner's name, settings and needs."""

import pkgutil
from dataclasses import dataclass

from concrete_desktop.datasets.dataset import Dataset
from concrete_desktop.learners.learner import Learner
from concrete_desktop.learners.settings import Setting, Settings
from concrete_desktop.messages import N_, InputError, Message, listed, msg
from concrete_desktop.models.provenance import SettingValue
from concrete_desktop.models.target import STRENGTH, Target
from concrete_desktop.quantities.catalogue import quantity_named
from concrete_desktop.quantities.derived import sources
from concrete_desktop.quantities.specimen import UNSTATED, Specimen


@dataclass(frozen=True)
class Method:
    name: str
    label: str
    summary: str
    learner: str  # "module:Class" in this package
    least_rows: int
    settings: tuple[Setting, ...] = ()
    stages: tuple[str, ...] = ()  # that report a convergence curve
    most_rows: int | None = None
    # A method of fixed form takes all of `needs` and any of `takes`; the others take anything.
    needs: tuple[str, ...] = ()
    takes: tuple[str, ...] = ()
    physical: bool = False  # also learns from the ratios that govern strength
    has_prior: bool = False  # from other labs. It also learns from dates, pours and categories

    def own_features(self, dataset: Dataset) -> list[str]:
        return [name for name in (*self.needs, *self.takes) if sources(name, dataset.inputs)]

    def lacks(self, dataset: Dataset, target: Target = STRENGTH) -> Message | None:
        """Why the method does not suit this table."""
        if target is not STRENGTH and (self.needs or self.takes or self.has_prior):
            return msg("{method} predicts strength alone", method=msg(self.label))
        found = self.own_features(dataset)
        missing = [name for name in self.needs if name not in found]
        if not missing and (found or not self.takes):
            return None
        return msg(
            N_("{method} needs: {names}") if missing else N_("{method} needs one of: {names}"),
            method=msg(self.label),
            names=listed(quantity_named(name).title for name in missing or self.takes),
        )

    def has_setting(self, name: str) -> bool:
        return any(setting.name == name for setting in self.settings)

    def complete(self, given: Settings) -> dict[str, SettingValue]:
        """The given settings, checked, with defaults for the rest."""
        known = {setting.name: setting for setting in self.settings}
        if unknown := given.keys() - known.keys():
            raise InputError(
                msg(
                    "The method {method} has no setting “{name}”. Its settings are: {all}",
                    method=self.name,
                    name=min(unknown),
                    all=listed(known) or msg("none"),
                )
            )
        return {name: each.parse(given.get(name, each.default)) for name, each in known.items()}

    def build(
        self,
        input_names: list[str],
        given: Settings,
        seed: int,
        basis: Specimen = UNSTATED,
        target: Target = STRENGTH,
    ) -> Learner:
        learner: type[Learner] = pkgutil.resolve_name(f"{__package__}.{self.learner}")
        return learner(tuple(input_names), self.complete(given), seed, basis, target)
