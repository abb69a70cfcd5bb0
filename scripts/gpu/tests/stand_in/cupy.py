"""As much of CuPy as the trainer uses, over NumPy."""

from types import SimpleNamespace

import numpy as np

RawModule = RawKernel = object
asarray = asnumpy = np.array
cuda = SimpleNamespace(Device=lambda: SimpleNamespace(attributes={"MultiProcessorCount": 1}))


def __getattr__(name):
    return getattr(np, name)
