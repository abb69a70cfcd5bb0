"""Compiles the kernels for the processor, with warp.h in CUDA's place."""

import ctypes
import subprocess
import tempfile
from pathlib import Path
from types import SimpleNamespace

import numpy as np

HERE = Path(__file__).parent
EXPORTS = {
    "fit.cu": "EXPORT(differentiate) EXPORT(descend)",
    "play.cu": "Shared shared[1]; EXPORT(play)",
    "probe.cu": "Shared shared[1]; EXPORT(probe)",
}


def compile_kernels(name, **constants):
    # Only fit.cu declares its shared memory within a kernel.
    constants["__shared__"] = "static" if name == "fit.cu" else ""
    flags = ["-O2", "-std=c++17", "-march=native", "-fno-strict-aliasing", "-U_FORTIFY_SOURCE"]
    flags += ["-shared", "-fPIC", "-Wl,-Bsymbolic", f"-I{HERE}", f"-I{HERE.parents[1]}/kernels"]
    flags += [f"-D{constant}={value}" for constant, value in constants.items()]
    source = f'#include "warp.h"\n#include "{name}"\n{EXPORTS[name]}'
    with tempfile.NamedTemporaryFile(suffix=".so") as compiled:
        command = ["g++", *flags, "-xc++", "-", "-o", compiled.name]
        subprocess.run(command, input=source, text=True, check=True)
        library = ctypes.CDLL(compiled.name)
    return SimpleNamespace(get_function=lambda kernel: launcher(library[f"launch_{kernel}"]))


def launcher(kernel):
    def launch(blocks, threads, arguments, shared_mem=0):
        values = [np.array(it.ctypes.data if np.ndim(it) else it) for it in arguments]
        addresses = np.array([value.ctypes.data for value in values])
        kernel(*blocks, *threads, addresses.ctypes)

    return launch
