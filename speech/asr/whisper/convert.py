"""Turns one of OpenAI's Whisper checkpoints into a CTranslate2 model."""

import json
from pathlib import Path

from ctranslate2.specs import WhisperSpec
from tokenizers import Tokenizer

from common.ct2 import Spec, Weights, fill_linear, fill_norm, read_weights, save_int8
from common.model_store import ModelStore
from speech.model_files import whisper_files


def convert(size: str, store: ModelStore, folder: Path) -> None:
    *settings, vocabulary, checkpoint = whisper_files(size, store)
    config, generation = (json.loads(path.read_bytes()) for path in settings)
    tokenizer, weights = Tokenizer.from_file(str(vocabulary)), read_weights(checkpoint)

    spec = WhisperSpec(
        config["encoder_layers"],
        config["encoder_attention_heads"],
        config["decoder_layers"],
        config["decoder_attention_heads"],
    )
    _fill_stack(spec.encoder, weights, "model.encoder")
    fill_linear(spec.encoder.conv1, weights, "model.encoder.conv1")
    fill_linear(spec.encoder.conv2, weights, "model.encoder.conv2")
    _fill_stack(spec.decoder, weights, "model.decoder")
    for index, layer in enumerate(spec.decoder.layer):
        name = f"model.decoder.layers.{index}.encoder_attn"
        _fill_attention(layer.attention, weights, name, fused=("q", "kv"))
    fill_linear(spec.decoder.embeddings, weights, "model.decoder.embed_tokens")
    fill_linear(spec.decoder.projection, weights, "model.decoder.embed_tokens")

    spec.config.suppress_ids = generation["suppress_tokens"]
    spec.config.suppress_ids_begin = generation["begin_suppress_tokens"]
    spec.config.lang_ids = sorted(generation["lang_to_id"].values())
    spec.config.alignment_heads = generation["alignment_heads"]
    token_of = tokenizer.compile().id_to_token
    spec.register_vocabulary([token_of(i) for i in range(config["vocab_size"])])
    save_int8(spec, folder)
    tokenizer.save(str(folder / "tokenizer.json"))


def _fill_stack(spec: Spec, weights: Weights, stack: str) -> None:
    """Fill what the encoder and the decoder have in common."""
    spec.position_encodings.encodings = weights[f"{stack}.embed_positions.weight"]
    fill_norm(spec.layer_norm, weights, f"{stack}.layer_norm")
    for index, layer in enumerate(spec.layer):
        name = f"{stack}.layers.{index}"
        _fill_attention(layer.self_attention, weights, f"{name}.self_attn", fused=("qkv",))
        fill_linear(layer.ffn.linear_0, weights, f"{name}.fc1")
        fill_linear(layer.ffn.linear_1, weights, f"{name}.fc2")
        fill_norm(layer.ffn.layer_norm, weights, f"{name}.final_layer_norm")


def _fill_attention(spec: Spec, weights: Weights, name: str, fused: tuple[str, ...]) -> None:
    """`fused` groups the query, key and value projections as the runtime multiplies them."""
    *inputs, output = spec.linear
    for linear, group in zip(inputs, fused, strict=True):
        fill_linear(linear, weights, *(f"{name}.{part}_proj" for part in group))
    fill_linear(output, weights, f"{name}.out_proj")
    fill_norm(spec.layer_norm, weights, f"{name}_layer_norm")
