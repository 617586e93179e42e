"""Fetches a SmolLM2 checkpoint and converts it for CTranslate2, once."""

import json
import shutil
import sys
from pathlib import Path

from common.model_store import ModelStore, build_in_child

_FILES = ("config.json", "tokenizer.json", "model.safetensors")


def download(store: ModelStore, repo: str) -> list[Path]:
    return [store.fetch(repo, filename) for filename in _FILES]


def converted(store: ModelStore, repo: str) -> Path:
    name = f"{repo.replace('/', '--')}-int8"
    return store.built(
        name, lambda into: build_in_child(__name__, repo, into, *download(store, repo))
    )


def _convert(into: Path, config_file: Path, tokenizer_file: Path, weights_file: Path) -> None:
    from ctranslate2.specs import common_spec, transformer_spec

    from common.ct2 import fill_linear, fill_norm, read_weights, save_int8

    config = json.loads(config_file.read_bytes())
    weights = read_weights(weights_file)
    spec = transformer_spec.TransformerDecoderModelSpec.from_config(
        config["num_hidden_layers"],
        config["num_attention_heads"],
        num_heads_kv=config["num_key_value_heads"],
        activation=common_spec.Activation.SWISH,
        ffn_glu=True,
        rms_norm=True,
        rotary_dim=0,
        rotary_interleave=False,
        rotary_base=config["rope_theta"],
    )
    decoder = spec.decoder
    decoder.scale_embeddings = False
    decoder.embeddings.weight = decoder.projection.weight = weights["model.embed_tokens.weight"]
    fill_norm(decoder.layer_norm, weights, "model.norm")
    for index, layer in enumerate(decoder.layer):
        at, attention = f"model.layers.{index}", layer.self_attention
        fill_norm(attention.layer_norm, weights, f"{at}.input_layernorm")
        fill_linear(attention.linear[0], weights, *(f"{at}.self_attn.{x}_proj" for x in "qkv"))
        fill_linear(attention.linear[1], weights, f"{at}.self_attn.o_proj")
        fill_norm(layer.ffn.layer_norm, weights, f"{at}.post_attention_layernorm")
        fill_linear(layer.ffn.linear_0, weights, f"{at}.mlp.gate_proj")
        fill_linear(layer.ffn.linear_0_noact, weights, f"{at}.mlp.up_proj")
        fill_linear(layer.ffn.linear_1, weights, f"{at}.mlp.down_proj")

    vocabulary = json.loads(tokenizer_file.read_bytes())["model"]["vocab"]
    tokens = sorted(vocabulary, key=vocabulary.get)
    spec.register_vocabulary(tokens)
    spec.config.bos_token = tokens[config["bos_token_id"]]
    spec.config.eos_token = tokens[config["eos_token_id"]]
    spec.config.unk_token = tokens[0]
    spec.config.layer_norm_epsilon = config["rms_norm_eps"]
    save_int8(spec, into)
    shutil.copyfile(tokenizer_file, into / "tokenizer.json")


if __name__ == "__main__":
    _convert(*map(Path, sys.argv[1:]))
