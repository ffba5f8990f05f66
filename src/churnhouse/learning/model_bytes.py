"""Stores a model as plain data, arrays and JSON, so that loading one can never run code."""

import json
import zlib
from typing import Any

import numpy as np
from safetensors import numpy as safetensors

from churnhouse.learning.arrays import Arrays

OUTLINE, ARRAY_KEY = "outline", "$array"


def dump(state: Any) -> bytes:
    """Accepts whatever JSON can hold, with NumPy arrays anywhere inside it."""
    arrays: Arrays = {}

    def set_aside(array: Any) -> dict[str, str]:
        key = str(len(arrays))
        arrays[key] = np.ascontiguousarray(array)
        return {ARRAY_KEY: key}

    outline = json.dumps(state, default=set_aside).encode()
    return zlib.compress(safetensors.save({OUTLINE: np.frombuffer(outline, np.uint8), **arrays}), 1)


def load(content: bytes) -> Any:
    arrays = safetensors.load(zlib.decompress(content))
    return json.loads(
        arrays[OUTLINE].tobytes(),
        object_hook=lambda part: arrays[part[ARRAY_KEY]] if part.keys() == {ARRAY_KEY} else part,
    )
