"""What names and labels say: a column's job, and when two spellings are one class."""

import re
import unicodedata
from functools import lru_cache

MISSING = frozenset({"", "na", "n/a", "nan", "null", "none", "#n/a", "?", "-", ".", "<na>"})

_LABEL = "(label|labels|class|value|y|target|answer)"
_JOBS = {  # tried in this order, on names written_like_this
    "position": r"|index|idx|row|unnamed_0|index_level_0",
    "id": r"(?!(label|class|target|pred|predicted|group)_id)(.*_)?(id|uuid|key)"
    r"|file(_?name)?|path|image|utt(erance)?",
    "person": r"speaker|spk|subject|patient|participant|user",
    "confidence": r"(.*_)?(conf|confidence|certainty)(_.*)?|(max|top_?1?)_?(prob\w*|score)",
    "score": r"(.*_)?(scores?|probs?|probas?|probability|probabilities|logits?|llr|similarity"
    r"|distance|risk|yscore|yprob)\d*(_.*)?|p|p_?hat",
    "pred": rf"(.*_|y)?(pred|preds|predict|predicted|predictions?|hat)(_.*|{_LABEL})?"
    r"|model_(answer|output|response)",
    "truth": rf"(y_?|{_LABEL}_)?(true|truth|actual|gold|observed)(_?{_LABEL})?|y_?test"
    r"|obs|gt|ground_?truth|expected|reference|correct_answer",
    "label": r"(labels?|class|targets?)(_id)?|y|outcome",  # some tools call a prediction this too
}
_SAME = {"+1": "1", "false": "0", "true": "1"}


def words(name: str) -> str:
    """A name with its case and punctuation evened out: "True Label" gives "true_label"."""
    spaced = re.sub(r"(?<=[a-z])(?=[A-Z])", "_", name)
    return re.sub(r"[\W_]+", "_", spaced.casefold()).strip("_") or name


@lru_cache(1 << 16)
def job(name: str) -> str | None:
    """The job that a name suggests: one of the keys of `_JOBS`, or None."""
    return next((j for j, pattern in _JOBS.items() if re.fullmatch(pattern, words(name))), None)


def tidy(spelling: str) -> str:
    """A label without stray spaces or quotes. Tools write the label 1 as 1.0 or 1.000e+00 too."""
    text = " ".join(unicodedata.normalize("NFC", spelling).split()).replace("−", "-").strip("\0")
    text = re.sub(r'^"(.*)"$', lambda quoted: quoted[1].replace('""', '"'), text)
    if re.fullmatch(r"-?\d\.\d{3,}e\+\d\d", text) and float(text).is_integer():
        return str(int(float(text)))
    return re.sub(r"^([-+]?\d+)[.,]0+$", r"\1", text)


def meaning(label: str) -> str:
    """What two spellings share when they name one class."""
    folded = unicodedata.normalize("NFKC", tidy(label)).casefold()
    # Typists end with a full stop, and Hugging Face calls class 1 LABEL_1.
    folded = re.sub(r"(?<=[a-z])\.$|^label_(?=\d+$)", "", folded)
    return _SAME.get(folded, folded).replace(" ", "_")


def around(name: str, label: str) -> tuple[str, str] | None:
    """What stands before and after a class in a column's name: ("prob_", "") for "prob_cat"."""
    spelled = re.escape(label.casefold()).replace(r"\ ", "[ _]")
    for match in re.finditer(rf"(?=({spelled}(\.0)?)(?![^\W_]))", name := name.casefold()):
        before = name[: match.start()]
        if not before[-1:].isalnum() or job(before) == "score":
            return before, name[match.end(1) :]
    return None
