"""What differs between a Chinese agency's report and a European or American one."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass

from concrete_desktop.inspection.assessment import Assessment
from concrete_desktop.inspection.standards.standard import Practice
from concrete_desktop.inspection.survey import own_labels
from concrete_desktop.messages import Message, for_a_client, msg
from concrete_desktop.progress import Progress

_NO_COPIES = msg("It may not be copied in part without the agency's written approval.")
_ONLY_THESE = msg("The results hold only for the members tested, as they were on the date of test.")
_IN_REGIONS = (
    (msg("Reaches the grade"), msg("Meets the requirement")),
    (msg("Does not reach the grade"), msg("Does not meet the requirement")),
    (msg("Mean rebound"), msg("Rebound number")),
    (msg("batch or grade"), msg("test region")),
    (msg("batches"), msg(own_labels.TEST_REGIONS)),
    (msg("batch"), msg("test region")),
    (msg("zones"), msg(own_labels.LOCATIONS)),
    (msg("zone"), msg("location")),
    (msg("present age"), msg("age of test")),
)
_OF_CORES = ((msg("zones"), msg("cores")), (msg("zone"), msg("core")))
_GRADES = (msg("design grade"), msg("grade"))


@dataclass(frozen=True)
class Convention:
    statements: tuple[Message, ...]  # unless the agency has its own
    end_mark: Message
    is_sealed: bool = False  # with a page of statements, and a stroke in every blank
    terms: tuple[tuple[Message, Message], ...] = ()  # each of ours, and the standard's own

    @property
    def statements_entry(self) -> str:
        """That which holds the agency's own."""
        return "statements" if self.is_sealed else "unsealed_statements"


def _without_seals(grade: Message) -> Convention:
    statements = (_ONLY_THESE, msg("This report is valid only in full, and once it is signed."))
    terms = (*_IN_REGIONS, *((each, grade) for each in _GRADES))
    return Convention(statements, msg("End of the report's body. The annexes follow."), terms=terms)


_CONVENTIONS = {
    Practice.CHINESE: Convention(
        (
            msg("This report is void without the agency's seal for testing."),
            msg("It is void without the signatures of its testers, reviewer and approver."),
            msg("It is void if it has been altered, or lacks any of its pages."),
            _NO_COPIES,
            _ONLY_THESE,
            msg("Any objection must reach the agency in writing within 15 days of its receipt."),
        ),
        msg("(The rest of this page is blank.)"),
        is_sealed=True,
    ),
    Practice.EUROPEAN: _without_seals(msg("strength class")),
    Practice.AMERICAN: _without_seals(msg("specified strength")),
}


def convention_of(assessment: Assessment) -> Convention:
    return _CONVENTIONS[assessment.rules.standard.practice]


@contextmanager
def worded_for_the_client(assessment: Assessment, progress: Progress) -> Iterator[Assessment]:
    """The assessment to report from, with all its results worked out."""
    pairs = convention_of(assessment).terms
    if not assessment.rules.instruments.inputs:
        pairs = (*_OF_CORES, *pairs)
    terms = tuple((str(ours), str(theirs)) for ours, theirs in pairs)
    with for_a_client(terms):
        # Results hold some finished words, which must not pass between the client and the user.
        own = Assessment(assessment.survey)
        own.work_out(progress)
        yield own
