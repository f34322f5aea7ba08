"""The portraits that a book carries inside itself."""

from contextlib import suppress

from apps.archive.tale import Tale
from apps.pictures import files
from apps.pictures.imaging import as_jpeg

WIDTH = 96


def portraits_in(tale: Tale) -> dict[str, bytes]:
    """As JPEG files, by key."""
    posts = [*tale.prologue, *(post for chapter in tale.chapters for post in chapter.posts)]
    faces = [face for party in tale.brief.parties for face in party.faces]
    faces += [post.face for post in posts]
    portraits = {}
    for key in dict.fromkeys(face.portrait.key for face in faces if face.portrait):
        # The monogram stands in for a file that the server has lost.
        with suppress(FileNotFoundError):
            portraits[key] = as_jpeg(files.read(key, WIDTH))
    return portraits
