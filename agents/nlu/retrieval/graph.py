"""What the converters of transformer weights share."""

import re
from abc import ABC, abstractmethod
from typing import Any

import numpy as np
import onnx
from numpy.typing import NDArray
from onnx import helper, numpy_helper

from common.text import CJK

# A piece of text in a script that the robot speaks, or any single character.
SPOKEN = re.compile(rf"[ -~\u2581\u3000-\u303f{CJK}]+|.", re.DOTALL)
CONTRIB = "com.microsoft"


class TransformerGraph(ABC):
    """An ONNX graph under construction. Each method adds nodes, and returns their output's name."""

    def __init__(self, tensors: Any, config: dict[str, Any]) -> None:
        self._tensors, self._config = tensors, config
        self._nodes: list[onnx.NodeProto] = []
        self._constants: list[onnx.TensorProto] = []

    @abstractmethod
    def _dense(self, source: str, name: str) -> str: ...

    def _finished(
        self, name: str, inputs: list[onnx.ValueInfoProto], *outputs: onnx.ValueInfoProto
    ) -> onnx.ModelProto:
        return helper.make_model(
            helper.make_graph(self._nodes, name, inputs, outputs, self._constants),
            opset_imports=[helper.make_opsetid("", 20), helper.make_opsetid(CONTRIB, 1)],
            ir_version=9,
        )

    def _after_attention(self, hidden: str, attended: str, name: str) -> str:
        attended = self._dense(attended, f"{name}.attention.output.dense")
        hidden = self._add_and_norm(hidden, attended, f"{name}.attention.output")
        wide = self._op("Gelu", self._dense(hidden, f"{name}.intermediate.dense"))
        return self._add_and_norm(
            hidden, self._dense(wide, f"{name}.output.dense"), f"{name}.output"
        )

    def _add_and_norm(self, left: str, right: str, name: str) -> str:
        return self._op(
            "LayerNormalization",
            self._op("Add", left, right),
            self._stored(f"{name}.LayerNorm.weight"),
            self._stored(f"{name}.LayerNorm.bias"),
            epsilon=self._config["layer_norm_eps"],
        )

    def _op(self, kind: str, *inputs: str, **attributes: Any) -> str:
        output = f"{kind}_{len(self._nodes)}"
        self._nodes.append(helper.make_node(kind, inputs, [output], **attributes))
        return output

    def _tensor(self, name: str) -> NDArray[np.float32]:
        return np.asarray(self._tensors.get_tensor(name), np.float32)

    def _stored(self, name: str) -> str:
        return self._constant(self._tensor(name))

    def _constant(self, values: NDArray[Any]) -> str:
        name = f"constant_{len(self._constants)}"
        self._constants.append(numpy_helper.from_array(values, name))
        return name
