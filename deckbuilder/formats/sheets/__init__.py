"""Spreadsheets: CSV, TSV and XLSX, holding cards, a deck or a collection."""
