"""How results look: tables that print as text, show as HTML and convert to data frames."""
