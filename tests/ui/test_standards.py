"""The standards, batches and regions, in the window."""

from concrete_desktop.cli.assess_output import assessment_json
from concrete_desktop.inspection.standards import STANDARDS
from concrete_desktop.ui.inspection_tab.readings_preview import ReadingsPreview
from tests.field_cases import each_case
from tests.support import shared_file
from tests.ui.inspector import (
    begin,
    cells,
    choose_curve,
    choose_standard,
    open_readings,
    turn_to,
)
from tests.ui.looking import scrolling_sideways
from tests.ui.user import Key


def confirm_every_rule(user):
    tab = user.window.inspection
    turn_to(user, 5)
    user.fill(tab.checks.by, "The tester")
    for _ in tab.open.rules.standard.checks:
        user.click("Confirm")
        user.wait()


def under(user, standard, curve=None, grade=""):
    tab = begin(user, set_up="")
    choose_standard(user, standard)
    if curve:
        choose_curve(user, curve)
    user.press(Key.Key_Escape)
    user.fill(tab.readings.member_fields.grade, f"{grade}\n")
    return tab


def test_every_figure_of_every_rule_is_in_sight(user):
    user.window.resize(1366, 700)
    tab = begin(user, set_up="")
    for standard in STANDARDS.values():
        with tab.open.changing() as survey:
            survey.standard, survey.curve = standard.name, standard.conversion.default
        turn_to(user, 5)
        for line in range(tab.checks.table.cells.rowCount()):
            tab.checks.table.selectRow(line)
            assert not scrolling_sideways(user.window), (standard.name, line)


def fits_a_site_laptop(user):
    least = user.window.minimumSizeHint()
    return least.width() <= 1200 and least.height() <= 600


@each_case
def test_the_reference_cases(user, case):
    tab = open_readings(user, case.path)
    assert tab.open.survey.standard == case.standard
    if case.curve:
        choose_curve(user, "Pumped concrete")
    confirm_every_rule(user)
    if case.calibrate:
        turn_to(user, 4)
        tab.calibration.table.selectRow(
            [c.name for c in tab.calibration.candidates].index("few-cores")
        )
        user.click("Use the selected curve")
        user.wait()
    turn_to(user, 6)
    if case.batch_size:
        while tab.results.table.selected.member.entry("grade") != "C30":
            user.press(Key.Key_Down)
        user.fill(tab.results.batch_size, case.batch_size)
        user.wait()
    case.holds(assessment_json(tab.open.assessment))
    for batch in tab.open.assessment.batches_of_note:
        figure = str(batch.estimate.strength.with_unit) if batch.estimate else "No figure"
        assert tab.results.answer.figures[str(batch.title)] == figure
    assert fits_a_site_laptop(user)


def test_two_members_of_one_name_are_refused(user):
    tab = open_readings(user, shared_file("cases/field/same_name_no_zone.csv"))
    preview = tab.findChild(ReadingsPreview)
    assert "“Column A1” begins again" in preview.remarks.text()
    assert not preview.read_button.isEnabled()
    preview.reject()


def test_a_member_has_its_own_curve_and_surface(user):
    tab = under(user, "JGJ/T 23-2011", "Pumped concrete", "C30")
    fields = tab.readings.member_fields
    user.type("40" * 16 + "2\n")
    assert tab.readings.estimate.figure.text() == "40.8 MPa"
    user.choose(fields.curve, "Not pumped")
    assert tab.readings.estimate.figure.text() == "34.5 MPa"
    user.press("Alt+C")
    assert tab.rules.import_table.isVisible() and fits_a_site_laptop(user)
    user.choose(fields.surface, "Damp or wet")
    assert "not for this surface" in tab.readings.estimate.reasons.warnings.text()
    user.press("Ctrl+Z", "Ctrl+Z")
    assert fields.curve.currentText() == "The survey's curve"


def test_the_surveys_new_curve_is_offered_to_members_that_keep_another(user):
    tab = under(user, "JGJ/T 23-2011", "Pumped concrete", "C30")
    user.type("40" * 16 + "2\n")
    with tab.open.changing_member() as member:
        member.entries["pumped"] = "yes"  # as a file says
    user.press("Alt+C")
    tab.rules.curve.setCurrentText("Not pumped")
    user.answer(lambda: tab.rules.curve.activated.emit(0), "Give it to all")
    assert tab.readings.estimate.figure.text() == "34.5 MPa"


def test_the_age_factors_are_offered_for_old_concrete(user):
    tab = under(user, "JGJ/T 23-2011", "Pumped concrete", "C30")
    user.type("40" * 16 + "7\n")
    assert not tab.rules.settings.isVisible()
    user.fill(tab.readings.member_fields.age, "10000")
    user.choose(tab.rules.settings.fields["age_factors"], "Sound, cannot be cored: use age factors")
    assert tab.readings.estimate.figure.text() == "32.0 MPa"


def test_cores_are_typed_as_loads(user):
    tab = under(user, "JGJ/T 384-2016", grade="C30")
    user.type("".join(f"{load}\n100\n100\n" for load in (250, 262, 270)))
    confirm_every_rule(user)
    assert tab.readings.estimate.figure.text() == "31.8 MPa"
    assert tab.readings.estimate.flag.text() == "Reaches the grade"


def test_us_cores_are_typed_and_shown_in_psi_and_inches(user):
    tab = under(user, "ASTM C42 / ACI", grade="4000 psi")
    user.type("4200\n3.75\n5.6\n" * 2)
    turn_to(user, 3)
    user.answer("Add a core…", "OK", "4200")
    assert cells(tab, 2, ["core", "core_length", "psi"]) == ["4200 psi", "5.6 in", "4,028"]
    assert tab.readings.estimate.figure.text() == "4,028 psi"
    assert tab.readings.estimate.flag.text() == "Reaches the grade"


def test_a_regions_verdict_is_the_headline_and_follows_its_purpose(user):
    tab = under(user, "EN 13791:2019", "Cores alone", "C25/30")
    user.type("28\n100\n200\n" * 4)
    user.press("Ctrl+D")
    user.type("C2\n\n" + "28\n100\n200\n" * 4)
    assert tab.readings.estimate.figure.text() == "23.5 MPa"
    turn_to(user, 6)
    assert tab.results.answer.figures == {
        "Test region C25/30: Does not reach the grade": "23.5 MPa"
    }
    user.press("Alt+T")
    user.choose(tab.rules.settings.fields["purpose"], "Doubt about supplied concrete (0.85 fck)")
    user.wait()
    assert tab.results.answer.headline.text() == "Test region C25/30: Reaches the grade"


def test_a_variant_is_defined_once_and_offered_to_later_surveys(user):
    tab = under(user, "JGJ/T 23-2011")
    choice = tab.rules.standard
    user.press("Alt+T")

    def define():
        choice.setCurrentIndex(choice.findText("Your own variant…"))
        choice.activated.emit(choice.currentIndex())

    user.answer(define, "OK", "Revised\t12\t1\t0.03\t2\t0\t\t80")
    user.press("Alt+2")
    user.type("50" * 12)
    assert (choice.currentText(), tab.readings.estimate.figure.text()) == ("Revised", "75.0 MPa")
    user.press("Alt+N")
    choose_standard(user, "Revised")
    assert tab.rules.curve.currentText() == "Curve of Revised"


def test_another_language_keeps_the_survey_that_is_open(user, launch):
    tab = under(user, "JGJ/T 23-2011")
    first = tab.open.survey.key
    tab.start_survey()
    tab.open_survey(first)
    user.wait()
    resume = tab.carry_over()
    user = launch()
    successor = user.window.inspection
    assert successor.open.survey.key != first
    resume(successor)
    user.wait()
    assert successor.open.survey.key == first
