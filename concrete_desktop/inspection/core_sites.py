"""Where the next cores would tell the most."""

from dataclasses import dataclass

from concrete_desktop.inspection.assess import Assessment
from concrete_desktop.inspection.cores import has_core
from concrete_desktop.inspection.pairs import concrete_of, readings_matrix
from concrete_desktop.inspection.strength import Range
from concrete_desktop.inspection.zone_result import ZoneResult
from concrete_desktop.learners.core_prior import PRIORS
from concrete_desktop.learners.few_cores import best_sites
from concrete_desktop.messages import Message, msg

SUGGESTED = 4


@dataclass(frozen=True)
class Site:
    position: int  # of the member
    row: int  # of the zone
    zone: ZoneResult
    why: Message


def suggest_sites(assessment: Assessment, count: int = SUGGESTED) -> list[Site]:
    """Zones that a verdict waits for come first. A queried reading would spoil a calibration."""
    backing, results = assessment.backing, assessment.results
    free = [
        Site(position, row, zone, msg("Best fixes the curve for all the zones"))
        for position, result in enumerate(results)
        for row, zone in enumerate(result.zones)
        if zone.counts and zone.readings.keys() >= set(backing.inputs) and not has_core(zone.zone)
    ]
    if not backing.inputs or not free:
        return []
    prior, chosen = PRIORS[backing.inputs], list[Site]()

    def choose(among: list[Site], number: int, why: Message | None = None) -> None:
        taken = {(site.position, site.row) for site in chosen}
        among = [site for site in among if (site.position, site.row) not in taken]
        cored = [*(pair.zone for pair in backing.usable), *(site.zone for site in chosen)]
        zones, cores = (readings_matrix(z, prior.names) for z in ([s.zone for s in among], cored))
        for index in best_sites(prior, zones, cores, min(number, count - len(chosen))):
            site = among[index]
            chosen.append(Site(site.position, site.row, site.zone, why or site.why))

    below = [s for s in free if s.zone.strength and s.zone.strength.range is Range.BELOW]
    choose(below, 1, msg("Below the curve's range"))
    sound = [site for site in free if not site.zone.is_queried]
    concretes = [concrete_of(results[site.position].member) for site in sound]
    if len(set(concretes)) > 1:
        for concrete in dict.fromkeys(
            each for each in concretes if not backing.by_concrete.get(each)
        ):
            own = [site for site, each in zip(sound, concretes, strict=True) if each == concrete]
            choose(own, 1, msg("Its batch or grade has no core yet"))
    choose(sound, count)
    return chosen
