"""The paths of the ASP encodings and the built-in configuration files."""

from functools import cache
from pathlib import Path

from solver.common.errors import InputError, format_suggestion

_PACKAGE_DIRECTORY = Path(__file__).parent.parent
# A wheel has both resource directories in `solver/bundled/`; a source checkout has them beside `solver/`.
_RESOURCE_ROOT = (
    _PACKAGE_DIRECTORY / "bundled" if (_PACKAGE_DIRECTORY / "bundled").is_dir() else _PACKAGE_DIRECTORY.parent
)

ENCODINGS_DIRECTORY = _RESOURCE_ROOT / "encodings"
CONFIGS_DIRECTORY = _RESOURCE_ROOT / "configs"


@cache
def list_builtin_configs(kind: str) -> list[str]:
    """Return the sorted names, without suffix, of the YAML files in `configs/<kind>/`."""
    return sorted(path.stem for path in (CONFIGS_DIRECTORY / kind).iterdir() if path.suffix == ".yaml")


def resolve_config_path(name: str | Path, kind: str, base_directory: Path = Path()) -> Path:
    """Return the path of the built-in file `configs/<kind>/<name>.yaml`, or else `base_directory / name`.

    A `name` of type Path never refers to a built-in file. Raise InputError if there is no such file.
    """
    builtin_names = list_builtin_configs(kind)
    if isinstance(name, str) and name in builtin_names:
        return CONFIGS_DIRECTORY / kind / f"{name}.yaml"
    if not (base_directory / name).exists():
        choices = ", ".join(builtin_names)
        raise InputError(
            f"{name}: no such file{format_suggestion(str(name), builtin_names)}; the built-in {kind} are {choices}"
        )
    return base_directory / name


def list_languages() -> list[str]:
    """Return the sorted names of the subpackages of `solver` that implement a natural language."""
    return sorted(path.name for path in _PACKAGE_DIRECTORY.iterdir() if (path / "language.py").is_file())
