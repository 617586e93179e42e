"""Motion planning, with no I/O: arbitration, idle motion and velocity profiles."""
