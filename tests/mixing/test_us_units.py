"""Expected values are by hand: 1 lb/yd³ is 0.593276 kg/m³, and 1 MPa is 145.038 psi."""

from dataclasses import replace

import pytest

from concrete_desktop.messages import InputError
from concrete_desktop.mixing import trials, wording
from concrete_desktop.mixing.batching import read_batch
from concrete_desktop.mixing.book.three_trials import by_the_book
from concrete_desktop.mixing.entries import grade_entry
from concrete_desktop.mixing.improving.cement import improve
from concrete_desktop.mixing.materials import read_materials
from concrete_desktop.mixing.request import read_request
from concrete_desktop.mixing.trial_mix import trial_mix_of
from concrete_desktop.quantities.display import UnitSystem, use_units
from concrete_desktop.quantities.specimen import STANDARD_CUBE, STANDARD_CYLINDER
from concrete_desktop.reports.content.batch_sheet import write_batch_sheet
from concrete_desktop.reports.language import use_language
from concrete_desktop.tables.files.export import write_table
from tests.ledgers import review_of
from tests.mixing.examples import EXAMPLE, MASSES, designed
from tests.plants import Plant
from tests.support import csv_rows, dataset_of
from tests.ui.looking import in_si_units

pytestmark = pytest.mark.usefixtures("us_units")

AMERICAN = {"rule": "aci301", "grade": "4000 psi", "factor": "0.8", "slump": "6 in"}


def words_of(found):
    titles = wording.side_by_side(found.mixes)
    figures = [text for text, _ in wording.key_figures(found, found.mixes[0])]
    context = wording.key_context(found, found.mixes[0])
    return list(map(str, [found.headline, context, *figures, *titles, *found.remarks]))


def test_a_design_is_worded_in_us_units_and_is_the_same_in_si(lab_model):
    entries = AMERICAN | {"exposure": "XC1", "least.binder": "564 lb/yd³"}
    found = designed(lab_model, entries)
    words = words_of(found)
    assert not in_si_units(words) and "4000 + 1200 = 5,200 psi." in " ".join(words)
    assert words[0] == "4000 psi XC1, slump 6 in" and found.mixes[0].ratios["binder"] >= 334.6
    use_units(UnitSystem.SI)
    assert designed(lab_model, entries).mixes == found.mixes


def test_a_limit_in_the_way_reads_as_it_was_typed(lab_model):
    with pytest.raises(InputError, match=r"at most 520 lb/yd³ \(the nearest .* \d{3} lb/yd³"):
        designed(lab_model, AMERICAN | {"most.binder": "520 lb/yd³"})


@pytest.mark.parametrize(
    ("entries", "cause"),
    [
        ({"rule": "jgj55", "grade": "4000"}, "4000 psi is for the 6 in cylinder"),
        ({"grade": "30"}, "“30 psi” is not understood"),
        ({"slump": "4"}, "a number without a unit is in mm"),
        ({"size": "0.5 in"}, "from 0.63 to 1.57 in, and not 0.5 in"),
    ],
)
def test_what_could_be_misread_is_refused(lab_model, entries, cause):
    entries = AMERICAN | entries
    with pytest.raises(InputError, match=cause):
        read_request(lab_model, entries | {"grade": grade_entry(entries["grade"])})


def test_prices_and_carbon_are_by_the_short_ton():
    entries = {f"price.{name}": "100 per short ton" for name in MASSES}
    entries |= {f"co2.{name}": "200 lb/short ton" for name in MASSES}
    mix = trial_mix_of("", MASSES, read_materials(entries, MASSES, {}))
    # 2375 kg/m³ is 4003.2 lb/yd³, or 2.0016 short tons.
    assert wording.costs(mix) == {"Cost (per yd³)": "200.2", "CO₂ (lb/yd³)": "400.3"}


def test_the_books_working_stays_in_si_with_us_units_beside(starter):
    found = by_the_book(starter, EXAMPLE)
    steps = " ".join(str(step.working) for step in found.steps)
    for words in ("30 + 1.645 × 5 = 38.2 MPa (5,540 psi)", "= 178 kg/m³ (300 lb/yd³)"):
        assert words in steps
    assert not in_si_units([steps, *words_of(found)])
    assert wording.key_figures(found, found.mixes[0])[0][0] == "462 lb/yd³"


@pytest.mark.parametrize(
    ("volume", "header", "cement", "admixture"),
    [
        ("0.1 ft³", "For 0.1 ft³ (lb)", "1.711", "0.0387"),
        ("3 yd3", "For 3 yd³ (lb)", "1385.5", "31.4"),
        ("25", "For 0.883 ft³ (lb)", "15.102", "0.342"),
    ],
)
def test_a_batch_is_weighed_in_pounds(starter, tmp_path, volume, header, cement, admixture):
    found = by_the_book(starter, EXAMPLE)
    mix = found.mixes[0]  # of 274 kg/m³ of cement and 6.2 of admixture
    write_batch_sheet(found, mix, read_batch(mix.masses, {"litres": volume}), tmp_path / "b.csv")
    rows = {row["Material"]: row for row in csv_rows(tmp_path / "b.csv")}
    assert (rows["Cement"][header], rows["Superplasticizer"][header]) == (cement, admixture)
    assert rows["Total"]["Volume (ft³/yd³)"] == "27.0"
    assert not in_si_units((tmp_path / "b.csv").read_text("utf-8").splitlines())


@pytest.mark.parametrize("language", ["en", "zh_CN"])
@pytest.mark.parametrize("specimen", [STANDARD_CUBE, STANDARD_CYLINDER])
def test_trials_keep_their_units_and_their_table_is_read_again(qapp, tmp_path, language, specimen):
    typed = trials.to_type("T1", MASSES | {"superplasticizer": 2.4})
    for key, text in {"slump": "4.25", "strength.28": "5,230", "cement": "589.9"}.items():
        typed = trials.retyped(typed, key, text)
    assert (typed["slump"], typed["cement"]) == ("4.25 in", "350")  # which showed as 589.9
    assert trials.text_in(typed, "strength.28") == "5,230"
    wanted = trials.read_trial(typed)
    assert (wanted.slump, wanted.strengths[28]) == pytest.approx((107.95, 36.0596), abs=1e-4)
    use_language(language)
    table = trials.table_for_a_file([typed], trials.keys_of([typed]), specimen)
    use_language("en")
    write_table(tmp_path / "trials.csv", *table)
    dataset = dataset_of(tmp_path / "trials.csv")
    (found,) = trials.trials_in(dataset)
    assert dataset.basis == specimen and not dataset.questions
    assert found.masses == pytest.approx(wanted.masses, rel=1e-6)
    assert (found.slump, found.strengths) == (wanted.slump, wanted.strengths)


def test_an_improvement_adds_up_in_us_units():
    review = review_of(Plant(pours=200).text().replace("B,C30", "B,C25"), "cube 150")
    found = improve(review, "B", {"price.cement": "150 per short ton"})
    lines = found.side_by_side()
    now, proposed = map(int, lines["Cement (lb/yd³)"])
    assert now == round(found.now["cement"] / 0.593276)
    assert str(found.headline()) == f"B can spare {now - proposed} lb/yd³ of cement."
    cost = float(lines["Change in the cement's cost (per yd³)"][1])
    assert cost == pytest.approx(found.change / 0.593276 * 150 / 2000, abs=0.05)
    assert not in_si_units([*lines, found.key_context(), *found.remarks])
    just_short = replace(found, target=found.status.level + 0.02)
    (mean, _), (target, _), *_ = just_short.key_figures()
    assert mean != target
