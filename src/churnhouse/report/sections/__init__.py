"""Each module yields the blocks of one section of the page, and none if it has no input."""
