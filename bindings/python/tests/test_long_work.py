"""The work here would take hours, so a test that ends has shown its point without timing it."""

import os

import pytest
from support import run_alone

ENDLESS = [
    "engine.analyse(game, time=1e9)",
    "engine.choose_move(game, time=float('inf'))",
    "engine.review(game, nodes=10**15)",
    "chuhe.solve(game, time=1e9)",
    "chuhe.write(os.devnull, itertools.repeat(game))",
    "collections.deque(chuhe.read(Endless()), 0)",
]


@pytest.mark.parametrize("work", ENDLESS)
def test_other_threads_run_and_ctrl_c_stops_the_work(work: str) -> None:
    printed = run_alone(f"""
        import collections, itertools, os, signal, threading, time, chuhe

        class Endless:
            text = itertools.cycle(b'[Red "A"] 1. h2e2 *\\n\\n')
            def read(self, size):
                return bytes(itertools.islice(self.text, size))

        def interrupt():
            began.wait()
            time.sleep(0.1)
            signal.raise_signal(signal.SIGINT)

        signal.signal(signal.SIGINT, signal.default_int_handler)
        engine, game, began = chuhe.Engine(threads=2), chuhe.Game(moves=["h2e2"]), threading.Event()
        threading.Thread(target=interrupt).start()
        try:
            began.set()
            {work}
        except KeyboardInterrupt:
            print(engine.analyse(game, depth=2).depth)
    """)
    assert printed == "2"


def test_a_busy_engine_says_so_and_does_not_keep_python_from_ending() -> None:
    printed = run_alone("""
        import threading, time, chuhe

        def search():
            while True:
                try:
                    engine.analyse(game, time=1e9)
                except RuntimeError:
                    pass

        engine, game = chuhe.Engine(), chuhe.Game()
        threading.Thread(target=search, daemon=True).start()
        try:
            while True:
                time.sleep(0.01)
                engine.clear()
        except RuntimeError as error:
            game.play("h2e2")
            print(error)
    """)
    assert "already searching" in printed


@pytest.mark.skipif(not hasattr(os, "fork"), reason="there is no fork")
def test_an_engine_with_threads_works_after_a_fork() -> None:
    printed = run_alone("""
        import os, chuhe

        engine = chuhe.Engine(threads=2)
        engine.analyse(chuhe.Game(), depth=2)
        if os.fork() == 0:
            print(engine.analyse(chuhe.Game(), depth=3).depth)
        else:
            os.wait()
    """)
    assert printed == "3"
