"""Each segment's graph and forecast, month by month, from the sums alone."""

from collections.abc import Iterator
from typing import Any

import pandas as pd

from churnhouse.drivers import facts, forecast, graph, likelihood, segments, wording
from churnhouse.drivers.facts import Fact
from churnhouse.drivers.forecast import ALL
from churnhouse.drivers.measures import Measures
from churnhouse.drivers.memory import Network, Networks
from churnhouse.drivers.segments import Segments
from churnhouse.drivers.statistics import HALVES, Sums
from churnhouse.learning.arrays import Floats

# `int_churn__recent_statistics` holds as many.
REMEMBERED_MONTHS = 6


def replay(
    measures: Measures, state: pd.DataFrame, segment_steps: pd.DataFrame, statistics: pd.DataFrame
) -> pd.DataFrame:
    stored = facts.states(state, "networks").values()
    known = next(map(Networks.restore, stored), Networks())
    sums = Sums(statistics, measures.variable_count)
    return facts.to_rows(
        (month, fact)
        for month, found in segments.by_month(segment_steps).items()
        for fact in Month(month, found, sums, measures, known).learn()
    )


class Month:
    """Brings what is known up to one more month, and says what was learned on the way."""

    def __init__(
        self, month: pd.Timestamp, found: Segments, sums: Sums, measures: Measures, known: Networks
    ) -> None:
        self.month, self.found, self.sums = month, found, sums
        self.measures, self.known = measures, known
        self.earlier = [month - pd.DateOffset(months=each + 1) for each in range(REMEMBERED_MONTHS)]
        self.fewest = graph.fewest_records(measures)
        totals = {each: sums.total([month], segments=[each]) for each in found.ids}
        self.members = {each: total for each, total in totals.items() if total[0, 0]}
        self.customer_count = sum(each[0, 0] for each in self.members.values())
        everyone = sums.total([month])
        self.descriptions = {
            each: wording.segment(total, everyone, measures) for each, total in self.members.items()
        }
        self.moves = sums.moves([month])

    def learn(self) -> Iterator[Fact]:
        known = self.known
        yield from self._segments()
        if known.weights:
            frozen = known.frozen_weights or known.weights
            yield from forecast.backtests(
                self.sums, self.month, known.weights, frozen, self.measures
            )

        former = dict(known.by_segment)
        for segment in self.members:
            yield from self._network(segment)
        if self.found.has_drifted:
            known.drifted_month = self.month
            yield self._share_drift(former)

        # A mass move is no guide to next month's moves.
        quiet = [each for each in [self.month, *self.earlier] if each > known.drifted_month]
        known.weights = self._weights(quiet)
        if not known.frozen_weights and len(self.moves):
            known.frozen_weights = known.weights
        moves = self.sums.moves(quiet or self.earlier)
        yield from forecast.forecasts(self.members, known.weights, moves, self.measures)
        yield facts.state("networks", known.state())

    def _segments(self) -> Iterator[Fact]:
        for segment, sums in self.members.items():
            fields = {
                "segment_id": segment,
                "description": self.descriptions[segment],
                "customer_count": int(sums[0, 0]),
                "customer_share": sums[0, 0] / self.customer_count,
                "mean_revenue": sums[0, self.measures.revenue] / sums[0, 0],
                "segments_version": self.found.version,
            }
            yield "segment", fields
        for origin, row in self.moves.iterrows():
            for segment, moved in row[row > 0].items():
                ends = {"from_segment_id": origin, "to_segment_id": segment}
                yield (
                    "transition",
                    ends | {"customer_count": moved, "probability": moved / row.sum()},
                )

    def _network(self, segment: int) -> Iterator[Fact]:
        """Learned from those who were in the segment in both months, once there are enough."""

        def stayers(months: list[pd.Timestamp]) -> Floats:
            return self.sums.total(months, [segment], [segment], HALVES)

        current, now = self.known.by_segment.get(segment), stayers([self.month])
        if current is None:
            joiners = self.sums.total([self.month], self.found.ids, [segment], HALVES)
            pooled = stayers([self.month, *self.earlier])
            if pooled[0, 0] >= self.fewest and not self.found.has_drifted:
                yield from self._relearn(segment, pooled, is_provisional=False)
            elif joiners[0, 0] >= self.fewest:
                yield from self._relearn(segment, joiners, is_provisional=True)
            return
        if now[0, 0] < self.fewest:
            return

        since = [each for each in self.earlier if each >= current.month]
        # A new segment had no stayers in its first month.
        origins = self.found.ids if current.is_provisional else [segment]
        usual = self.sums.total(since, origins, [segment], HALVES)
        halves = [self.sums.total([self.month], origins, [segment], [half]) for half in HALVES]
        fall = None
        if min(each[0, 0] for each in [usual, *halves]) >= self.fewest / 2:
            fall = likelihood.largest_fall(usual, halves, self.measures, not current.is_provisional)
        if fall and fall.size > fall.threshold:
            yield from self._relearn(segment, now, is_provisional=True)
            yield self._likelihood_drift(segment, current, fall)
        elif current.is_provisional:
            yield from self._relearn(segment, now, is_provisional=False)

    def _relearn(self, segment: int, sums: Floats, is_provisional: bool) -> Iterator[Fact]:
        networks, measures = self.known.by_segment, self.measures
        version = networks[segment].version + 1 if segment in networks else 1
        networks[segment] = Network(
            version, graph.learn(sums, measures), sums, self.month, is_provisional
        )
        identity = {
            "segment_id": segment,
            "graph_version": version,
            "record_count": int(sums[0, 0]),
        }
        yield "graph", identity
        for edge in networks[segment].edges:
            fields = {
                "source_measure": measures.name(edge.source),
                "source_lag_months": int(edge.source in measures.before),
                "target_measure": measures.name(edge.target),
                "is_directed": edge.is_directed,
                "effect": edge.effect,
                "standardized_effect": edge.standardized_effect,
            }
            yield "edge", identity | fields

    def _weights(self, quiet: list[pd.Timestamp]) -> dict[int, Floats]:
        """On all of last month's measures. Just after a change, on revenue's causes alone."""
        measures, ids = self.measures, self.found.ids
        everyone = self.sums.total(quiet or self.earlier, ids)
        weights = {ALL: forecast.no_change(measures)}
        if everyone[0, 0] >= self.fewest and (quiet or len(self.moves)):
            weights[ALL] = forecast.fit(everyone, measures.before, measures)
        for segment in self.members:
            network = self.known.by_segment.get(segment)
            months, predictors = quiet or self.earlier, measures.before
            if network and network.version > 1:
                months = [each for each in months if each >= network.month] or months
            sums = self.sums.total(months, [segment])
            if network and network.is_provisional and network.month == self.month:
                sums = self.sums.total([self.month], ids, [segment])
                causes = graph.ancestors(network.edges, measures.revenue)
                predictors = [each for each in predictors if each in causes]
            if sums[0, 0] >= self.fewest:
                weights[segment] = forecast.fit(sums, predictors, measures)
        return weights

    def _share_drift(self, former: dict[int, Network]) -> Fact:
        """The graph of the segment that most left is compared with that of the one they joined."""
        grown = self.found.grown_id
        share = self.sums.total([self.month], segments=[grown])[0, 0] / self.customer_count
        sentence = f"{self._name(grown)} grew to {share:.0%} of customers."
        arrivals = self.moves.get(grown, pd.Series(dtype=int)).drop(grown, errors="ignore")
        left = int(arrivals.idxmax()) if arrivals.any() else None
        if left:
            sentence += f" {arrivals[left]:,} came from {self._name(left).replace('S', 's', 1)}."
        fields = {"drift_type": 1, "segment_id": grown, "from_segment_id": left}
        figures = {"statistic": self.found.divergence, "threshold": self.found.threshold}
        return self._drift(fields | figures, sentence, former.get(left or ALL))

    def _likelihood_drift(self, segment: int, had: Network, fall: likelihood.Fall) -> Fact:
        name = self.measures.name(fall.variable)
        sentence = f"{self._name(segment)} no longer follows its graph, most of all in {name}."
        fields = {"drift_type": 2, "segment_id": segment}
        figures = {"statistic": fall.size, "threshold": fall.threshold}
        return self._drift(fields | figures, sentence, had)

    def _drift(self, fields: dict[str, Any], sentence: str, had: Network | None) -> Fact:
        lost = gained = changed = None
        if had and (has := self.known.by_segment.get(fields["segment_id"])):
            lost = wording.edges(graph.vanished(had.edges, has.edges, has.sums), self.measures)
            gained = wording.edges(graph.vanished(has.edges, had.edges, had.sums), self.measures)
            changed = wording.largest_change(had.edges, has.edges, self.measures)
        sentence += wording.edge_changes(lost, gained) + (changed or "")
        return "drift", fields | {"lost_edges": lost, "gained_edges": gained, "sentence": sentence}

    def _name(self, segment: int) -> str:
        return f"Segment {segment} [{self.descriptions.get(segment, 'Now empty')}]"
