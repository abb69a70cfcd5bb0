"""Compiling the kernels for the graphics card at hand."""

import subprocess
import tempfile
from pathlib import Path

import cupy


def compile_kernels(name: str, **constants: int) -> cupy.RawModule:
    source = Path(__file__).parent / "kernels" / name
    flags = ["-cubin", "-std=c++17", "--use_fast_math"]
    flags += [f"-arch=sm_{cupy.cuda.Device().compute_capability}"]
    flags += [f"-D{constant}={value}" for constant, value in constants.items()]
    with tempfile.TemporaryDirectory() as folder:
        compiled = f"{folder}/kernels.cubin"
        subprocess.run(["nvcc", *flags, source, "-o", compiled], check=True)
        module = cupy.RawModule(path=compiled)
        # It is read on first use, which must come before the file goes.
        module.compile()
    return module
