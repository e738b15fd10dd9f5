"""From the strength of the model's tests to that of the mix asked for: specimen and air."""

import math

from concrete_desktop.messages import InputError, msg
from concrete_desktop.quantities.specimen import (
    CUBE,
    CUBE_PER_CYLINDER,
    HIGH_STRENGTH_MPA,
    STANDARD_CUBE,
    Factors,
    Specimen,
)

_ENTRAPPED_AIR = 2.0  # %, which any concrete may hold
_LOSS_A_PERCENT_OF_AIR = 0.05  # the usual rule of thumb


def specimen_factor(given: float | None, own: Specimen, wanted: Specimen, mean: float) -> float:
    """What the strength on the `own` specimen is multiplied by, to give the `wanted` one's."""
    if own == wanted:
        return 1.0
    to_cube = wanted == STANDARD_CUBE
    if not given and to_cube and mean < HIGH_STRENGTH_MPA and (known := Factors().to_cube(own)):
        return known
    usual = msg("commonly about {factor}", factor=usual_specimen_factor(own, wanted))
    if not own.shape:
        low, high = 0.65, 1.5
        usual = msg("1 if your tests were on that specimen too")
    elif (own.shape == CUBE) == to_cube:
        low, high = 0.85, 1.15
        usual = msg("near 1")
    else:
        low, high = (1.0, 1.5) if to_cube else (0.65, 1.0)
    if given and low <= given <= high:
        return given
    cause = msg(
        "The grade is for the {wanted}, and the model's strengths ({own}) must be multiplied to "
        "match it. Give a specimen factor from {low:g} to {high:g}: {usual}.",
        wanted=wanted.title,
        own=own.title,
        low=low,
        high=high,
        usual=usual,
    )
    raise InputError(cause)


def usual_specimen_factor(own: Specimen, wanted: Specimen) -> float:
    """For a hint or an example. A design takes no such guess unasked."""
    to_cube = wanted == STANDARD_CUBE
    if to_cube and (known := Factors().to_cube(own)):
        return known
    if not own.shape or (own.shape == CUBE) == to_cube:
        return 1.0
    return CUBE_PER_CYLINDER if to_cube else 1 / CUBE_PER_CYLINDER


def entrained_air(air: float, tested_air: float) -> float:
    """All in %. The model knows nothing of air beyond what its tests left room for."""
    return max(air - max(tested_air, _ENTRAPPED_AIR), 0)


def air_factor(air: float, tested_air: float) -> float:
    return round(math.pow(1 - _LOSS_A_PERCENT_OF_AIR, entrained_air(air, tested_air)), 3)
