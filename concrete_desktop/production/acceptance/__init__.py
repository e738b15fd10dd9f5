"""The rules for accepting a lot, a module for each standard."""

from concrete_desktop.production.acceptance.aci318 import ACI_318
from concrete_desktop.production.acceptance.en206 import EN_206
from concrete_desktop.production.acceptance.gbt50107 import GBT_50107

ACCEPTANCE_STANDARDS = {standard.name: standard for standard in (GBT_50107, EN_206, ACI_318)}
