"""Which tests are of one mix, although no two batches of it weigh quite the same."""

import numpy as np

from concrete_desktop.arrays import Floats, Ints, Mask
from concrete_desktop.datasets.record import Record
from concrete_desktop.quantities.catalogue import IN_PLACE_INPUTS, Nature
from concrete_desktop.quantities.derived import WATER_RATIOS

_SAME_MASS_KG = 1.0  # rounding
_UNKNOWN = -1000.0  # equal to any other unknown value, and far from any known one
# A typical binder content turns a ratio into a mass of water.
_KG_PER_RATIO = 400.0
# Distances are the root mean square of the masses' relative differences.
_SMALL_KG = 15.0  # added to each mass, so that the last digit of a dose counts for little
_SAME_CODE = 0.1  # beyond this, one code has been given to two mixes
_SCATTER = 0.035  # reaches nearly all the batches of a plant that weighs to 2 %
_FARTHEST = 0.06  # that a batch can be from its design
_SHIFTS = 4
_OUTNUMBERED = 5  # times
_SAMPLE = 1500
_MOST_DESIGNS = 200
_LEAST_BATCHES = 3
_LEAST_SEPARATION = 2.1  # a batch's distance from the next design, over that from its own
_MOST_IN_ONE_DIRECTION = 0.85  # of the scatter
_MAIN_KG = 100.0
_WIDEST_SPREAD = 0.035  # the relative standard deviation of a main ingredient
_WIDEST_SPREAD_OF_FEW = 0.025


def find_mixes(record: Record, inputs: list[str], among: Mask) -> Ints | None:
    """A number for the mix of each test `among` them, or None if the record tells of no mix."""
    if not among.any():
        return None
    masses = _masses(record, inputs, among)
    if masses is None:
        return _without_masses(record, inputs, among)
    if (codes := _codes(record, "mix_code", among)) is not None:
        masses = _as_designed(masses, codes)
    return linked_groups(_without_scatter(masses), _SAME_MASS_KG)


def linked_groups(points: Floats, tolerance: float) -> Ints:
    """Rows share a group when a chain of rows, each within `tolerance` of the next, joins them."""
    # SciPy is slow to load, and opening a table does without it.
    from scipy.sparse import coo_array
    from scipy.sparse.csgraph import connected_components
    from scipy.spatial import KDTree

    points = np.nan_to_num(points, nan=_UNKNOWN)
    distinct, row_to_distinct = _distinct_rows(points)
    pairs = KDTree(distinct).query_pairs(tolerance + 1e-9, p=np.inf, output_type="ndarray")
    links = coo_array((np.ones(len(pairs)), pairs.T), shape=(len(distinct), len(distinct)))
    labels = connected_components(links, directed=False)[1]
    return np.asarray(labels[row_to_distinct], dtype=np.int64)


def _distinct_rows(points: Floats) -> tuple[Floats, Ints]:
    """As `np.unique` along the rows, which would hold Python's lock and stall the window."""
    order = np.lexsort(points.T[::-1])
    in_order = points[order]
    is_new = np.append(True, (in_order[1:] != in_order[:-1]).any(axis=1))
    places = np.empty(len(points), dtype=np.int64)
    places[order] = np.cumsum(is_new) - 1
    return in_order[is_new], places


def _codes(record: Record, name: str, among: Mask) -> Ints | None:
    """Negative where the label is blank."""
    if name not in record.quantities:
        return None
    codes = record.tests[name].cat.codes.to_numpy().astype(np.int64)[among]
    return codes if (codes >= 0).any() else None


def _masses(record: Record, inputs: list[str], among: Mask) -> Floats | None:
    """(tests, ingredients)."""
    names = [name for name in inputs if record.quantities[name].nature is Nature.INGREDIENT]
    if not names:
        return None
    masses = [record.values(name) for name in names]
    if "water" not in names:
        masses += [record.values(name) * _KG_PER_RATIO for name in WATER_RATIOS if name in inputs]
    return np.nan_to_num(np.column_stack(masses)[among])


def _without_masses(record: Record, inputs: list[str], among: Mask) -> Ints | None:
    if others := [name for name in inputs if name not in ("age", *IN_PLACE_INPUTS)]:
        return linked_groups(np.column_stack([record.values(name) for name in others])[among], 0)
    codes = _codes(record, "mix_code", among)
    codes = _codes(record, "grade", among) if codes is None else codes
    return None if codes is None else np.unique(codes, return_inverse=True)[1]


def _as_designed(masses: Floats, codes: Ints) -> Floats:
    """Each code's median masses, for the batches that are near them."""
    import pandas as pd

    designs = pd.DataFrame(masses).groupby(codes).transform("median").to_numpy()
    is_near = (codes >= 0) & (_distances(mass_logs(masses), mass_logs(designs)) <= _SAME_CODE)
    return np.where(is_near[:, None], designs, masses)


def _without_scatter(masses: Floats) -> Floats:
    """In a plant's ledger, each batch's design. Any other table stays as it is."""
    logs = mass_logs(masses)
    sample = np.unique(logs[:: len(logs) // _SAMPLE + 1], axis=0)
    designs = _designs(sample)
    if designs is None:
        return masses
    nearest, gaps = _nearest(logs, designs)
    in_kg = _SMALL_KG * np.expm1(designs)
    return np.where((gaps <= _FARTHEST)[:, None], in_kg[nearest], masses)


def _designs(batches: Floats) -> Floats | None:
    """The centres of the batches, if they lie in round clouds that are well apart."""
    centres = _leaders(batches)
    if centres is None:
        return None
    nearest, gaps = _nearest(batches, centres)
    is_design = np.bincount(nearest, minlength=len(centres)) >= _LEAST_BATCHES
    is_scattered = is_design[nearest]
    if is_scattered.mean() < 0.5:
        return None
    deviations = (batches - centres[nearest])[is_scattered]
    if not _is_batching_scatter(deviations, centres[is_design]):
        return None
    to_centres = _distances(batches[is_scattered, None], centres[None])
    to_centres[np.arange(len(to_centres)), nearest[is_scattered]] = np.inf
    is_apart = to_centres.min(axis=1) >= _LEAST_SEPARATION * gaps[is_scattered]
    return centres[is_design] if is_apart.mean() >= 0.75 else None


def _is_batching_scatter(deviations: Floats, designs: Floats) -> bool:
    """As against trial mixes in a series, or in a narrow range."""
    variances = np.linalg.svd(deviations, compute_uv=False) ** 2
    is_main = np.median(designs, axis=0) > mass_logs(np.array(_MAIN_KG))
    spreads = np.sqrt((deviations**2).sum(axis=0) / (len(deviations) - len(designs)))
    # That one or two clouds lie apart proves little.
    widest = _WIDEST_SPREAD if len(designs) > 2 else _WIDEST_SPREAD_OF_FEW
    is_round = variances[0] <= _MOST_IN_ONE_DIRECTION * variances.sum()
    return bool(is_round and (spreads[is_main] <= widest).all())


def _leaders(batches: Floats) -> Floats | None:
    """Each batch that no centre has taken climbs to the middle of its cloud (mean shift)."""
    centres: list[Floats] = []
    is_free = np.ones(len(batches), dtype=bool)
    while is_free.any():
        if len(centres) > min(_MOST_DESIGNS, len(batches) / 2):
            return None
        centre = batches[first := is_free.argmax()]
        for _ in range(_SHIFTS):
            is_near = _distances(batches, centre) <= _SCATTER
            centre = batches[is_near].mean(axis=0) if is_near.any() else centre
        is_free &= _distances(batches, centre) > _SCATTER
        is_free[first] = False
        if not centres or _distances(np.array(centres), centre).min() > _SCATTER:
            centres.append(centre)
    found = np.array(centres)
    # A straggler on the edge of a cloud is no design of its own.
    sizes = np.bincount(_nearest(batches, found)[0], minlength=len(found))
    is_outnumbered = _OUTNUMBERED * sizes[:, None] <= sizes[None]
    is_straggler = (is_outnumbered & (_distances(found[:, None], found[None]) <= _FARTHEST)).any(1)
    return np.asarray(found[~is_straggler])


def _nearest(batches: Floats, centres: Floats) -> tuple[Ints, Floats]:
    nearest = ((centres**2).sum(axis=1) - 2 * batches @ centres.T).argmin(axis=1)
    return nearest, _distances(batches, centres[nearest])


def mass_logs(masses: Floats) -> Floats:
    return np.log1p(np.abs(masses) / _SMALL_KG)


def _distances(one: Floats, other: Floats) -> Floats:
    """Along the last axis, over the ingredients that either has."""
    present = np.maximum(((one > 0) | (other > 0)).sum(axis=-1), 1)
    return np.asarray(np.sqrt(((one - other) ** 2).sum(axis=-1) / present))
