-- One row. Every text output reads it, and it fails if churn_conversations was at fault.
-- depends_on: {{ ref('int_churn__mentions') }}
{{ config(pre_hook="{{ churnhouse.raise_conversation_fault() }}") }}

with readers as (
    select model_name from {{ ref('int_churn__metrics') }}
    where model_name = 'bimodal_network'
),

dated as (
    select text_id from {{ ref('stg_churn__conversations') }}
    where occurred_at is not null
)

select
    gate.as_of_date,
    gate.model_id,
    case
        when gate.message is not null then gate.message
        when not {{ are_labels_dated() }} and (select count(*) from dated) > 0
            then 'Dated conversations are left out, since a snapshot does not say when customers '
                || 'left. Set churn_as_of_date to its day. Or, if all were written before anyone '
                || 'left, set churn_columns: {conversations: {occurred_at: null}}.'
        when (select count(*) from readers) = 0
            then 'Text is not used. Ten churners and ten stayers to train on must have written.'
        when (select count(*) from {{ ref('int_churn__keywords') }}) = 0
            then 'No word is used clearly more by churners or by stayers, and moves the scores.'
    end as message
from {{ ref('int_churn__gate') }} as gate
