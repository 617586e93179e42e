"""Builds DETR's ONNX graph straight from its published weights, so that it needs no torch."""

import json
from itertools import count, takewhile
from pathlib import Path
from typing import Any

import numpy as np
import onnx
from onnx import helper, numpy_helper
from onnxruntime.quantization import QuantType, quantize_dynamic
from safetensors.numpy import load_file

from common.model_store import ModelStore
from perception.detect.detr import NotDetrError, detr_files

RESNET = "model.backbone.conv_encoder.model"


def build(repo: str, store: ModelStore, target: Path) -> None:
    config, weights = detr_files(repo, store)
    graph = _DetrGraph(load_file(weights), config)
    try:
        model = graph.model()
    except KeyError as missing:
        raise NotDetrError(repo) from missing
    # Eight bits halve the memory. Unsigned, since signed products overflow on older x86 chips.
    quantize_dynamic(
        model, target, ["Conv", "MatMul"], per_channel=True, weight_type=QuantType.QUInt8
    )


class _DetrGraph:
    """Each method adds nodes and returns the name of their result. Tokens are rows; no batch."""

    def __init__(self, weights: dict[str, Any], config: dict[str, Any]) -> None:
        self._weights = weights
        self._config = config
        self._nodes: list[onnx.NodeProto] = []
        self._constants: list[onnx.TensorProto] = []

    def model(self) -> onnx.ModelProto:
        tokens = self._decoder(self._encoder(self._backbone()))
        probabilities = self._op("Softmax", self._linear(tokens, "class_labels_classifier"))
        for layer in range(3):
            tokens = self._linear(tokens, f"bbox_predictor.layers.{layer}")
            tokens = self._op("Relu" if layer < 2 else "Sigmoid", tokens)
        inputs = [
            _tensor("image", 1, 3, "height", "width"),
            _tensor("positions", "cells", self._config["d_model"]),
        ]
        outputs = [_tensor(probabilities, "queries", "classes"), _tensor(tokens, "queries", 4)]
        graph = helper.make_graph(self._nodes, "detr", inputs, outputs, self._constants)
        model = helper.make_model_gen_version(graph, opset_imports=[helper.make_opsetid("", 17)])
        helper.set_model_props(model, {"id2label": json.dumps(self._config["id2label"])})
        return model

    def _backbone(self) -> str:
        x = self._op("Relu", self._conv("image", f"{RESNET}.conv1", f"{RESNET}.bn1", stride=2))
        x = self._op("MaxPool", x, kernel_shape=[3, 3], strides=[2, 2], pads=[1] * 4)
        for stage in range(1, 5):
            blocks = (f"{RESNET}.layer{stage}.{block}" for block in count())
            for block in takewhile(lambda block: f"{block}.bn1.bias" in self._weights, blocks):
                stride = 2 if stage > 1 and block.endswith(".0") else 1
                x = self._bottleneck(x, block, stride)
        name = "model.input_projection"
        x = self._op("Conv", x, self._weights[f"{name}.weight"], self._weights[f"{name}.bias"])
        x = self._op("Reshape", x, np.array([self._config["d_model"], -1]))
        return self._op("Transpose", x)

    def _bottleneck(self, x: str, name: str, stride: int) -> str:
        y = self._op("Relu", self._conv(x, f"{name}.conv1", f"{name}.bn1"))
        y = self._op("Relu", self._conv(y, f"{name}.conv2", f"{name}.bn2", stride))
        y = self._conv(y, f"{name}.conv3", f"{name}.bn3")
        if name.endswith(".0"):
            x = self._conv(x, f"{name}.downsample.0", f"{name}.downsample.1", stride)
        return self._op("Relu", self._op("Add", y, x))

    def _conv(self, x: str, conv: str, norm: str, stride: int = 1) -> str:
        """A convolution with its frozen batch norm folded in."""
        weights = self._weights
        gain = weights[f"{norm}.weight"] / np.sqrt(weights[f"{norm}.running_var"] + 1e-5)
        kernel = weights[f"{conv}.weight"] * gain[:, None, None, None]
        bias = weights[f"{norm}.bias"] - weights[f"{norm}.running_mean"] * gain
        pads = [kernel.shape[-1] // 2] * 4
        return self._op("Conv", x, kernel, bias, strides=[stride] * 2, pads=pads)

    def _encoder(self, x: str) -> str:
        heads = self._config["encoder_attention_heads"]
        for layer in range(self._config["encoder_layers"]):
            name = f"model.encoder.layers.{layer}"
            placed = self._op("Add", x, "positions")
            x = self._attend(x, placed, placed, x, f"{name}.self_attn", heads)
            x = self._feed_forward(x, name)
        return x

    def _decoder(self, cells: str) -> str:
        heads = self._config["decoder_attention_heads"]
        query_positions = self._weights["model.query_position_embeddings.weight"]
        placed_cells = self._op("Add", cells, "positions")
        x = self._op("Identity", np.zeros_like(query_positions))
        for layer in range(self._config["decoder_layers"]):
            name = f"model.decoder.layers.{layer}"
            placed = self._op("Add", x, query_positions)
            x = self._attend(x, placed, placed, x, f"{name}.self_attn", heads)
            placed = self._op("Add", x, query_positions)
            x = self._attend(x, placed, placed_cells, cells, f"{name}.encoder_attn", heads)
            x = self._feed_forward(x, name)
        return self._norm(x, "model.decoder.layernorm")

    def _attend(self, x: str, queries: str, keys: str, values: str, name: str, heads: int) -> str:
        depth = self._config["d_model"] // heads

        def by_head(tokens: str, part: str, order: list[int]) -> str:
            tokens = self._linear(tokens, f"{name}.{part}_proj")
            split = self._op("Reshape", tokens, np.array([-1, heads, depth]))
            return self._op("Transpose", split, perm=order)

        queries = self._op("Mul", by_head(queries, "q", [1, 0, 2]), np.float32(depth**-0.5))
        attention = self._op("Softmax", self._op("MatMul", queries, by_head(keys, "k", [1, 2, 0])))
        y = self._op("MatMul", attention, by_head(values, "v", [1, 0, 2]))
        y = self._op("Transpose", y, perm=[1, 0, 2])
        y = self._linear(self._op("Reshape", y, np.array([-1, heads * depth])), f"{name}.out_proj")
        return self._norm(self._op("Add", x, y), f"{name}_layer_norm")

    def _feed_forward(self, x: str, name: str) -> str:
        y = self._linear(self._op("Relu", self._linear(x, f"{name}.fc1")), f"{name}.fc2")
        return self._norm(self._op("Add", x, y), f"{name}.final_layer_norm")

    def _linear(self, x: str, name: str) -> str:
        product = self._op("MatMul", x, self._weights[f"{name}.weight"].T)
        return self._op("Add", product, self._weights[f"{name}.bias"])

    def _norm(self, x: str, name: str) -> str:
        gain, bias = self._weights[f"{name}.weight"], self._weights[f"{name}.bias"]
        return self._op("LayerNormalization", x, gain, bias)

    def _op(self, kind: str, *inputs: Any, **attributes: Any) -> str:
        """Add one node. An input is the name of a result, or an array."""
        names = [each if isinstance(each, str) else self._constant(each) for each in inputs]
        result = f"{kind}{len(self._nodes)}"
        self._nodes.append(helper.make_node(kind, names, [result], result, **attributes))
        return result

    def _constant(self, value: Any) -> str:
        name = f"constant{len(self._constants)}"
        self._constants.append(numpy_helper.from_array(np.asarray(value), name))
        return name


def _tensor(name: str, *shape: int | str) -> onnx.ValueInfoProto:
    return helper.make_tensor_value_info(name, onnx.TensorProto.FLOAT, shape)
