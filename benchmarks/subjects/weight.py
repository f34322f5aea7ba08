"""What a browser with an empty cache downloads."""

import gzip
import re
from urllib.parse import urljoin

from django.test import Client

from benchmarks.subjects.timing import CASES

_LINKED = re.compile(r'(?:href|src)="(/static/[^"]+\.(?:css|js))"')
_IMPORTED = re.compile(r"""(?:from|import) ["'](\.[^"']+)["']""")


def first_visit() -> list[int]:
    """The bytes of the scene page and of each file that it needs, with gzip."""
    page = CASES["scene"].work()
    client = Client(headers={"Accept-Encoding": "gzip"})
    client.cookies = page.client.cookies
    waiting, sizes = [page.request["PATH_INFO"]], {}
    while waiting:
        if (url := waiting.pop()) in sizes:
            continue
        response = client.get(url)
        assert response.status_code == 200, url
        content = response.getvalue()
        sizes[url] = len(content)
        is_packed = response.get("Content-Encoding") == "gzip"
        text = (gzip.decompress(content) if is_packed else content).decode()
        waiting += [urljoin(url, each) for each in _LINKED.findall(text) + _IMPORTED.findall(text)]
    return list(sizes.values())
