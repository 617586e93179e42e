"""The answer agent against a real OpenAI-compatible server: `llama-server` must be on PATH."""

import json
import socket
import subprocess
import time

import httpx
import pytest

from agents.llm.conversion import download
from common.ct2 import read_weights
from conf.keys import Keys
from dialog_state.types.history import Exchange
from tests.agents.answering import answering, said

pytestmark = pytest.mark.optin

REPO = "HuggingFaceTB/SmolLM2-135M-Instruct"


def write_gguf(store, path):
    import gguf

    config_file, tokenizer_file, weights_file = download(store, REPO)
    config = json.loads(config_file.read_bytes())
    bpe = json.loads(tokenizer_file.read_bytes())["model"]
    tokens = sorted(bpe["vocab"], key=bpe["vocab"].get)
    heads = {"q_proj": config["num_attention_heads"], "k_proj": config["num_key_value_heads"]}

    writer = gguf.GGUFWriter(path, "llama")
    writer.add_context_length(config["max_position_embeddings"])
    writer.add_embedding_length(config["hidden_size"])
    writer.add_feed_forward_length(config["intermediate_size"])
    writer.add_block_count(config["num_hidden_layers"])
    writer.add_head_count(heads["q_proj"])
    writer.add_head_count_kv(heads["k_proj"])
    writer.add_layer_norm_rms_eps(config["rms_norm_eps"])
    writer.add_rope_freq_base(config["rope_theta"])
    writer.add_tokenizer_model("gpt2")
    writer.add_tokenizer_pre("smollm")
    writer.add_token_list(tokens)
    kinds = gguf.TokenType
    writer.add_token_types([kinds.CONTROL if t.startswith("<|") else kinds.NORMAL for t in tokens])
    writer.add_token_merges([m if isinstance(m, str) else " ".join(m) for m in bpe["merges"]])
    writer.add_bos_token_id(config["bos_token_id"])
    writer.add_eos_token_id(config["eos_token_id"])
    names = gguf.get_tensor_name_map(gguf.MODEL_ARCH.LLAMA, config["num_hidden_layers"])
    for name, weight in read_weights(weights_file).items():
        if count := heads.get(name.split(".")[-2]):  # llama.cpp interleaves the rotary halves.
            weight = (
                weight.reshape(count, 2, -1, weight.shape[1]).swapaxes(1, 2).reshape(weight.shape)
            )
        writer.add_tensor(names.get_name(name, try_suffixes=[".weight"]), weight)
    writer.write_header_to_file()
    writer.write_kv_data_to_file()
    writer.write_tensors_to_file()
    writer.close()


@pytest.fixture
def llama(store):
    folder = store.built("smollm2-135m-gguf", lambda into: write_gguf(store, into / "model.gguf"))
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    options = f"--host 127.0.0.1 --port {port} -t 1 -c 4096 --temp 0 --chat-template chatml"
    command = ["llama-server", "-m", folder / "model.gguf", "--api-key", "key", *options.split()]
    with subprocess.Popen(command) as server:
        try:
            while not is_ready(port):
                assert server.poll() is None
                time.sleep(0.2)
            yield Keys(openai_base_url=f"http://127.0.0.1:{port}/v1", openai_api_key="key")
        finally:
            server.terminate()


def is_ready(port):
    try:
        return httpx.get(f"http://127.0.0.1:{port}/health").is_success
    except httpx.TransportError:
        return False


async def test_a_real_server_answers(llama):
    async with answering(llama, timeout=120, reply_tokens=40) as answerer:
        history = (Exchange("Hello!", "Hi there."),)
        assert "Paris" in await said(answerer, "What is the capital of France?", history=history)
