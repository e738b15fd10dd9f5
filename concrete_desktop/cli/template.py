"""Write a blank table to fill in, or a Word template to start a report from."""

import argparse
from pathlib import Path

from concrete_desktop.cli.common.files import refuse_existing
from concrete_desktop.inspection.assessment import Assessment
from concrete_desktop.inspection.standards import DEFAULT_STANDARD, STANDARDS
from concrete_desktop.inspection.survey.survey import Survey
from concrete_desktop.messages import tr
from concrete_desktop.reports.report import write_starter_template
from concrete_desktop.reports.templates import TEMPLATES, write_template

_REPORT = "report"


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("kind", choices=[*TEMPLATES, _REPORT])
    parser.add_argument(
        "--out", metavar="FILE", type=Path, required=True, help=".xlsx or .csv; .docx for report"
    )
    parser.add_argument(
        "--standard", choices=STANDARDS, default=DEFAULT_STANDARD.name, help="that a report is for"
    )


def run(arguments: argparse.Namespace) -> None:
    refuse_existing(arguments.out)
    if arguments.kind == _REPORT:
        write_starter_template(Assessment(Survey("", arguments.standard, "")), arguments.out)
    else:
        write_template(arguments.kind, arguments.out)
    print(tr("Saved {path}", path=arguments.out))
