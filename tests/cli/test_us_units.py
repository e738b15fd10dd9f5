import json

from tests.support import PSI
from tests.ui.looking import in_si_units


def test_the_commands_speak_psi_and_their_json_does_not(run, mixes_file, tmp_path):
    def said(*arguments):
        code, out, _ = run(*arguments, "--units", "us")
        assert code == 0
        return out

    model = tmp_path / "m.cdmodel"
    training = ("train", mixes_file, "--out", model)
    rmse = json.loads(said(*training, "--json"))["validation"][0]["rmse"]
    texts = [
        said(*training),
        said("predict", model, mixes_file, "--out", tmp_path / "out.csv"),
        said("compare", mixes_file, "--method", "linear", "--seeds", "1"),
        said("study", "share", mixes_file, "--method", "linear", "--values", "80"),
    ]
    assert rmse < 5 and f"RMSE {rmse * PSI:.0f} psi" in texts[0]
    assert all("psi" in text for text in texts) and not in_si_units(texts)
