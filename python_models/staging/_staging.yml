models:
  - name: stg_churn__library
    description: >
      One row, with the version of the library where Python models run. Every other model waits for
      it.
    config:
      pre_hook: "{{ churnhouse.check_snowflake_is_ready() }}"
      post_hook: "{{ churnhouse.check_library_version() }}"
