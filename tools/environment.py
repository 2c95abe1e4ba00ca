"""The virtual environment behind `run.py`. This runs before anything is installed."""

import ast
import hashlib
import os
import shutil
import subprocess
import sys
import venv
from collections.abc import Mapping
from itertools import count
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
OURS = "installed-by-run.py"  # this file, or any stamp, marks an environment as the course's own

# uv is several times faster than pip, but does not read pip's settings. It is given these, with
# their values joined as it expects. With any other setting that matters, pip does the install.
FOR_UV = {
    "index-url": ("UV_DEFAULT_INDEX", " "),
    "extra-index-url": ("UV_EXTRA_INDEX_URL", " "),
    "find-links": ("UV_FIND_LINKS", ","),
    "trusted-host": ("UV_INSECURE_HOST", " "),
    "constraint": ("UV_CONSTRAINT", " "),
    "cert": ("SSL_CERT_FILE", " "),
}
HARMLESS = (
    "break-system-packages cache-dir config-file default-timeout disable-pip-version-check "
    "no-cache-dir no-color no-input progress-bar quiet require-virtualenv retries "
    "root-user-action timeout"
)


def uv_settings(pip_config: str) -> dict[str, str] | None:
    """The output of `pip config list` as uv's variables, or None if only pip can honour it."""
    listed = dict(line.split("=", 1) for line in pip_config.splitlines())
    settings = {
        key.partition(".")[2]: ast.literal_eval(value).split()
        for section in ("global.", "install.", ":env:.")  # each overrides the one before
        for key, value in listed.items()
        if key.startswith(section)
    }
    if settings.keys() - FOR_UV.keys() - set(HARMLESS.split()):
        return None
    settings.setdefault("constraint", []).append("constraints.txt")
    given = {name: gap.join(settings.get(key, [])) for key, (name, gap) in FOR_UV.items()}
    like_pip = {"UV_INDEX_STRATEGY": "unsafe-best-match"}  # pip looks in every index
    return like_pip | {name: value for name, value in given.items() if value}


class Environment:
    """A folder that `run.py` made. While it is updated, a spare copy stands beside it."""

    def __init__(self, folder: Path) -> None:
        self.folder, self.spare = folder, folder.with_name(f"{folder.name}-spare-of-run.py")
        self.scripts = folder / ("Scripts" if os.name == "nt" else "bin")

    def python(self, *arguments: str, settings: Mapping[str, str] | None = None) -> int:
        """Run the environment's Python, and return its exit code."""
        path = {"PATH": f"{self.scripts}{os.pathsep}{os.environ.get('PATH', '')}"}
        command = [str(self.scripts / "python"), *arguments]
        process = subprocess.Popen(command, cwd=ROOT, env=os.environ | path | dict(settings or {}))
        while True:
            try:
                return process.wait()
            except KeyboardInterrupt:  # the child has it too, and decides when to stop
                continue

    def is_ours(self) -> bool:
        is_free = not os.path.lexists(self.folder)
        return is_free or self.spare.exists() or any(self.folder.glob("installed-*"))

    def stamps(self) -> list[Path]:
        """One for each install that finished."""
        return list(self.folder.glob("installed-*-" + "[0-9a-f]" * 16))

    def works(self) -> bool:
        """False before the first install, and once the course or its Python has moved."""
        if not self.stamps() or not shutil.which("python", path=self.scripts):
            return False
        return self._output("-I", "-c", "import evalkit; print(ascii(evalkit.__file__))") == ascii(
            str(ROOT / "evalkit" / "__init__.py")
        )

    def create(self) -> None:
        self.folder.mkdir(exist_ok=True)
        (self.folder / OURS).touch()
        self._empty()
        venv.create(self.folder, symlinks=os.name != "nt", with_pip=True)

    def install(self, extra: str) -> None:
        """Install the pinned versions, or raise CalledProcessError."""
        target = ["-e", f".[{extra}]" if extra else "."]
        pip = ["-m", "pip", "install", "--quiet", "--retries=1", "-c", "constraints.txt"]
        if (settings := uv_settings(self._output("-m", "pip", "config", "list"))) is not None:
            uv = ["-m", "uv", "pip", "install", "--quiet", "--python", str(self.folder)]
            try:
                self._run(*pip, "uv")
                return self._run(*uv, *target, **settings)
            except subprocess.CalledProcessError:
                print("The quick install failed. Trying with pip, which is slower.", flush=True)
        self._run(*pip, *target)

    def keep_spare(self) -> None:
        draft = self.spare.with_name(f"{self.spare.name}.part")
        shutil.rmtree(draft, ignore_errors=True)
        shutil.copytree(self.folder, draft, symlinks=True)
        draft.rename(self.spare)

    def drop_spare(self) -> None:
        if self.spare.exists():  # renamed first, so that half a spare is never put back
            shutil.rmtree(self.spare.rename(self.spare.with_name(f"{self.spare.name}.part")))

    def restore(self) -> None:
        """Undo an update that did not finish, in this run or in one that was killed."""
        if self.spare.exists():
            shutil.rmtree(self.folder, ignore_errors=True)
            self.spare.rename(self.folder)

    def _empty(self) -> None:
        """Remove all but the mark, so that the folder is still ours if this is cut short."""
        for path in sorted(self.folder.iterdir(), key=Path.is_dir):  # stamps go first
            if path.is_dir() and not path.is_symlink():
                shutil.rmtree(path)
            elif path.name != OURS:
                path.unlink()

    def _run(self, *arguments: str, **settings: str) -> None:
        command = [str(self.scripts / "python"), *arguments]
        subprocess.run(command, cwd=ROOT, env=os.environ | settings, check=True)

    def _output(self, *arguments: str) -> str:
        command = [str(self.scripts / "python"), *arguments]
        return subprocess.run(command, capture_output=True, text=True).stdout.strip()


def prepare(extra: str) -> Environment:
    """The environment, up to date if it can be. It is `.venv`, unless that is somebody else's."""
    names = (f".venv-{n}" if n > 1 else ".venv" for n in count(1))
    environment = next(filter(Environment.is_ours, (Environment(ROOT / name) for name in names)))
    environment.restore()
    wanted = b"".join((ROOT / name).read_bytes() for name in ("pyproject.toml", "constraints.txt"))
    digest = hashlib.sha256(wanted + f"{ROOT}{sys.version}".encode()).hexdigest()[:16]
    stamp = environment.folder / f"installed-{extra}-{digest}"
    if stamp.exists():
        return environment
    works = environment.works()
    print(f"{'Updating' if works else 'Installing into'} {environment.folder.name}.", flush=True)
    try:
        environment.keep_spare() if works else environment.create()
        environment.install(extra)
    except (subprocess.CalledProcessError, OSError, KeyboardInterrupt) as error:
        environment.restore()
        if isinstance(error, OSError):
            print(error, file=sys.stderr)
        if extra or not works or isinstance(error, KeyboardInterrupt):
            sys.exit("The install did not finish. Check your connection, and run this again.")
        print(
            "The update did not finish, so the course opens with the packages it had.", flush=True
        )
        return environment
    stamp.touch()
    for old in environment.stamps():
        if not old.name.endswith(digest):
            old.unlink()
    environment.drop_spare()
    return environment
