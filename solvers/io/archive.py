"""Annealab's zip archives, which are read as untrusted input."""

import io
import zipfile
import zlib
from collections.abc import Mapping

from solvers.errors import InputError
from solvers.text import Text

MAX_UNPACKED_BYTES = 2 * 1024**3
# Other compression methods decompress whole blocks, whatever size the archive declares.
COMPRESSION_METHODS = (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED)
ZIP_ERRORS = (zipfile.BadZipFile, zlib.error, EOFError, RuntimeError, ValueError, OSError, OverflowError)


def pack_archive(members: Mapping[str, bytes]) -> bytes:
    if sum(map(len, members.values())) > MAX_UNPACKED_BYTES:
        raise InputError(Text("The data exceeds the file size limit of 2 GB. Delete runs of large problems."))
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as archive:
        for name, content in members.items():
            archive.writestr(name, content)
    return data.getvalue()


class Archive:
    def __init__(self, data: bytes) -> None:
        try:
            self._zip = zipfile.ZipFile(io.BytesIO(data))
        except ZIP_ERRORS as error:
            raise create_damage_error(Text("it is truncated, or is not a zip archive")) from error
        if sum(member.file_size for member in self._zip.infolist()) > MAX_UNPACKED_BYTES:
            raise InputError(Text("The unpacked size of the file exceeds the limit of 2 GB."))

    def read_member(self, name: str, max_bytes: int = MAX_UNPACKED_BYTES) -> bytes:
        try:
            member = self._zip.getinfo(name)
        except KeyError as error:
            raise create_damage_error(Text("it has no {member}", member=name)) from error
        if member.file_size > max_bytes:
            raise InputError(Text("The unpacked size of {member} exceeds the limit.", member=name))
        try:
            if member.compress_type not in COMPRESSION_METHODS:
                raise zipfile.BadZipFile
            with self._zip.open(member) as file:
                return file.read(member.file_size + 1)
        except ZIP_ERRORS as error:
            raise create_damage_error(Text("{member} cannot be unpacked", member=name)) from error


def create_damage_error(cause: str) -> InputError:
    return InputError(Text("The file is damaged: {cause}.", cause=cause))
