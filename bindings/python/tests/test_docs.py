import contextlib
import doctest
import inspect
import re
import shutil
from pathlib import Path

import pytest
from support import RELEASED, ROOT

import chuhe
from chuhe import learning


@pytest.mark.parametrize("page", ["docs/python.md", "bindings/python/README.md"])
def test_the_examples_run(page: str, tmp_path: Path) -> None:
    blocks = re.findall(r"```pycon\n(.*?)```", (ROOT / page).read_text("utf-8"), re.DOTALL)
    examples = doctest.DocTestParser().get_doctest("\n".join(blocks), {}, page, None, None)
    shutil.copytree(RELEASED / "training", tmp_path / "data")
    with contextlib.chdir(tmp_path):
        results = doctest.DocTestRunner(optionflags=doctest.ELLIPSIS).run(examples)
    assert results.attempted and not results.failed


def test_the_packages_own_example_runs() -> None:
    results = doctest.testmod(chuhe)
    assert results.attempted and not results.failed


def test_everything_public_has_a_docstring() -> None:
    public = [getattr(module, name) for module in (chuhe, learning) for name in module.__all__]
    for kind in (chuhe.Game, chuhe.Record, chuhe.Node, chuhe.Engine, learning.Batch):
        public += [member for name, member in vars(kind).items() if not name.startswith("_")]
    assert [member for member in public if not inspect.getdoc(member)] in ([], [chuhe.Side])
