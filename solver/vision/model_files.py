"""Finding or downloading the files of a pretrained model."""

import hashlib
import re
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from functools import cached_property
from pathlib import Path

lazy import huggingface_hub

from solver.common.errors import InputError, require_extra

# Pickled weights and Python files can run code, so they are never downloaded.
_FILE_PATTERNS = ["*.json", "*.txt", "*.model", "*.safetensors"]
_HUB_NAME_PATTERN = re.compile(r"\w[\w.-]*/[\w.-]+")
_SAMPLE_COUNT, _SAMPLE_BYTES = 64, 4096


class ModelFiles:
    """The `directory` of the model `name`, which is a directory itself or a name on the Hugging Face hub."""

    def __init__(self, name: str) -> None:
        """Locate the model `name`, and download it on first use. Raises InputError if it or the extra is missing."""
        require_extra("the vision model", "vision", "torch", "transformers")
        self.name = name
        if not (Path(name).is_dir() or _HUB_NAME_PATTERN.fullmatch(name)):
            raise InputError(f"{name}: no such folder")
        with self.report_errors():
            self.directory = Path(name) if Path(name).is_dir() else _download_model(name)
        if not _has_weights(self.directory):
            raise InputError(f"{name}: the model has no config.json or no weights in a .safetensors file")

    @cached_property
    def fingerprint(self) -> str:
        """A digest of evenly spaced samples of the weights, which is equal for copies of a model under any name."""
        digest = hashlib.sha256()
        for path in sorted(self.directory.glob("*.safetensors")):
            with path.open("rb") as stream:
                for index in range(_SAMPLE_COUNT):
                    stream.seek(index * path.stat().st_size // _SAMPLE_COUNT)
                    digest.update(stream.read(_SAMPLE_BYTES))
        return digest.hexdigest()

    @contextmanager
    def report_errors(self) -> Iterator[None]:
        """Convert an error of the libraries that download and run the model to an InputError of one line."""
        try:
            yield
        except Exception as error:
            cause = str(error).strip().partition("\n")[0] or type(error).__name__
            raise InputError(f"{self.name}: the model cannot be loaded or run: {cause}") from error


def _download_model(name: str) -> Path:
    """Return the directory of `name` in the hub's cache. The network is used only if the model is not there yet."""
    with suppress(FileNotFoundError):
        directory = Path(huggingface_hub.snapshot_download(name, allow_patterns=_FILE_PATTERNS, local_files_only=True))
        if _has_weights(directory):
            return directory
    return Path(huggingface_hub.snapshot_download(name, allow_patterns=_FILE_PATTERNS))


def _has_weights(directory: Path) -> bool:
    return (directory / "config.json").is_file() and any(directory.glob("*.safetensors"))
