"""The table of ranks by calamine and Polars. Usage: calamine.py WORKBOOK CSV"""
import sys

import polars

marks = polars.read_excel(sys.argv[1], engine="calamine")
papers = marks.columns[3:]
# Tenths, so that equal totals are equal.
marks = marks.with_columns(Overall=polars.sum_horizontal((polars.col(paper) * 10).round() for paper in papers))
columns = []
for paper in [*papers, "Overall"]:
    place = polars.col(paper).rank("min", descending=True)
    columns += [place.alias(f"{paper} rank"), place.over("Class").alias(f"{paper} group rank")]
marks.with_columns(columns).write_csv(sys.argv[2])
