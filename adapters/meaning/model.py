"""A sentence model in the ONNX layout, run on this computer."""

from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any

import numpy as np
import onnxruntime
from numpy.typing import NDArray
from tokenizers import Tokenizer

USUAL = "Xenova/all-MiniLM-L6-v2"
SCALE = 127
"""A vector is kept as bytes, with this length."""

_TOKENIZER, _WEIGHTS = "tokenizer.json", ("onnx/model_quantized.onnx", "onnx/model.onnx", "model.onnx")
_LONGEST_TEXT, _MOST_TOKENS, _BATCH = 2000, 128, 32

Vectors = NDArray[np.int8]


def fetched(announce: Callable[[str, str], None]) -> Path:
    """The folder of the usual model. It is downloaded only if it is not here yet."""
    from huggingface_hub import constants, hf_hub_download, try_to_load_from_cache

    names = (_WEIGHTS[0], _TOKENIZER)
    paths = [try_to_load_from_cache(USUAL, name) for name in names]
    if not all(isinstance(path, str) for path in paths):
        announce(f"{USUAL} (24 MB)", constants.ENDPOINT)
        paths = [hf_hub_download(USUAL, name, token=False) for name in names]
    return Path(str(paths[-1])).parent


class Model:
    def __init__(self, folder: Path) -> None:
        weights = next((folder / name for name in _WEIGHTS if (folder / name).is_file()), folder / _WEIGHTS[1])
        self.identity = f"{weights} {weights.stat().st_size}"
        # From version 1 on it must be compiled. Hermes may pin an earlier one.
        tokenizer: Any = Tokenizer.from_file(str(folder / _TOKENIZER))
        self._tokenizer = tokenizer.compile() if hasattr(tokenizer, "compile") else tokenizer
        onnxruntime.disable_telemetry_events()
        options = onnxruntime.SessionOptions()
        options.log_severity_level = 4
        self._session = onnxruntime.InferenceSession(str(weights), options, providers=["CPUExecutionProvider"])
        self._inputs = [one.name for one in self._session.get_inputs()]

    def vectors(self, texts: Sequence[str]) -> Vectors:
        """Texts of one length go together, since a batch is as slow as its longest."""
        encoded = (self._tokenizer.encode(text[:_LONGEST_TEXT]) for text in texts)
        tokens = [list(one.ids[: min(int(sum(one.attention_mask)), _MOST_TOKENS)]) for one in encoded]
        order = np.argsort([len(one) for one in tokens], kind="stable")
        batches = [self._batch([tokens[at] for at in order[x : x + _BATCH]]) for x in range(0, len(texts), _BATCH)]
        return np.concatenate(batches)[np.argsort(order)]

    def _batch(self, tokens: Sequence[Sequence[int]]) -> Vectors:
        longest = max(map(len, tokens))
        ids = np.array([[*one, *[0] * (longest - len(one))] for one in tokens], dtype=np.int64)
        mask = np.array([[at < len(one) for at in range(longest)] for one in tokens], dtype=np.int64)
        given = {"input_ids": ids, "attention_mask": mask}
        words = self._session.run(None, {name: given.get(name, np.zeros_like(ids)) for name in self._inputs})[0]
        summed = (words * mask[..., None]).sum(axis=1)
        unit = summed / np.linalg.norm(summed, axis=1, keepdims=True)
        return np.asarray(np.rint(unit * SCALE), dtype=np.int8)
