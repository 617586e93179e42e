import json
from types import SimpleNamespace

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from common.ct2 import fill_linear, read_weights
from common.model_store import ModelUnavailableError

ENCODINGS = {
    "F32": lambda values: values.tobytes(),
    "F16": lambda values: values.astype("<f2").tobytes(),
    "BF16": lambda values: values.view("<u2")[1::2].tobytes(),
}


def checkpoint(values, dtype):
    data = ENCODINGS[dtype](values)
    tensor = {"dtype": dtype, "shape": [1, values.size], "data_offsets": [0, len(data)]}
    header = json.dumps({"__metadata__": {"format": "pt"}, "w": tensor}).encode()
    return len(header).to_bytes(8, "little") + header + data


@given(st.lists(st.integers(-128, 128), min_size=1), st.sampled_from(list(ENCODINGS)))
def test_every_float_width_reads_the_same(tmp_path_factory, quarters, dtype):
    values = np.array(quarters, "<f4") / 4
    path = tmp_path_factory.mktemp("model") / "model.safetensors"
    path.write_bytes(checkpoint(values, dtype))
    np.testing.assert_array_equal(read_weights(path)["w"], values[None], strict=True)


def test_a_cut_off_checkpoint_is_named(tmp_path):
    path = tmp_path / "model.safetensors"
    path.write_bytes(checkpoint(np.ones(8, "<f4"), "F32")[:-4])
    with pytest.raises(ModelUnavailableError, match=r"model\.safetensors is damaged"):
        read_weights(path)


def test_a_fused_layer_without_a_bias_gets_zeros():
    spec = SimpleNamespace()
    weights = {"q.weight": np.ones((2, 3)), "q.bias": np.ones(2), "k.weight": np.ones((1, 3))}
    fill_linear(spec, weights, "q", "k")
    assert spec.weight.shape == (3, 3)
    assert spec.bias.tolist() == [1, 1, 0]
