"""Finds in the source which sentences become buttons, titles and so on."""

import ast
from collections import defaultdict
from pathlib import Path

from bot import ui
from tools.catalogues import sentences


class Module:
    def __init__(self, path):
        self.calls = defaultdict(list)
        self.meanings = defaultdict(list)  # what a name is assigned, or what its function returns
        self.exports = set()
        for node in ast.walk(ast.parse(path.read_bytes())):
            match node:
                case ast.Call(ast.Name(name)):
                    self.calls[name].append(node)
                case ast.Assign([ast.Tuple(targets)], ast.Tuple(values)):
                    for target, value in zip(targets, values, strict=False):
                        self.meanings[ast.unparse(target)].append(value)
                case ast.Assign([ast.Name(name)], value):
                    self.meanings[name].append(value)
                    if name.isupper():
                        self.exports.add(name)
                case ast.FunctionDef(name):
                    self.meanings[name] += (n for n in ast.walk(node) if isinstance(n, ast.Return))
                    self.exports.add(name)


MODULES = [Module(path) for path in Path(ui.__file__).parent.glob("*.py")]


def passed_to(callee, position):
    """Every sentence that can reach that argument, through variables, tables and functions."""
    seen = set()
    return {
        sentence
        for module in MODULES
        for call in module.calls[callee]
        for sentence in reaching(call.args[position], module, seen)
    }


def reaching(node, module, seen):
    if node in seen:
        return
    seen.add(node)
    yield from sentences(node)
    for part in ast.walk(node):
        match part:
            case ast.Name(name) if name in module.meanings:
                homes = [module]
            case ast.Name(name) | ast.Call(ast.Attribute(attr=name)):
                homes = [each for each in MODULES if name in each.exports]
            case _:
                continue
        for home in homes:
            for meaning in home.meanings[name]:
                yield from reaching(meaning, home, seen)
