"""Who will leave, and why. Frames in, frames out."""
