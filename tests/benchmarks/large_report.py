"""An invented survey of 500 members: its report in each format, its record, and reading it in."""

import sys
import tempfile
import time
from functools import partial
from itertools import pairwise
from pathlib import Path

from concrete_desktop.inspection.assessment import Assessment
from concrete_desktop.inspection.opening import read_survey
from concrete_desktop.reports.headless import start_qt
from concrete_desktop.reports.issue import issue
from concrete_desktop.reports.language import use_language
from concrete_desktop.reports.report import (
    WordTemplate,
    write_record,
    write_report,
    write_starter_template,
)
from tests.reports.jobs import corner_job, rebound_job, with_plan

MEMBERS = 500
MOST_SECONDS = 4


def measure(name, work):
    """Cancel takes effect at the next report of progress."""
    moments = [time.perf_counter()]
    work(progress=lambda _: moments.append(time.perf_counter()))
    moments.append(time.perf_counter())
    longest = max(later - earlier for earlier, later in pairwise(moments))
    print(f"  {name}: {moments[-1] - moments[0]:.1f} s, at most {longest:.1f} s without progress")
    return moments[-1] - moments[0]


def measure_job(survey, folder):
    write_starter_template(Assessment(survey), starter := folder / "starter.docx")
    times = [
        measure(name, partial(write_report, Assessment(survey), folder / name, template))
        for name, template in (
            ("report.pdf", None),
            ("report.docx", None),
            ("report.xlsx", None),
            ("on the template.docx", WordTemplate("starter", starter.read_bytes())),
        )
    ]
    for name in ("record.pdf", "record.docx", "record.xlsx"):
        measure(name, partial(write_record, Assessment(survey), folder / name))
    measure("issuing", partial(issue, survey))
    started = time.perf_counter()
    assert len(read_survey(folder / "record.xlsx")[0].members) == MEMBERS
    print(f"  reading the record's {MEMBERS} blocks: {time.perf_counter() - started:.1f} s")
    return max(times)


if __name__ == "__main__":
    start_qt()
    longest = 0
    for title, job, language in (("Corner", corner_job, "en"), ("Rebound", rebound_job, "zh_CN")):
        use_language(language)
        print(f"{title} readings, {language}")
        with tempfile.TemporaryDirectory() as name:
            longest = max(longest, measure_job(with_plan(job(MEMBERS)), Path(name)))
    sys.exit(longest > MOST_SECONDS)
