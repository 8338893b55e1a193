"""Card faces as display lists, sheets of them, and PDFs."""
