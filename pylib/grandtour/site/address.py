"""The public address that shared links begin with."""

from urllib.parse import quote, urlsplit

from grandtour.site.errors import SiteError


def public_address(text: str) -> str:
    """Check an address, and end it with a slash unless it names a page. Empty means none.

    The slash matters: without it an address lies outside the service worker's scope.

    >>> public_address("https://example.org/board games")
    'https://example.org/board%20games/'
    """
    if not (text := text.strip()):
        return ""
    if problem := _problem(text):
        raise SiteError(
            f"The public address {text!r} {problem}. It should look like https://example.org/games/"
        )
    parts = urlsplit(text)
    path = quote(parts.path, safe="/%~@:+,=")
    if not path.endswith(("/", ".html")):
        path += "/"
    return f"{parts.scheme}://{parts.netloc}{path}"


def _problem(text: str) -> str | None:
    try:
        parts = urlsplit(text)
        host, _ = parts.hostname, parts.port  # reading the port checks it
    except ValueError:
        return "has a malformed host or port"
    if parts.scheme not in ("http", "https"):
        return "does not start with https:// or http://"
    if "@" in parts.netloc:
        return "holds a user name, which every link would give away"
    if not host or not all(char.isalnum() or char in "-._:" for char in host):
        return "has no valid host name"
    if "?" in text or "#" in text:
        return "has a '?' or a '#', but links add an ending of their own"
    return None
