"""The one-file edition: the whole site inside one page, which runs from file://."""

import gzip
import json
import re
from base64 import b64encode
from collections.abc import Mapping

from grandtour.site import scripts
from grandtour.site.media import media_type
from grandtour.site.packages import integrity
from grandtour.ui.assets import ONE_FILE

SOURCES = "single/"
"""The files of web/ under this folder replace their namesakes."""

_POLICY = (
    # The import map holds addresses that are new on each start, so no hash can allow it.
    "default-src 'none'; script-src 'unsafe-inline' 'wasm-unsafe-eval' blob: data:; "
    "script-src-attr 'none'; connect-src blob: data: ws: wss: https: "
    "http://127.0.0.1:* http://localhost:*; worker-src data:; "
    "style-src '{style}'; img-src blob: data:; font-src data:; base-uri 'none'; form-action 'none'"
)
# Scripts are packed if they are imported. The rest of these are in the page itself, or of no use.
_NOT_DATA = (".js", ".html", ".css", ".py", ".woff2", ".webmanifest", ".png")


def _packed(files: Mapping[str, bytes]) -> dict[str, bytes]:
    workers = {path: scripts.imported(files, path) for path in files if path.endswith("/worker.js")}
    modules = set(scripts.imported(files, "start.js", scripts.INTERPRETER, *workers)) - {"start.js"}
    return {
        **{path: data for path, data in files.items() if not path.endswith(_NOT_DATA)},
        **{path: scripts.with_mapped_imports(path, files) for path in modules},
        "worker-modules.json": json.dumps(workers).encode(),
    }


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
        f"{b64encode(gzip.compress(data, 6, mtime=0)).decode()}</script>\n"
        for path, data in sorted(_packed(files).items())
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
