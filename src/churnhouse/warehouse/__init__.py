"""Moves data between an engine's tables and pandas. Each engine has one module here."""

from churnhouse.warehouse.duckdb import DuckDBWarehouse
from churnhouse.warehouse.interface import Model, Session, Table, Warehouse

__all__ = ["Model", "Session", "Table", "Warehouse", "connect"]


def connect(session: Session) -> Warehouse:
    """Wrap the session that dbt hands to a Python model."""
    return DuckDBWarehouse(session)
