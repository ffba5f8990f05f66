"""Whom the list names, who is held out, and what the comparison of the two says."""

import hashlib

import pandas as pd
import pytest
from simulated import EVENTS, events_before, night
from staging import write_csv

DAY = pd.Timedelta(days=1)
FAMILY = "int_churn__retention_candidates+"
TABLES = ["churn_retention_list", "churn_retention_results", "churn_retention_assignments"]


def is_drawn(customer_ids, share):
    digests = [hashlib.md5(f"holdout:{each}".encode()).hexdigest() for each in customer_ids]
    return pd.Series([int(each, 16) < share * 16**32 for each in digests], customer_ids)


def listed(project):
    return project.sql("from churn_retention_list order by list_rank").set_index("customer_id")


def first_assignments(project):
    return project.sql("from churn_retention_assignments where is_first").set_index("customer_id")


def usual_gap(times):
    return times.dt.normalize().drop_duplicates().sort_values().diff().mean()


def stakes(project):
    """The first night's customers by revenue at risk, worked out from the events."""
    events = events_before(0).groupby("customer_id")
    paid = events_before(0).query("amount > 0").groupby("customer_id").event_at
    due = paid.agg(lambda times: times.max().normalize() + usual_gap(times)).reindex(events.groups)
    days = (due.fillna(night(0)).clip(night(0)) - events.event_at.min().dt.normalize()) / DAY
    scores = project.table("churn_scores").set_index("customer_id").churn_probability
    at_risk = scores * events.amount.sum().clip(0) / (days / 30.44).clip(1)
    return at_risk.dropna().sort_values(ascending=False)


def test_the_list_is_those_with_most_revenue_at_risk_who_are_not_held_out(first_night):
    at_risk, rows = stakes(first_night), listed(first_night)
    expected = at_risk[~is_drawn(at_risk.index, 0.1)][:100]
    assert list(rows.index) == list(expected.index)
    assert list(rows.list_rank) == list(range(1, 101))
    assert list(rows.revenue_at_risk) == pytest.approx(list(expected), abs=1e-4)

    visits = events_before(0).query("not amount < 0").groupby("customer_id").event_at
    assert list(rows.last_seen_date) == list(visits.max().dt.normalize()[rows.index])
    assert first_night.status("retention").state == "published"


def test_the_control_group_is_the_held_out_who_would_have_been_listed(first_night):
    at_risk, groups = stakes(first_night), first_assignments(first_night).is_held_out
    drawn = is_drawn(at_risk.index, 0.1)
    would_be_listed = {
        each for each in drawn.index[drawn] if each in at_risk[~drawn | (drawn.index == each)][:100]
    }
    assert 0 < len(would_be_listed) < drawn.sum()
    assert set(groups.index[groups]) == would_be_listed
    assert set(groups.index[~groups]) == set(listed(first_night).index)


def test_the_best_offer_is_the_recommended_one(demo):
    best = demo.sql("from churn_offer_recommendations where offer_rank = 1")
    offers = listed(demo).best_offer_id
    assert offers.notna().any()
    assert offers.equals(best.set_index("customer_id").offer_id[offers.index])


def test_with_offers_a_failed_value_family_leaves_yesterdays_list(demo, tmp_path):
    check = {"tests/singular/fails.sql": "from {{ ref('int_churn__valued_offers') }}"}
    broken = demo.copy_to(tmp_path).with_files(check)
    broken.refusal(f"fails int_churn__value_gate+ {FAMILY}", churn_retention_capacity=200)
    assert broken.status("retention").message.startswith("fails")
    assert all(broken.table(name).equals(demo.table(name)) for name in TABLES)


def test_a_rerun_with_full_refresh_changes_nothing(running, first_night):
    running.sql("update churn_retention_assignments set as_of_date = as_of_date - 3")
    assignments = running.table("churn_retention_assignments")
    path = running.folder / "events.parquet"
    assert running.dbt("build", "--full-refresh", "--select", FAMILY, churn_events=path).succeeded
    assert running.table("churn_retention_assignments").equals(assignments)
    assert listed(running).equals(
        listed(first_night).assign(first_listed_date=night(-3).as_unit("us"))
    )


def test_groups_hold_through_changes_of_share_and_definition_and_are_judged_when_due(running):
    first = first_assignments(running)
    held_out = set(first.index[first.is_held_out])
    settings = {"churn_events": running.folder / "events.parquet", "churn_retention_capacity": 999}

    running.build(FAMILY, **settings, churn_holdout_share=0.5)
    assert set(first.index) - held_out <= set(listed(running).index)
    groups = first_assignments(running)
    assert groups.loc[first.index].equals(first)
    later = groups.drop(first.index)
    assert list(later.is_held_out) == list(is_drawn(later.index, 0.5))

    running.build(FAMILY, **settings, churn_holdout_share=0)
    assert set(listed(running).index) == set(groups.index[~groups.is_held_out])
    assert set(running.table("churn_retention_results").verdict) == {"too early"}

    running.parquet("events", events_before(28))
    running.build(**settings, churn_holdout_share=0, churn_inactivity_days=28)
    released = listed(running).first_listed_date[lambda dates: dates.index.isin(held_out)]
    assert set(released) == {night(28)}
    assert set(listed(running).first_listed_date) == {night(0), night(28)}

    visits = EVENTS[EVENTS.event_at.between(night(0), night(28), "left") & ~(EVENTS.amount < 0)]
    groups["churned"] = ~groups.index.isin(visits.customer_id)
    results = running.table("churn_retention_results").set_index("cohort_name")
    for share, members in groups.groupby("holdout_share"):
        row = results.loc[f"All months, {share:.0%} held out"]
        outcomes = members.groupby("is_held_out").churned
        assert [row.listed_count, row.held_out_count] == list(outcomes.size())
        assert [row.listed_churn_rate, row.held_out_churn_rate] == pytest.approx(
            list(outcomes.mean()), abs=1e-6
        )
    assert results.verdict["All months, 10% held out"] == "too few"
    assert results.verdict["All months, 0% held out"] == "nobody held out"
    assert results.verdict["2025-11, 50% held out"] == "too early"


@pytest.mark.parametrize(
    ("change", "settings"),
    [
        ("update churn_score_history set as_of_date = as_of_date + 1", {}),
        (
            "update base_churn__events set event_date = event_date + 3",
            {"churn_as_of_date": night(0).date()},
        ),
    ],
    ids=["later scores", "later events"],
)
def test_a_night_that_has_passed_assigns_nobody(running, change, settings):
    running.sql(f"drop table churn_retention_assignments; {change}")
    running.build(FAMILY, churn_events=running.folder / "events.parquet", **settings)
    assert len(listed(running)) == 100
    assert running.table("churn_retention_assignments").empty
    assert "does not count" in running.status("retention").message


def judged(project, listed, held_out, days_ago=80, change="select 1"):
    """The results for made-up groups, each given as how many churned and how many there were."""
    date = night(-days_ago)
    members = pd.DataFrame(
        [
            (f"{is_held_out}-{number}", is_held_out, date if number < churned else None)
            for is_held_out, (churned, count) in [(False, listed), (True, held_out)]
            for number in range(count)
        ],
        columns=["customer_id", "is_held_out", "churn_date"],
    )
    [path] = project.folder.glob("target/compiled/**/churn_retention_results.sql")
    with project.connect() as connection:
        connection.register("members", members).execute(f"""
            begin;
            delete from churn_retention_assignments;
            insert into churn_retention_assignments by name
            select customer_id, is_held_out, true as is_first, 0.1 as holdout_share,
                date '{date:%F}' as as_of_date
            from members;
            insert into int_churn__visit_spells by name
            select customer_id, churn_date, date '2025-01-01' as active_from_date from members;
            {change}
        """).fetchall()
        results = connection.execute(path.read_text()).df()
        connection.execute("rollback")
    return results.sort_values("cohort_name", ascending=False).itertuples()


# The intervals are the worked examples of Newcombe (1998), and the mirror image of one.
@pytest.mark.parametrize(
    ("listed", "held_out", "interval", "verdict"),
    [
        ((48, 80), (56, 70), (0.0524, 0.3339), "less churn"),
        ((56, 70), (48, 80), (-0.3339, -0.0524), "more churn"),
        ((0, 29), (5, 56), (-0.0381, 0.1926), "no clear difference"),
        ((0, 20), (0, 20), (-0.1611, 0.1611), "no clear difference"),
    ],
)
def test_the_interval_is_newcombes(first_night, listed, held_out, interval, verdict):
    for row in judged(first_night, listed, held_out):
        assert (row.churn_reduction_low, row.churn_reduction_high) == pytest.approx(
            interval, abs=1e-4
        )
        assert row.churn_reduction == pytest.approx(
            held_out[0] / held_out[1] - listed[0] / listed[1], abs=1e-6
        )
        assert row.verdict == verdict


def test_there_is_no_verdict_on_open_windows_open_months_or_a_handful(first_night):
    overall, _ = judged(first_night, (0, 50), (50, 50), days_ago=34)
    assert (overall.verdict, overall.listed_count, overall.waiting_count) == ("too early", 0, 100)

    change = "update churn_retention_assignments set holdout_share = 0.125"
    overall, month = judged(first_night, (0, 50), (50, 50), days_ago=35, change=change)
    assert (overall.verdict, month.verdict) == ("less churn", "too early")
    assert month.cohort_name == "2025-10, 12.5% held out"

    overall, month = judged(first_night, (0, 50), (19, 19))
    assert (overall.verdict, month.verdict) == ("too early", "too few")
    assert pd.isna([overall.churn_reduction, overall.churn_reduction_low]).all()


def test_a_backdated_leaver_counts_and_a_deleted_customer_is_reported(first_night):
    change = """
        update int_churn__visit_spells
        set churn_date = churn_date - 5, active_until_date = churn_date - 4
        where customer_id like 'True-%';
        delete from int_churn__visit_spells where customer_id = 'False-0'
    """
    overall, _ = judged(first_night, (1, 30), (10, 20), change=change)
    assert (overall.held_out_count, overall.held_out_churn_rate) == (20, 0.5)
    assert (overall.listed_count, overall.missing_count) == (29, 1)


def test_a_snapshot_lists_nobody_who_has_left_and_holds_nobody_out(running):
    running.sql("drop table churn_retention_assignments")
    ranking = list(stakes(running).index)
    rows = [["customer_id", "churned"], [ranking[0], "yes"], [ranking[1], "no"]]
    path = write_csv(running.folder / "labels.csv", rows)
    selected = ["raw_churn__labels", "base_churn__labels", FAMILY]
    run = running.dbt("run", "--select", *selected, churn_customers=path, churn_labels=path)
    assert run.succeeded, run.log
    assert list(listed(running).index) == ranking[1:101]
    assert running.table("churn_retention_results").empty
    assert "nobody is held out" in running.status("retention").message


def build_with_customers(project, rows, shown, **settings):
    return project.dbt(
        *("run", "--select", "raw_churn__customers", FAMILY),
        churn_events=project.folder / "events.parquet",
        churn_customers=write_csv(project.folder / "customers.csv", rows),
        churn_display_columns=shown,
        **settings,
    )


def test_undated_display_columns_of_any_name_are_shown_as_written(running):
    first, second = listed(running).index[:2]
    names = ["Phone", "order", 'Owner\'s "Größe"', "Model ID", "run_id"]
    values = ["0012300", "1,200", "Nan", "x", "y"]
    run = build_with_customers(
        running,
        [["customer_id", *names], [first, *values], [first, *values]],
        names,
        churn_columns={"customers": {"Phone": None}},
    )
    assert run.succeeded, run.log
    rows = running.published("churn_retention_list").set_index("customer_id")
    shown = rows[["phone", "order", "owner_s_größe", "customer_model_id", "customer_run_id"]]
    assert list(shown.loc[first]) == values
    assert shown.loc[second].isna().all()
    assert len(rows) == 100


def test_a_display_column_is_of_the_last_version_before_the_date(running):
    first = listed(running).index[0]
    versions = [[first, night(days).date(), f"day {days}"] for days in [-9, -1, 0, -5]]
    build_with_customers(running, [["customer_id", "valid_from", "owner"], *versions], ["owner"])
    assert listed(running).owner[first] == "day -1"


@pytest.mark.parametrize(
    ("shown", "message"),
    [
        (["phone"], "names 'phone', which is no column of churn_customers"),
        (["owner", "Owner"], "a second column owner"),
    ],
)
def test_a_wrong_display_column_is_named_and_leaves_yesterdays_list(
    running, first_night, shown, message
):
    build_with_customers(running, [["customer_id", "owner"], ["1", "a"]], shown)
    assert running.status("retention").state == "failed"
    assert message in running.status("retention").message
    assert all(running.table(name).equals(first_night.table(name)) for name in TABLES)
