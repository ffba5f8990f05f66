"""Serves fakesnow on a loopback socket, with the three things that it lacks for Python models.

- Procedures: the body that dbt sends is run here, unchanged, in a real Snowpark session on this
  same server, and imports the library from the zip on the stage.
- Uploads from pandas, which become plain inserts.
- Table functions, which are pickled as Snowpark would and applied here to each group.

Every statement is appended to a file, for the check of function names.
"""

import gzip
import json
import re
import socket
import sys
import traceback
import uuid
from pathlib import Path

import cloudpickle
import pandas as pd
import uvicorn
from fakesnow.server import app, query_request, shared_fs, to_conn, to_token
from fakesnow.transforms.stage import LOCAL_BUCKET_PATH
from snowflake.snowpark import RelationalGroupedDataFrame, Session
from starlette.concurrency import run_in_threadpool
from starlette.responses import JSONResponse
from starlette.routing import Route


def run_procedure(statement, caller):
    [stage_path] = re.findall(r"IMPORTS = \('@(.*?)'", statement)
    library = Path(
        LOCAL_BUCKET_PATH, *stage_path.upper().split("/")[0].split("."), "churnhouse.zip"
    )
    sys.path.insert(0, str(library))
    sys._xoptions["snowflake_import_directory"] = str(library.parent)
    namespace = {}
    exec(statement.split("$$")[1], namespace)
    assert sys.modules["churnhouse"].__file__.startswith(str(library))
    login = {"account": "a", "user": "u", "password": "p", "protocol": "http", "host": "127.0.0.1"}
    place = {"port": PORT, "database": caller.database, "schema": caller.schema}
    session = Session.builder.configs(login | place).create()
    assert not session.connection.telemetry_enabled
    namespace["main"](session)


def write_pandas(session, frame, *_, **__):
    name = f"{session.get_current_database()}.{session.get_current_schema()}.T{uuid.uuid4().hex}"
    connection = shared_fs.duck_conn.cursor()
    connection.from_df(frame).create(name.upper())
    return session.table(name)


def apply_in_pandas(groups, function, schema, imports, packages):
    rows, [key] = groups._dataframe, groups._grouping_exprs
    assert imports[0].upper().replace('"', "").endswith(".CHURNHOUSE_LIBRARY/CHURNHOUSE.ZIP")
    function = cloudpickle.loads(cloudpickle.dumps(function))
    groups = [function(each) for _, each in rows.to_pandas().groupby(key.name.strip('"'))]
    results = pd.concat(groups or [pd.DataFrame(columns=schema.names, dtype="string")])
    uploaded = write_pandas(rows.session, results.set_axis(schema.names, axis=1))
    return uploaded.select(
        [uploaded[each.name].cast(each.datatype).alias(each.name) for each in schema]
    )


async def query(request):
    body = await request.body()
    message = json.loads(gzip.decompress(body) if "content-encoding" in request.headers else body)
    statement = message["sqlText"]
    try:
        if "AS PROCEDURE" in statement:
            caller = to_conn(to_token(request))
            await run_in_threadpool(run_procedure, statement, caller)
            statement = "select 'OK'"
        with STATEMENTS.open("a") as file:
            print(json.dumps(statement), file=file)
        # fakesnow cannot read dbt's comments on tables and columns.
        if re.search(r"(?i)\b(comment|is) \$\$", statement):
            statement = "select 'OK'"
        # DuckDB keeps temporary tables in a database of their own.
        message["sqlText"] = re.sub(r"(?i)(create or replace)\s+temporary", r"\1", statement)
        request._body = gzip.compress(json.dumps(message).encode())
        response = await query_request(request)
        assert response.status_code == 200, response.body
        return response
    except Exception:  # The connector would retry a server error without end.
        fault = traceback.format_exc(limit=-3, chain=False)
        return JSONResponse({"success": False, "code": "1", "message": fault, "data": {}})


if __name__ == "__main__":
    listener, STATEMENTS = socket.socket(fileno=int(sys.argv[1])), Path(sys.argv[2])
    PORT = listener.getsockname()[1]
    Session.write_pandas, RelationalGroupedDataFrame.apply_in_pandas = write_pandas, apply_in_pandas
    app.router.routes.insert(0, Route("/queries/v1/query-request", query, methods=["POST"]))
    uvicorn.Server(uvicorn.Config(app, log_level="error")).run([listener])
