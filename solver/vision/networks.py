"""Inference with pretrained networks. No other module imports PyTorch or transformers."""

import atexit
import gc
import multiprocessing
from collections.abc import Sequence
from functools import cached_property
from pathlib import Path
from typing import Any

import numpy as np
import torch
import transformers
from numpy.typing import NDArray
from PIL.Image import Image

_BATCH_SIZE = 32

# The commands freeze all objects at exit, and an extension of PyTorch would then print that its objects have leaked.
atexit.register(gc.unfreeze)


class _Network:
    """A model of the transformers class `auto_class`, on a GPU if there is one."""

    def __init__(self, auto_class: Any, directory: Path) -> None:
        """Load the safetensors weights in `directory`. No code from that directory is run."""
        transformers.logging.set_verbosity_error()  # type: ignore[no-untyped-call]
        transformers.logging.disable_progress_bar()  # type: ignore[no-untyped-call]
        if multiprocessing.parent_process():
            # The worker processes of a batch already occupy the cores.
            torch.set_num_threads(1)
        self._directory, self._device = directory, torch.accelerator.current_accelerator(check_available=True) or "cpu"
        self._model = self._load_component(auto_class, dtype=torch.float32, use_safetensors=True).to(self._device)
        self._image_processor = self._load_component(transformers.AutoImageProcessor, backend="pil")

    @cached_property
    def _tokenizer(self) -> Any:
        return self._load_component(transformers.AutoTokenizer)

    def _load_component(self, auto_class: Any, **options: Any) -> Any:
        return auto_class.from_pretrained(self._directory, trust_remote_code=False, **options)

    def _tokenize_texts(self, texts: Sequence[str]) -> Any:
        """Return the tokens of `texts`, padded or truncated to the length with which the model was trained."""
        length = self._model.config.text_config.max_position_embeddings
        tokens = self._tokenizer(
            [*texts], padding="max_length", max_length=length, truncation=True, return_tensors="pt"
        )
        return tokens.to(self._device)


class DualEncoder(_Network):
    """A model, such as SigLIP or CLIP, that maps images and texts to unit vectors in one space."""

    def __init__(self, directory: Path) -> None:
        super().__init__(transformers.AutoModelForZeroShotImageClassification, directory)

    @torch.inference_mode()
    def embed_images(self, images: Sequence[Image]) -> NDArray[np.float32]:
        """Return a row for each of `images`, which are RGB and of one size. They are not scaled to the model's size."""
        outputs = []
        for batch in _split_batches(images):
            inputs = self._image_processor(batch, do_resize=False, do_center_crop=False, return_tensors="pt")
            outputs.append(self._model.get_image_features(**inputs.to(self._device), interpolate_pos_encoding=True))
        return _to_unit_rows(outputs)

    @torch.inference_mode()
    def embed_texts(self, texts: Sequence[str]) -> NDArray[np.float32]:
        """Return a row for each of `texts`."""
        # SigLIP was trained to attend to the padding, so no attention mask is passed.
        token_batches = (self._tokenize_texts(batch)["input_ids"] for batch in _split_batches(texts))
        return _to_unit_rows([self._model.get_text_features(input_ids=token_ids) for token_ids in token_batches])


class Detector(_Network):
    """An open-vocabulary detector of the OWL-ViT family."""

    def __init__(self, directory: Path) -> None:
        super().__init__(transformers.AutoModelForZeroShotObjectDetection, directory)

    @torch.inference_mode()
    def detect_objects(self, image: Image, prompts: Sequence[str]) -> NDArray[np.float32]:
        """Return a row for each candidate box in `image`, followed by its score for each of `prompts`.

        A box is its center's x and y, its width and its height, as fractions of the image.
        """
        inputs = self._image_processor(image, return_tensors="pt").to(self._device)
        output = self._model(**inputs, **self._tokenize_texts(prompts))
        return torch.cat([output.pred_boxes[0], output.logits[0].sigmoid()], dim=1).cpu().numpy()


def _split_batches[Item](items: Sequence[Item]) -> list[Sequence[Item]]:
    return [items[start : start + _BATCH_SIZE] for start in range(0, len(items), _BATCH_SIZE)]


def _to_unit_rows(outputs: Sequence[Any]) -> NDArray[np.float32]:
    """Return the pooled vectors of the batches' `outputs` as one array, with each row scaled to length 1."""
    return torch.nn.functional.normalize(torch.cat([output.pooler_output for output in outputs])).cpu().numpy()
