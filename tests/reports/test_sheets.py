import re
from dataclasses import replace

import numpy as np
import pytest

from concrete_desktop.datasets.dataset import build_dataset
from concrete_desktop.mixing.batching import read_batch
from concrete_desktop.mixing.design import design
from concrete_desktop.mixing.request import read_request
from concrete_desktop.models.model_file import load_model
from concrete_desktop.reports.content.batch_sheet import write_batch_sheet
from concrete_desktop.reports.content.model_sheet import write_model_sheet
from concrete_desktop.tables.headers.columns import Match, reassigned
from concrete_desktop.tables.headers.proposals import match_columns
from concrete_desktop.tables.layout.find_table import pasted_table
from concrete_desktop.training.plan import TrainingPlan
from concrete_desktop.training.train import train
from tests.support import FIXTURES, csv_rows, pdf_pages

pytestmark = pytest.mark.usefixtures("qapp")


def sheet_of(model, folder):
    (page,) = pdf_pages(write_model_sheet(model, folder / "sheet.pdf"))
    return page


def test_a_models_sheet_holds_its_figures(lab_model, tmp_path):
    page = sheet_of(replace(lab_model, name="<b>一号站</b>"), tmp_path)
    rmse = lab_model.validations[0].metrics.rmse
    band = lab_model.coverage[0]
    wanted = "<b>", "80 rows", "Automatic", "150 mm cube", f"Unseen mixes (40) {rmse:.2f}"
    assert all(words in page for words in wanted)
    assert f"{band.tests} {band.within:.1f}" in page and str(lab_model.inputs[0].span) in page


def test_the_starters_sheet_warns_and_an_old_models_still_prints(starter, tmp_path):
    assert "At other labs it typically missed by 12.5 MPa" in sheet_of(starter, tmp_path)
    assert "Train it again" in sheet_of(load_model(FIXTURES / "model_v1.cdmodel"), tmp_path)


def test_many_long_names_leave_only_the_equation_for_a_second_page(tmp_path):
    headers = ["cement", *(f"A column of the laboratory's very own, number {n}" for n in range(40))]
    rows = np.random.default_rng(0).uniform(20, 200, (60, 42)).round(1).astype(str)
    table = pasted_table("\n".join(map("\t".join, [[*headers, "strength"], *rows])))
    columns = match_columns(table)
    for index in range(1, 41):
        columns = reassigned(columns, [Match(index, "extra")])
    model = train(build_dataset(table, columns), TrainingPlan("linear", validate="row")).model
    write_model_sheet(replace(model, name="长" * 200, source="x" * 200), path := tmp_path / "m.pdf")
    first, *rest = pdf_pages(path)
    assert "lists 11 more" in first and len(rest) <= 1
    equation = re.sub(
        r"Page \d of \d|\S+ · Data fingerprint.*?0\.\d\.\d", "", " ".join([first, *rest])
    )
    assert "".join(model.equation().split()) in "".join(equation.split())


def test_the_batch_sheet_scales_the_masses_and_says_what_it_is(lab_model, tmp_path):
    found = design(read_request(lab_model, {"grade": "c30", "slump": "150"}))
    mix = found.mixes[0]
    batch = read_batch(mix.masses, {"litres": "40", "moisture.fine_aggregate": "5"})
    write_batch_sheet(found, mix, batch, pdf := tmp_path / "batch.pdf")
    (page,) = pdf_pages(pdf)
    cement = mix.masses["cement"]
    assert f"Cement {cement:g} {cement:.1f} {cement * 0.04:.3f}" in page
    for words in ("C30, slump 150 mm", "trial mixes", "38.2", "moisture: Coarse aggregate."):
        assert words in page
    write_batch_sheet(found, mix, batch, csv := tmp_path / "batch.csv")
    rows = {row["Material"]: row for row in csv_rows(csv)}
    water = mix.masses["water"] - 0.05 * mix.masses["fine_aggregate"]
    assert float(rows["Water"]["For 40 litres (kg)"]) == pytest.approx(water * 0.04, abs=0.001)
    assert rows["Total"]["Volume (L/m³)"] == "1000" and "slump 150" in csv.read_text("utf-8")
