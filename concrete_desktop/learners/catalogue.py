"""Every method and its settings, named without importing it."""

from collections.abc import Callable, Collection
from dataclasses import replace

from concrete_desktop.datasets.dataset import Dataset
from concrete_desktop.learners.method import Method
from concrete_desktop.learners.networks.population_error import FITNESSES
from concrete_desktop.learners.settings import Grid, Setting
from concrete_desktop.messages import N_, Message, msg
from concrete_desktop.models.predictors.network import ACTIVATIONS
from concrete_desktop.models.target import SLUMP, STRENGTH, Target
from concrete_desktop.quantities.catalogue import IN_PLACE_INPUTS, Kind

AUTO = "auto"
SEARCH_STAGE = N_("Search")
REFINE_STAGE = N_("Levenberg-Marquardt")
EVALUATIONS = Setting("evaluations", N_("Evaluations (0: by iterations)"), 0, 0, 10_000_000)

_AGE_SCALE = Setting("age_scale", N_("Age scale"), N_("log"), choices=("log", N_("linear")))
_REFINEMENT = (
    Setting(
        "output_activation", N_("Output activation"), "linear", choices=("linear", N_("tansig"))
    ),
    _AGE_SCALE,
    Setting(
        "regularisation", N_("Regularisation"), N_("bayesian"), choices=("bayesian", N_("none"))
    ),
    Setting("epochs", N_("Most epochs"), 200, 0, 10_000),
    Setting("damping", N_("First damping (rate)"), 1.0, 1e-6, 1000),
    Setting("training_goal", N_("Stop at scaled MSE"), 0.0, 0, 1),
)
_NETWORK = (
    Setting("hidden", N_("Hidden units"), 7, 1, 50),
    Setting("hidden_activation", N_("Hidden activation"), "tansig", choices=tuple(ACTIVATIONS)),
    *_REFINEMENT,
)


def _searched(name: str, label: str, summary: str, iterations: int, *own: Setting) -> Method:
    settings = (
        Setting("fitness", N_("Search fitness"), "rmse", choices=FITNESSES),
        Setting("iterations", N_("Search iterations"), iterations, 1, 100_000),
        EVALUATIONS,
        Setting("goal", N_("Stop at fitness"), 0.001, 0, 1),
    )
    return Method(
        f"{name}-mlp",
        label,
        summary,
        f"networks.searched:{name.capitalize()}Mlp",
        least_rows=15,
        settings=(*_NETWORK, *settings, *own),
        stages=(SEARCH_STAGE, REFINE_STAGE),
    )


def _population(size: int) -> tuple[Setting, Setting]:
    return (
        Setting("population", N_("Population"), size, 4, 2000),
        Setting("bound", N_("Largest weight"), 2.0, 0.1, 20),
    )


def _formula(author: str, label: str) -> Method:
    return Method(
        author.lower(),
        label,
        N_("An empirical formula in water/cement and the recycled share, refitted to your tests."),
        f"curves.recycled_formula:{author}",
        least_rows=10,
        needs=("water_cement", "replacement_ratio"),
        takes=("age",),
    )


def _trees(count: int, label: str = N_("Trees")) -> tuple[Setting, Setting]:
    return Setting("trees", label, count, 1, 5000), Setting("rate", N_("Rate"), 0.05, 0.001, 1)


_STEPS = Setting("steps", N_("Steps of the process's fit"), 6, 1, 500)
_SLUMP_TREES = _trees(400, N_("Trees for slump"))

_METHODS = (
    Method(
        AUTO,
        N_("Automatic"),
        N_("What other labs have found, updated by your tests from the first mix on."),
        "gaussian_process.learner:MixProcessLearner",
        least_rows=1,
        settings=(_STEPS, *_SLUMP_TREES),
        physical=True,
        has_prior=True,
    ),
    Method(
        "gp",
        N_("Gaussian process"),
        N_("The automatic method without its averaging of the nearest tests."),
        "gaussian_process.learner:ProcessAlone",
        least_rows=1,
        settings=(_STEPS,),
        physical=True,
        has_prior=True,
    ),
    Method(
        "boosting",
        N_("Boosting"),
        N_("Many small trees, each mending the errors of those before."),
        "trees.boosting_learner:Boosting",
        least_rows=15,
        settings=_trees(1000),
        physical=True,
    ),
    _searched(
        "bas",
        N_("BAS-MLP network"),
        N_(
            "A beetle antennae search finds a network's starting weights, "
            "and Levenberg-Marquardt refines them."
        ),
        1000,
        Setting("step", N_("First step"), 0.8, 0.001, 10),
        Setting("decay", N_("Step decay"), 0.95, 0.5, 1),
        Setting("antenna_distance", N_("Antenna distance"), 3.0, 0.001, 100),
    ),
    _searched(
        "pso",
        N_("PSO-MLP network"),
        N_(
            "A particle swarm finds a network's starting weights, "
            "and Levenberg-Marquardt refines them."
        ),
        300,
        *_population(30),
        Setting("first_inertia", N_("First inertia"), 0.9, 0, 1.5),
        Setting("last_inertia", N_("Last inertia"), 0.4, 0, 1.5),
        Setting("own_pull", N_("Pull to own best (c1)"), 1.5, 0, 4),
        Setting("swarm_pull", N_("Pull to swarm's best (c2)"), 1.5, 0, 4),
        Setting("speed_limit", N_("Speed limit"), 0.2, 0.001, 20),
    ),
    _searched(
        "ga",
        N_("GA-MLP network"),
        N_(
            "A genetic algorithm finds a network's starting weights, "
            "and Levenberg-Marquardt refines them."
        ),
        300,
        *_population(30),
        Setting("crossover", N_("Crossover chance"), 0.7, 0, 1),
        Setting("mutation", N_("Mutation chance"), 0.01, 0, 1),
    ),
    _searched(
        "sce",
        N_("SCE-MLP network"),
        N_(
            "Shuffled complex evolution finds a network's starting weights, "
            "and Levenberg-Marquardt refines them."
        ),
        1000,
        *_population(100),
        Setting("complex_size", N_("Points in a complex"), 10, 3, 2000),
    ),
    _searched(
        "mvo",
        N_("MVO-MLP network"),
        N_(
            "A multi-verse optimiser finds a network's starting weights, "
            "and Levenberg-Marquardt refines them."
        ),
        1000,
        *_population(300),
        Setting("first_wormhole", N_("First wormhole chance"), 0.2, 0, 1),
        Setting("last_wormhole", N_("Last wormhole chance"), 1.0, 0, 1),
        Setting("distance_power", N_("Distance root"), 6.0, 1, 50),
    ),
    Method(
        "bp",
        N_("Plain BP network"),
        N_("A neural network trained by Levenberg-Marquardt from random weights."),
        "networks.bp:BackPropagation",
        least_rows=15,
        settings=_NETWORK,
        stages=(REFINE_STAGE,),
    ),
    Method(
        "mlp",
        N_("Grid-searched network"),
        N_("Plain BP, with its hidden size and activation chosen on the training rows."),
        "networks.grid_mlp:GridMlp",
        least_rows=15,
        settings=(
            Grid("hidden_sizes", N_("Hidden sizes"), "4 7 10", 1, 50, whole=True),
            *_REFINEMENT,
        ),
        stages=(REFINE_STAGE,),
    ),
    Method(
        "forest",
        N_("Random forest"),
        N_("The mean of many decision trees, with their shape chosen on the training rows."),
        "trees.forest:RandomForest",
        least_rows=15,
        settings=(
            Setting("trees", N_("Trees"), 200, 1, 500),
            Grid("input_shares", N_("Shares of inputs"), "0.33 0.67 1", 0.01, 1),
            Grid("leaf_sizes", N_("Least leaf sizes"), "1 3", 1, 1000, whole=True),
        ),
    ),
    Method(
        "svr",
        N_("Support vectors (SVR)"),
        N_("Regression with a Gaussian kernel, its cost and width chosen on the training rows."),
        "svr:SupportVectorRegression",
        least_rows=15,
        most_rows=20_000,
        settings=(
            Grid("costs", N_("Costs"), "1 5 25", 0.001, 1000),
            Grid("gammas", N_("Gammas"), "0.1 0.3 1", 0.001, 100),
            Setting("epsilon", N_("Tube width"), 0.1, 0.001, 1),
            _AGE_SCALE,
        ),
    ),
    Method(
        "linear",
        N_("Linear regression"),
        N_("A weighted sum of the inputs, by least squares."),
        "curves.linear:LinearRegression",
        least_rows=10,
        settings=(_AGE_SCALE,),
    ),
    _formula("Gholampour", N_("Gholampour's formula")),
    _formula("Xu", N_("Xu's formula")),
    Method(
        "power",
        N_("Power curve"),
        N_("The curve f = a v^b R^c, fitted by least squares on logarithms."),
        "curves.power:LeastSquaresPower",
        least_rows=6,
        takes=IN_PLACE_INPUTS,
    ),
    Method(
        "ridge-power",
        N_("Ridge power curve"),
        N_("The curve f = a v^b R^c, steadied by a penalty chosen on the training rows."),
        "curves.power:RidgePower",
        least_rows=6,
        settings=(Grid("penalties", N_("Penalties"), "0.001 0.01 0.03 0.1 0.3 1", 0, 100),),
        takes=IN_PLACE_INPUTS,
    ),
    Method(
        "few-cores",
        N_("Few-cores curve"),
        N_("The curve f = a v^b R^c from three cores or more, leaning on 32 published studies."),
        "curves.few_cores:FewCores",
        least_rows=3,
        takes=IN_PLACE_INPUTS,
    ),
    Method(
        "national-curve",
        N_("National curve"),
        N_(
            "The curve of T/CECS 02-2020 for the 150 mm cube, not fitted: a yardstick for "
            "the others."
        ),
        "curves.power:NationalCurve",
        least_rows=6,
        needs=IN_PLACE_INPUTS,
    ),
)
METHODS = {method.name: method for method in _METHODS}
_AUTO_IN_PLACE = Method(
    AUTO,
    N_("Automatic"),
    N_("The simplest curve or network that does as well as any on tests that it has not seen."),
    "curves.best_curve:BestCurve",
    least_rows=3,
    takes=IN_PLACE_INPUTS,
)
_AUTO_SLUMP = Method(
    AUTO,
    N_("Automatic"),
    N_("Boosted trees, averaged with a smooth surface through the slumps."),
    "trees.slump:SlumpBlend",
    least_rows=5,
    settings=_SLUMP_TREES,
    physical=True,
)
# Not among the others, because it needs a model to start from.
ADAPTED = replace(
    METHODS[AUTO],
    name="adapted",
    label=N_("Adapted to this lab"),
    summary=N_("The automatic method, starting from another model."),
)


def choose_method(name: str, kind: Kind, target: Target = STRENGTH) -> Method:
    if name == AUTO and target is SLUMP:
        return _AUTO_SLUMP
    return _AUTO_IN_PLACE if (name, kind) == (AUTO, Kind.IN_PLACE) else METHODS[name]


def suitable_methods(dataset: Dataset, target: Target = STRENGTH) -> list[Method]:
    methods = (choose_method(name, dataset.kind, target) for name in METHODS)
    return [method for method in methods if method.lacks(dataset, target) is None]


def method_with(
    name: str,
    settings: Collection[str],
    dataset: Dataset,
    suits: Callable[[Method], bool] = bool,
    target: Target = STRENGTH,
) -> Method:
    """Where `auto` lacks a setting or does not suit, it gives way to the first method that does."""
    others = suitable_methods(dataset, target) if name == AUTO else []
    fitting = (each for each in others if suits(each) and all(map(each.has_setting, settings)))
    return next(fitting, choose_method(name, dataset.kind, target))


def method_title(name: str) -> Message:
    """Also for a model trained by a method that this version does not have."""
    method = ADAPTED if name == ADAPTED.name else METHODS.get(name)
    return msg(method.label) if method else msg("{name}", name=name)
