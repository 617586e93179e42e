"""A deployer's own questions and answers."""
