"""The real relay, on 127.0.0.1, allowing an address only so many posts in any minute."""

import asyncio
import threading
import time
from collections import deque
from collections.abc import Iterator
from contextlib import contextmanager

import nostr_sdk

from e2e.relay import free_port


class Limit(nostr_sdk.WritePolicy):
    def __init__(self, posts: int) -> None:
        self.taken: deque[float] = deque(maxlen=posts)
        self.refused = 0

    async def admit_event(self, event: object, socket_addr: str) -> nostr_sdk.WritePolicyResult:
        now = time.monotonic()
        if len(self.taken) == self.taken.maxlen and now - self.taken[0] < 60:
            self.refused += 1
            return nostr_sdk.WritePolicyResult.REJECT("rate-limited: slow down")
        self.taken.append(now)
        return nostr_sdk.WritePolicyResult.ACCEPT()


@contextmanager
def limited_relay(limit: Limit) -> Iterator[str]:
    loop, port = asyncio.new_event_loop(), free_port()
    nostr_sdk.uniffi_set_event_loop(loop)
    threading.Thread(target=loop.run_forever, daemon=True).start()
    builder = nostr_sdk.LocalRelayBuilder().addr("127.0.0.1").port(port)
    relay = builder.write_policy(limit).build()
    asyncio.run_coroutine_threadsafe(relay.run(), loop).result()
    try:
        yield f"ws://127.0.0.1:{port}"
    finally:
        relay.shutdown()
