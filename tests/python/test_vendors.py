"""One short story in each vendor's layout: a visitor browses, signs in the next day and pays."""

from datetime import UTC, datetime

import pandas as pd
import pytest
from staging import STAGING, rows, write_json_lines

STORY = [
    # Who, when, what, amount, key. The last is a delivery retried.
    (None, datetime(2023, 6, 5, 17), "view", None, "k1"),
    ("ann", datetime(2023, 6, 6, 17), "purchase", 20.5, "k2"),
    ("ann", datetime(2023, 6, 6, 17), "purchase", 20.5, "k2"),
]


def seconds(time):
    return int(time.replace(tzinfo=UTC).timestamp())


def mixpanel(user, time, name, amount, _):
    # One $insert_id on different events is allowed.
    properties = {"distinct_id": user or "$device:d1", "time": seconds(time), "$insert_id": "k"}
    if user:
        properties |= {"$user_id": user, "$device_id": "d1", "price": amount}
    return {"event": name, "properties": properties}


def mixpanel_table(user, time, name, amount, key):
    return {
        **{"distinct_id": user or "d1", "device_id": "d1", "time": time, "name": name},
        **{"insert_id": key, "event_id": 1, "properties": f'{{"price": {amount or "null"}}}'},
    }


def segment(user, time, name, amount, key):
    return {
        **{"user_id": user, "anonymous_id": "d1", "timestamp": time, "event": name},
        **{"id": key, "total": amount},
    }


def amplitude(user, time, name, amount, key):
    return {
        **{"user_id": user, "device_id": "d1", "event_time": str(time), "event_type": name},
        **{"$insert_id": key, "event_id": 1, "event_properties": {"$revenue": amount}},
    }


def snowplow(user, time, name, amount, key):
    return {
        **{"user_id": user, "domain_userid": "d1", "derived_tstamp": time, "event_name": name},
        **{"event": "unstruct", "event_id": key, "tr_total": amount},
    }


def posthog(user, time, name, amount, key):
    return {
        **{"distinct_id": user or "d1", "timestamp": time, "event": name, "uuid": key},
        "properties": {"$device_id": "d1", "revenue": amount},
    }


def staged(project, vendor, events, **settings):
    project.build(
        STAGING,
        churn_events=events,
        churn_events_format=vendor,
        churn_time_zone="America/Chicago",
        **settings,
    )
    return rows(
        project, "customer_id, event_at, known_date, event_name, amount", "stg_churn__events"
    )


@pytest.mark.parametrize(
    ("vendor", "layout", "is_json", "amount"),
    [
        ("mixpanel", mixpanel, True, "properties.price"),
        ("mixpanel", mixpanel_table, False, "properties.price"),
        ("segment", segment, False, "total"),
        ("amplitude", amplitude, True, "event_properties.$revenue"),
        ("snowplow", snowplow, False, "tr_total"),
        ("posthog", posthog, False, "properties.revenue"),
    ],
)
def test_an_export_is_linked_deduplicated_and_in_utc(project, vendor, layout, is_json, amount):
    records = [layout(*event) for event in STORY]
    if is_json:
        events = write_json_lines(project.folder / "export.jsonl", records)
    else:
        events = project.parquet("export", pd.DataFrame(records))

    assert staged(project, vendor, events, churn_columns={"events": {"amount": amount}}) == [
        ("ann", "2023-06-05 17:00:00", "2023-06-06", "view", None),
        ("ann", "2023-06-06 17:00:00", "2023-06-06", "purchase", "20.5000"),
    ]


def test_only_ga4_purchases_and_refunds_are_money(project):
    export = pd.DataFrame(
        {
            "user_id": [None, "ann", "ann"],
            "user_pseudo_id": ["d1", "d1", None],
            "event_timestamp": seconds(datetime(2023, 6, 5, 17)) * 10**6,
            "event_name": ["add_to_cart", "purchase", "refund"],
            "event_value_in_usd": 20.5,
        }
    )
    start = ("ann", "2023-06-05 17:00:00", "2023-06-05")
    assert staged(project, "ga4", project.parquet("export", export)) == [
        (*start, "add_to_cart", None),
        (*start, "purchase", "20.5000"),
        (*start, "refund", "-20.5000"),
    ]
