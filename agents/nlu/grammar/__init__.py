"""The fixed wordings of each language, as templates in one YAML file. See docs/grammar.md."""
