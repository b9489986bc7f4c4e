"""A link as a QR code. The page fetches segno only when one is asked for."""

from grandtour.draw.markup import Markup, el

QUIET_ZONE = 4


def qr_code(address: str) -> Markup:
    from segno import encoder

    try:
        rows = encoder.encode(address, error="l", micro=False).matrix
    except encoder.DataOverflowError:
        text = f"At {len(address):,} characters, this link is too long for a QR code. Copy it."
        return el("p", text, cls="warning")
    dots = (f"M{x},{y}h1v1h-1z" for y, row in enumerate(rows) for x, on in enumerate(row) if on)
    size = len(rows) + 2 * QUIET_ZONE
    return el(
        "svg",
        el("rect", x=-QUIET_ZONE, y=-QUIET_ZONE, width=size, height=size, fill="#fff"),
        el("path", d="".join(dots)),
        viewBox=f"{-QUIET_ZONE} {-QUIET_ZONE} {size} {size}",
        shape_rendering="crispEdges",
        cls="qr",
        role="img",
        aria_label="The game’s link as a QR code",
    )
