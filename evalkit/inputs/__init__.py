"""From lists, arrays and columns to checked arrays, or to an error that says what is wrong."""
