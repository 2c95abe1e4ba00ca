"""Time rivals side by side, and print the results as Markdown."""

import time
from collections.abc import Callable, Mapping, Sequence
from typing import Any

import numpy as np

Job = Callable[[], Any]


def race(jobs: Mapping[str, Job], seconds: float = 1.0) -> tuple[dict[str, float], dict[str, Any]]:
    """Each job's best time and its answer. The jobs take turns, so that noise hits them alike."""
    best = dict.fromkeys(jobs, float("inf"))
    answers = {}
    rounds, deadline = 0, time.perf_counter() + seconds
    while rounds < 3 or time.perf_counter() < deadline:
        for name, job in jobs.items():
            if rounds and best[name] > 3:  # too slow for noise to matter
                continue
            for _ in range(3 if best[name] < 0.02 else 1):  # quick jobs are timed warm
                start = time.perf_counter()
                answer = job()
                best[name] = min(best[name], time.perf_counter() - start)
                answers[name] = answer
        rounds += 1
    return best, answers


def check_agreement(job: str, answers: Mapping[str, Any], tolerance: float) -> None:
    """Stop the run if a rival's answer is not ours."""
    for name, answer in answers.items():
        ours = np.asarray(answers["evalkit"])
        np.testing.assert_allclose(answer, ours, rtol=0, atol=tolerance, err_msg=f"{job}, {name}")


def ms(seconds: float) -> str:
    """Milliseconds to about three figures."""
    return f"{seconds * 1000:,.0f}" if seconds >= 0.1 else f"{seconds * 1000:.3g}"


def verdict(value: float, goal: float, at_most: bool = False) -> str:
    """The goal, and whether the value meets it."""
    return f"{goal:g}: " + (
        "met" if (value <= goal if at_most else value >= goal) else "**missed**"
    )


def row(*cells: object) -> None:
    print("| " + " | ".join(map(str, cells)) + " |", flush=True)


def heading(title: str, columns: Sequence[str]) -> None:
    print(f"\n### {title}\n")
    row(*columns)
    row(*["---"] * len(columns))
