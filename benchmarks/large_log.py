"""Writes a large simulated log to FOLDER/large/events.parquet."""

import argparse
from itertools import count
from pathlib import Path

import pyarrow as pa
import pyarrow.parquet as pq

from churnhouse.demo import company, records


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--millions", type=float, default=10)
    options = parser.parse_args()

    path = options.folder / "large" / "events.parquet"
    path.parent.mkdir(parents=True, exist_ok=True)
    written = 0
    with pq.ParquetWriter(path, records.EVENT_COLUMNS) as writer:
        for seed in count(1):
            # A third of the demo's events, since more customers for each event is the harder case.
            events = records.events(company.simulate(seed=seed)).sample(frac=0.33, random_state=0)
            events["customer_id"] += f"-{seed}"
            writer.write(pa.Table.from_pandas(events, records.EVENT_COLUMNS, preserve_index=False))
            company.simulate.cache_clear()
            written += len(events)
            if written >= options.millions * 1e6:
                break
    print(f"{written:,} events in {path}")


if __name__ == "__main__":
    main()
