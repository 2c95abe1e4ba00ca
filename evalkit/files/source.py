"""A file's bytes: unpacked, held to a size limit, and turned into UTF-8."""

import bz2
import gzip
import io
import lzma
import re
import zipfile
import zlib
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import Any

MAX_BYTES = 2 * 1024**3  # unpacked; about 70 million rows of ID, label and score

_OPENERS: dict[bytes, Callable[[Any], Any]] = {
    b"\x1f\x8b": gzip.open,
    b"BZh": bz2.open,
    b"\xfd7zXZ": lzma.open,
    b"PK\x03\x04": zipfile.ZipFile,
}
_DAMAGED = (OSError, EOFError, zlib.error, lzma.LZMAError, zipfile.BadZipFile, RuntimeError)


@dataclass(frozen=True)
class Source:
    """A file's name and contents, from a disk or an upload."""

    name: str
    data: bytes

    @classmethod
    def of(cls, path: Path) -> "Source":
        try:
            _check_size(path.name, path.stat().st_size)
            return cls(path.name, path.read_bytes())
        except OSError as error:
            raise ValueError(f"Cannot read {path}: {error.strerror}.") from None

    def unpacked(self) -> "Source":
        """The contents of a gzip, bzip2, xz or one-file zip archive. Others stay as they are."""
        opener = next((o for magic, o in _OPENERS.items() if self.data.startswith(magic)), None)
        try:
            stream = opener(io.BytesIO(self.data)) if opener else None
            if isinstance(stream, zipfile.ZipFile):
                _check_size(self.name, sum(member.file_size for member in stream.infolist()))
                names = [n for n in stream.namelist() if not re.search("^__MACOSX|/$|DS_Store", n)]
                if "[Content_Types].xml" in names or "mimetype" in names:  # a workbook
                    return self
                if len(names) != 1:
                    raise ValueError(f"{self.name} holds {len(names)} files. Unzip it first.")
                stream = stream.open(names[0])
            unpacked = io.BytesIO()
            while stream and unpacked.write(stream.read(1 << 24)):
                _check_size(self.name, unpacked.tell())
        except _DAMAGED as error:
            raise ValueError(f"{self.name} cannot be unpacked ({error}). Save it again.") from None
        return Source(self.name, unpacked.getvalue()) if stream else self

    def as_utf8(self, stated: str | None) -> tuple[bytes, str | None]:
        """The text in UTF-8, and the encoding that it was read in if that was a guess."""
        if not stated and self.data.isascii() and b"\0" not in self.data[:2]:
            return self.data, None
        import chardet

        # chardet reads only the start of what it is given, so start where the evidence does.
        first = re.search(rb"[\0\x80-\xff]", self.data)
        start = self.data.rfind(b"\n", 0, first.start() if first else 0) + 1
        encoding = stated or chardet.detect(self.data[start : start + 200_000])["encoding"] or ""
        try:
            text = self.data.decode(encoding).removeprefix("\ufeff")
        except (UnicodeError, LookupError):
            raise ValueError(
                f"{self.name} is not {encoding or 'readable'} text, nor Excel, Parquet, gzip, "
                "bzip2, xz or zip. If it is text, state its --encoding, such as utf-8 or gbk."
            ) from None
        return text.encode(), None if stated or encoding.lower().startswith("utf") else encoding


def _check_size(name: str, size: int) -> None:
    if size > MAX_BYTES:
        raise ValueError(f"{name} is over the limit of {MAX_BYTES / 1024**3:g} GB unpacked.")
