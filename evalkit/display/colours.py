"""The course's colours. Each is at least 3:1 against white or a dark page, or is a filled area."""

# Okabe and Ito's colour-blind-safe palette. Each outcome keeps its colour across the course.
COLOURS = {"TP": "#0072B2", "FN": "#E69F00", "FP": "#CC79A7", "TN": "#009E73"}
# These stay apart from each other, and from the outcomes, under simulated colour blindness.
MODELS = ("#8A3FFC", "#F2552C", "#76760A")
POSITIVE, NEGATIVE = "#A8503C", "#9687E1"
# In a page, these four become the page's own text and background, and shades between them.
INK, GREY, PALE, PAPER = "#222222", "#777777", "#d9d9d9", "#ffffff"
ON_PAGE = {
    INK: "currentColor",
    "#000000": "currentColor",
    GREY: "#888888",
    PALE: "#88888855",
    PAPER: "var(--ek-paper)",
}
