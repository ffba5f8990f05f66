{# From a share of a count to one end of Wilson's 95% interval for it. `sign` is '-' or '+'. #}
{% macro wilson_margin(share, count, sign) -%}
    {%- set z = 'cast(1.959964 as double)' -%}
    (2 * {{ count }} * {{ share }} + power({{ z }}, 2) {{ sign }} {{ z }} * sqrt(
        power({{ z }}, 2) + 4 * {{ count }} * {{ share }} * (1 - {{ share }})
    )) / (2 * ({{ count }} + power({{ z }}, 2))) - {{ share }}
{%- endmacro %}
