"""What the methods share: encoding, calibration, metrics, the training loop and model bytes."""
