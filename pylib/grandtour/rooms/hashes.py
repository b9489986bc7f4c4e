"""Every hash and derived secret of a room. Each use has a word of its own as the first part."""

import hashlib
import hmac
import json

SHORT = 32
"""Hexadecimal digits: 128 bits."""


def digest(*parts: object) -> str:
    return hashlib.sha256(json.dumps(parts).encode()).hexdigest()[:SHORT]


def derive(secret: str, *parts: object) -> str:
    """256 bits that tell nothing of the secret, or of what other parts would give."""
    return hmac.new(bytes.fromhex(secret), json.dumps(parts).encode(), hashlib.sha256).hexdigest()
