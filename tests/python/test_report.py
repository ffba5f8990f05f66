import csv
import io
import os
import re
import shutil
from datetime import UTC, date, datetime, timedelta
from html import unescape

import duckdb
import pytest
from playwright.sync_api import sync_playwright
from plotly import graph_objects
from project import PROCESSES, ROOT

from churnhouse import cli
from churnhouse.report import causal_graph, notices, page, sources, spreadsheet, wording
from churnhouse.report.outputs import Row

MORNING = datetime(2026, 1, 1, 9, tzinfo=UTC)
HOSTILE = """</script><img src=//127.0.0.1:9/x onerror="document.title=1">'{{7*7}}&lt;"""
MARKUP = "<b>%{x}&lt;"
QUIET = "--disable-gpu --disable-quic --no-first-run --disable-background-networking \
    --disable-component-update --disable-sync"
DRIVERS = ["churn_segments", "churn_causal_edges", "churn_drift_events", "churn_revenue_forecast"]


class Published:
    """A copy of the demo's files, to be changed by SQL in which each is a table."""

    def __init__(self, demo, parent):
        self.folder = shutil.copytree(demo.folder / "published", parent / "published")
        self.remove("churn_retention_list", "churn_retention_results", "churn_backtest")
        self.write("churn_status", "from churn_status where subject_name != 'retention'")

    def sql(self, query):
        def path(match):
            return f"'{self.folder}/{match[1]}.parquet' as {match[1]}"

        return duckdb.sql(re.sub(r"(?<=from |join )(churn_\w+)", path, query))

    def write(self, name, query):
        draft = self.folder / "draft"
        self.sql(query).to_parquet(str(draft))
        draft.replace(self.folder / f"{name}.parquet")

    def change(self, name, **columns):
        changes = ", ".join(f"{value} as {column}" for column, value in columns.items())
        self.write(name, f"select * replace ({changes}) from {name}")

    def remove(self, *names):
        for name in names:
            (self.folder / f"{name}.parquet").unlink(missing_ok=True)

    def names(self):
        return {path.stem for path in self.folder.iterdir()}

    def make_real(self):
        for name in self.names():
            if "model_id" in self.sql(f"from {name}").columns:
                self.change(name, model_id="replace(model_id, 'demo-', '')")
        self.change("churn_status", published_at="timestamp '2026-01-01 03:00'")

    def add_retention(self, owner="'Sales'"):
        """The riskiest customer is held out."""
        self.write(
            "churn_retention_list",
            f"""select customer_id, {owner} as "# of owner", risk_rank - 1 as list_rank,
                10.0 as revenue_at_risk, churn_probability, top_reason,
                date '2025-12-02' as last_seen_date, null::text as best_offer_id,
                as_of_date as first_listed_date, model_id, as_of_date
            from churn_scores where risk_rank between 2 and 41""",
        )
        self.write(
            "churn_retention_results",
            """select distinct cohort_name, 900 as listed_count, 100 as held_out_count,
                0.2 as listed_churn_rate, 0.3 as held_out_churn_rate, 0.1 as churn_reduction,
                low as churn_reduction_low, 0.2 as churn_reduction_high, verdict, model_id,
                as_of_date
            from churn_scores, (values ('2025-10', 0.012, 'less churn'),
                ('2025-12', null, 'too early')) as cohorts (cohort_name, low, verdict)""",
        )

    def add_history(self, model_id):
        self.write(
            "churn_score_outcomes",
            f"""select date '2025-11-01' + n::int as as_of_date, 0.9 - n / 100 as auc,
                0.07 as predicted_rate, 0.06 + n / 100 as observed_rate, n = 1 as has_outage,
                '{model_id}' as model_id
            from range(4) as days (n)""",
        )
        self.write(
            "churn_backtest",
            f"""select make_date(2025, n, 1) as as_of_date, model_name, auc, auc - 0.02 as auc_low,
                auc + 0.01 as auc_high, auc - 0.3 as top_tenth_churner_share,
                'no activity for 35 days' as churn_definition, '{model_id}' as model_id
            from range(6, 9) as months (n), (values ('champion', 0.9), ('xgboost', 0.7),
                ('recency_baseline', 0.8)) as models (model_name, auc)""",
        )

    def html(self, now=MORNING):
        with sources.in_folder(self.folder) as outputs:
            return page.render(outputs, now)

    def text(self):
        body = self.html().split("<body>")[1].split("<script>")[0]
        return " ".join(unescape(re.sub("<[^>]*>", " ", body)).split())

    def sections(self):
        return re.findall('<section id="(.*?)"', self.html())

    def alarms(self, now=MORNING):
        with sources.in_folder(self.folder) as outputs:
            found = notices.find(outputs, now)
        return " ".join(f"{each.headline} {each.detail}" for each in found if each.is_alarm)

    def blocks(self):
        with sources.in_folder(self.folder) as outputs:
            found = [block for _, blocks, _ in page.SECTIONS for block in blocks(outputs)]
        return {block.title: block for block in found if hasattr(block, "title")}

    def series(self, title):
        return {trace["name"]: trace["y"] for trace in self.blocks()[title].figure["data"]}


@pytest.fixture
def published(demo, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.delenv("CHURNHOUSE_DATABASE", raising=False)
    return Published(demo, tmp_path)


@pytest.fixture(scope="module")
def browser():
    path = shutil.which("chromium") or shutil.which("google-chrome")
    assert path, "These tests need chromium on the PATH."
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=path, args=QUIET.split())


@pytest.fixture
def visit(browser, tmp_path):
    """Opens a page with all its folds. Any request or message in the console fails the test."""
    tab, path, faults = browser.new_page(), tmp_path / "visited.html", []
    tab.on("request", lambda r: r.url.startswith(("data:", path.as_uri())) or faults.append(r.url))
    tab.on("console", lambda message: faults.append(message.text))
    tab.on("pageerror", lambda error: faults.append(error))

    def open_page(html):
        path.write_text(html, encoding="utf-8")
        tab.goto(path.as_uri())
        tab.evaluate("document.querySelectorAll('details').forEach(fold => fold.open = true)")
        return tab

    yield open_page
    tab.close()
    assert not faults


def assert_drawn_to_fit(tab, width):
    tab.set_viewport_size({"width": width, "height": 800})
    for chart in tab.locator(".chart").all():
        pixels = int(chart.bounding_box()["width"])
        chart.locator(f"svg.main-svg[width^='{pixels}']").first.wait_for()
        chart.locator(".trace .point, .hm image").first.wait_for(state="attached")
    overflowing = "boxes => boxes.filter(box => box.scrollWidth > box.clientWidth).length"
    assert not tab.locator("html" if width > 700 else "html, .scroll").evaluate_all(overflowing)


def read_csv(content):
    assert content.startswith(b"\xef\xbb\xbf")
    return list(csv.DictReader(io.StringIO(content.decode("utf-8-sig"), newline="")))


def test_every_chart_is_drawn_offline_on_a_desktop_and_a_phone(published, visit):
    published.add_retention()
    published.add_history("demo-1")
    tab = visit(published.html())
    assert tab.locator("h2").all_inner_texts() == [title for title, _, _ in page.SECTIONS]
    assert tab.locator(".chart").count() >= 16
    assert tab.locator(".notice:visible").all_inner_texts()[0].startswith("Simulated data.")
    assert_drawn_to_fit(tab, 1280)
    assert_drawn_to_fit(tab, 360)


def test_users_text_stays_text_in_the_page_its_charts_and_its_download(published, visit):
    published.make_real()
    hostile = f"$${HOSTILE}$$"
    published.change("churn_scores", customer_id="'=1+' || risk_rank", top_reason=hostile)
    published.change("churn_keywords", keyword=hostile)
    published.change("churn_status", message=hostile)
    published.change("churn_drift_events", sentence=hostile)
    published.change("churn_segments", description="repeat('W', 200)")
    for end in ["source_measure", "target_measure"]:
        names = f"when 'revenue' then '{MARKUP}' when 'data_mb' then {hostile}"
        published.change("churn_causal_edges", **{end: f"case {end} {names} else {end} end"})
    published.add_retention(owner="'Größer 😡'")

    tab = visit(published.html())
    assert_drawn_to_fit(tab, 360)
    for part in ["header", "#whom-to-contact", "#keywords", "#revenue-drivers", "#data-quality"]:
        assert HOSTILE in tab.inner_text(part)
    assert tab.locator("img").count() == 0
    assert MARKUP in tab.locator(".annotation-text").all_text_contents()
    # The page was made long before today.
    assert tab.locator("#old-page").is_visible()

    with tab.expect_download() as download:
        tab.click("text=Download all 40 as CSV")
    first = read_csv(download.value.path().read_bytes())[0]
    assert (first["customer_id"], first["# of owner"]) == ("'=1+2", "Größer 😡")
    assert first["top_reason"] == HOSTILE


def test_a_page_made_just_now_is_not_called_old(published, visit):
    published.remove(*published.names() - {"churn_status"})
    published.make_real()
    assert visit(published.html(datetime.now(UTC))).locator("#old-page[hidden]").count() == 1


def test_figures_equal_those_of_the_tables(published):
    def frame(name):
        return published.sql(f"from {name}").df()

    scores, value, text = frame("churn_scores"), frame("churn_customer_value"), published.text()
    champion = frame("churn_model_metrics").query("is_champion").iloc[0]
    assert f"{len(scores):,} customers scored {scores.churn_probability.sum():.0f} expected" in text
    assert f"{value.expected_revenue.sum():,.0f} expected from {len(value):,}" in text
    assert f"{champion.auc:.3f} AUC" in text

    lift = frame("churn_model_lift").query("model_name == @champion.model_name")
    lift = lift.sort_values("decile")
    assert published.series("Lift")["Model"] == [0, *lift.cumulative_share]
    assert published.series("Calibration") == {
        "Predicted": list(lift.predicted_rate),
        "Actual": list(lift.observed_rate),
    }
    high = frame("churn_customer_value_months").merge(
        scores.query("risk_band == 'high'"), on="customer_id"
    )
    survival = high.groupby("month_number").survival_probability.mean()
    assert published.series("Survival")["High risk"] == pytest.approx(list(survival))

    blocks = published.blocks()
    assert sum(int(bar.text) for _, bar in blocks["Why"].rows) == (scores.risk_band == "high").sum()
    leavers = frame("churn_period_counts").query("has_churned").active_share.sum()
    [heat_map] = blocks["Customers who left"].figure["data"]
    assert sum(heat_map["z"]) == pytest.approx(leavers, abs=0.05)


def test_plotly_knows_every_property_of_every_figure(published):
    published.add_history("demo-1")
    figures = [each.figure for each in published.blocks().values() if hasattr(each, "figure")]
    assert [graph_objects.Figure(figure) for figure in figures]


def test_the_graphs_of_a_drift_mark_the_links_that_were_lost(published):
    before, after = (
        block.figure["data"]
        for title, block in published.blocks().items()
        if title.startswith(("Before:", "After:"))
    )
    marked = {each["hovertext"] for each in before if each["line"]["color"] == "#d2601a"}
    assert marked == {"data_mb → data_revenue", "data_revenue → revenue"}
    assert after
    assert not any("data" in each["hovertext"] for each in after)


def test_a_drift_within_a_segment_compares_its_own_two_graphs(published):
    published.change("churn_drift_events", drift_type=2, usage_month="date '2025-11-01'")
    blocks = published.blocks()
    assert blocks["Before: segment 4"].caption.startswith("Learned in October 2025")
    assert blocks["After: segment 4"].caption.startswith("Learned in November 2025")


def test_a_large_graph_with_a_loop_keeps_its_changed_link():
    def edge(source, target, strength):
        ends = {"source_measure": f"m{source}", "target_measure": f"m{target}"}
        return Row(**ends, source_lag_months=0, is_directed=True, standardized_effect=strength)

    kept = [edge(n, (n + 1) % 3, 1) for n in range(3)] + [edge(n, 0, 0.5) for n in range(3, 40)]
    before, after = causal_graph.draw([*kept, edge(38, 39, 0.1)], kept)
    assert "m38 → m39" in [each["hovertext"] for each in before["data"]]
    places = {(each["x"], each["y"]) for each in after["layout"]["annotations"]}
    assert len(places) == causal_graph.MOST_MEASURES


def test_accuracy_over_time_leaves_out_outages(published):
    published.add_history("demo-1")
    assert published.series("Published scores: ranking") == {"AUC": [0.87, 0.88, None, 0.9]}
    assert published.series("Backtest: ranking") == {
        "Model": [0.9] * 3,
        "Last visit alone": [0.8] * 3,
    }


def test_simulated_and_real_rows_never_mix(published):
    published.add_history("20260101-real")
    assert "track-record" not in published.sections()

    published.make_real()
    published.add_history("demo-1")
    assert "track-record" not in published.sections()
    assert "Simulated data" not in published.text()


def test_a_failed_first_build_on_real_data_shows_nothing_of_the_demo(published):
    published.change("churn_status", state="'failed'", model_id="null::text")
    assert published.sections() == ["data-quality"]
    assert list(published.blocks()) == ["The last build"]
    assert published.alarms().startswith("The last build failed.")


def test_held_out_customers_reach_neither_the_page_nor_the_csv(published, tmp_path):
    [(riskiest,)] = published.sql(
        "select min_by(customer_id, risk_rank) from churn_scores"
    ).fetchall()
    cli.main(["report", "--csv", "calls.csv"])
    assert read_csv((tmp_path / "calls.csv").read_bytes())[0]["customer_id"] == riskiest

    published.add_retention()
    cli.main(["report", "--csv", "calls.csv"])
    calls = read_csv((tmp_path / "calls.csv").read_bytes())
    assert [row["list_rank"] for row in calls] == [str(n + 1) for n in range(40)]
    assert riskiest not in str(calls) + (tmp_path / "report.html").read_text("utf-8")
    assert "30.0% 10.0 (1.2 to 20.0) Less churn" in published.text()
    assert f"30.0% {wording.MISSING} Too early" in published.text()

    published.write("churn_retention_list", "from churn_retention_list limit 0")
    assert "The call list is empty" in published.text()
    published.remove("churn_retention_list")
    published.change("churn_status", subject_name="replace(subject_name, 'text', 'retention')")
    assert riskiest not in published.text()


def test_the_page_holds_only_the_top_of_a_long_list(published, tmp_path):
    size = len(published.html())
    published.write(
        "churn_scores",
        """select churn_scores.* replace (customer_id || n as customer_id)
        from churn_scores, range(100) as copies (n)""",
    )
    assert "Download the first 5,000 as CSV" in published.text()
    assert len(published.html()) < size + 1_000_000
    cli.main(["report", "--csv", "calls.csv"])
    assert len(read_csv((tmp_path / "calls.csv").read_bytes())) > 20_000


def test_a_failed_night_is_named_with_the_date_of_what_is_shown(published):
    published.make_real()
    assert not published.alarms()
    is_value = "subject_name = 'value'"
    published.change(
        "churn_status",
        state=f"if({is_value}, 'failed', state)",
        message=f"if({is_value}, 'a test failed', null)",
        as_of_date=f"as_of_date - ({is_value})::int",
    )
    published.change("churn_customer_value", as_of_date="as_of_date - 1")
    assert published.text().startswith(
        "Churn report as of 1 Jan 2026 The last build failed. Customer values: still as of "
        "31 Dec 2025. Cause: a test failed Some figures are older than the rest."
    )
    assert "Value as of 31 Dec 2025" in published.text()


def test_a_stopped_job_and_stalled_inputs_raise_alarms(published):
    assert not published.alarms(MORNING + timedelta(days=999)), "The demo's date is fixed."
    published.make_real()
    assert "stale" in published.alarms(MORNING + timedelta(hours=25))

    published.change("churn_status", published_at="timestamp '2026-04-01 03:00'")
    alarms = published.alarms(MORNING.replace(month=4))
    assert "stale" not in alarms
    assert "The scores are 90 days old." in alarms
    assert "Its last month is December 2025." in alarms


def test_usage_alone_gives_only_its_sections(published):
    published.remove(*published.names() - {*DRIVERS, "churn_status", "churn_data_quality"})
    assert published.sections() == ["revenue-drivers", "data-quality"]
    with pytest.raises(SystemExit, match="There is no call list"):
        cli.main(["report", "--csv", "calls.csv"])


def test_a_snapshot_claims_no_dates_and_no_visits(published):
    published.remove(*DRIVERS, "churn_rates", "churn_period_counts")
    published.change(
        "churn_model_metrics",
        evaluation="'held-out customers'",
        first_test_date="null::date",
        auc="if(model_name = 'recency_baseline', 0.5, auc)",
    )
    assert "could not be tested on later dates" in published.text()
    assert "visit alone" not in published.html()


def test_tables_may_be_empty_in_any_order(published):
    published.add_retention()
    published.add_history("demo-1")
    for name in sorted(published.names(), reverse=True):
        published.write(name, f"from {name} limit 0")
        published.blocks()
    assert published.sections() == []
    assert "left no status" in published.alarms()


def test_the_files_are_found_beside_the_database(published, tmp_path, monkeypatch):
    (tmp_path / "elsewhere").mkdir()
    monkeypatch.chdir("elsewhere")
    with pytest.raises(SystemExit, match=r"Nothing is built.*Run `dbt build`"):
        cli.main(["report"])
    monkeypatch.setenv("CHURNHOUSE_DATABASE", str(tmp_path / "any.duckdb"))
    cli.main(["report", "--output", "site/index.html"])
    assert "customers scored" in (tmp_path / "elsewhere/site/index.html").read_text("utf-8")

    (published.folder / "churn_scores.parquet").write_text("half a file")
    with pytest.raises(SystemExit, match=r"Cannot read.*churn_scores"):
        cli.main(["report"])


def report_on(database, options):
    os.chdir(database.parent)
    os.environ["CHURNHOUSE_DATABASE"] = database.name
    cli.main(["report", *options])


def test_the_warehouse_gives_the_same_page_as_the_files(demo, tmp_path):
    def body(*options):
        process = PROCESSES.Process(target=report_on, args=(project.database, options))
        process.start()
        process.join()
        assert process.exitcode == 0
        main = (tmp_path / "report.html").read_text("utf-8").split("<footer>")[0]
        # Sums differ in their last digits with the order of rows.
        return re.sub(r"\d+\.\d{7,}", lambda number: f"{float(number[0]):.6g}", main)

    project = demo.copy_to(tmp_path)
    from_files = body()
    shutil.rmtree(tmp_path / "published")
    assert from_files == body(
        *("--project-dir", str(ROOT), "--profiles-dir", f"{ROOT}/profiles", "--target", "duckdb"),
        *("--target-path", f"{tmp_path}/target", "--log-path", f"{tmp_path}/logs"),
    )


@pytest.mark.parametrize(
    ("value", "cell"),
    [
        *[(text, f"'{text}") for text in ["=1+1", "+44 20", "-a", "@a", " =1", "\uff1d1"]],
        *[(text, f"'{text}") for text in ["007", "1234567890123456", "12e3", "3-4"]],
        ("a;=1", "a;'=1"),
        ('a,"b"\nc', 'a,"b"\nc'),
        ("123", "123"),
        (-1.5, "-1.5"),
        (date(2026, 1, 2), "2026-01-02"),
        (None, ""),
    ],
)
def test_a_spreadsheet_gets_no_formula_and_no_id_to_spoil(value, cell):
    assert read_csv(spreadsheet.to_csv(["=name"], [[value]])) == [{"'=name": cell}]


def test_rounding_makes_no_chance_a_certainty():
    shares = [0, 0.004, 0.5, 0.996, 1]
    assert list(map(wording.percent, shares)) == ["0%", "<1%", "50%", ">99%", "100%"]
