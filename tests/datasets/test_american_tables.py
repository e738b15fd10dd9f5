import pytest

from tests.support import dataset_of

MIXES = [(564, 270, 3), (611, 280, 6), (517, 260, 4)]


def test_an_admixture_in_ounces_a_hundredweight_is_a_mass():
    header = "Cement (lb/yd3),Water (lb/yd3),HRWR (oz/cwt),Age (days),Strength (psi)"
    rows = [f"{cement},{water},{dose},28,{8 * cement}" for cement, water, dose in MIXES]
    dataset = dataset_of("\n".join([header, *rows]))
    # 3 × 5.64 fl oz are 0.500 L, or 0.550 kg, in 0.7646 m³.
    assert dataset.values("superplasticizer")[0] == pytest.approx(0.720, abs=0.002)


def test_pairs_under_three_columns_are_not_incomplete():
    header = "Cement,Water,28d no. 1 (psi),28d no. 2 (psi),28d no. 3 (psi)"
    rows = [f"{300 + 20 * n},180,{4000 + 200 * n},{4100 + 200 * n}," for n in range(4)]
    findings = dataset_of("\n".join([header, *rows])).findings()
    assert "incomplete" not in " ".join(map(str, findings))
    findings = dataset_of("\n".join([header, *rows, "400,180,5000,5100,5050"])).findings()
    assert sum("incomplete" in str(each) for each in findings) == 4
