import importlib.util
import sys
from pathlib import Path

sys.path.insert(0, str(Path(__file__).parents[1]))
# Without a graphics card the kernels run on the processor, some ten thousand nodes a second.
if importlib.util.find_spec("cupy") is None:
    sys.path.insert(0, str(Path(__file__).parent / "stand_in"))
