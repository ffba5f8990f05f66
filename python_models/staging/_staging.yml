models:
  - name: stg_churn__library
    description: >
      One row, with the version of the library where Python models run. Every other model waits for
      it.
    config:
      pre_hook: "{{ churnhouse.check_snowflake_is_ready() }}"
      post_hook: "{{ churnhouse.check_library_version() }}"
  - name: stg_churn__conversation_errors
    description: One row with the engine's error if it cannot read the conversations, and else none.
    config:
      enabled: "{{ (var('churn_conversations', none) is not none) | as_bool }}"
