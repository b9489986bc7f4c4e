"""A position as numbers. A game may have a module of its own name here, with FEATURES in it."""

from importlib import import_module
from importlib.util import find_spec

from grandtour.adapters.features.base import AnyFeatures
from grandtour.adapters.features.described import Described
from grandtour.core.rules import AnyRules


def features_for(rules: AnyRules) -> AnyFeatures:
    module = f"{__name__}.{rules.about.name}"
    found: AnyFeatures = (import_module(module).FEATURES if find_spec(module) else Described)(rules)
    return found
