from tests.plants import invented_plant


def figure(single):
    return float(single.estimate.split()[0])


def test_from_a_dated_ledger_to_one_pours_forecast(user, tmp_path):
    ledger, later = invented_plant("step down", 0, 150, {"North": 1, "South": 0.9})
    (path := tmp_path / "ledger.csv").write_text(ledger)
    user.train_on(path)
    assert "% lower than before" in user.window.training.single.warnings.text()
    user.click("Predict with this model")
    user.click("Fill with typical values")
    single = user.window.prediction.single
    user.fill(single.fields["age"], "28")
    assert "at 28 days" in single.meaning.text() and "Slump: about" in single.answer.context.text()
    user.choose(single.pour.choices["category:Cement supplier"], "North")
    today = figure(single)
    user.fill(single.pour.date, "2025/5/1")
    assert figure(single) > today + 2
    user.fill(single.pour.date, "1/5/2025")
    assert not single.estimate and "year first" in single.warnings.text()
    user.fill(single.pour.date, "2025-12-30")
    user.click(single.pour.has_early)
    user.fill(single.pour.early_strength, "12")
    assert (
        figure(single) < 0.7 * today and "lower than what this mix gives" in single.warnings.text()
    )
    user.fill(single.pour.early_age, "28")
    assert not single.estimate and "younger age" in single.warnings.text()

    header, first, *rest = later.splitlines()
    (path := tmp_path / "later.csv").write_text(
        "\n".join([header, first.rpartition(",")[0] + ",9.5", *rest])
    )
    user.window.prediction.open_file(path)
    user.wait()
    cells = user.window.prediction.whole_file.table.cells
    third = dict(zip(cells.headers, cells.rows[2], strict=True))
    assert third["At (days)"] == 28 and "its result of 9.5 MPa is BELOW" in third["Status"]


def test_a_table_of_slumps_alone_trains_a_model_of_slump(user, tmp_path):
    rows = (f"{300 + 7 * (n % 5)},{150 + 2 * n},{40 + 6 * n}" for n in range(30))
    (path := tmp_path / "slumps.csv").write_text("\n".join(["cement,water,slump", *rows]))
    user.train_on(path)
    assert user.window.training.single.results.metrics.cells.headers[0] == "RMSE (mm)"
    user.click("Predict with this model")
    user.click("Fill with typical values")
    assert user.window.prediction.single.estimate.endswith(" mm")
