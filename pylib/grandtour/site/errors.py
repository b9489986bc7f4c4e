"""The one way in which building or serving the site fails."""


class SiteError(Exception):
    """The site cannot be built or served. The text names the cause."""
