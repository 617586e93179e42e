"""Fits the models from their examples. As a program, it saves them in the folder it is given."""

import sys
from collections.abc import Callable, Sequence
from pathlib import Path

import numpy as np
from numpy.typing import NDArray
from scipy.optimize import minimize
from scipy.sparse import csr_array
from scipy.special import expit

from common.language import LANGS, Lang
from dialog_state.turn_taking.completion import Completion
from speech.turn.device.dictionaries import build_lexicon
from speech.turn.device.examples import TurnExample, examples_in
from speech.turn.device.features import Words, grammar_features, lexical_features
from speech.turn.device.model import TurnModel, Weights

# Penalties on the size of the weights, chosen on lines that were not fitted on.
_WAIT_RIDGE = 1.5
_FINISHED_RIDGE = 14.0
# Some prefixes that are presumed unfinished are complete, so the marked examples count for more.
_POSITIVE_WEIGHT = 1.6
_NEGLIGIBLE = 0.03  # Most weights are smaller, and would only take up memory.


def fit(lang: Lang, folder: Path) -> TurnModel:
    lexicon = build_lexicon(lang, folder / "words.yaml")
    examples = examples_in(folder, lexicon)
    spoken = [example for example in examples if example.label is not Completion.WAIT]
    return TurnModel(
        lexicon,
        wait=_regress(examples, lexical_features, Completion.WAIT, _WAIT_RIDGE),
        finished=_regress(spoken, grammar_features, Completion.FINISHED, _FINISHED_RIDGE),
    )


def _regress(
    examples: Sequence[TurnExample],
    features_of: Callable[[Words], set[str]],
    label: Completion,
    ridge: float,
) -> Weights:
    """Learn to tell `label` from the rest, as if the two were heard about equally often."""
    columns: dict[str, int] = {}
    rows = [
        [
            columns.setdefault(feature, len(columns))
            for feature in sorted(features_of(example.words))
        ]
        for example in examples
    ]
    starts = np.cumsum([0, *map(len, rows)])
    inputs = csr_array((np.ones(starts[-1]), np.concatenate(rows), starts))
    truth = np.array([example.label is label for example in examples])
    share = np.array([example.weight for example in examples], float)
    share[truth] *= _POSITIVE_WEIGHT * share[~truth].sum() / share[truth].sum()

    def loss(weights: NDArray[np.float64]) -> tuple[float, NDArray[np.float64]]:
        scores = inputs @ weights
        error = share @ (np.logaddexp(0, scores) - truth * scores)
        slope = inputs.T @ (share * (expit(scores) - truth))
        return error + ridge * (weights @ weights) / 2, slope + ridge * weights

    best = minimize(loss, np.zeros(len(columns)), jac=True, method="L-BFGS-B", tol=1e-6)
    fitted = zip(columns, best.x.round(3).tolist(), strict=True)
    return {feature: weight for feature, weight in fitted if abs(weight) >= _NEGLIGIBLE}


if __name__ == "__main__":
    for language in LANGS:
        fit(language, Path(__file__).parent / language).save(Path(sys.argv[1], f"{language}.json"))
