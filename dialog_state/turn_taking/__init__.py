"""Pure decisions on whose turn it is."""
