{# pip installs the library and dbt installs these models, so the two can drift apart. One release's
   library might read another's tables wrongly. #}
{% macro check_library_version() %}
    {% if execute %}
        {% set needed = adapter.config.load_dependencies().churnhouse.version | string %}
        {% set found = run_query('select library_version from ' ~ this).rows[0][0] %}
        {% if found != needed %}
            {{ exceptions.raise_compiler_error(
                'The dbt package churnhouse is version %s, but its Python library is %s. ' | format(needed, found)
                ~ 'Install the library %s with pip, where dbt is installed, or name ' | format(needed)
                ~ "the library's own dbt package in packages.yml, as `churnhouse package` prints it, and run `dbt deps`. "
                ~ (churnhouse.how_to_upload() if churnhouse.engine() == 'snowflake' else '')) }}
        {% endif %}
    {% endif %}
{% endmacro %}
