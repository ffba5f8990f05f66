"""The library behind churnhouse's dbt Python models."""

import atexit
import gc
import os
import sys

__version__ = "0.2.0"

# Both must be set before torch or XGBoost is imported.
# Spinning OpenMP threads make training several times slower on a busy machine.
os.environ.setdefault("OMP_WAIT_POLICY", "PASSIVE")
if sys.platform == "darwin":
    # There, torch and XGBoost each bring an OpenMP runtime, and the two crash in parallel.
    os.environ.setdefault("OMP_NUM_THREADS", "1")

os.environ.setdefault("HF_HUB_DISABLE_TELEMETRY", "1")
os.environ.setdefault("HF_HUB_DISABLE_PROGRESS_BARS", "1")

# dbt, torch and scikit-learn hold millions of objects that live as long as the process. Searching
# them for garbage, again and again and once more at exit, would cost each build two seconds.
gc.set_threshold(100_000)
atexit.register(gc.freeze)
