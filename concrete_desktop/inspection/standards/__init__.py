"""A module for each standard and edition."""

from concrete_desktop.inspection.standards import (
    astm_c805,
    cecs02_2005,
    cecs02_2020,
    en12504,
    en13791,
    jgj23_2011,
)

STANDARDS = {
    module.STANDARD.name: module.STANDARD
    for module in (cecs02_2020, cecs02_2005, jgj23_2011, en12504, astm_c805, en13791)
}
DEFAULT_STANDARD = cecs02_2020.STANDARD
