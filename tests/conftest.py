import os

import pytest
from hypothesis import settings
from PySide6.QtCore import QThread

from concrete_desktop import bundled, messages
from concrete_desktop.models.model_file import load_model
from concrete_desktop.quantities.display import UnitSystem, use_units
from concrete_desktop.tables.files import disk
from concrete_desktop.training.plan import TrainingPlan
from concrete_desktop.training.train import train
from concrete_desktop.ui import jobs
from tests.support import FIXTURES, QUICK, dataset_of, invented_mixes, invented_whole_mixes
from tests.translations import CHINESE, has_words

os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
# The tests see none of the machine's fonts: the first is read on Linux, the second on Windows.
os.environ["FONTCONFIG_FILE"] = str(FIXTURES / "fonts.conf")
os.environ["QT_QPA_FONTDIR"] = str(bundled.FONTS)
os.environ["PYTHONIOENCODING"] = "utf-8"  # of the scripts that tests start, on Windows too
settings.register_profile("seeded", derandomize=True, deadline=None, database=None, max_examples=80)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """No test touches the user's library."""
    monkeypatch.setenv("CONCRETE_DESKTOP_HOME", str(tmp_path / "home"))
    return tmp_path / "home"


@pytest.fixture(autouse=True)
def all_words_have_a_translation(request, monkeypatch):
    """Whatever a test makes the program say must be in the catalogue, however it is made."""
    said = set()
    translated = messages.translated
    monkeypatch.setattr(messages, "translated", lambda words: said.add(words) or translated(words))
    yield
    messages.translate_with(str)
    use_units(UnitSystem.SI)
    disk.release_protected()
    if request.path.name != "test_jobs_and_faults.py":
        untranslated = list(filter(has_words, said - CHINESE.keys()))
        assert not untranslated


@pytest.fixture(autouse=True)
def no_worker_outlives_its_test(all_words_have_a_translation):
    yield
    jobs.wait_for_abandoned_work()


@pytest.fixture(autouse=True)
def a_job_that_writes_a_file_must_finish(monkeypatch):
    """Closing the window would cut any other job short."""
    unguarded = []
    retrying = disk.retrying

    def watched(use_file):
        runner = QThread.currentThread().parent()
        if isinstance(runner, jobs.JobRunner) and not runner.must_finish:
            unguarded.append(type(runner.parent()).__name__)
        return retrying(use_file)

    monkeypatch.setattr(disk, "retrying", watched)
    yield
    assert not unguarded, "give its JobRunner or JobBar must_finish=True"


@pytest.fixture
def us_units():
    use_units(UnitSystem.US)


@pytest.fixture
def mixes_file(tmp_path):
    path = tmp_path / "mixes.csv"
    path.write_text(invented_mixes(), encoding="utf-8")
    return path


@pytest.fixture(scope="session")
def mix_model():
    return train(dataset_of(invented_mixes(), "cube 150"), TrainingPlan("bas-mlp", QUICK)).model


@pytest.fixture(scope="session")
def core_model():
    return train(dataset_of(bundled.INVENTED_CORES, "cube 150"), TrainingPlan()).model


@pytest.fixture(scope="session")
def lab_model():
    """By the default method, on whole mixes."""
    return train(dataset_of(invented_whole_mixes(), "cube 150"), TrainingPlan()).model


@pytest.fixture(scope="session")
def starter():
    return load_model(bundled.STARTER_MODEL)
