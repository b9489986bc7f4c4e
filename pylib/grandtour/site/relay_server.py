"""A Nostr relay, run as `relay_server.py HOST PORT FOLDER` until its input is closed.

It imports nothing of ours, since it may run in an environment that has only nostr-sdk.
"""

import asyncio
import sys

from nostr_sdk import LocalRelayBuilder, NostrLmdb, RateLimit, uniffi_set_event_loop


async def serve(host: str, port: str, folder: str) -> None:
    uniffi_set_event_loop(asyncio.get_running_loop())  # or it would accept and never answer
    builder = LocalRelayBuilder().addr(host).port(int(port))
    builder = builder.database(await NostrLmdb.open(folder))
    relay = builder.rate_limit(RateLimit(max_reqs=100, notes_per_minute=6000)).build()
    await relay.run()
    print("ready", flush=True)
    await asyncio.to_thread(sys.stdin.read)
    relay.shutdown()


if __name__ == "__main__":
    asyncio.run(serve(*sys.argv[1:]))
