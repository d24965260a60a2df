"""Tests the installed module. tests/python/run installs it first."""
import doctest
import multiprocessing
import os
import pickle
import random
import signal
import subprocess
import sys
import tempfile
import threading
import time
import unittest
import warnings
from fractions import Fraction
from pathlib import Path

import evolights
import numpy

MANUAL = Path(__file__).parents[2] / "docs" / "python.md"


def click(cells, p):
    wide = numpy.pad(cells.astype(int), 1)
    return (wide + sum(numpy.roll(wide, by, axis) for by in (1, -1) for axis in (0, 1))) % p


def count_lights(pattern):
    return pattern.check()["lit"]


class ModuleTest(unittest.TestCase):
    def setUp(self):
        folder = tempfile.TemporaryDirectory()
        self.addCleanup(folder.cleanup)
        self.addCleanup(os.chdir, os.getcwd())
        os.chdir(folder.name)
        warnings.simplefilter("error")

    def test_manual(self):
        warnings.simplefilter("ignore")
        text = MANUAL.read_text().replace("```", "")
        test = doctest.DocTestParser().get_doctest(text, {}, "manual", str(MANUAL), 0)
        failed, tried = doctest.DocTestRunner().run(test)
        self.assertEqual(failed, 0)
        self.assertGreater(tried, 10)

    def test_powers_are_repeated_clicks(self):
        chance = random.Random(26)
        for _ in range(60):
            p, power = chance.choice([2, 3, 4, 6, 7, 120]), chance.randrange(12)
            shape = chance.randint(1, 3), chance.randint(1, 3)
            seed = expected = numpy.random.default_rng(chance.randrange(99)).integers(0, p, shape)
            for _ in range(power):
                expected = click(expected, p)
            pattern = evolights.Pattern(p=p, power=power, seed=chance.choice([seed, seed.tolist()]))
            numpy.testing.assert_array_equal(pattern.cells(), expected)
            self.assertEqual(pattern.bounds, (-power, -power, *expected.shape[::-1]))
            self.assertEqual(count_lights(pattern), numpy.count_nonzero(click(expected, p)))

    def test_a_large_window_has_no_seams(self):
        cells = evolights.Pattern(p=5, steps=1000).cells(5**999 + 7, 3**900, 1500, 1600)
        self.assertTrue(cells.any())
        self.assertFalse(click(cells, 5)[2:-2, 2:-2].any())

    def test_values_mean_what_they_say(self):
        for seed in [[101]], [101], numpy.array([[101]]), numpy.array([[1.0]]), numpy.array([[True]]):
            self.assertEqual(evolights.Pattern(p=2, seed=seed).cells().tolist(), [[1]])
        self.assertEqual(evolights.Pattern(p=5, seed=[[-1, 7]]).cells().tolist(), [[4, 2]])
        self.assertEqual(evolights.Pattern(p=numpy.int64(3), n=1, lights=False).p, 3)
        self.assertEqual(evolights.Pattern().check(p=None)["lit"], 5)
        view = 0, Fraction(1, 3), Fraction(1, 100)
        evolights.Pattern(p=3).save(Path("a.png"), size=(40, 30), view=view, dpi=72.5)
        self.assertEqual(Path("a.png").read_bytes()[16:24], bytes([0, 0, 0, 40, 0, 0, 0, 30]))
        with self.assertWarnsRegex(UserWarning, "digit") as caught:
            evolights.Pattern(seed="101")
        self.assertEqual(caught.filename, __file__)

    def test_numbers_are_read_by_their_value(self):
        large = evolights.Pattern(p=7.0, seed=numpy.array([[2.0**60, 2.0**70]]))
        self.assertEqual(large.cells().tolist(), [[2**60 % 7, 2**70 % 7]])
        self.assertEqual(evolights.Pattern(p=3, seed=10).cells().tolist(), [[1]])

    def test_a_path_is_a_file(self):
        Path("101").write_text("2 2\n")
        self.assertEqual(evolights.Pattern(p=3, seed=Path("101")).cells().tolist(), [[2, 2]])

    def test_a_file_is_read_once(self):
        seed, move = [[1, 0], [2, 1]], [[0, 1, 0], [1, 2, 1], [0, 1, 0]]
        for key, cells, others in (("seed", seed, {"steps": 2}),
                                   ("seed", seed, {"power": 4, "lights": True}),
                                   ("seed", seed, {"wrap": "both", "steps": 1, "tile": True}),
                                   ("seed", seed, {"steps": 9, "region": (-3, 5, 20, 9)}),
                                   ("leave", seed, {"region": (0, 0, 9, 9)}), ("stencil", move, {})):
            with self.subTest(others):
                numpy.save("cells.npy", cells)
                read = evolights.Pattern(p=3, **{key: "cells.npy"}, **others)
                numpy.save("cells.npy", [[1]])
                typed = evolights.Pattern(p=3, **{key: cells}, **others)
                for pattern in read, pickle.loads(pickle.dumps(read)):
                    numpy.testing.assert_array_equal(pattern.cells(), typed.cells())
                    numpy.testing.assert_equal(pattern.check(), typed.check())
                    self.assertEqual(pattern.picture(), typed.picture())
        evolights.Pattern(p=5, steps=2).save("a.evolights", title="Five")
        stored = evolights.Pattern(scene="a.evolights")
        os.remove("a.evolights")
        stored.save("b.evolights")
        self.assertIn("Five", Path("b.evolights").read_text())

    def test_signed_cells(self):
        for p, nearest in (2, [0, 1]), (4, [0, 1, 2, -1]), (5, [0, 1, 2, -2, -1]):
            cells = evolights.Pattern(p=p, seed=range(p)).cells(signed=True)
            self.assertEqual(cells.tolist(), [nearest])

    def test_listed_waves_are_summed(self):
        waves = evolights.curve(p=3, field=3)["waves"][:2]
        one, other, both = (evolights.Pattern(p=3, field=3, wave=wave).cells(0, 0, 9, 9)
                            for wave in (*waves, waves))
        numpy.testing.assert_array_equal(both, (one + other) % 3)

    def test_a_figure_takes_patterns_and_arrays(self):
        evolights.figure("1,2/0,1", "2", p=3, steps=1, output="typed.png")
        evolights.figure(numpy.array([[1, -1], [0, 1]]), evolights.Pattern(p=3, seed=2), p=3, steps=1,
                         output="given.png")
        self.assertEqual(Path("given.png").read_bytes(), Path("typed.png").read_bytes())

    def test_help_lists_the_keywords(self):
        self.assertIn("from_=N", evolights.Pattern.save.__doc__)
        self.assertIn("wave=A,B", evolights.Pattern.__doc__)
        self.assertIn("p=K", evolights.quiet.__doc__)

    def test_integers_of_any_size(self):
        self.assertEqual(evolights.Pattern(p=4093, steps=1000).bounds[2], 2 * 4093**1000 - 1)
        self.assertEqual(evolights.Pattern(p=2, steps=1).cells(10**5000, 0, 1, 1).tolist(), [[0]])
        counts = evolights.Pattern(p=3, steps=1000).census()["counts"]
        self.assertEqual(sum(counts), (2 * 3**1000 - 1) ** 2)

    def test_findings(self):
        state = numpy.array([[1, 2, 0, 0], [0, 0, 0, 1]])
        clicks = evolights.solve(state=state, p=3)["clicks"]
        self.assertFalse(((click(clicks, 3)[1:-1, 1:-1] + state) % 3).any())
        for pattern in evolights.quiet(board=(5, 5))["basis"]:
            self.assertFalse(click(pattern, 2)[1:-1, 1:-1].any())
        self.assertEqual(evolights.curve(p=7)["order"], 8)

    def test_bad_input(self):
        for options, cause in (({"p": 4, "steps": 1}, "prime"), ({"colors": 1}, "2 to 4093"),
                               ({"step": 1}, "mean steps"), ({"seed": [[1, 2], [3]]}, "row"),
                               ({"seed": [[1.5]]}, "1.5"), ({"seed": [1, [2]]}, "rows"),
                               ({"seed": "1\0"}, "NUL"), ({"help": False}, "no keyword"),
                               ({"seed": ["010", "111"]}, "one string"), ({"steps": False}, "a value"),
                               ({"seed": numpy.ones((2, 2, 3), int)}, "dimensions"),
                               ({"leave": [(0, 0), (3, 0)]}, "places"), ({"signed": True}, "cells"),
                               ({"modulus": 3}, "steps, seed"),
                               ({"p": 3, "colours": 5}, "twice"), ({"lights": 0}, "True or False")):
            with self.subTest(options), self.assertRaisesRegex(ValueError, cause):
                evolights.Pattern(**options)
        self.assertRaisesRegex(ValueError, "twice", evolights.Pattern(p=3).check, p=5)
        self.assertRaisesRegex(ValueError, "twice", evolights.Pattern(steps=3).check, n=5)
        self.assertRaisesRegex(ValueError, "new Pattern", evolights.Pattern().check, p=5)
        self.assertRaisesRegex(ValueError, "name of a file", evolights.quiet, graph=[[0, 1], [1, 2]])
        self.assertRaisesRegex(ValueError, "seed itself", evolights.figure, [1], seed=1, o="a.png")
        self.assertRaises(TypeError, evolights.Pattern, seed={1})
        self.assertRaisesRegex(ValueError, "no command", evolights.run, "help")
        self.assertRaisesRegex(ValueError, "name a file", evolights.Pattern().save, "-")
        self.assertRaisesRegex(ValueError, "infinite", evolights.Pattern(chase=1).cells)
        self.assertRaisesRegex(ValueError, "window", evolights.Pattern(p=3, steps=40).cells)
        self.assertRaises(TypeError, evolights.Pattern().cells, 0.5, 0, 1, 1)
        self.assertRaisesRegex(OSError, "cannot write", evolights.Pattern().save, "no/a.png")

    def test_shows_itself(self):
        for options in ({"p": 3, "steps": 1000}, {"chase": 1}, {"leave": [[1]], "p": 3},
                        {"wrap": "both", "tile": True}):
            self.assertTrue(evolights.Pattern(**options)._repr_png_().startswith(b"\x89PNG"))

    def test_import_starts_no_thread(self):
        script = "import evolights, threading; print(threading.active_count())"
        self.assertEqual(int(subprocess.check_output([sys.executable, "-c", script])), 1)

    def test_other_processes(self):
        with multiprocessing.Pool(2) as pool:
            patterns = [evolights.Pattern(p=p, steps=2) for p in (2, 3, 5)]
            self.assertEqual(pool.map(count_lights, patterns), [5, 5, 5])

    # The thread that sends the signal can run only if the interpreter's lock is free.
    def test_ctrl_c(self):
        def interrupt_the_writing():
            while not os.listdir():
                time.sleep(0.01)
            os.kill(os.getpid(), signal.SIGINT)

        threading.Thread(target=interrupt_the_writing).start()
        with self.assertRaises(KeyboardInterrupt):
            evolights.Pattern(p=7, steps=6).save("huge.png", scale=1)
        while os.listdir() not in ([], ["huge.png"]):
            time.sleep(0.01)
        self.assertEqual(os.listdir(), [])
        self.assertEqual(count_lights(evolights.Pattern(p=3)), 5)


if __name__ == "__main__":
    unittest.main()
