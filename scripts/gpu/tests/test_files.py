from pathlib import Path

import buckets
import geometry
import numpy as np
import pytest
from network import INPUTS, Network

NETWORK = Path(__file__).parents[3] / "crates/engine/networks/xiangqi.net"


def test_a_network_is_saved_as_it_was_read(tmp_path):
    network = Network.load(NETWORK)
    network.save(tmp_path / "net")
    again = Network.load(tmp_path / "net")
    assert again.table == network.table == buckets.table(network.buckets)
    assert np.allclose(again.rows, network.rows, atol=0.004)


def test_other_and_damaged_files_are_refused(tmp_path):
    with pytest.raises(ValueError, match="janggi.net: this is not a mirrored xiangqi network"):
        Network.load(NETWORK.with_name("janggi.net"))
    for length in (28, 30, 5000):
        (tmp_path / "cut").write_bytes(NETWORK.read_bytes()[:length])
        with pytest.raises(ValueError, match="damaged"):
            Network.load(tmp_path / "cut")


def test_new_units_and_buckets_change_no_score():
    network = Network.load(NETWORK).divided(buckets.table(1))
    grown = network.resized(network.width + 32, np.random.default_rng(1)).divided(buckets.table(3))
    assert not grown.rows[-8:, -32:].any()
    assert np.array_equal(grown.rows[:INPUTS], grown.rows[2 * INPUTS : 3 * INPUTS])
    assert sorted(grown.rows[-1, :-32]) == sorted(network.rows[-1])


def test_each_kind_of_piece_has_its_moves_on_an_empty_board():
    counts = np.bincount([kind for kind, _, _ in geometry.moves()])
    assert list(counts[2 * geometry.HORSE : 2 * geometry.SOLDIER + 2 : 2]) == [508, 1530, 1530, 161]
    assert list(counts[::2]) == list(counts[1::2])
