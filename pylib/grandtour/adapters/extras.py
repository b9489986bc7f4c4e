"""The packages that an adapter needs, and that Grand Tour does not."""

from importlib.util import find_spec


def require(extra: str, *modules: str) -> None:
    for module in modules:
        if find_spec(module) is None:
            raise ModuleNotFoundError(
                f"This adapter needs {module}, which comes with Grand Tour's extra {extra}. "
                f'In a checkout, run: pip install ".[{extra}]"',
                name=module,
            )
