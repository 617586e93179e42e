"""How long recall takes among many memories, from the question to the words."""

import argparse
import asyncio
import time
from datetime import UTC, datetime
from itertools import islice, product
from pathlib import Path
from statistics import median, quantiles
from tempfile import TemporaryDirectory

from tortoise.transactions import in_transaction

from agents.fit.judge import FitJudge
from agents.nlu.retrieval.encoder import Encoder
from agents.tasks.memory.recall import Recall
from common.model_store import ModelStore
from dbs.database import open_database

_OWNERS = "Ana Ben Chen Dara Eli Femi Gus Hana Ivo Jun Kai Lena Mo Nia Omar Pia Raj Sol Tom Uma"
_THINGS = """umbrella charger scarf helmet camera torch diary racket violin passport kite wallet
    stapler blanket compass ladder teapot hammer puzzle necklace apron tent drill lamp atlas"""
_PLACES = """attic garage cellar shed kitchen hall car office bedroom garden porch pantry wardrobe
    bathroom basement loft studio van locker caravan"""
_ASKED = {
    "my keys are in the top drawer": "where did I put my keys?",
    "I'm allergic to peanuts": "what am I allergic to?",
    "my dentist is Dr Patel": "who is my dentist?",
    "我的身份证在蓝色背包里": "我的身份证在哪里？",
    "薬は冷蔵庫の上にある": "薬はどこだっけ？",
}


async def measure(count: int, rounds: int = 40) -> dict[str, float]:
    triples = product(_PLACES.split(), _OWNERS.split(), _THINGS.split())
    others = (f"{owner}'s {thing} is in the {place}" for place, owner, thing in triples)
    texts = [*_ASKED, *islice(others, count - len(_ASKED))]
    wall, cpu, right = [], [], 0
    with TemporaryDirectory() as folder:
        async with open_database(Path(folder)):
            judge = FitJudge(ModelStore())
            judge.prepare()
            recall = Recall(Encoder(ModelStore()), judge)
            async with in_transaction("default"):
                for text in texts:
                    await recall.add(text, datetime.now(UTC))
            began = time.process_time()
            await recall.catch_up()
            loading = time.process_time() - began
            for fact, question in [*_ASKED.items()] * rounds:
                began, began_cpu = time.perf_counter(), time.process_time()
                right += (await recall.find(question)).answer == fact
                wall.append(1000 * (time.perf_counter() - began))
                cpu.append(1000 * (time.process_time() - began_cpu))
    return {
        "memories": len(texts),
        "share answered rightly": right / len(wall),
        "ms a recall, median (target 30)": median(wall),
        "ms a recall, 99th percentile": quantiles(wall, n=100)[-1],
        "CPU ms a recall, median": median(cpu),
        "CPU ms to load them at the start": 1000 * loading,
    }


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--count", type=int, default=10_000, help="at most 10,000")
    for name, figure in asyncio.run(measure(max(parser.parse_args().count, len(_ASKED)))).items():
        print(f"{name:<40}{figure:10.2f}")


if __name__ == "__main__":
    main()
