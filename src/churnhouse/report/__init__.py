"""One self-contained HTML page from the output tables."""
