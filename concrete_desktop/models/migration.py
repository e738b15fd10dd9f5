"""Model files of formats 1 and 2, brought to today's names."""

from typing import Any

from concrete_desktop.tables.files.archive import Parts

_RENAMED_IN = 3
_NEW_NAMES = {
    "recipe": "preprocessor",
    "experience": "domain",
    "strength": "measured",
    "sharpness": "inverse_length_scale",
}


def migrated(manifest: dict[str, Any], parts: Parts) -> tuple[dict[str, Any], Parts]:
    if manifest["format_version"] >= _RENAMED_IN:
        return manifest, parts
    manifest = _renamed(manifest)
    manifest["target_range"] = manifest.pop("strength_range")
    return manifest, {_renamed_path(path): part for path, part in parts.items()}


def _renamed(stored: dict[str, Any]) -> dict[str, Any]:
    renamed: dict[str, Any] = {
        _NEW_NAMES.get(key, key): _renamed(value) if isinstance(value, dict) else value
        for key, value in stored.items()
    }
    if "type" in renamed:
        renamed["type"] = _NEW_NAMES.get(renamed["type"], renamed["type"])
    return renamed


def _renamed_path(path: str) -> str:
    names = path.removesuffix(".npy").split("/")
    return "/".join(_NEW_NAMES.get(name, name) for name in names) + ".npy"
