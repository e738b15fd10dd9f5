"""The five published studies, set up on the user's table."""

from dataclasses import dataclass, replace

from concrete_desktop.datasets.dataset import Dataset
from concrete_desktop.learners.catalogue import METHODS
from concrete_desktop.learners.settings import Settings
from concrete_desktop.messages import N_, Message, listed, msg
from concrete_desktop.quantities.catalogue import USUAL_AGE, Kind, quantity_named
from concrete_desktop.quantities.derived import sources
from concrete_desktop.training.experiments.comparison import Experiment, Published, Run
from concrete_desktop.training.plan import TrainingPlan
from concrete_desktop.training.validation.holdouts import BY_ROW

_ON_YEH = N_("The published figures are for random rows of Yeh's table, which is the mix example.")
_NOT_PUBLIC = N_("The paper's data are not public, so its figures are for other data than yours.")


@dataclass(frozen=True)
class Preset:
    title: str
    about: str
    table: str  # the kind that it needs: "mix", "recycled" or "in-place"
    split: tuple[int, int]  # training and test rows, as published
    methods: tuple[tuple[str, Settings, Published | None], ...]
    data_note: str
    features: tuple[str, ...] | None = None
    only_age: float | None = None

    def lacks(self, dataset: Dataset) -> Message | None:
        if self.table == "in-place":
            fits = {"rebound", "velocity"} <= set(dataset.inputs)
        else:
            fits = dataset.kind is Kind.MIX and (self.table == "mix" or dataset.is_recycled)
        return None if fits else msg(_NEEDS[self.table])

    def experiment(self, dataset: Dataset, seed: int, repeats: int) -> Experiment:
        if lack := self.lacks(dataset):
            raise dataset.error(lack)
        notes = [msg(self.data_note)]
        features = self.features
        if features is not None:
            if absent := [name for name in features if not sources(name, dataset.inputs)]:
                names = listed(quantity_named(name).title for name in absent)
                hint = N_(
                    " A blend needs that property of both the natural and the recycled aggregate."
                )
                more = msg(hint) if any(name.startswith("blend") for name in absent) else ""
                notes.append(
                    msg("Inputs that the table cannot give: {n}.{more}", n=names, more=more)
                )
            features = tuple(name for name in features if name not in absent)
        if self.only_age and "age" in dataset.inputs:
            notes.append(msg("Only the {age:g}-day tests are used.", age=self.only_age))
        share = self.split[1] / sum(self.split)
        plan = TrainingPlan(
            seed=seed,
            validate=BY_ROW,
            features=features,
            only_age=self.only_age,
            test_share=share,
            repeats=repeats,
        )
        runs = [
            Run(
                msg(METHODS[method].label),
                replace(plan, method=method, settings=settings),
                published=published,
            )
            for method, settings, published in self.methods
        ]
        return Experiment(msg(self.title), runs, notes)


_NEEDS = {
    "mix": N_("this study needs a table of mixes"),
    "recycled": N_("this study needs a table of mixes with recycled aggregate"),
    "in-place": N_("this study needs a table of rebound numbers and velocities"),
}
_RAW_AGE: Settings = {"age_scale": "linear"}
_LUO: Settings = {
    "hidden": 15,
    "hidden_activation": "logsig",
    "output_activation": "tansig",
    "epochs": 2000,
    "damping": 0.01,
}
_LUO_GA: Settings = {"iterations": 60, "crossover": 0.4, "mutation": 0.1, "fitness": "absolute"}
_ZHU: Settings = {"hidden": 5}

PRESETS = {
    "wang": Preset(
        N_("Wang: searched networks"),
        N_(
            "An 8-7-1 network started at random and by SCE, MVO and BAS, and SVR; 80 % for "
            "training."
        ),
        "mix",
        (824, 206),
        (
            ("bp", _RAW_AGE, Published(rmse="8.975")),
            ("sce-mlp", _RAW_AGE, Published(rmse="8.354")),
            ("mvo-mlp", _RAW_AGE, Published(rmse="7.896")),
            ("bas-mlp", _RAW_AGE, Published(rmse="7.540")),
            ("svr", _RAW_AGE, None),
        ),
        _ON_YEH,
    ),
    "cui": Preset(
        N_("Cui: grid-searched learners"),
        N_("A random forest, SVR and a network, each tuned by grid search; 70 % for training."),
        "mix",
        (70, 30),
        (
            ("forest", {}, Published("R² 0.902, MAPE 13.73 %")),
            ("svr", _RAW_AGE, None),
            ("mlp", _RAW_AGE, None),
        ),
        _ON_YEH,
    ),
    "jin": Preset(
        N_("Jin: recycled concrete"),
        N_("A 13-26-1 network, linear regression and two formulas at 28 days; 90 % for training."),
        "recycled",
        (200, 22),
        (
            ("bp", {"hidden": 26}, Published("MAPE 5.56 %", rmse="2.33")),
            ("linear", {}, Published("MAPE 13.85 %")),
            ("gholampour", {}, None),
            ("xu", {}, None),
        ),
        _NOT_PUBLIC,
        features=(
            *("cement", "fine_aggregate", "water", "max_aggregate_size", "total_coarse"),
            *("water_cement", "sand_ratio", "coarse_cement", "water_total", "replacement_ratio"),
            *("blend_crushing_index", "blend_density", "blend_absorption"),
        ),
        only_age=USUAL_AGE,
    ),
    "luo": Preset(
        N_("Luo: GA for recycled concrete"),
        N_("A 7-15-1 network started at random and by GA, at 28 days; 83 % for training."),
        "recycled",
        (50, 10),
        (
            ("bp", _LUO, Published("MAPE 6.9 %")),
            ("ga-mlp", {**_LUO, **_LUO_GA}, Published("MAPE 4.9 %")),
        ),
        _NOT_PUBLIC,
        features=(
            *("cement", "fly_ash", "fine_aggregate", "coarse_aggregate", "recycled_aggregate"),
            *("superplasticizer", "water_binder"),
        ),
        only_age=USUAL_AGE,
    ),
    "zhu": Preset(
        N_("Zhu: rebound and velocity"),
        N_(
            "The national curve, two power curves and a 2-5-1 network started at random and by PSO "
            "and GA; 78 % for training."
        ),
        "in-place",
        (160, 46),
        (
            ("national-curve", {}, Published("MAPE 24.69 %")),
            ("power", {}, Published(N_("training R² about 0.88"))),
            ("ridge-power", {}, Published(N_("training R² about 0.88"))),
            ("bp", _ZHU, Published(N_("training R² over 0.9"))),
            ("pso-mlp", _ZHU, Published(N_("the least test error"))),
            ("ga-mlp", _ZHU, Published(N_("training R² over 0.9"))),
        ),
        _NOT_PUBLIC,
        features=("rebound", "velocity"),
    ),
}
