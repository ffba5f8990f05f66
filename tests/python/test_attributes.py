"""How columns of text, whose types nobody stated, become numbers."""

import numpy as np
import pandas as pd

from churnhouse.learning.attributes import Attribute


def fitted(values, customers_each=10):
    texts = pd.Series(np.repeat(values, customers_each), dtype=object)
    return Attribute.fit(texts, texts.index.to_series())


def encoded(attribute, values):
    dates = pd.Series(pd.Timestamp("2025-01-11"), range(len(values)))
    return attribute.encode(pd.Series(values, dtype=object), dates).tolist()


def test_a_code_with_leading_zeros_is_a_category_and_not_a_number():
    assert fitted(["2134", "90210"]).kind == "number"
    assert fitted(["02134", "90210"]).categories == ["02134", "90210"]


def test_a_category_is_known_again_in_another_spelling_and_a_new_one_is_in_no_column():
    attribute = fitted(["No", "Yes"])
    assert encoded(attribute, ["TRUE", "no", "maybe", None]) == [
        [0, 0, 1],
        [0, 1, 0],
        [0, 0, 0],
        [1, 0, 0],
    ]


def test_values_that_few_customers_share_teach_nothing():
    assert fitted([f"name {number}" for number in range(50)], 9).categories == []


def test_a_date_is_read_as_its_age():
    assert encoded(fitted(["2024-03-01"]), ["2025-01-01 09:30:00"]) == [[10]]
