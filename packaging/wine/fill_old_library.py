"""Fills the user's library by the code of release 0.2.0, and records what that release shows.

python fill_old_library.py RECORD.json, with 0.2.0's source on the path.
"""

import json
import sys
from dataclasses import replace
from pathlib import Path
from typing import Any

from concrete_desktop import bundled
from concrete_desktop.cli.assess_output import assessment_json
from concrete_desktop.data import editing
from concrete_desktop.data.columns import IGNORE, match_columns
from concrete_desktop.data.dataset import build_dataset
from concrete_desktop.data.table import read_table
from concrete_desktop.inspection.assess import Assessment
from concrete_desktop.inspection.calibration import calibrate
from concrete_desktop.inspection.readings_file import read_survey
from concrete_desktop.inspection.rules import switch_standard, use_model
from concrete_desktop.inspection.standards import STANDARDS
from concrete_desktop.inspection.survey import Survey
from concrete_desktop.library.database import Database
from concrete_desktop.library.home import home_folder
from concrete_desktop.library.model_store import ModelStore
from concrete_desktop.library.remembered import Remembered
from concrete_desktop.library.survey_store import SurveyStore
from concrete_desktop.library.table_store import KeptTable, TableStore
from concrete_desktop.models.model_file import load_model
from concrete_desktop.training.train import TrainingPlan, train
from concrete_desktop.ui.preferences import LANGUAGE, PSI, THEME, Preferences

ROWS_PREDICTED = 25
MIX_DESIGN = {"grade": "C35", "price.cement": "0.47"}
PREFERENCES = {LANGUAGE: "zh_CN", THEME: "dark", PSI: PSI}


def add_models(database: Database) -> dict[str, Any]:
    plans = {
        "再生混凝土 auto": (bundled.INVENTED_RECYCLED, TrainingPlan()),
        "Adapted": (
            bundled.INVENTED_RECYCLED,
            TrainingPlan(base=load_model(bundled.STARTER_MODEL)),
        ),
        "Network": (bundled.INVENTED_RECYCLED, TrainingPlan("bas-mlp")),
        "Forest": (bundled.INVENTED_RECYCLED, TrainingPlan("forest")),
        "Support vectors": (bundled.INVENTED_RECYCLED, TrainingPlan("svr")),
        "Linear": (bundled.YEH_TABLE, TrainingPlan("linear")),
        "芯样曲线": (bundled.INVENTED_CORES, TrainingPlan("power")),
    }
    recorded = {}
    for name, (path, plan) in plans.items():
        table = read_table(path)
        dataset = build_dataset(table, match_columns(table))
        model = replace(train(dataset, plan).model, name=name)
        ModelStore(database).add(model)
        inputs = dataset.matrix(model.input_names)[:ROWS_PREDICTED]
        prediction = model.predict(inputs)
        recorded[name] = {
            "inputs": inputs.tolist(),
            "estimate": prediction.strength.tolist(),
            "lower": prediction.lower.tolist(),
            "upper": prediction.upper.tolist(),
        }
    return recorded


def complete_for_rebound_alone(survey: Survey) -> None:
    """The example has ten readings a zone and no carbonation. JGJ/T 23 takes sixteen."""
    survey.curve = "pumped"
    for member in survey.members:
        for zone in member.zones:
            zone.enter("carbonation", "1.5")
            for number in range(1, 7):
                zone.enter(f"r{number + 10}", zone.entry(f"r{number}"))


def add_surveys(database: Database) -> dict[str, Any]:
    recorded = {}
    for name, standard, fitted_curve in (
        ("Rebound alone", "jgj23-2011", None),
        ("Own curve", "cecs02-2020", "power"),
        ("三号楼 检测", "cecs02-2020", None),
    ):
        survey, _ = read_survey(bundled.INVENTED_READINGS)
        survey.name = name
        survey.entries |= {"client": "某建设公司", "number": "R-17"}
        survey.members[0].zones[1].enter("excluded", "蜂窝")
        switch_standard(survey, standard)
        if standard == "jgj23-2011":
            complete_for_rebound_alone(survey)
        for check in STANDARDS[standard].checks:
            survey.confirmations[check.key] = check.confirm({}, "王工")
            Remembered(database).confirm(check.key, survey.confirmations[check.key])
        if fitted_curve:
            use_model(survey, calibrate(survey, fitted_curve))
        SurveyStore(database).save(survey)
        recorded[name] = {
            "entries": survey.entries,
            "confirmations": survey.confirmations,
            "members": survey.members,
            "results": assessment_json(Assessment(survey)),
        }
    return recorded


def add_table(database: Database) -> dict[str, Any]:
    table = read_table(bundled.INVENTED_RECYCLED)
    columns = match_columns(table)
    cement = [column.role for column in columns].index("cement")
    table = editing.with_cell(table, 0, cement, "333", columns[cement])
    table = editing.with_exclusion(table, [2, 5])
    kept = KeptTable(table, columns, "cube 150", {"cube 100": "0.9"})
    name = TableStore(database).save("kept", "试配记录", kept.to_bytes())
    recorded = {
        "headers": table.headers,
        "rows": table.rows,
        "excluded": sorted(table.excluded),
        "roles": [None if column.role == IGNORE else column.role for column in columns],
        "basis": kept.basis,
        "factors": kept.factors,
    }
    return {name: recorded}


def main(record: Path) -> None:
    database = Database(home_folder())
    Remembered(database).set("mix_design", MIX_DESIGN)
    for name, value in PREFERENCES.items():
        Preferences(home_folder()).set(name, value)
    recorded = {
        "models": add_models(database),
        "tables": add_table(database),
        "surveys": add_surveys(database),
        "confirmations": Remembered(database).confirmations(),
        "mix_design": MIX_DESIGN,
        "preferences": PREFERENCES,
    }
    database.close()
    record.write_text(json.dumps(recorded, default=vars), encoding="utf-8")


if __name__ == "__main__":
    main(Path(sys.argv[1]))
