"""Real travellers' words, typed to a whole robot with no language model."""
