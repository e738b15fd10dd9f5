"""Predicting a pasted table."""

from concrete_desktop.models.whole_table.predict import predict_table
from concrete_desktop.tables.headers.proposals import match_columns
from concrete_desktop.tables.layout.find_table import pasted_table


def predicted_table(model, text):
    table = pasted_table(text)
    return predict_table(model, table, match_columns(table))


def rows_by_header(table):
    return [dict(zip(table.headers, row, strict=True)) for row in table.rows]


def predicted_rows(model, text):
    return rows_by_header(predicted_table(model, text))
