"""The `build` and `serve` commands, for both `grandtour` and build.py."""

from __future__ import annotations

import argparse
import os
import sys
import threading
from collections.abc import Callable
from contextlib import ExitStack, suppress
from functools import partial
from pathlib import Path

from grandtour.core.errors import GameError
from grandtour.site.errors import SiteError


def add_commands(
    subparsers: argparse._SubParsersAction[argparse.ArgumentParser], out: Path = Path("dist")
) -> None:
    """Add both commands. Each sets `run`, which takes the arguments and gives the exit status."""
    build = subparsers.add_parser("build", help="build the site into a folder")
    build.add_argument(
        "--out", type=Path, default=out, metavar="DIR", help="where to write it (default: dist)"
    )
    build.set_defaults(run=partial(_report, _build))

    serve = subparsers.add_parser("serve", help="build the site and play it on this computer")
    serve.add_argument("--port", type=_port, metavar="N", help="the port (default: a free one)")
    serve.add_argument("--no-browser", action="store_true", help="only print the address")
    serve.add_argument("--relay", action="store_true", help="also run a relay, for rooms")
    serve.add_argument(
        "--lan", action="store_true", help="run a relay, and let the local network's phones join"
    )
    serve.set_defaults(run=partial(_report, _serve))

    for parser in (build, serve):
        parser.add_argument(
            "--public-url",
            default=os.environ.get("GRANDTOUR_PUBLIC_URL", ""),
            metavar="URL",
            help="the address that shared links begin with (default: $GRANDTOUR_PUBLIC_URL)",
        )
        parser.add_argument(
            "--relays",
            default=os.environ.get("GRANDTOUR_RELAYS", ""),
            metavar="URL,…",
            help="the relays that new rooms use (default: $GRANDTOUR_RELAYS, or well-known ones)",
        )


def _port(text: str) -> int:
    if not (text.isdecimal() and int(text) <= 65535):
        raise argparse.ArgumentTypeError(f"{text!r} is not a port number from 0 to 65535")
    return int(text)


def _report(command: Callable[[argparse.Namespace], None], args: argparse.Namespace) -> int:
    try:
        command(args)
    except (SiteError, GameError, OSError) as error:
        print(f"error: {error}", file=sys.stderr)
        return 1
    except KeyboardInterrupt:
        return 130
    return 0


def _relays(args: argparse.Namespace) -> tuple[str, ...]:
    from grandtour.rooms.invitation import read_relays

    return read_relays(args.relays) if args.relays.strip() else ()


def _build(args: argparse.Namespace) -> None:
    # Imported late, so that the commands that only play games start quickly.
    from grandtour.site import bundle, output

    files = bundle.build(args.public_url, _relays(args))
    output.write(files, args.out)
    megabytes = sum(map(len, files.values())) / 1e6
    print(f"Built the site in {args.out} ({len(files)} files, {megabytes:.1f} MB)")


def _serve(args: argparse.Namespace) -> None:
    import webbrowser

    from grandtour.site import bundle, lan, relay, server

    relays = _relays(args)
    host, named = (lan.EVERYWHERE, lan.own_address()) if args.lan else (server.HOST, server.HOST)
    with server.listen({}, args.port, host) as site, ExitStack() as stack:
        port = site.server_address[1]
        url = f"http://{named}:{port}/"
        if args.lan or args.relay:
            stack.enter_context(relay.running(host, port + 1))
            relays = (f"ws://{named}:{port + 1}", *(() if args.lan else relays))
        site.files = bundle.build(url if args.lan else args.public_url, relays)
        print(f"Grand Tour is at {url} (Ctrl+C stops it)", flush=True)
        if args.lan or args.relay:
            print(f"Its relay is at {relays[0]}", flush=True)
        if args.lan:
            print(f"Phones on this network can open it:\n{lan.qr_code(url)}", flush=True)
        if not args.no_browser:
            # Some browsers do not return until they are closed.
            threading.Thread(target=webbrowser.open, args=[url], daemon=True).start()
        with suppress(KeyboardInterrupt):
            site.serve_forever()
