"""Find out which names in a bot's code keep one value, so that mistakes.py may follow them."""

import ast
import builtins
from collections import defaultdict

# The functions and methods that are known to leave a list or dict as it is.
_READERS = {*dir(builtins), "Counter", "choice", "choices", "sample", "join"}
_READERS |= {"count", "index", "copy", "get", "keys", "values", "items"}


def origins_of_names(scope: ast.Module | ast.FunctionDef) -> dict[str, ast.AST | None]:
    """Map each name in a file or a function to the node that sets it, in the order written.

    The node is an expression, a parameter, a function or a loop. A name that is set more than once,
    or in another way, maps to None. A placeholder, as in `last = None`, does not count.
    """
    assigned: dict[ast.AST, ast.AST | None] = {}
    origins: defaultdict[str, list[ast.AST | None]] = defaultdict(list)
    for node in _nodes_in(scope):
        match node:
            case ast.Assign([ast.Tuple(targets)], ast.Tuple(values)) if len(targets) == len(values):
                assigned.update(zip(targets, values, strict=True))
            case ast.Assign([target], value) | ast.AnnAssign(target, _, value):
                assigned[target] = value
            case ast.For(target) | ast.comprehension(target):
                assigned[target] = node
            case ast.Name(name, ast.Store() | ast.Del()):
                origins[name].append(assigned.get(node))
            case ast.FunctionDef(name) if node in scope.body:
                origins[name] = [node]  # A new version of a function replaces the one above it.
            case ast.arg(name):
                origins[name].append(node)
            case ast.alias(name, other_name):
                origins[other_name or name].append(None)
            case _ if isinstance(named := getattr(node, "name", None), str):  # Such as a class.
                origins[named].append(None)
    for node in ast.walk(scope):
        if isinstance(node, ast.Global | ast.Nonlocal):
            origins.update({name: [None] for name in node.names})
    return {name: _the_only_one(each) for name, each in origins.items()}


def changed_names(scope: ast.AST, harmless: set[str]) -> set[str]:
    """Return the names whose list or dict may be changed in place, somewhere in this code.

    Passing a list to a function counts as a change, unless the function is built in or `harmless`.
    """
    changed: list[ast.expr] = []
    older_name = {}  # After `new = old`, a change to `new` is a change to `old` too.
    for node in ast.walk(scope):
        match node:
            case ast.Subscript(whole, _, ast.Store() | ast.Del()) | ast.AugAssign(whole):
                changed.append(whole)
            case ast.Attribute(whole, method) if method not in _READERS:
                changed.append(whole)
            case ast.Assign([ast.Name(new)], ast.Name(old)):
                older_name[new] = old
            case ast.Tuple(parts) | ast.List(parts):  # A list can be changed through an outer one.
                changed += parts
            case ast.Call(ast.Name(name) | ast.Attribute(_, name), given, options):
                if name not in _READERS and name not in harmless:
                    changed += [*given, *(each.value for each in options)]
    names = {each.id for each in changed if isinstance(each, ast.Name)}
    return names | {old for new, old in older_name.items() if new in names}


def harmless_functions(tree: ast.Module) -> set[str]:
    """Return the names of the file's functions that do not change what they are given."""
    functions = {each.name: each for each in tree.body if isinstance(each, ast.FunctionDef)}
    return {
        name
        for name, function in functions.items()
        if changed_names(function, set(functions)).isdisjoint(e.arg for e in function.args.args)
    }


def _nodes_in(scope: ast.AST) -> list[ast.AST]:
    """Return the nodes in the order written. For a whole file, skip the bodies of functions."""
    nodes = []
    for child in ast.iter_child_nodes(scope):
        nodes.append(child)
        if not (
            isinstance(scope, ast.Module) and isinstance(child, ast.FunctionDef | ast.ClassDef)
        ):
            nodes += _nodes_in(child)
    return nodes


def _the_only_one(origins: list[ast.AST | None]) -> ast.AST | None:
    real = [e for e in origins if not (isinstance(e, ast.Constant) and e.value is None)]
    loops = [each for each in real if isinstance(each, ast.For | ast.comprehension)]
    # Several loops over the same list may use one name, since it means the same in each.
    is_one_loop = loops == real and len({ast.dump(each.iter) for each in loops}) == 1
    return real[0] if len(real) == 1 or is_one_loop else None
