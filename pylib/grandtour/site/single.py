"""The one-file edition: the whole site inside one page, which runs from file://."""

import gzip
import posixpath
import re
from base64 import b64encode
from collections.abc import Mapping

from grandtour.site.media import media_type
from grandtour.site.packages import integrity
from grandtour.ui.assets import ONE_FILE

SOURCES = "single/"
"""The files of web/ under this folder replace their namesakes."""

_POLICY = (
    # The import map holds addresses that are new on each start, so no hash can allow it.
    "default-src 'none'; script-src 'unsafe-inline' 'wasm-unsafe-eval' blob: data:; "
    "script-src-attr 'none'; connect-src blob: data:; worker-src data:; style-src '{style}'; "
    "img-src blob: data:; font-src data:; base-uri 'none'; form-action 'none'"
)
_NOT_PACKED = re.compile(
    r"index\.html|style\.css|main\.py|(start|sw|boot/(offline|snapshot.*))\.js"
    r"|fonts/.*|manifest.*|.*\.png"
)


def one_file(site: Mapping[str, bytes], own: Mapping[str, bytes]) -> bytes:
    files = {**site, **own}

    def data_url(path: str) -> str:
        return f"data:{media_type(path)};base64,{b64encode(files[path]).decode()}"

    style = re.sub(
        r'url\("(fonts/[^"]+)"\)', lambda m: f"url({data_url(m[1])})", files["style.css"].decode()
    )
    style += f'a[href="{ONE_FILE}"] {{ display: none; }}'
    style = style.replace("\r\n", "\n")  # as the browser will, before it checks the hash
    packed = "".join(
        f'<script type="text/plain" data-path="{path}" data-type="{media_type(path)}">'
        f"{b64encode(gzip.compress(_linked(path, files), 6, mtime=0)).decode()}</script>\n"
        for path in sorted(files)
        if not _NOT_PACKED.fullmatch(path)
    )
    page = re.sub(
        r'(src|href)="([\w/]+\.svg)"',
        lambda m: f'{m[1]}="{data_url(m[2])}"',
        files["index.html"].decode(),
    )
    for pattern, replacement in {
        r"default-src [^\"]*": _POLICY.format(style=integrity(style.encode())),
        r'<link rel="stylesheet"[^>]*>': f"<style>{style}</style>",
        r'<link rel="apple-touch-icon".*(?=</head>)': "",
        r' src="main\.py"': "",
        r"</script>\n</body>": f"\n{files['main.py'].decode()}</script>\n"
        f"<script>{files['start.js'].decode()}</script>\n"
        f'{packed}<template id="end-of-file"></template>\n</body>',
    }.items():
        before, after = re.split(pattern, page, maxsplit=1, flags=re.S)
        page = before + replacement + after
    return page.encode()


def _linked(path: str, files: Mapping[str, bytes]) -> bytes:
    """A blob has no folder, so a module's imports go by names that the page maps to blobs."""

    def named(found: re.Match[bytes]) -> bytes:
        other = posixpath.normpath(posixpath.join(posixpath.dirname(path), found[1].decode()))
        return f'"grandtour:{other}"'.encode() if other in files else found[0]

    data = files[path]
    return re.sub(rb'"(\.\.?/[\w./-]+\.js)"', named, data) if path.endswith(".js") else data
