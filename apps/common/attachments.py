import re

from django.http import HttpResponse
from django.utils.http import content_disposition_header

LONGEST_NAME_BYTES = 180
_UNSAFE = re.compile(r'[\x00-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069/\\:*?"<>|]')


def file_name(title: str, extension: str) -> str:
    """The title in its own script, less what some file system refuses."""
    safe = " ".join(_UNSAFE.sub(" ", title).split())
    short = safe.encode()[:LONGEST_NAME_BYTES].decode(errors="ignore").strip(". ")
    return f"{short or 'roundkeeper'}.{extension}"


def attachment(content: str | bytes, content_type: str, name: str) -> HttpResponse:
    disposition = content_disposition_header(as_attachment=True, filename=name) or ""
    return HttpResponse(content, content_type, headers={"Content-Disposition": disposition})
