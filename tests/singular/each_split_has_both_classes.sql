with classes as (
    select distinct
        split_name,
        has_churned
    from {{ ref('int_churn__training_sample') }}
    where split_name in ('train', 'validation', 'test')
)

select *
from {{ ref('int_churn__plan') }}
where is_training_due and not {{ is_backtest() | lower }} and (select count(*) from classes) <> 6
