"""Whether an answer or a memory fits a question, or merely lies near it."""
