import json

import pytest

from concrete_desktop import bundled
from tests.ledgers import pours_of, results_text
from tests.plants import Plant
from tests.support import csv_rows, parts_of, pdf_pages, python

EXAMPLE = bundled.INVENTED_LEDGER


@pytest.fixture
def run_on(qapp, run, tmp_path):
    """Takes a ledger's path or text. Gives what is printed, or else the refusal."""

    def command(name, ledger, *arguments):
        if isinstance(ledger, str):
            (path := tmp_path / "ledger.csv").write_text(ledger, encoding="utf-8")
            ledger = path
        code, out, err = run(name, ledger, *arguments)
        if code:
            assert code == 1 and not out
            return err
        return json.loads(out) if "--json" in arguments else out

    return command


def test_forecast_copies_the_pending_pours_in_order(run_on, tmp_path):
    printed = run_on("forecast", EXAMPLE, "--out", out := tmp_path / "out.csv")
    rows = csv_rows(out)
    pending = [row["Pour"] for row in csv_rows(EXAMPLE) if not row["28d no. 1 (MPa)"]]
    assert [row["Pour"] for row in rows] == pending
    assert all(float(r["lower"]) < float(r["predicted"]) < float(r["upper"]) for r in rows)
    worst = min(rows, key=lambda row: float(row["chance"]))
    assert worst["Pour"] == "P369" and "P369" in printed and "7 days" in worst["based_on"]


def test_forecast_without_grades_dates_or_history(run_on, tmp_path):
    run_on("forecast", "Mix code,7d,28d\n=A,25,\nB,26,35", "--out", out := tmp_path / "out.csv")
    (row,) = csv_rows(out)
    assert (row["Mix code"], row["predicted"], row["chance"]) == ("'=A", "32.1", "")


def test_without_history_the_file_gives_the_chance_only_in_words(run_on, tmp_path):
    text = "Pour,Grade,7d,28d\nA,C30,24,\nB,C30,15,-\nC,C30,30,\nD,C30,26,35"
    printed = run_on("forecast", text, "--out", out := tmp_path / "out.csv")
    assert [(row["Pour"], row["chance"], row["chance_in_words"]) for row in csv_rows(out)] == [
        ("A", "", "too early to tell"),
        ("B", "", "unlikely"),
        ("C", "", "likely"),
    ]
    assert "too early to tell" in printed


def test_forecast_in_us_units_opens_again_as_the_same_pours(run_on, tmp_path):
    text = "Pour,Grade,7d (MPa),28d (MPa)\nA,C30,25,\nB,C30,26,35"
    printed = run_on("forecast", text, "--out", out := tmp_path / "out.csv", "--units", "us")
    (row,) = csv_rows(out)
    # 25 × exp(0.25) = 32.10 MPa, which is 4,656 psi.
    assert (row["7d (MPa)"], row["predicted (psi)"]) == ("25", "4656")
    assert row["unit"].startswith("psi") and "4660" in printed and "MPa" not in printed
    again = pours_of(out)
    assert again.results[0, 0] == 25 and again.has_result.sum() == 1


def test_json_has_the_same_figures_in_any_units(run_on):
    text = results_text("C30", [34.0, 34.4, 34.9])
    options = "--rule", "gbt50107", "--json"
    in_si = run_on("accept", text, *options)
    assert in_si["lots"][0]["lowest"] == 34
    assert run_on("accept", text, *options, "--units", "us") == in_si


def test_forecast_at_another_age_and_with_a_model(run_on, tmp_path):
    text = Plant(pours=60, days=90).text()
    run_on("forecast", text, "--out", out := tmp_path / "out.csv", "--age", "56")
    assert len(csv_rows(out)) == 60
    run_on("forecast", text, "--out", out, "--model", "starter")
    assert all(row["predicted"] for row in csv_rows(out))
    text = Plant(pours=60, days=90, has_masses=False).text()
    assert "needs columns" in run_on("forecast", text, "--out", out, "--model", "starter")


def test_forecast_refuses_a_model_that_cannot_take_an_ingredient_of_the_ledger(run_on, tmp_path):
    run_on("train", Plant(pours=60, days=90).text(), "--out", model := tmp_path / "plant.cdmodel")
    header, *rows = Plant(pours=60, days=90).text().splitlines()
    text = "\n".join([f"{header},Silica fume (kg/m3)", *(f"{row},20" for row in rows)])
    said = run_on("forecast", text, "--out", tmp_path / "out.csv", "--model", model)
    assert "Silica fume is not an input of the model" in said


def test_accept(run_on, tmp_path):
    text = results_text("C30", [36, 35, 34, 31, 32, 33], step=11)
    options = "--rule", "gbt50107", "--period", "month", "--json"
    lots = run_on("accept", text, *options, "--report", pdf := tmp_path / "lots.pdf")["lots"]
    expected = {"grade": "C30", "from": "2025-01-01", "to": "2025-01-23", "count": 3}
    expected |= {"mean": 35, "deviation": 1, "lowest": 34, "verdict": "passes"}
    assert expected.items() <= lots[0].items() and lots[1]["verdict"] == "fails"
    assert ["PASSES" in page for page in pdf_pages(pdf)] == [True, False]
    assert "NOT MET" in run_on("accept", text, "--rule", "gbt50107")


def test_control(run_on, tmp_path):
    (alarm,) = run_on("control", EXAMPLE, "--json", "--report", pdf := tmp_path / "m.pdf")["alarms"]
    assert alarm["began"] == "2026-05-18" < alarm["raised"] < "2026-06-01"
    assert alarm["shift"] == pytest.approx(-0.11, abs=0.02)
    assert "Monthly quality report for 2026-06" in pdf_pages(pdf)[0]


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        (("accept", "Mix code,28d\nA,36\nA,37", "--rule", "en206"), "--grade C30"),
        (("accept", "Grade,28d\n30,36\n30,37", "--rule", "en206", "--period", "month"), "dates"),
        (("accept", EXAMPLE, "--rule", "en206", "--from", "3/4/2026"), "no clear date"),
        (("accept", EXAMPLE, "--rule", "en206", "--grade", "strong"), "not understood"),
        (("accept", EXAMPLE, "--rule", "en206", "--report", "a.txt"), "must end in"),
        (("control", "Grade,28d\n30,36\n30,37"), "casting dates"),
        (("control", EXAMPLE, "--month", "June"), "not a month"),
        (("control", EXAMPLE, "--age", "0"), "not possible"),
    ],
)
def test_bad_input_gets_one_plain_message(run_on, arguments, words):
    assert words in run_on(*arguments)


def test_no_command_replaces_its_ledger(run_on, tmp_path):
    text = results_text("C30", [36, ""])
    assert "ledger.csv" in run_on("forecast", text, "--out", tmp_path / "ledger.csv")
    assert (tmp_path / "ledger.csv").read_text() == text


def test_the_ledger_commands_speak_chinese(run_on, tmp_path):
    chinese = "--language", "zh_CN"
    steady = results_text("C30", [37, 39, 38, 40] * 15)
    assert run_on("control", steady, *chinese).startswith("未发现强度的持续变化。")
    ungraded = "Mix code,7d,28d\nA,25,\nB,26,35"
    assert "已将 1 次浇筑保存到" in run_on(
        "forecast", ungraded, "--out", tmp_path / "f.csv", *chinese
    )
    assert "均无设计强度等级" in run_on("accept", ungraded, "--rule", "gbt50107", *chinese)


def test_a_workbook_with_charts_is_written_without_a_window(tmp_path):
    done = python("-m", "concrete_desktop", "control", EXAMPLE, "--report", tmp_path / "m.xlsx")
    assert done.returncode == 0, done.stderr
    assert any("media" in name for name in parts_of((tmp_path / "m.xlsx").read_bytes()))


def test_a_factor_the_wrong_way_round_is_refused(run_on):
    options = "--rule", "gbt50107", "--basis", "cube 100", "--factor", "cube 100=1.05"
    assert "wrong way round" in run_on("accept", results_text("C30", [34] * 3), *options)
