"""Labelling words and spans, with small models that are fitted from templates."""
