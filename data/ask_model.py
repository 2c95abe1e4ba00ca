"""Rebuild model_answers.csv: a language model's answers about each snippet in ratings.csv.

This needs torch and transformers, which nothing else in the project does.
"""

import argparse
from pathlib import Path
from typing import Any

import pandas as pd
import torch
from rebuild_ratings import KINDS, read_table
from tqdm import tqdm
from transformers import AutoModelForSeq2SeqLM, AutoTokenizer

HERE = Path(__file__).parent
MODEL = "google/flan-t5-base"
PROMPTS = {
    "sentiment": "What is the sentiment of this text?\n\n{}",
    "is_negative": "{}\n\nIs the writer being negative?",
    "feeling": "{}\n\nHow does the writer feel? Answer in one word.",
}
BATCH = 32


def ask(model: Any, tokenizer: Any, prompts: list[str]) -> tuple[list[str], list[float]]:
    """The likeliest answers, and the chance of starting with "negative" against "positive"."""
    inputs = tokenizer(prompts, return_tensors="pt", padding=True)
    options = {"max_new_tokens": 6, "output_logits": True, "return_dict_in_generate": True}
    result = model.generate(**inputs, do_sample=False, **options)
    words = [tokenizer.encode(word)[0] for word in ("negative", "positive")]
    chances = torch.softmax(result.logits[0][:, words], dim=1)[:, 0]
    return tokenizer.batch_decode(result.sequences, skip_special_tokens=True), chances.tolist()


def without_quotes(answer: str, text: str) -> str:
    """The snippets are other people's writing, so an answer that repeats one is not kept."""
    return (
        "[repeats the text]" if " " in answer.strip() and answer.lower() in text.lower() else answer
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("sdist", type=Path, help="vaderSentiment-3.3.2.tar.gz")
    sdist = parser.parse_args().sdist
    table = pd.read_csv(HERE / "ratings.csv", usecols=["kind", "snippet"], dtype=str)
    sources = {kind: read_table(sdist, f"{name}_GroundTruth") for kind, name in KINDS.items()}
    texts = [sources[kind][key] for kind, key in zip(table["kind"], table["snippet"], strict=True)]
    by_length = sorted(range(len(texts)), key=lambda row: len(texts[row]))  # so less is padding
    tokenizer = AutoTokenizer.from_pretrained(MODEL)
    model = AutoModelForSeq2SeqLM.from_pretrained(MODEL).eval()
    for name, prompt in PROMPTS.items():
        for start in tqdm(range(0, len(texts), BATCH), desc=name):
            rows = by_length[start : start + BATCH]
            answers, chances = ask(model, tokenizer, [prompt.format(texts[row]) for row in rows])
            table.loc[rows, name] = answers
            if name == "sentiment":
                table.loc[rows, "score"] = chances
        table[name] = list(map(without_quotes, table[name], texts))
    table.round(5).to_csv(HERE / "model_answers.csv", index=False, lineterminator="\n")


if __name__ == "__main__":
    main()
