"""Makes a dbt project that has churnhouse as a package."""
