"""Learners' copies of the lessons, and what a class hands in. No student's code is ever run."""
