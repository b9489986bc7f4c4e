"""The command: its arguments, its progress bar, and its checkpoints."""

import argparse
import os
import pickle
import sys
from collections.abc import Sequence
from concurrent.futures import ProcessPoolExecutor
from importlib import import_module
from pathlib import Path
from time import monotonic

from tqdm import tqdm

from grandtour.arena.command import count
from grandtour.bots.net import FOLDER, file_of
from tools import train
from tools.train.recipe import Course, Recipe
from tools.train.run import PARTS, Run

GAMES = "niagara", "australia", "steam"
CHECKPOINTS = Path(__file__).resolve().parents[2] / ".cache" / "train"
_CHECKPOINT_SECONDS = 30


def course_of(game: str) -> Course:
    found: Course = import_module(f"tools.train.{game}").COURSE
    return found


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(prog="python -m tools.train", description=train.__doc__)
    parser.add_argument("game", choices=GAMES)
    parser.add_argument("--generations", type=count, metavar="N", help="default: the recipe's")
    parser.add_argument("--games", type=count, metavar="N", help="in each generation")
    parser.add_argument("--seed", type=count, metavar="N")
    parser.add_argument("--jobs", type=count, default=os.cpu_count() or 1, metavar="N")
    parser.add_argument("--out", type=Path, metavar="FILE", help="default: the package's weights")
    parser.add_argument(
        "--checkpoint", type=Path, metavar="FILE", help="default: .cache/train/GAME.pickle"
    )
    return parser


def _write(path: Path, data: bytes) -> None:
    """Whole or not at all."""
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.with_name(f".{path.name}.part")
    draft.write_bytes(data)
    draft.replace(path)


def _resume(checkpoint: Path, game: str, recipe: Recipe) -> Run:
    try:
        run = pickle.loads(checkpoint.read_bytes())
    except (pickle.UnpicklingError, EOFError):
        run = None
    if not isinstance(run, Run) or (run.game, run.recipe) != (game, recipe):
        raise ValueError(
            f"{checkpoint} is not a checkpoint of this game and recipe. "
            "Delete it, or name another with --checkpoint."
        )
    return run


def _finish(run: Run, course: Course, checkpoint: Path, jobs: int) -> None:
    total, saved = run.recipe.generations, monotonic()
    with (
        ProcessPoolExecutor(min(jobs, PARTS)) as pool,
        tqdm(desc=run.game, total=total, initial=run.generation, unit="generation") as bar,
    ):
        while run.generation < total:
            loss = run.advance(course, pool.map if jobs > 1 else map)
            bar.set_postfix(loss=f"{loss:.4f}", refresh=False)
            bar.update()
            if monotonic() > saved + _CHECKPOINT_SECONDS or run.generation == total:
                _write(checkpoint, pickle.dumps(run))
                saved = monotonic()


def main(argv: Sequence[str] | None = None) -> int:
    args = _parser().parse_args(argv)
    course = course_of(args.game)
    given = {name: getattr(args, name) for name in ("generations", "games", "seed")}
    recipe = course.recipe._replace(**{name: n for name, n in given.items() if n is not None})
    checkpoint = args.checkpoint or CHECKPOINTS / f"{args.game}.pickle"
    out = args.out or FOLDER / file_of(args.game)
    try:
        if checkpoint.exists():
            run = _resume(checkpoint, args.game, recipe)
        else:
            run = Run(args.game, course, recipe)
        _finish(run, course, checkpoint, args.jobs)
        _write(out, run.weights_file(course))
    except KeyboardInterrupt:
        print("\nStopped. The same command resumes from the last checkpoint.", file=sys.stderr)
        return 130
    except (OSError, ValueError) as error:
        print(f"error: {error}", file=sys.stderr)
        return 1
    print(f"Wrote {out}")
    return 0
