"""The values that the policy reads and returns."""
