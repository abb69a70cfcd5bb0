"""A mirrored xiangqi network in real numbers, and its file (crates/engine/src/network/file.rs)."""

import struct
import zlib
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Self

import numpy as np
from numpy.typing import NDArray

INPUTS, HEADS, HIDDEN_ONE = 1320, 4, 255
PREAMBLE = struct.pack("<8sI16s", b"CHUHENET", 2, b"xiangqi")
SHAPE = struct.Struct("<Ii819s")

Floats = NDArray[np.float32]


@dataclass(frozen=True)
class Network:
    # The bucket for each point of the general, count of advisors and count of elephants.
    table: bytes
    # The inputs' rows for each bucket, the biases, and two rows of output weights for each head.
    rows: Floats
    output_biases: Floats

    @property
    def buckets(self) -> int:
        return max(self.table) + 1

    @property
    def width(self) -> int:
        return int(self.rows.shape[1])

    @classmethod
    def load(cls, path: Path) -> Self:
        data = path.read_bytes()
        if not data.startswith(PREAMBLE):
            raise ValueError(f"{path}: this is not a mirrored xiangqi network")
        if data[-4:] != struct.pack("<I", zlib.crc32(data[:-4])):
            raise ValueError(f"{path}: the network file is damaged: its checksum does not match")
        width, output_one, table = SHAPE.unpack_from(data, len(PREAMBLE))
        numbers = data[len(PREAMBLE) + SHAPE.size : -4]
        rows = np.frombuffer(numbers[: -4 * HEADS], "<i2").reshape(-1, width).astype(np.float32)
        rows[: -2 * HEADS] /= HIDDEN_ONE
        rows[-2 * HEADS :] /= output_one
        biases = np.frombuffer(numbers[-4 * HEADS :], "<i4") / (HIDDEN_ONE * output_one)
        return cls(table, rows, biases.astype(np.float32))

    def save(self, path: Path) -> None:
        hidden, outputs = self.rows[: -2 * HEADS], self.rows[-2 * HEADS :]
        output_one = int(np.clip(127 / np.abs(outputs).max(), 64, 256))
        data = PREAMBLE + SHAPE.pack(self.width, output_one, self.table)
        data += np.rint(hidden * HIDDEN_ONE).astype("<i2").tobytes()
        data += np.rint(outputs * output_one).astype("<i2").tobytes()
        data += np.rint(self.output_biases * HIDDEN_ONE * output_one).astype("<i4").tobytes()
        draft = path.with_name(path.name + ".part")
        draft.write_bytes(data + struct.pack("<I", zlib.crc32(data)))
        draft.replace(path)

    def padded(self, step: int) -> Floats:
        """Its rows, with idle units up to a multiple of `step`."""
        return np.pad(self.rows, [(0, 0), (0, -self.width % step)])

    def resized(self, width: int, rng: np.random.Generator) -> Self:
        """Keeps the units that count most. New ones are random, and at first change no score."""
        influence = np.abs(self.rows[-2 * HEADS :]).sum(0) * self.rows[: -2 * HEADS - 1].std(0)
        kept = self.rows[:, np.argsort(-influence)[:width]]
        added = width - kept.shape[1]
        inputs = np.tile(rng.uniform(-0.04, 0.04, (INPUTS, added)), (self.buckets, 1))
        new = np.vstack([inputs, np.full(added, 0.2), np.zeros((2 * HEADS, added))])
        return replace(self, rows=np.hstack([kept, new]).astype(np.float32))

    def divided(self, table: bytes) -> Self:
        """The same network with other buckets, each a copy of the one that it is most like."""
        sources = [self.table[table.rindex(bucket)] for bucket in range(max(table) + 1)]
        parts = [self.rows[INPUTS * source : INPUTS * (source + 1)] for source in sources]
        return replace(self, table=table, rows=np.vstack([*parts, self.rows[-2 * HEADS - 1 :]]))
