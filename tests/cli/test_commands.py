import pytest

from concrete_desktop import bundled
from concrete_desktop.models.model_file import load_model, save_model
from tests.support import csv_rows, invented_whole_mixes, pdf_pages, python, shared_file


def test_check_reports_means_in_the_products_units(run_json, tmp_path):
    (path := tmp_path / "t.csv").write_text("velocity (m/s),strength,lab\n4000,30,a\n5000,oops,b\n")
    report = run_json("check", path)
    assert (report["rows"], report["unused"]) == (2, ["lab"])
    assert report["columns"]["velocity"] == {"header": "velocity (m/s)", "mean": 4.5}
    assert report["findings"] == [
        {"row": 3, "column": "strength", "message": "“oops” is not a number"}
    ]


def test_a_file_without_headers_needs_the_users_mapping(run, run_json):
    path = shared_file("data/as_saved/no_header_strength_first.csv")
    code, _, err = run("check", path)
    assert code == 1 and "--column" in err
    report = run_json("check", path, "--column", "A=strength", "--column", "Column B=cement")
    assert report["rows"] == 1030
    assert report["columns"]["strength"]["mean"] == pytest.approx(35.82, abs=0.005)


def test_train_then_predict(run, run_json, mixes_file, tmp_path):
    model, out = tmp_path / "m.cdmodel", tmp_path / "out.csv"
    report = run_json(
        "train", mixes_file, "--out", model, "--basis", "cube 100", "--set", "hidden=3"
    )
    assert (report["method"], report["settings"]["hidden"]) == ("bas-mlp", 3)
    assert (report["validation"][0]["held_out"], report["validation"][0]["groups"]) == ("mix", 30)
    code, text, _ = run("predict", model, mixes_file, "--out", out)
    assert code == 0 and "100 mm cube" in text
    rows = csv_rows(out)
    assert [row["mix"] for row in rows] == [row["mix"] for row in csv_rows(mixes_file)]
    assert {row["status"] for row in rows} == {"ok"}
    inside = [float(r["lower"]) <= float(r["strength"]) <= float(r["upper"]) for r in rows]
    assert sum(inside) >= 0.85 * len(rows)


def test_the_starter_predicts_is_adapted_and_designs(run, run_json, tmp_path, qapp):
    (table := tmp_path / "five.csv").write_text(invented_whole_mixes(5))
    code, _, err = run("predict", "starter", bundled.YEH_TABLE, "--out", tmp_path / "out.csv")
    assert code == 0 and "other materials" in err
    model = tmp_path / "ours.cdmodel"
    report = run_json("train", table, "--adapt", "starter", "--basis", "cube 150", "--out", model)
    assert report["validation"][0]["rmse"] < report["adaptation"]["before"]["rmse"]
    asked = "design", model, "--grade", "C30", "--most", "fly_ash_share=15"
    found = run_json(*asked, "--out", sheet := tmp_path / "batch.xlsx")
    assert found["target"] == 38.2 and sheet.exists()
    assert max(mix["ratios"]["fly_ash_share"] for mix in found["mixes"]) <= 15
    code, _, err = run(*asked, "--price", "gold=3")
    assert code == 1 and "does not know “gold”" in err
    assert run("sheet", model, "--out", pdf := tmp_path / "ours.pdf")[0] == 0
    assert "10 rows of five.csv" in pdf_pages(pdf)[0]


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ("check missing.csv", "missing.csv: the file cannot be opened"),
        ("check mixes.csv --column sand=cement", "no single column is named “sand”"),
        ("check mixes.csv --column water=juice", "“juice” is not a quantity"),
        ("train mixes.csv --out mixes.csv", "the file being read"),
        ("train mixes.csv --out r.csv", "this file exists"),
        ("design starter --grade C30 --to-cast mixes.csv", "this file exists"),
        ("design starter --grade C30 --to-cast x.csv --out x.csv", "a name of its own"),
        ("train mixes.csv --out x.cdmodel --seed -1", "Random seed"),
        ("study inputs mixes.csv --values 3", "takes subsets, and no values"),
        ("predict mixes.csv mixes.csv --out x.csv", "not a Concrete Desktop model"),
        ("predict m.cdmodel mixes.csv --out mixes.csv", "the file being read"),
        ("predict m.cdmodel mixes.csv --out x.xls", "must end in .csv or .xlsx"),
        ("predict m.cdmodel mixes.csv --out nowhere/x.csv", "cannot be saved"),
        ("assess mixes.csv --standard cecs02-2020", "not found: Member or structure, R1"),
        ("assess r.csv --standard cecs02-2005", "Choose a curve"),
        ("assess r.csv --standard cecs02-2020 --curve 1,2", "takes a,b,c"),
        ("assess r.csv --standard cecs02-2020 --model m.cdmodel", "needs inputs other than"),
    ],
)
def test_bad_input_gets_one_plain_line(run, mixes_file, mix_model, monkeypatch, arguments, message):
    monkeypatch.chdir(mixes_file.parent)
    save_model(mix_model, mixes_file.with_name("m.cdmodel"))
    mixes_file.with_name("r.csv").write_bytes(bundled.INVENTED_READINGS.read_bytes())
    before = mixes_file.read_bytes()
    code, out, err = run(*arguments.split())
    assert (code, out, err.count("\n")) == (1, "", 1)
    assert message in err
    assert mixes_file.read_bytes() == before


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        ("check mixes.csv", "强度对应：未注明"),
        ("train mixes.csv --method linear --out x.cdmodel", "已保存 x.cdmodel，其中含有试验数据"),
        ("train mixes.csv --adapt starter --out x.cdmodel", "由“入门模型”校正而来"),
        ("predict starter r.csv --out x.csv", "找不到模型需要的列"),
        ("compare mixes.csv --method linear --set colour=red", "都没有设置项“colour”"),
        ("study wang mixes.csv --values 3", "只用于参数扫描"),
        ("design starter --strength 40 --tests 30", "--tests 须与 --grade 一起使用"),
        ("template mixes --out mixes.csv", "该文件已存在"),
        ("assess r.csv --standard cecs02-2020", "Column A1：推定值 29.6 MPa"),
        ("assess r.csv --standard cecs02-2020 --set colour=red", "--set 没有“colour”这一项"),
    ],
)
def test_every_command_speaks_chinese(run, mixes_file, monkeypatch, arguments, words):
    monkeypatch.chdir(mixes_file.parent)
    mixes_file.with_name("r.csv").write_bytes(bundled.INVENTED_READINGS.read_bytes())
    _, out, err = run(*arguments.split(), "--language", "zh_CN")
    assert words in out + err


def test_predicting_a_table_of_numbers_loads_no_pandas(tmp_path):
    script = (
        "import sys; from concrete_desktop.cli.main import main\n"
        "sys.exit(main(sys.argv[1:]) or 'pandas' in sys.modules)"
    )
    out = tmp_path / "o.csv"
    done = python("-c", script, "predict", "starter", bundled.YEH_TABLE, "--out", out)
    assert done.returncode == 0, done.stderr


def test_predicting_loads_neither_qt_nor_scipy_and_the_window_no_scipy(mixes_file, mix_model):
    save_model(mix_model, model := mixes_file.with_name("m.cdmodel"))
    script = (
        "import sys; from concrete_desktop.cli.main import main\n"
        "assert main(sys.argv[1:]) == 0\n"
        "assert not {'PySide6', 'scipy'} & sys.modules.keys()\n"
        "import concrete_desktop.ui.app\n"
        "assert 'scipy' not in sys.modules"
    )
    done = python("-c", script, "predict", model, mixes_file, "--out", model.with_name("o.csv"))
    assert done.returncode == 0, done.stderr


WITHOUT_A_NETWORK = """
import os, sys
def refuse(event, _):
    # On Windows, Python reads this computer's own name to tell which system it is on.
    if event.startswith(("socket.", "urllib.")) and event != "socket.gethostname":
        os._exit(99)
sys.addaudithook(refuse)
from concrete_desktop.cli.main import main
sys.exit(main(["self-test"]) or "PySide6.QtNetwork" in sys.modules)
"""


def test_the_self_test_passes_offline_and_leaves_the_library_alone(home):
    done = python("-c", WITHOUT_A_NETWORK)
    assert done.returncode == 0, done.stderr
    assert "ok  inspection tab" in done.stdout and not home.exists()


def test_compare_ranks_and_a_failure_stops_nothing(run, run_json, mixes_file):
    methods = ("--method", "xu", "--method", "linear", "--method", "pso-mlp", "--evaluations", 300)
    out = mixes_file.with_name("leaderboard.csv")
    report = run_json("compare", mixes_file, *methods, "--set", "hidden=3", "--out", out)
    best, behind, failed = report["methods"]
    assert (best["method"], best["verdict"], best["settings"]["hidden"]) == ("pso-mlp", "best", 3)
    assert [each["held_out"] for each in behind["validation"]] == ["mix", "row"]
    assert "needs: Recycled share" in failed["error"]
    assert [row["Verdict"] for row in csv_rows(out)] == ["best", "behind", "failed"]
    code, text, _ = run("compare", mixes_file, "--method", "linear")
    assert code == 0 and "±" in text and "Random rows often look better" in text


def test_study_runs_a_preset_and_a_sweep(run_json, mixes_file):
    report = run_json("study", "zhu", bundled.INVENTED_CORES)
    assert len(report["methods"]) == 6 and "not public" in report["notes"][-1]
    report = run_json("study", "inputs", mixes_file, "--method", "linear", "--subset", "age")
    assert [each["label"] for each in report["methods"]] == ["All inputs", "Only Age"]


@pytest.mark.parametrize(
    ("method", "slump", "is_warned"),
    [("linear", "", False), ("linear", ",slump", True), ("auto", "", True)],
)
def test_a_model_without_its_tests_says_what_it_still_reveals(
    run, tmp_path, method, slump, is_warned
):
    header, *rows = invented_whole_mixes(12).splitlines()
    lines = (f"{row},{100 + 5 * (n // 2)}" if slump else row for n, row in enumerate(rows))
    (table := tmp_path / "t.csv").write_text("\n".join([header + slump, *lines]))
    options = "--method", method, "--without-tests", "--out", tmp_path / "m.cdmodel"
    code, out, err = run("train", table, *options)
    assert code == 0 and ("can still be read" in err) == is_warned
    assert load_model(tmp_path / "m.cdmodel").domain is None
    # The other methods' intervals are now wider than those whose coverage was measured.
    assert ("The 90 % interval held" in out) == (method == "auto")
