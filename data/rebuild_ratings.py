"""Rebuild ratings.csv from vaderSentiment's source distribution. See README.md here."""

import argparse
import json
import tarfile
from pathlib import Path

import numpy as np
import pandas as pd

KINDS = {
    "product": "amazonReviewSnippets",
    "film": "movieReviewSnippets",
    "editorial": "nytEditorialSnippets",
    "tweet": "tweets",
}
RATINGS, SNIPPETS = 20, 1000  # for each snippet; of each kind


def read_table(sdist: Path, name: str) -> dict[str, str]:
    """The last field of each line in one of the study's files, by snippet ID."""
    with tarfile.open(sdist) as outer:
        inner_name = next(n for n in outer.getnames() if n.endswith("hutto_ICWSM_2014.tar.gz"))
        with tarfile.open(fileobj=outer.extractfile(inner_name)) as inner:
            file = inner.extractfile(f"hutto_ICWSM_2014/{name}.txt")
            assert file
            rows = [line.split("\t") for line in file.read().decode("utf-8-sig").split("\r\n")]
    return {row[0]: row[-1] for row in rows if row[0]}


def sample(sdist: Path, kind: str) -> pd.DataFrame:
    """Whole documents, drawn at random until there are enough snippets."""
    lists = read_table(sdist, f"{KINDS[kind]}_anonDataRatings")
    rated = {key: json.loads(text)[:RATINGS] for key, text in lists.items()}
    table = pd.DataFrame(
        [[kind, key, key.split("_")[0], *r] for key, r in rated.items() if len(r) == RATINGS],
        columns=["kind", "snippet", "document", *(f"r{i + 1}" for i in range(RATINGS))],
    )
    sizes = table.groupby("document", sort=False).size()
    sizes = sizes.iloc[np.random.default_rng(0).permutation(len(sizes))]
    return table[table["document"].isin(sizes.index[sizes.cumsum() - sizes < SNIPPETS])]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("sdist", type=Path, help="vaderSentiment-3.3.2.tar.gz")
    sdist = parser.parse_args().sdist
    table = pd.concat(sample(sdist, kind) for kind in KINDS)
    table.to_csv(Path(__file__).with_name("ratings.csv"), index=False, lineterminator="\n")


if __name__ == "__main__":
    main()
