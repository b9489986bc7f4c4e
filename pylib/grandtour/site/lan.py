"""A game night: this computer's address on the local network, and a QR code of it."""

import ipaddress
import socket
import sys
from contextlib import suppress

from grandtour.site import cache
from grandtour.site.errors import SiteError
from grandtour.site.packages import SEGNO

EVERYWHERE = "0.0.0.0"

_BLOCKS = " ▄▀█"
_QUIET_ZONE = 4


def own_address() -> str:
    """The system says which of its addresses leads to a private network. Nothing is sent."""
    for private in ("192.168.255.254", "10.255.255.254", "172.31.255.254"):
        with suppress(OSError), socket.socket(type=socket.SOCK_DGRAM) as probe:
            probe.connect((private, 9))
            return str(probe.getsockname()[0])
    with suppress(OSError):  # A network with no way out has no route to those.
        for address in socket.gethostbyname_ex(socket.gethostname())[2]:
            if not ipaddress.ip_address(address).is_loopback:
                return address
    raise SiteError("This computer is on no network. Join the phones’ Wi-Fi or hotspot first.")


def qr_code(address: str) -> str:
    """For a terminal: black on white whatever its colours, with two rows to a line."""
    SEGNO.archive()
    sys.path.append(str(cache.folder() / SEGNO.file_name))
    from segno import make_qr

    rows = [list(row) for row in make_qr(address).matrix_iter(border=_QUIET_ZONE)]
    pairs = zip(rows[::2], [*rows[1::2], rows[0]], strict=False)
    lines = ("".join(_BLOCKS[2 * a + b] for a, b in zip(*pair, strict=True)) for pair in pairs)
    return "\n".join(f"\x1b[30;107m{line}\x1b[0m" for line in lines)
