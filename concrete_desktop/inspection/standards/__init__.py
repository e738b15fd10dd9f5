"""A module for each standard and edition. Each is loaded when it is first wanted."""

import importlib
from collections.abc import Iterator, Mapping
from functools import cache

from concrete_desktop.inspection.standards.cecs02_2020 import STANDARD as DEFAULT_STANDARD
from concrete_desktop.inspection.standards.standard import Standard
from concrete_desktop.inspection.survey.settings import Setting

__all__ = ["DEFAULT_STANDARD", "STANDARDS", "all_settings"]

# Each one's module has its name, with _ for -. Of several that suit a file, the first is proposed.
_NAMES = (
    "cecs02-2020",
    "cecs02-2005",
    "jgj23-2011",
    "jgj294-2013",
    "jgj384-2016",
    "en12504",
    "en13791",
    "astm-c805",
    "aci-cores",
)


class _Standards(Mapping[str, Standard]):
    def __getitem__(self, name: str) -> Standard:
        if name not in _NAMES:
            raise KeyError(name)
        standard: Standard = importlib.import_module(
            f"{__name__}.{name.replace('-', '_')}"
        ).STANDARD
        return standard

    def __iter__(self) -> Iterator[str]:
        return iter(_NAMES)

    def __len__(self) -> int:
        return len(_NAMES)


STANDARDS = _Standards()


@cache
def all_settings() -> dict[str, Setting]:
    """By name. A survey keeps the settings of every standard that it has been under."""
    return {each.name: each for standard in STANDARDS.values() for each in standard.settings}
