"""A table read as a record of tests, with everything that the user should know about it."""

from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np

from concrete_desktop.arrays import Floats, Ints, Mask
from concrete_desktop.datasets.checks import Checks
from concrete_desktop.datasets.conversion import Conversion, convert
from concrete_desktop.datasets.inputs import choose_inputs
from concrete_desktop.datasets.mixes import find_mixes
from concrete_desktop.datasets.questions.asking import open_questions
from concrete_desktop.datasets.questions.question import Question
from concrete_desktop.datasets.reading import read_record
from concrete_desktop.datasets.record import Doubt, Record, Status
from concrete_desktop.datasets.set_rule import GBT_50081, SetRule
from concrete_desktop.datasets.sets import sets_of
from concrete_desktop.messages import N_, InputError, Message, located, msg
from concrete_desktop.progress import Progress, silent
from concrete_desktop.quantities.catalogue import IN_PLACE_INPUTS, Kind
from concrete_desktop.quantities.specimen import UNSTATED, Factors, Specimen
from concrete_desktop.tables.finding import Finding, as_sentence
from concrete_desktop.tables.headers.columns import Column, index_of, none_matched
from concrete_desktop.tables.table import Table

_EXCLUDED = msg("you have excluded this row")
_MADE = (Status.RESULT, Status.FAULTY, Status.UNREAD)


@dataclass(frozen=True)
class Dataset:
    """Every array and mask here has a place for each test of `record`."""

    table: Table
    columns: list[Column]
    record: Record  # with its strengths brought to `basis`
    inputs: list[str]
    conversion: Conversion
    notes: list[Finding]  # about the table or a whole column
    target: str = "strength"  # what is to be learned, which decides the usable rows

    def with_target(self, name: str) -> "Dataset":
        return self if name == self.target else replace(self, target=name)

    @property
    def test_count(self) -> int:
        """A void set is no test, and a pending one is none yet."""
        if self.target != "strength":
            return int(self._fresh_tests().sum())
        return int(self.record.has_status(*_MADE).sum())

    @property
    def kind(self) -> Kind:
        is_in_place = any(name in self.record.numeric for name in IN_PLACE_INPUTS)
        return Kind.IN_PLACE if is_in_place else Kind.MIX

    @property
    def basis(self) -> Specimen:
        return self.conversion.basis

    @property
    def is_recycled(self) -> bool:
        return not {"recycled_aggregate", "replacement_ratio"}.isdisjoint(self.inputs)

    @cached_property
    def questions(self) -> list[Question]:
        """What must be answered before training."""
        questions = open_questions(self.table, self.columns)
        if self.target == "strength":
            return questions
        return [each for each in questions if not {"strength", "age"} & set(each.quantities)]

    @property
    def row_numbers(self) -> Ints:
        return np.array(self.table.row_numbers)[self.record.rows]

    def index_of(self, role: str) -> int | None:
        return index_of(self.columns, role)

    def values(self, name: str) -> Floats:
        return self.record.values(name)

    def matrix(self, names: list[str]) -> Floats:
        return np.column_stack([self.values(name) for name in names])

    def is_known(self, name: str) -> Mask:
        """The tests that have a readable value, usable or not, unless the user excluded them."""
        counts = self.record.has_status(*_MADE) & ~self._in_rows(self.table.excluded)
        if name == "strength":  # which must all be of one specimen
            counts[list(self.conversion.left_out)] = False
        return np.asarray(counts & ~np.isnan(self.values(name)))

    def known(self, name: str) -> Floats:
        return self.values(name)[self.is_known(name)]

    def usable_rows(self, inputs: list[str] | None = None) -> Mask:
        """The tests that can be trained on with these inputs."""
        if self.target == "strength":
            usable = self.record.has_status(Status.RESULT, Status.UNREAD)
            usable[list(self.conversion.left_out)] = False
        else:
            usable = self._fresh_tests()
        usable &= ~self._in_rows({*self.table.overlong, *self.table.excluded})
        for name in self._needed(inputs):
            usable[list(self.record.problems[name])] = False
        return usable

    def left_out_count(self, inputs: list[str] | None = None) -> int:
        """Of tests, and of void sets."""
        made = self.record.has_status(*_MADE, Status.VOID)
        return int(made.sum() - self.usable_rows(inputs).sum())

    def mixes(self, among: Mask) -> Ints | None:
        return find_mixes(self.record, self.inputs, among)

    def mix_count(self) -> int | None:
        """Among the usable tests, and the pours whose results are still to come."""
        is_pending = self.record.has_status(Status.PENDING) & ~self._in_rows(self.table.excluded)
        for name in self.inputs:
            is_pending[[] if name == "age" else list(self.record.problems[name])] = False
        mixes = self.mixes(self.usable_rows() | is_pending)
        return None if mixes is None else len(np.unique(mixes))

    def findings(self, inputs: list[str] | None = None) -> list[Finding]:
        """The questions, the notes, why each row is left out, and then the doubtful rows."""
        notes, doubts = self._checked
        questions = [Finding(question.words) for question in self.questions]
        return [*questions, *self.notes, *notes, *self._left_out(inputs), *doubts]

    def summary(self, inputs: list[str] | None = None) -> Message:
        template = N_("{source}: {rows:,} rows, {usable:,} usable")
        if self.questions or self.target not in self.record.numeric:
            return msg(
                "{source}: {rows:,} rows", source=self.table.source, rows=self.table.data_row_count
            )
        if self.record.is_ledger and self.target == "strength":
            template = N_("{source}: a ledger of {rows:,} tests, {usable:,} usable")
        usable = int(self.usable_rows(inputs).sum())
        return msg(template, source=self.table.source, rows=self.test_count, usable=usable)

    def shortfall(self, inputs: list[str] | None = None) -> Message | None:
        """The gist of the findings: rows left out, doubtful rows, and the first notes."""
        notes, doubts = self._checked
        parts = []
        of_tests = (
            f for f in self._left_out(inputs) if f.cell and f.cell[0] not in self.table.not_data
        )
        if first := next(of_tests, None):
            words = N_("Rows left out: {n:,}. The first is {first}")
            parts.append(msg(words, n=self.left_out_count(inputs), first=as_sentence(first)))
        if doubts:
            doubtful = {finding.row for finding in doubts}
            parts.append(msg("Doubtful rows, which are kept: {n:,}.", n=len(doubtful)))
        parts += [msg("Note: {note}", note=as_sentence(note)) for note in [*notes, *self.notes][:2]]
        return msg("{parts}", parts=" ".join(map(str, parts))) if parts else None

    def obstacle(self) -> Message | None:
        """Why no method could train on this table as it is matched."""
        if self.questions:
            return self.questions[0].words
        if self.conversion.objection:
            return self.conversion.objection
        if self.target not in self.record.numeric:
            return none_matched(self.target)
        if not self.inputs:
            return msg("no column is matched to an input, such as cement, age or rebound")
        return None

    def error(self, cause: Message) -> InputError:
        return InputError(located(cause, self.table.source))

    @cached_property
    def _checked(self) -> tuple[list[Finding], list[Finding]]:
        has_strength = "strength" in self.record.numeric
        usable = (self.with_target("strength") if has_strength else self).usable_rows()
        checks = Checks(self.record, self.table, self.columns, self.inputs, usable)
        return list(checks.notes()), self._located(list(checks.doubts()), left_out=False)

    def _left_out(self, inputs: list[str] | None) -> list[Finding]:
        table = self.table
        record = self.record
        whole = table.not_data | table.overlong | dict.fromkeys(table.excluded, _EXCLUDED)
        causes: list[Doubt] = [(record.tests_in(row)[0], None, why) for row, why in whole.items()]
        of_cells: list[Doubt] = []
        for test, why in self.conversion.left_out.items():
            of_cells.append((test, record.source_of_specimen(test), why))
        for name in self._needed(inputs):
            problems = record.problems[name].items()
            of_cells += [(test, record.source_of(name, test), why) for test, why in problems]
        counts = record.has_status(*_MADE, Status.VOID) & ~self._in_rows(set(whole))
        causes += [cause for cause in of_cells if counts[cause[0]]]
        return self._located(causes, left_out=True)

    def _located(self, causes: list[Doubt], *, left_out: bool) -> list[Finding]:
        """Once for each cell, which several tests of a ledger may share."""
        found: dict[object, Finding] = {}
        for test, index, cause in sorted(causes, key=lambda each: each[0]):
            row = test // self.record.sets_per_row
            header = None if index is None else self.table.headers[index]
            is_routine = row in self.table.not_data or row in self.table.excluded
            number = self.table.row_numbers[row]
            finding = Finding(cause, number, header, (row, index), left_out, is_routine)
            found.setdefault((row, index, cause.template), finding)
        return list(found.values())

    def _fresh_tests(self) -> Mask:
        """One test for each batch whose fresh property is the target, however many ages it has."""
        record = self.record
        has_value = ~np.isnan(self.values(self.target)) & ~record.has_status(Status.NOT_DATA)
        names = [self.target, *self.inputs, "pour", "cast_date"]
        keys = record.tests[[name for name in names if name in record.tests and name != "age"]]
        if record.is_ledger:
            keys = keys.assign(row=record.rows)
        else:  # like rows of one age are batches of their own
            ages = [record.tests["age"]] if "age" in record.tests else []
            alike = keys.groupby([*(keys[name] for name in keys), *ages], dropna=False)
            keys = keys.assign(repeat=alike.cumcount())
        return np.asarray(has_value & ~keys.duplicated().to_numpy())

    def _in_rows(self, rows: frozenset[int] | set[int]) -> Mask:
        return np.isin(self.record.rows, list(rows))

    def _needed(self, inputs: list[str] | None) -> list[str]:
        names = [*(self.inputs if inputs is None else inputs), self.target]
        return [name for name in names if name in self.record.numeric]


def build_dataset(
    table: Table,
    columns: list[Column],
    basis: Specimen = UNSTATED,
    factors: Factors | None = None,
    set_rule: SetRule = GBT_50081,
    progress: Progress = silent,
) -> Dataset:
    record = read_record(table, columns, set_rule, progress)
    sets = sets_of(columns) if "strength" in record.numeric else []
    conversion = convert(record, sets, basis, factors or Factors(), table.specimens)
    converted = record.columns | {"tested_on": conversion.specimens}
    if sets:
        converted["strength"] = record.values("strength") * conversion.factors
    record = replace(record, columns=converted)
    inputs, on_inputs = choose_inputs(record, table, columns)
    notes = [Finding(note) for note in (conversion.objection, *table.notes) if note]
    notes += doubts_about(columns) + record.notes
    notes += [Finding(note) for note in conversion.notes]
    return Dataset(table, columns, record, inputs, conversion, notes + on_inputs)


def doubts_about(columns: list[Column]) -> list[Finding]:
    return [Finding(column.doubt, column=column.header) for column in columns if column.doubt]
