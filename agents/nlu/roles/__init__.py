"""Chooses the slot of each value in an utterance, with models that are fitted from templates."""
