"""Settings, profiles and phrases."""
