-- One row: a query that fails if churn_conversations cannot be read.
-- depends_on: {{ ref('stg_churn__settings') }}
select {{ quote_text(conversation_probe()) }} as query_text
