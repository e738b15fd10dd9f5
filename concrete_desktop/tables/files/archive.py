"""The zip that a model or a survey is, with a checksum that shows any change to it."""

import hashlib
import io
import json
import zipfile
import zlib
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass
from typing import Any

import numpy as np

from concrete_desktop.messages import N_, InputError, Message, located, msg

_CHECKSUM = "checksum"
_MOST_PARTS = 1000
_ZIP_ENTRY_BYTES = 500  # at most, beside its content
_DAMAGE = (
    *(zipfile.BadZipFile, zlib.error, EOFError, OSError, RuntimeError, MemoryError),
    *(LookupError, ValueError, TypeError, AttributeError, ArithmeticError),
)

Parts = Mapping[str, bytes]


@dataclass(frozen=True)
class Format:
    name: str
    title: Message
    version: int
    sealed_from: int  # the first version with a checksum
    document: str  # the part that holds JSON
    most_mb: int  # unpacked
    most_document_mb: int  # JSON takes many times its size in memory

    def pack(self, document: dict[str, Any], parts: Parts) -> bytes:
        return zipped(self.parts_of(document, parts))

    def parts_of(self, document: dict[str, Any], parts: Parts) -> Parts:
        stamped = document | {"format": self.name, "format_version": self.version}
        text = json.dumps(stamped, ensure_ascii=False, allow_nan=False, default=vars)
        return sealed({self.document: text.encode(), **parts})

    def check_size(self, parts: Parts) -> None:
        """So that no file is saved that could not be opened again."""
        sizes = {name: len(part) + _ZIP_ENTRY_BYTES for name, part in parts.items()}
        self._check_sizes(sum(sizes.values()), sizes[self.document])

    def _check_sizes(self, whole: int, document: int) -> None:
        for size, limit in ((whole, self.most_mb), (document, self.most_document_mb)):
            if size > limit * 2**20:
                cause = N_("the {title} is over the limit of {mb} MB unpacked")
                raise InputError(msg(cause, title=self.title, mb=limit))

    @contextmanager
    def unpacking(self, content: bytes, source: str) -> Iterator[tuple[dict[str, Any], Parts]]:
        """Whatever the block raises on what it is given is taken for damage."""
        try:
            with zipfile.ZipFile(io.BytesIO(content)) as archive, np.errstate(invalid="raise"):
                yield self._unpacked(archive)
        except InputError as error:
            raise InputError(located(error.message, source)) from error
        except _DAMAGE as error:
            cause = N_("this is not a Concrete Desktop {title}, or the file is damaged")
            raise InputError(located(msg(cause, title=self.title), source)) from error

    def _unpacked(self, archive: zipfile.ZipFile) -> tuple[dict[str, Any], Parts]:
        whole = sum(part.file_size for part in archive.filelist)
        self._check_sizes(whole, archive.getinfo(self.document).file_size)
        kinds = {part.compress_type for part in archive.filelist}
        is_ours = kinds <= {zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED}
        if len(archive.filelist) > _MOST_PARTS or not is_ours:
            raise ValueError("foreign archive")
        # Asking for the stated size keeps a part that understates it from filling the memory.
        parts = {
            each.filename: archive.open(each).read(each.file_size + 1) for each in archive.filelist
        }
        document = json.loads(parts[self.document])
        if document["format"] != self.name:
            raise ValueError("foreign format")
        if (version := document["format_version"]) > self.version:
            cause = N_(
                "the {title} was saved by a newer Concrete Desktop (format {version}); "
                "update the program to open it"
            )
            raise InputError(msg(cause, title=self.title, version=version))
        if (version >= self.sealed_from or _CHECKSUM in parts) and parts != sealed(parts):
            raise InputError(msg("the {title} was changed after it was saved", title=self.title))
        return document, parts


def sealed(parts: Parts) -> dict[str, bytes]:
    digest = hashlib.sha256()
    for name in sorted(parts.keys() - {_CHECKSUM}):
        digest.update(name.encode() + hashlib.sha256(parts[name]).digest())
    return {**parts, _CHECKSUM: digest.hexdigest().encode()}


def zipped(parts: Parts) -> bytes:
    content = io.BytesIO()
    with zipfile.ZipFile(content, "w") as archive:
        for name, part in parts.items():
            # ZipInfo's fixed date makes the same parts the same bytes. Arrays hardly compress.
            method = zipfile.ZIP_DEFLATED if name.endswith(".json") else zipfile.ZIP_STORED
            archive.writestr(zipfile.ZipInfo(name), part, method)
    return content.getvalue()
