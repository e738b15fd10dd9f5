"""The agency with its people and instruments, of which each survey takes its own copy."""

from dataclasses import astuple, dataclass, field
from datetime import date

from concrete_desktop.inspection.survey.dates import known_day
from concrete_desktop.inspection.survey.details import (
    AGENCY,
    INSTRUMENT_KINDS,
    LOGO,
    PEOPLE,
    InstrumentKind,
)
from concrete_desktop.inspection.survey.survey import Survey
from concrete_desktop.quantities.numbers import plain_name


@dataclass(frozen=True)
class Instrument:
    kind: str
    model: str = ""
    serial: str = ""
    calibrated: str = ""
    valid_until: str = ""

    @classmethod
    def of(cls, survey: Survey, kind: InstrumentKind) -> "Instrument":
        return cls(kind.name, *map(survey.entry, kind.entries))

    @property
    def name(self) -> str:
        return f"{self.model} {self.serial}".strip()

    @property
    def expiry(self) -> date:
        return known_day(self.valid_until) or date.min

    @property
    def entries(self) -> dict[str, str]:
        return dict(zip(INSTRUMENT_KINDS[self.kind].entries, astuple(self)[1:], strict=True))

    def is_named_by(self, other: "Instrument") -> bool:
        """By its serial number or, if `other` gives none, by its model."""
        pair = (self.serial, other.serial) if other.serial else (self.model, other.model)
        return self.kind == other.kind and plain_name(pair[0]) == plain_name(pair[1])


@dataclass
class Agency:
    entries: dict[str, str] = field(default_factory=dict)  # by the names in `AGENCY`
    people: list[str] = field(default_factory=list)
    instruments: list[Instrument] = field(default_factory=list)
    logo: bytes = b""

    def put_on(self, survey: Survey) -> None:
        """Where a survey lacks them: its name and logo, and instruments that are in no doubt."""
        survey.entries = {
            **self._letterhead(survey),
            **{n: t for n, t in survey.entries.items() if t},
        }
        for kind in INSTRUMENT_KINDS.values():
            named = Instrument.of(survey, kind)
            own = [each for each in self.instruments if each.kind == kind.name]
            fitting = [each for each in own if not named.name or each.is_named_by(named)]
            # Dates that a survey already has were those at its test, so a renewal leaves them.
            if len(fitting) == 1 and not named.valid_until:
                survey.entries |= fitting[0].entries

    def replace_on(self, survey: Survey) -> None:
        """After its name, address, statements or logo have changed."""
        survey.entries |= dict.fromkeys((*AGENCY, LOGO), "") | self._letterhead(survey)

    def _letterhead(self, survey: Survey) -> dict[str, str]:
        logo = {LOGO: survey.attach(self.logo)} if self.logo else {}
        return {name: text for name, text in self.entries.items() if text} | logo

    def learn_from(self, survey: Survey) -> None:
        """Whatever was typed into a survey and is not known yet, so that it is typed only once."""
        for name in AGENCY:
            if survey.entry(name) and not self.entries.get(name):
                self.entries[name] = survey.entry(name)
        self.people = list(dict.fromkeys([*self.people, *filter(None, map(survey.entry, PEOPLE))]))
        for kind in INSTRUMENT_KINDS.values():
            used = Instrument.of(survey, kind)
            known = [each for each in self.instruments if each.is_named_by(used)]
            if used.name and not known:
                self.instruments.append(used)
            elif used.name and len(known) == 1 and used.expiry > known[0].expiry:
                self.instruments[self.instruments.index(known[0])] = used


def carry_over(last: Survey, survey: Survey) -> None:
    """A new survey takes the people and the instruments of the last, unless it names its own."""
    for name in PEOPLE:
        survey.entries.setdefault(name, last.entry(name))
    for kind in INSTRUMENT_KINDS.values():
        if not Instrument.of(survey, kind).name:
            survey.entries |= {name: last.entry(name) for name in (kind.name, kind.serial)}
