"""Homework with each student's own numbers, marked without running any student's code."""

from .homework import Homework, start
from .sheet import Question, Sheet

__all__ = ["Homework", "Question", "Sheet", "start"]
