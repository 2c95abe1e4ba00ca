"""What a column's name says about its job."""

import re
from functools import cache

from .sheet import is_unnamed

_LABEL = "(label|labels|class|value|y|target)"
_PATTERNS = {  # tried in this order, on names written_like_this
    "position": r"index|idx|row|unnamed_0|index_level_0",
    "id": r"(.*_)?(id|uuid|key)|file(_?name)?|path|image|utt(erance)?",
    "confidence": r"(.*_)?(conf|confidence|certainty)(_.*)?|(max|top_?1?)_?(prob\w*|score)",
    "score": r"(.*_)?(scores?|probs?|probas?|probability|probabilities|logits?|llr|similarity"
    r"|distance|risk|yscore|yprob)\d*(_.*)?|p|p_?hat",
    "pred": rf"(y_?|{_LABEL}_)?(pred|preds|predict|predicted|predictions?|hat)(_?{_LABEL})?",
    "truth": rf"(y_?|{_LABEL}_)?(true|truth|actual|gold|observed|test)(_?{_LABEL})?"
    r"|labels?|class|y|targets?|outcome|obs|gt|ground_?truth|expected|reference",
}


def words(name: str) -> str:
    """A name with its case and punctuation evened out: "True Label" gives "true_label"."""
    spaced = re.sub(r"(?<=[a-z])(?=[A-Z])", "_", name)
    return re.sub(r"[\W_]+", "_", spaced.casefold()).strip("_")


@cache
def job(name: str) -> str | None:
    """ "truth", "pred", "score", "confidence", "id" or "position", if the name suggests one."""
    if is_unnamed(name):
        return "position"
    if match := re.fullmatch(r"(label|class|target|pred|predicted)_id", words(name)):
        return job(match[1])
    if words(name) == "test":  # alone, this is more often one side of a trial
        return None
    return next((j for j, pattern in _PATTERNS.items() if re.fullmatch(pattern, words(name))), None)


def class_affixes(name: str, label: str) -> tuple[str, str] | None:
    """What stands before and after a class in a column's name: ("prob_", "") for "prob_cat"."""
    name, spelled = name.casefold(), re.escape(label.casefold()).replace(r"\ ", "[ _]")
    for match in re.finditer(rf"(?={spelled}(\.0)?(?![^\W_]))", name):
        before = name[: match.start()]
        if not before[-1:].isalnum() or job(before) == "score":
            return before, name[match.start() + len(label.casefold()) + len(match[1] or "") :]
    return None
