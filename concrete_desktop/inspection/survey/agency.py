"""The agency with its people and instruments, of which each survey takes its own copy."""

from dataclasses import astuple, dataclass, field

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
        """Its name and logo, and the instruments that the survey leaves in no doubt."""
        survey.entries |= {name: self.entries[name] for name in AGENCY if name in self.entries}
        survey.entries[LOGO] = survey.attach(self.logo) if self.logo else ""
        for kind in INSTRUMENT_KINDS.values():
            named = Instrument.of(survey, kind)
            own = [each for each in self.instruments if each.kind == kind.name]
            fitting = [each for each in own if not named.name or each.is_named_by(named)]
            # Dates that a survey already has were those at its test, so a renewal leaves them.
            if len(fitting) == 1 and not named.valid_until:
                survey.entries |= fitting[0].entries

    def learn_from(self, survey: Survey) -> None:
        """Whatever was typed into a survey and is not known yet, so that it is typed only once."""
        for name in AGENCY:
            if survey.entry(name) and not self.entries.get(name):
                self.entries[name] = survey.entry(name)
        self.people = list(dict.fromkeys([*self.people, *filter(None, map(survey.entry, PEOPLE))]))
        for kind in INSTRUMENT_KINDS.values():
            used = Instrument.of(survey, kind)
            if used.name and not any(each.is_named_by(used) for each in self.instruments):
                self.instruments.append(used)
