churnhouse:
  target: duckdb
  outputs:
    duckdb:
      type: duckdb
      path: "{{ env_var('CHURNHOUSE_DATABASE', 'churnhouse.duckdb') }}"
      threads: 4
      config_options:
        # Everything the project needs is built in, so DuckDB has no reason to call out.
        autoinstall_known_extensions: false
        # Beyond this DuckDB spills to disk. Left alone, it takes 80% of the machine.
        memory_limit: "{{ env_var('CHURNHOUSE_MEMORY', '4GB') }}"
        # No model relies on the order of rows, and keeping it takes memory that cannot spill.
        preserve_insertion_order: false
