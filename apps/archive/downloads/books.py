"""The downloads that are laid out as a book: one HTML page, and EPUB 3."""

import io
import re
import uuid
import zipfile

from django.template.loader import render_to_string
from django.utils import timezone

from apps.archive.tale import Tale

_NOT_IN_XML = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ufffe\uffff]")


def as_html(tale: Tale) -> str:
    return _render("whole.html", tale)


def as_epub(tale: Tale) -> bytes:
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w", zipfile.ZIP_DEFLATED) as book:
        # Readers know an EPUB by this entry coming first, uncompressed.
        book.writestr("mimetype", "application/epub+zip", zipfile.ZIP_STORED)
        for name, content in _epub_files(tale).items():
            book.writestr(name, content)
    return packed.getvalue()


def _epub_files(tale: Tale) -> dict[str, str]:
    identifier = uuid.uuid5(uuid.NAMESPACE_URL, f"roundkeeper:{tale.brief.scene.key}")
    modified = timezone.now().strftime("%Y-%m-%dT%H:%M:%SZ")
    chapters = {
        f"book/round-{chapter.number}.xhtml": _render("page.xhtml", tale, chapter=chapter)
        for chapter in tale.chapters
    }
    return {
        "META-INF/container.xml": _render("container.xml", tale),
        "book/package.opf": _render("package.opf", tale, identifier=identifier, modified=modified),
        "book/contents.xhtml": _render("contents.xhtml", tale),
        "book/book.css": _render("book.css", tale),
        "book/opening.xhtml": _render("page.xhtml", tale),
        **chapters,
    }


def _render(template: str, tale: Tale, **context: object) -> str:
    scene = tale.brief.scene
    context |= {"tale": tale, "scene": scene, "language": scene.campaign.language}
    return _NOT_IN_XML.sub("", render_to_string(f"archive/book/{template}", context))
