from graphlib import TopologicalSorter

import grimp


def test_no_module_imports_itself_by_any_route():
    graph = grimp.build_graph("tossup", cache_dir=None)
    imports = {name: graph.find_modules_directly_imported_by(name) for name in graph.modules}
    assert len(list(TopologicalSorter(imports).static_order())) > 80


def test_no_module_is_loaded_by_a_computed_string():
    graph = grimp.build_graph("tossup", cache_dir=None, include_external_packages=True)
    assert "numpy" in graph.modules
    assert not graph.modules & {"importlib", "pkgutil", "runpy"}
