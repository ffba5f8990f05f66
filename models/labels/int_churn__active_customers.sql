-- One row per customer who has not churned by tonight's date, and so gets a score.
{{ config(post_hook="{{ churnhouse.check_someone_is_active() }}") }}

select
    spells.customer_id,
    tonight.as_of_date
from {{ ref('int_churn__spells') }} as spells
inner join {{ ref('int_churn__history') }} as tonight
    on spells.active_from_date <= tonight.as_of_date
    and spells.active_until_date > tonight.as_of_date
