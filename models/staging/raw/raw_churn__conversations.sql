-- One row per row of churn_conversations, as written.
-- depends_on: {{ ref('stg_churn__conversation_faults') }}
{% if user_setting('conversations') is not none %}
-- depends_on: {{ ref('stg_churn__conversation_errors') }}
{% endif %}
{{ raw_model('conversations') }}
