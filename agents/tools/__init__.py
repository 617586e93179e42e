"""Tools that an owner adds."""
