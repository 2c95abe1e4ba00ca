"""Set up the course, then:

python run.py         open the first lesson in JupyterLab (options go to Jupyter)
python run.py test    run the tests, lessons included (options go to pytest)
python run.py site    build the course as a static site in site/ (this needs npm)
"""

import os
import sys

if sys.version_info < (3, 11):  # noqa: UP036
    sys.exit("The course needs Python 3.11 or later.")

from tools.environment import ROOT, prepare

LESSONS = ROOT / "my-lessons"  # the learner's own copies, which no test touches


def main(arguments: list[str]) -> int:
    command = arguments.pop(0) if arguments and not arguments[0].startswith("-") else ""
    if command not in ("", "test", "site") or arguments[:1] in (["-h"], ["--help"]):
        sys.exit(__doc__)
    python = prepare(command).python
    if command == "test":
        return python("-m", "pytest", "-n", "2", *arguments)
    if command == "site":
        return python("-m", "tools.site", *arguments)
    python("-m", "evalkit", "lessons", str(LESSONS))  # if this fails, the old copies still open
    as_root = ["--allow-root"] if hasattr(os, "geteuid") and os.geteuid() == 0 else []
    return python("-m", "jupyterlab", str(LESSONS / "00_start_here.ipynb"), *as_root, *arguments)


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
