-- One row per encoder and text that it has ever read. It is slow to fill, so nothing empties it.
{{ relied_on_config(materialized='incremental', incremental_strategy='append', full_refresh=false) }}

select
    fresh.text_id,
    {{ as_text(quote_text(setting('text_encoder'))) }} as text_encoder,
    fresh.embedding,
    fresh.words,
    1 as format_version
from {{ ref('int_churn__new_embeddings') }} as fresh
where fresh.fault is null
{% if is_incremental() %}
    and fresh.text_id not in (
        select known.text_id from {{ this }} as known
        where known.text_encoder = {{ quote_text(setting('text_encoder')) }}
    )
{% endif %}
