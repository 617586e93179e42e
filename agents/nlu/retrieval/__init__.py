"""Finding things by meaning."""
