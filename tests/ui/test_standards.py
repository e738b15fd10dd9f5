"""The standards, batches and regions, in the window."""

from concrete_desktop.cli.assess_output import assessment_json
from concrete_desktop.ui.inspection_tab.readings_preview import ReadingsPreview
from tests.field_cases import each_case
from tests.support import shared_file
from tests.ui.test_inspector_path import begin, cells
from tests.ui.user import Key


def open_readings(user, path):
    user.press("Ctrl+5")
    user.pick_file(path)
    user.click("Open readings…")
    return user.window.inspection


def confirm_every_rule(user):
    tab = user.window.inspection
    user.press("Alt+5")
    user.fill(tab.checks.by, "The tester")
    for _ in tab.open.rules.standard.checks:
        user.click("Confirm")


def under(user, standard, curve=None, grade=""):
    tab = begin(user, set_up="")
    user.choose(tab.rules_bar.standard, standard)
    if curve:
        user.choose(tab.rules_bar.curve, curve)
    user.fill(tab.readings.member_fields.grade, f"{grade}\n")
    return tab


def fits_a_site_laptop(user):
    least = user.window.minimumSizeHint()
    return least.width() <= 1366 and least.height() <= 700


@each_case
def test_the_reference_cases(user, case):
    tab = open_readings(user, case.path)
    assert tab.open.survey.standard == case.standard
    if case.curve:
        user.choose(tab.rules_bar.curve, "Pumped concrete")
    confirm_every_rule(user)
    if case.calibrate:
        user.press("Alt+4")
        user.click("Compare curves")
        user.wait()
        tab.calibration.table.selectRow(
            [c.name for c in tab.calibration.candidates].index("few-cores")
        )
        user.click("Use the selected curve")
    user.press("Alt+6")
    if case.batch_size:
        while tab.results.table.selected.member.entry("grade") != "C30":
            user.press(Key.Key_Down)
        user.fill(tab.results.batch_size, case.batch_size)
    case.holds(assessment_json(tab.open.assessment))
    for batch in tab.open.assessment.batches_of_note:
        assert str(batch.headline) in tab.results.headline.text()
    assert fits_a_site_laptop(user)


def test_two_members_of_one_name_are_refused(user):
    tab = open_readings(user, shared_file("cases/field/same_name_no_zone.csv"))
    preview = tab.findChild(ReadingsPreview)
    assert "“Column A1” begins again" in preview.banner.text()
    assert not preview.read_button.isEnabled()
    preview.reject()


def test_a_member_has_its_own_curve_and_surface(user):
    tab = under(user, "JGJ/T 23-2011", "Pumped concrete", "C30")
    fields = tab.readings.member_fields
    user.type("40" * 16 + "2\n")
    assert tab.readings.estimate.figure.text() == "40.8 MPa"
    user.choose(fields.curve, "Not pumped")
    assert tab.readings.estimate.figure.text() == "34.5 MPa"
    assert tab.rules_bar.import_table.isVisible() and fits_a_site_laptop(user)
    user.choose(fields.surface, "Damp or wet")
    assert "not for this surface" in tab.readings.estimate.notes.toPlainText()
    user.press("Ctrl+Z", "Ctrl+Z")
    assert fields.curve.currentText() == "The survey's curve"


def test_the_age_factors_are_offered_for_old_concrete(user):
    tab = under(user, "JGJ/T 23-2011", "Pumped concrete", "C30")
    user.type("40" * 16 + "7\n")
    assert not tab.rules_bar.settings.isVisible()
    user.fill(tab.readings.member_fields.age, "10000")
    user.choose(
        tab.rules_bar.settings.fields["age_factors"], "Sound, cannot be cored: use age factors"
    )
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
    user.press("Alt+3")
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
    user.press("Alt+6")
    assert tab.results.headline.text() == "Test region C25/30: 23.5 MPa. Does not reach the grade."
    user.choose(
        tab.rules_bar.settings.fields["purpose"], "Doubt about supplied concrete (0.85 fck)"
    )
    assert "Reaches the grade" in tab.results.headline.text()


def test_a_variant_is_defined_once_and_offered_to_later_surveys(user):
    tab = under(user, "JGJ/T 23-2011")
    choice = tab.rules_bar.standard

    def define():
        choice.setCurrentIndex(choice.findText("Your own variant…"))
        choice.activated.emit(choice.currentIndex())

    user.answer(define, "OK", "Revised\t12\t1\t0.03\t2\t0\t\t80")
    user.press("Alt+2")
    user.type("50" * 12)
    assert (choice.currentText(), tab.readings.estimate.figure.text()) == ("Revised", "75.0 MPa")
    user.click("New survey")
    user.choose(choice, "Revised")
    assert tab.rules_bar.curve.currentText() == "Curve of Revised"
