"""Experiments that run on request, and never in the nightly build."""
