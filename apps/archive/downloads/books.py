"""The downloads that are laid out as a book: one HTML page, and EPUB 3."""

import io
import re
import uuid
import zipfile
from base64 import b64encode
from functools import partial

from django.template.loader import render_to_string
from django.utils import timezone

from apps.archive.downloads.portraits import portraits_in
from apps.archive.tale import Tale

_NOT_IN_XML = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ufffe\uffff]")


def as_html(tale: Tale) -> str:
    portraits = {key: b64encode(file).decode() for key, file in portraits_in(tale).items()}
    return _render("whole.html", tale, portraits=portraits, is_one_page=True)


def as_epub(tale: Tale) -> bytes:
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w", zipfile.ZIP_DEFLATED) as book:
        # Readers know an EPUB by this entry coming first, uncompressed.
        book.writestr("mimetype", "application/epub+zip", zipfile.ZIP_STORED)
        for name, content in _epub_files(tale).items():
            book.writestr(name, content)
    return packed.getvalue()


def _epub_files(tale: Tale) -> dict[str, str | bytes]:
    portraits = portraits_in(tale)
    render = partial(_render, tale=tale, portraits=portraits)
    identifier = uuid.uuid5(uuid.NAMESPACE_URL, f"roundkeeper:{tale.brief.scene.key}")
    modified = timezone.now().strftime("%Y-%m-%dT%H:%M:%SZ")
    chapters = {
        f"book/round-{chapter.number}.xhtml": render("page.xhtml", chapter=chapter)
        for chapter in tale.chapters
    }
    return {
        "META-INF/container.xml": render("container.xml"),
        "book/package.opf": render("package.opf", identifier=identifier, modified=modified),
        "book/contents.xhtml": render("contents.xhtml"),
        "book/book.css": render("book.css"),
        "book/opening.xhtml": render("page.xhtml"),
        **chapters,
        **{f"book/portraits/{key}.jpg": file for key, file in portraits.items()},
    }


def _render(template: str, tale: Tale, **context: object) -> str:
    scene = tale.brief.scene
    context |= {"tale": tale, "scene": scene, "language": scene.campaign.language}
    return _NOT_IN_XML.sub("", render_to_string(f"archive/book/{template}", context))
