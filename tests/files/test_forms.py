"""One table, saved as people and tools save it, must always give one result."""

import bz2
import gzip
import io
import json
import lzma
import zipfile

import numpy as np
import openpyxl
import pandas as pd
import polars as pl
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from pytest import approx

import evalkit as ek
from evalkit.files import source
from evalkit.files.source import Source
from tests.strategies import scored

Y, SCORES = [1, 0, 0, 1, 0, 1, 0], [0.81, 0.15, 0.62, 0.35, 0.35, 0.77, 0.05]
AUC, MATRIX = 10.5 / 12, [[3, 1], [1, 2]]


def table(header, row, names=("0", "1"), end="\n"):
    """The cases as text. In `row`: i is an ID, y the label, s the score, c it with a comma."""
    rows = [
        row.format(i=f"{i:03}", y=names[y], s=s, c=str(s).replace(".", ","), p=round(100 * s))
        for i, (y, s) in enumerate(zip(Y, SCORES, strict=True))
    ]
    return end.join([header, *rows] if header else rows) + end


CLEAN = table("id,label,score", "{i},{y},{s}")
FRAME = pd.DataFrame({"y_true": Y, "y_score": SCORES})


def written(write):
    buffer = io.BytesIO()
    write(buffer)
    return buffer.getvalue()


def zipped(buffer):
    with zipfile.ZipFile(buffer, "w") as archive:
        archive.writestr("p.csv", CLEAN)


def workbook(buffer):
    book = openpyxl.Workbook()
    for row in [["Trial results"], [], ["Label", "Score"], *zip(Y, SCORES, strict=True)]:
        book.active.append(row)
    book.create_sheet("Notes").append(["none"])
    book.create_sheet("Lookup").sheet_state = "hidden"
    for row in FRAME.to_numpy().tolist():
        book["Lookup"].append(row)
    book.save(buffer)


def with_errors(buffer):
    book = openpyxl.Workbook()
    for row in [["label", "score"], [0, 0.1], ["#N/A", "#N/A"], [1, 0.9], [0, 0.3], [1, 0.6]]:
        book.active.append(row)
    book.save(buffer)


def report(content, **options):
    def opened(value):
        return Source("f", value.encode() if isinstance(value, str) else value)

    for key in {"truth_file", "genuine", "impostor"} & set(options):
        options[key] = opened(options[key])
    return ek.report(None if content is None else opened(content), **options).as_dict()


def backwards(text, header=True):
    lines = text.splitlines()
    return "\n".join(lines[:header] + lines[header:][::-1])


def scores_of(label, row="{}"):
    return "\n".join(row.format(s) for y, s in zip(Y, SCORES, strict=True) if y == label)


GERMAN = table("Prüfung;Befund;Größe", "{i};{y};{c}", ("unauffällig", "auffällig"), "\r\n")
CHINESE = table("编号,真实标签,预测概率", "{i},{y},{s}", ("健康", "患病"), "\r\n")
TRIALS = table("", "a u{i} {y}", ("nontarget", "target"))

FORMS = {
    "clean": (CLEAN, {}),
    "pandas": (FRAME.to_csv(), {}),
    "pandas, unnamed": (FRAME.set_axis([0, 1], axis=1).to_csv(), {"truth": 0}),
    "R csv": (table('"","Actual","Prob"', '"{i}",{y},{s}', ("FALSE", "TRUE")), {}),
    "R table": (table('"label" "score"', '"{i}" {y} {s}'), {}),
    "savetxt": (
        written(lambda f: np.savetxt(f, np.c_[2 * FRAME.y_true - 1, SCORES], header="y p")),
        {},
    ),
    "no header": (table("", "{y}\t{s}"), {}),
    "aligned": (table("label    score", "  {y}      {c}"), {}),
    "byte-order mark": (CLEAN.encode("utf-8-sig"), {}),
    "UTF-16 percentages": (table("Label\tScore", "{y}\t{p}%", end="\r\n").encode("utf-16"), {}),
    "Windows-1252": (
        GERMAN.encode("cp1252"),
        {"truth": "Befund", "score": "Größe", "pos_label": "auffällig"},
    ),
    "GBK": (CHINESE.encode("gbk"), {"truth": "真实标签", "score": "预测概率", "pos_label": "患病"}),
    "full-width commas": (table("label，score", "{y}，{s}"), {}),
    "typed": (
        table("My results\n\nLabel , Score", " {y}, {s}\n", ("no", "Yes")).replace("no", "NO", 1),
        {"pos_label": "yes"},
    ),
    "titles and padding": (table("seed,42,\n,,\nid,label,score", "{i},{y},{s}") + ",,\n", {}),
    "trailing separators": (table("label,score", "{y},{s},"), {}),
    "header with a stray separator": (table("score,label,", "{s},{y}"), {}),
    "title and no header": (table("Results", "{y},{s}"), {}),
    "title like a name": (table("Model scores\nsick,p", "{y},{s}"), {"truth": "sick"}),
    "comments and no header": (table("# run 1\n#", "{y} {s}"), {}),
    "words with numbers": (table("who\tlabel\tscore", "Patient {i}\t{y}\t{s}"), {}),
    "text that opens with a quotation": (table("text\tlabel\tscore", '"So" {i}\t{y}\t{s}'), {}),
    "old Mac": (CLEAN.replace("\n", "\r"), {}),
    "Markdown": (table("| label | score |\n|:--|--:|", "| {y} | {s} |"), {}),
    "text over lines": (table("label,score,text", '{y},{s},"a, {i}\nb"'), {}),
    "text with semicolons": (table("text,label,score", "a; {i},{y},{s}"), {}),
    "text with lone quotes": (table("text\tlabel\tscore", '"so {i}\t{y}\t{s}'), {}),
    "quoted commas": (table("name,label,score", '"x, {i}",{y},"{c}"'), {}),
    "classes None and NA": (table("label,score", "{y},{s}", ("None", "NA")), {"pos_label": "NA"}),
    "JSON Lines": (FRAME.to_json(orient="records", lines=True), {}),
    "pasted JSON": (
        table("```json\r# run 1", '{{"y": {y}, "p": {s}}}', end="\r").replace("\r", "\n", 2)
        + "```",
        {},
    ),
    "JSON records": (FRAME.to_json(orient="records", indent=2), {}),
    "JSON inside an object": (f'{{"run": 1, "results": {FRAME.to_json(orient="records")}}}', {}),
    "JSON of columns": (json.dumps({"label": Y, "score": SCORES}), {}),
    "nested JSON": (table("", '{{"gold": {y}, "output": {{"text": "a\\nb", "prob": {s}}}}}'), {}),
    "names like patterns": (table("*,^p$", "{y},{s}"), {"truth": "*", "score": "^p$"}),
    "an unused name twice": (table("label,x,x,score", "{y},a,b,{s}"), {}),
    "numbers for names": (table("100,200,Won", "{s},0.5,{y}"), {"truth": "Won", "score": "100"}),
    "columns by number": (table("100,200,Won", "{s},0.5,{y}"), {"truth": "3", "score": "1"}),
    "a stated header": (table("a,b\n0,1", "{y},{s}"), {"header_row": 2, "truth": "0"}),
    "a stated separator": (table("label:score", "{y}:{s}"), {"separator": ":"}),
    "a stated encoding": (
        table("label,score", "{y},{s}", ("阴性", "阳性")).encode("gbk"),
        {"pos_label": "阳性", "encoding": "gbk"},
    ),
    "one of two models": (
        table("id,model,label,score", "{i},a,{y},{s}\n{i},b,{y},"),
        {"where": "model=A"},
    ),
    "IDs in other columns": (
        backwards(table("", "c{i} {s}"), 0),
        {"truth_file": table("", "s c{i} mp3 {y} eval"), "truth": "4"},
    ),
    "IDs of other names": (
        table("case,p", "{i},{s}"),
        {
            "truth_file": table("no,label,use", "{i},{y},a\n9{i},{y},b"),
            "id": "case=no",
            "where": "use=a",
        },
    ),
    "gzip": (gzip.compress(CLEAN.encode()), {}),
    "bzip2": (bz2.compress(CLEAN.encode()), {}),
    "xz": (lzma.compress(CLEAN.encode()), {}),
    "zip": (written(zipped), {}),
    "Excel": (written(workbook), {}),
    "Parquet": (
        written(pl.DataFrame({"label": Y, "score": SCORES, "image": [b"\xff"] * 7}).write_parquet),
        {},
    ),
    "submission": (
        backwards(table("Id,Won", "{i},{s}")),
        {"truth_file": table("ID,Won,Usage", "{i},{y},Public")},
    ),
    "trial lists": (
        backwards(table("", "a u{i} {s}"), 0),
        {"truth_file": TRIALS, "pos_label": "target", "threshold": 0.5},
    ),
    "label first": (table("", "{s} a u{i}"), {"truth_file": backwards(table("", "{y} a u{i}"), 0)}),
    "score lists": (
        None,
        {"genuine": "# scores\n#\n" + scores_of(1), "impostor": scores_of(0).replace(".", ",")},
    ),
    "scores on one line": (
        None,
        {"genuine": "[0.81, 0.35, 0.77]", "impostor": scores_of(0, "x y {}")},
    ),
}


@pytest.mark.parametrize("content, options", FORMS.values(), ids=FORMS)
def test_same_result(content, options):
    result = report(content, **options, **({} if content else {"threshold": 0.5}))
    (model,) = result["models"]
    assert (result["n"], model["auc"], model["confusion_matrix"]) == (7, approx(AUC), MATRIX)


TRUTH, SUBMISSION = table("id,target", "{i},{y}"), table("id,target", "{i},{s}")
LISTS = {"impostor": "0.1\n0.2"}


@pytest.mark.parametrize(
    "content, options, message",
    [
        (CLEAN.replace("0.62", ""), {}, "row 4: column 'score' has no value"),
        (CLEAN.replace("0.81", "NaN"), {}, "row 2: column 'score' has no value"),
        (CLEAN.replace("0.62", "high"), {}, "row 4.*'high', which is not a number"),
        (CLEAN.replace("002,0", "002,NA"), {}, "row 4: column 'label' has 'NA'.*missing"),
        (CLEAN.replace("0.62", "0,62"), {}, "row 4: it has more fields"),
        (CLEAN + "007,1,0.5\n" * 5000 + "008,1,0,5\n", {}, "row 5009: it has more fields"),
        ("label,score\n0,0,12\n1,0,91\n0,0,35\n1,0,78", {}, "row 1 .* the 3 fields"),
        ("label,prediction\n0,10\n1,90\n0,30\n0,0", {}, "no class.*--score"),
        (
            "human,model\ncat,cat\ndog,dog",
            {"truth": "1", "pred": "2"},
            "human, model.*--header-row",
        ),
        (CLEAN + CLEAN, {}, "row 9.*header again"),
        (CLEAN + "Total,3,3.1\n", {}, "row 9.*a total"),
        ("label,pred\na,a\n# fold 2, seed 0\nb,a\n", {}, "row 3.*comment"),
        ("label;score\n0;1,234\n1;987\n", {}, "row 2.*could mean two numbers"),
        ("0,1\n0,0.2\n1,0.7\n", {}, "a header or a case"),
        ("label,score,score\n0,1,2\n1,2,3\n", {"score": "score"}, "Two columns are called 'score'"),
        ("", {}, "empty"),
        (table("id,label,score,n", "{i},{y},{s},7").replace("0.62,", ""), {}, "row 4: .* fewer"),
        (written(with_errors), {}, "row 3: column 'label' has '#N/A'"),
        (CLEAN.replace("002,0,0.62", "002,,"), {}, "row 4"),
        (
            table("obs,prob", "{y},{s}", ("no", "yes")) + "NA,0.2\nNA,0.3",
            {"pos_label": "yes"},
            "'NA'",
        ),
        (table("label,p", "{y},{s}", ("阴性", "阳性")) + "合计,3.1", {"pos_label": "阳性"}, "合计"),
        (
            table("label,p", "{y},{s}", ("阴性", "阳性")).encode("gbk"),
            {"pos_label": "阳性"},
            "--encoding",
        ),
        (CLEAN, {"encoding": "nope"}, "--encoding"),
        (CLEAN, {"where": "label=7"}, "no row has that"),
        ("u1,cat\nu2,dog\nu3,dog", {"truth_file": "u1,cat\nu3,dog\nu2,dog"}, "--header-row"),
        ('{"label": 0, "p": 0.1}\n{"label": 1, "p": \n{"label": 1}', {}, "not valid JSON"),
        ('{"label": 0, "p": 0.1}\n{"label": 1}\n{"label": 1, "p": 0.3}', {}, "row 2.*no value"),
        ("label,score\n", {}, "no rows"),
        ('{"label": 0}', {}, "not a list of records"),
        (gzip.compress(CLEAN.encode())[:-9], {}, "cannot be unpacked"),
        (b"PAR1 and nothing", {}, "Parquet"),
        ("c," * 30_000 + "c\n" + "1," * 30_000 + "1", {}, "the limit is 20,000"),
        (SUBMISSION.replace("003", "3"), {"truth_file": TRUTH}, "row 5: the ID '3' is not in"),
        (SUBMISSION, {"truth_file": TRUTH + "099,1\n"}, "row 9: the ID '099' is not in"),
        (SUBMISSION + "001,0.5\n", {"truth_file": TRUTH}, "row 9.*the ID '001' is repeated"),
        (FRAME[["y_score"]].to_csv(), {"truth_file": FRAME[["y_true"]].to_csv()}, "by position"),
        (None, {"genuine": "nan\n0.8\n0.7", **LISTS}, "row 1.*no value"),
        (None, {"genuine": 'score\n0.9\n""\n0.8\n0.7\n0.6', **LISTS}, "row 3.*no value"),
        (None, {"genuine": "0\n0.8\n0.7", **LISTS}, "a header or a case"),
    ],
    ids=range(39),
)
def test_refused_with_the_cause(content, options, message):
    with pytest.raises(ValueError, match=message):
        report(content, **options)


def test_a_rare_target_in_the_first_row_is_not_a_header():
    rows = "target 0.9\n" + "nontarget 0.1\nnontarget 0.3\n" * 150 + "target 0.2"
    assert report(rows, pos_label="target")["models"][0]["auc"] == 0.75


@pytest.mark.parametrize(
    "content, options, matrix",
    [
        ("label,pred\n+,+\n-,-\n-,+", {}, [[1, 0], [1, 1]]),
        ("sick,pred\nFalse,False\nTrue,True\nFalse,False", {"truth": "sick"}, [[2, 0], [0, 1]]),
        ("True,1.0\nTrue,1.0\nFalse,0.0\nFalse,0.5", {"truth": "1"}, [[1, 1], [0, 2]]),
        ("bird,bird\ncat,cat\ncat,bird", {"truth": "1", "pred": "2"}, [[1, 0], [1, 1]]),
        (
            "u1,cat\nu2,dog\nu3,dog",
            {"truth_file": "u3,dog\nu2,dog\nu1,cat", "header_row": 0},
            [[1, 0], [0, 2]],
        ),
        (
            "label,svm\n" + "1,1\n" * 1200 + "2,2\n" * 900,
            {"truth": "label", "pred": "svm"},
            [[1200, 0], [0, 900]],
        ),
        ("label,pred\ngood,good\naverage,good", {}, [[0, 1], [0, 1]]),
        ("label,prob_0,prob_1\n0,1.0,0.0\n1,0.0,1.0\n1,1.0,0.0", {}, [[1, 0], [1, 1]]),
        (
            None,
            {"genuine": "0,9;0,8;0,4", "impostor": "0.1,0.2,0.3", "threshold": 0.5},
            [[3, 0], [1, 2]],
        ),
    ],
    ids=range(9),
)
def test_no_case_is_lost_or_invented(content, options, matrix):
    assert report(content, **options)["models"][0]["confusion_matrix"] == matrix


def test_a_list_under_two_names_has_two_fields():
    result = report(None, genuine="id,score\n1,90\n2,5\n3,70", impostor="10\n20", threshold=50)
    assert result["models"][0]["confusion_matrix"] == [[2, 0], [1, 2]]


def test_numbers_keep_their_value():
    for scores in (['"1,234.5"', '"2,000"'], [2**53, 2**53 + 1], ["−2", "1e-3"]):
        assert report("label,score\n0,{}\n1,{}".format(*scores))["models"][0]["auc"] == 1


def test_a_guessed_encoding_is_stated_and_utf8_is_no_guess():
    options = FORMS["GBK"][1]
    assert "a guess" in report(CHINESE.encode("gbk"), **options)["notes"][-1]
    assert "guess" not in str(report(CHINESE, **options)["notes"])


def test_a_float32_score_reaches_the_threshold_that_it_was_typed_as():
    frame = pl.DataFrame(
        {"label": [1, 1, 0], "score": pl.Series([0.7, 0.9, 0.2], dtype=pl.Float32)}
    )
    assert report(written(frame.write_parquet), threshold=0.7)["models"][0]["accuracy"] == 1


def test_text_far_down_a_file_decides_its_encoding():
    rows = "label,pred\n" + "a,a\n" * 100_000 + "患病,a\n"
    assert report(rows)["labels"] == ["a", "患病"]


def test_unpacking_stops_at_the_limit(monkeypatch):
    monkeypatch.setattr(source, "MAX_BYTES", 50)
    for packed in (gzip.compress(CLEAN.encode()), written(zipped)):
        with pytest.raises(ValueError, match="over the limit"):
            report(packed)


PAIRS = [
    ("0", "1"),
    ("False", "True"),
    ("no", "yes"),
    ("N", "P"),
    ("nontarget", "target"),
    ("-", "+"),
]
HEADERS = ["", "id,label,score", "file,y_true,prob", "My results\n\nid,actual,score"]


@given(scored(), st.sampled_from(PAIRS), st.sampled_from(HEADERS), st.sampled_from(",;\t| "))
@settings(max_examples=200)
def test_any_small_table_is_read_whole(case, names, header, separator):
    y, scores, _ = case
    rows = [
        f"u{i},{names[k]},{s!r}" for i, (k, s) in enumerate(zip(y, scores.tolist(), strict=True))
    ]
    text = "\n".join([header, *rows]).replace(",", separator)
    stated = {} if header else {"truth": "2", "score": "3"}
    result = report(text, pos_label=names[1], higher_is_positive=True, **stated)
    assert (result["n"], result["models"][0]["auc"]) == (len(y), approx(ek.sweep(y, scores).auc))
