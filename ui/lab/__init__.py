"""The lab page: charts, odds, matches and swaps of the open deck."""
