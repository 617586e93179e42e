"""Real flights through Duffel's API, version 2."""
