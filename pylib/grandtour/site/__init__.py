"""The bundler that makes the static site, and the local server."""

from grandtour.site.errors import SiteError

__all__ = ["SiteError"]
