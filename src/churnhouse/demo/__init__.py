"""A simulated company whose true answers are known."""
