import json
from pathlib import Path

ENTRIES = [
    json.loads(line)
    for path in sorted(Path(__file__).parent.glob("format-*.jsonl"))
    for line in path.read_text(encoding="utf-8").splitlines()
]
