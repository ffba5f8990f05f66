"""One module for each subcommand, with `add_arguments` and `run`. Slow imports wait for `run`."""
