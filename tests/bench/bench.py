"""Speed and memory beside the peers, in one run: bench.py BUILD [SECTION...]. Prints Markdown."""
import importlib
import json
import os
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
import timeit
from collections.abc import Callable
from pathlib import Path

HERE = Path(__file__).resolve().parent
BUILD = Path(sys.argv[1]).resolve()
CLI = BUILD / "evolights-cli"
PROGRAMS = BUILD / "tests" / "bench"
PEERS = HERE / "peers"
OUR_RUNS = 15
PEER_RUNS = 3
STYLES = "tiles", "quilt", "relief", "stars"

Word = str | int | Path


def seconds(runs: int, *command: Word, fresh: Path | None = None) -> float:
    """The median time of a whole process. `fresh` is removed before each run."""
    times = []
    for _ in range(runs):
        if fresh is not None:
            fresh.unlink(missing_ok=True)
        start = time.perf_counter()
        result = subprocess.run([str(word) for word in command], check=False, text=True,
                                stdout=subprocess.DEVNULL, stderr=subprocess.PIPE)
        times.append(time.perf_counter() - start)
        if result.returncode != 0:
            sys.exit(f"{command[0]} failed: {result.stderr}")
    return statistics.median(times)


def seconds_and_megabytes(*command: Word) -> tuple[float, float]:
    elapsed = seconds(1, "/usr/bin/time", "--format=%M", "--output=memory", *command)
    return elapsed, int(Path("memory").read_text()) * 1024 / 1e6


def duration(time_taken: float) -> str:
    return f"{time_taken * 1000:.0f} ms" if time_taken < 1 else f"{time_taken:.2f} s"


def heading(*titles: str) -> None:
    row(*titles)
    print("|---" * len(titles) + "|")


def row(*cells: str) -> None:
    print("| " + " | ".join(cells) + " |", flush=True)


def relay_table(*command: Word) -> None:
    result = subprocess.run([str(word) for word in command], check=True, stdout=subprocess.PIPE,
                            text=True)
    lines = result.stdout.splitlines()
    print("\n".join(line for line in lines if line.startswith("|") or not line))


def other_peers(p: int, n: int) -> dict[str, float]:
    """These make the cells but no PNG, which can only flatter them."""
    if p == 2:
        Path("seed.rle").write_text("x = 1, y = 1, rule = B13/S024V\no!\n")
        golly = f"bgolly -a HashLife -q -q -m {p**n - 1} -o out.rle seed.rle 2>&1"
        return {"Golly": seconds(PEER_RUNS, "sh", "-c", golly)}
    if (p, n) == (7, 4):
        return {"FLINT": seconds(1, PROGRAMS / "flint-pow", p, n)}
    return {}


def export() -> None:
    """A whole pattern to PNG"""
    heading("(p,n)", "ours", "peers", "fastest peer ÷ ours", "our file ÷ numpy's")
    ours, theirs = Path("ours.png"), Path("theirs.png")
    ratios = []
    for p, n in (5, 5), (7, 4), (2, 13), (3, 8), (5, 6), (7, 5):
        peers = {"numpy": seconds(PEER_RUNS, sys.executable, PEERS / "numpy_png.py", p, n, theirs,
                                  fresh=theirs)} | other_peers(p, n)
        our_time = seconds(OUR_RUNS, CLI, "export", "-p", p, "-n", n, "--scale", 1, "-o", ours,
                           fresh=ours)
        ratios.append(min(peers.values()) / our_time)
        row(f"({p},{n})", duration(our_time),
            ", ".join(f"{name} {duration(taken)}" for name, taken in peers.items()),
            f"{ratios[-1]:.0f}", f"{ours.stat().st_size / theirs.stat().st_size:.2f}")
    row("the last four", "", "", f"{statistics.geometric_mean(ratios[-4:]):.0f}, geometric mean", "")


def heavy() -> None:
    """Heavy jobs, beside numpy's PNG of (2,13)"""
    theirs = seconds(PEER_RUNS, sys.executable, PEERS / "numpy_png.py", 2, 13, "theirs.png")
    heading("command", "time", "peak memory", f"÷ numpy's {duration(theirs)}")
    for command in ("quiet --table 512", "quiet --table 512 -p 4093 --wrap both",
                    "census -p 31 -n 1000", "census -p 101 -n 1000",
                    "census -p 13 -n 1000 --stencil hex", "search -p 2 --lit 6 --within 13",
                    "search -p 5 --lit 6 --within 8",
                    "export -p 4093 -n 1 -o large.svg", "export -p 4093 -n 1 -o large.pdf",
                    "solve --board 39x39 --state all-on --prove",
                    "solve --board 47x47 --state all-on --prove"):
        taken, peak = seconds_and_megabytes(CLI, *command.split())
        row(f"`{command}`", duration(taken), f"{peak:.0f} MB", f"{taken / theirs:.2f}")


def scaling() -> None:
    """Ten times the cells, from 10^8 to 10^9 of (7,6)"""
    heading("command", "10^8", "10^9", "ratio")
    for command in "grid", "export --scale 1 -o -", "check":
        small, large = (seconds(3, CLI, *command.split(), "-p", 7, "-n", 6,
                                f"--region=0,0,{side},{side}") for side in (10000, 31623))
        row(command.split()[0], duration(small), duration(large), f"{large / small:.1f}")


def movie() -> None:
    """A 1080p zoom as PNG frames, which play at 30 a second"""
    heading("look", "frames", "made each second", "peak memory")
    for look in ("-p 5 --loops 1", "-p 5 --loops 10", "-p 5 --loops 1 --style tiles",
                 "-p 5 --loops 1 --style quilt", "-p 3 --loops 1 --style quilt --stencil hex",
                 "-p 5 --loops 1 --style relief", "-p 31 --loops 1 --style stars"):
        with tempfile.TemporaryDirectory(dir=".") as folder:
            taken, peak = seconds_and_megabytes(CLI, "movie", "--kind", "zoom", *look.split(),
                                                "-o", Path(folder, "frame.png"))
            count = len(list(Path(folder).iterdir()))
        row(f"`{look}`", str(count), f"{count / taken:.0f}", f"{peak:.0f} MB")


def memory() -> None:
    """Memory for a large export"""
    heading("(p,n)", "pixels a side", "time", "peak memory")
    for n in 13, 16:
        taken, peak = seconds_and_megabytes(CLI, "export", "-n", n, "--scale", 1, "-o", f"{n}.png")
        row(f"(2,{n})", str(2 ** (n + 1) - 1), duration(taken), f"{peak:.0f} MB")
    for style in STYLES:
        taken, peak = seconds_and_megabytes(CLI, "export", "-p", 7, "-n", 9, "--style", style,
                                            "--turn", "--size", "16000x16000", "-o", "style.png")
        row(f"(7,9), {style}", "16000", duration(taken), f"{peak:.0f} MB")


def check() -> None:
    """The five lights, counted at (2,13)"""
    script = (f"import sys; sys.path.insert(0, {str(PEERS)!r}); import numpy_png as peer; "
              "assert peer.np.count_nonzero(peer.click(peer.evolve(2, 13), 2)) == 5")
    theirs = seconds(PEER_RUNS, sys.executable, "-B", "-c", script)
    ours = seconds(OUR_RUNS, CLI, "check", "-n", 13)
    heading("ours", "numpy's evolve and click", "numpy ÷ ours")
    row(duration(ours), duration(theirs), f"{theirs / ours:.0f}")


def reading() -> None:
    """Reading a seed, and printing one cell of it"""
    heading("format", "1024×1024", "4096×4096", "ratio, for 16 times the cells")
    for form in "text", "json", "latex", "clicks", "rle", "polynomial", "npy":
        times = []
        for side in 1024, 4096:
            with open("seed", "wb") as seed:
                subprocess.run([CLI, "grid", "-p", "3", "-n", "9", "--region", f"0,0,{side},{side}",
                                "--format", form], check=True, stdout=seed)
            times.append(seconds(3, CLI, "grid", "-p", 3, "--seed", "seed", "--region", "0,0,1,1"))
        row(form, duration(times[0]), duration(times[1]), f"{times[1] / times[0]:.0f}")


def quiet() -> None:
    """Quiet patterns"""
    theirs = seconds(1, PROGRAMS / "m4ri-nullity", 200)
    ours = seconds(OUR_RUNS, CLI, "quiet", "--board", "200x200", "--json")
    heading("job", "time", "peak memory", "beside the peer")
    row("200×200 mod 2", duration(ours), "", f"M4RI {duration(theirs)}: {theirs / ours:.0f} times")
    for job, options in (("1983×1983 mod 2, printing 16 patterns", "--board 1983x1983"),
                         ("499×499 mod 5", "--board 499x499 -p 5"),
                         ("511×511 mod 12", "--board 511x511 -p 12")):
        taken, peak = seconds_and_megabytes(CLI, "quiet", "--json", *options.split())
        row(job, duration(taken), f"{peak:.0f} MB", "")


def solve() -> None:
    """Solving all-on"""
    heading("board", "time", "peak memory")
    for options in ("2000x2000", "1983x1983", "500x500 -p 7", "72x72 --stencil knight -p 12"):
        taken, peak = seconds_and_megabytes(CLI, "solve", "--json", "--state", "all-on", "--board",
                                            *options.split())
        row(f"`{options}`", duration(taken), f"{peak:.0f} MB")


def hasse() -> None:
    """The Hasse invariant"""
    Path("loop.gp").write_text('E = ellinit([1,1,1,0,0]);\n'
                               'forprime(p = 2, 10^6, print(p, "\\t", ellap(E, p) % p));\nquit\n')
    theirs = seconds(PEER_RUNS, "gp", "-q", "-f", "loop.gp")
    ours = seconds(OUR_RUNS, CLI, "hasse", "--to", 10**6)
    taken, peak = seconds_and_megabytes(CLI, "hasse", "--to", 10**7)
    heading("to 10^6", "PARI's ellap", "PARI ÷ ours", "to 10^7", "its peak memory")
    row(duration(ours), duration(theirs), f"{theirs / ours:.0f}", duration(taken), f"{peak:.0f} MB")


def fields() -> None:
    """Every point of the curve over a large field"""
    heading("field", "listed as JSON", "peak memory", "PARI, one x at a time", "PARI ÷ ours")
    for p, degree in (2, 20), (7, 7), (1021, 2):
        Path("list.gp").write_text(
            f"t = ffprimroot(ffgen({p}^{degree})); x = 1; count = 0;\n"
            "E = ellinit([1,1,1,0,0], t);\n"
            f"for(i = 2, {p}^{degree}, x *= t; count += #ellordinate(E, x));\nquit\n")
        command: list[Word] = [CLI, "curve", "-p", p, "--field", degree, "--json"]
        theirs = seconds(1, "gp", "-q", "-f", "list.gp")
        ours = seconds(PEER_RUNS, *command)
        row(f"{p}^{degree}", duration(ours), f"{seconds_and_megabytes(*command)[1]:.0f} MB",
            duration(theirs), f"{theirs / ours:.0f}")


def frames() -> None:
    """A 3840×2160 window, cells to pixels"""
    relay_table(PROGRAMS / "bench-frames")


def styles() -> None:
    """A 3840×2160 picture in each style"""
    relay_table(PROGRAMS / "bench-frames", "styles")
    print()
    heading("to PNG", "ours", "libvips, to read and write it again", "libvips ÷ ours")
    for style in STYLES:
        ours = seconds(OUR_RUNS, CLI, "export", "-p", 7, "-n", 9, "--style", style, "--turn",
                       "--fill", "--size", "3840x2160", "-o", "style.png")
        theirs = seconds(PEER_RUNS, "vips", "copy", "style.png", "again.png[compression=1]")
        row(style, duration(ours), duration(theirs), f"{theirs / ours:.1f}")


def corner() -> None:
    """The slowest corner: p = 4093, in a 3840×2160 window"""
    relay_table(PROGRAMS / "bench-corner")


def window() -> None:
    """The main loop"""
    relay_table(HERE.parent / "gui" / "with-display", PROGRAMS / "bench-window")


def start() -> None:
    """From the start to the first picture"""
    script = ('TIMEFORMAT=%R; timed() { { time "${@:2}" 2>&3; } 3>&2 2>>"$1.times" || exit; }; '
              'for i in $(seq "$1"); do '
              'timed picture "$2"; timed panes "$2" panes; timed empty "$3"; done')
    seconds(1, HERE.parent / "gui" / "with-display", "bash", "-c", script, "bash", OUR_RUNS,
            PROGRAMS / "bench-start", PROGRAMS / "empty-window")
    picture, panes, empty = (
        statistics.median(map(float, Path(f"{name}.times").read_text().split()))
        for name in ("picture", "panes", "empty"))
    heading("until", "ours", "an empty libadwaita window", "ours ÷ that")
    for until, ours in (("the picture", picture), ("every control too", panes)):
        row(until, duration(ours), duration(empty), f"{ours / empty:.2f}")


def python() -> None:
    """The Python module, beside C and beside a subprocess"""
    shutil.copytree(HERE.parents[1] / "src" / "python" / "evolights", "evolights")
    shutil.copy(BUILD / "src" / "library" / "libevolights.so", "evolights")
    sys.path.insert(0, os.getcwd())
    module = importlib.import_module("evolights")

    def median_time(work: Callable[[], object], runs: int) -> float:
        return statistics.median(timeit.repeat(work, number=1, repeat=runs))

    heading("work", "the module", "beside", "ratio")
    for p in 3, 31:
        x = p**1000 // 3
        in_c = statistics.median(map(float, subprocess.check_output(
            [PROGRAMS / "bench-library", str(p), str(x)]).split()))
        ours = median_time(lambda: module.Pattern(p=p, steps=1000).cells(x, 0, 3840, 2160), OUR_RUNS)
        row(f"a 4K window of ({p},1000)", duration(ours), f"C {duration(in_c)}",
            f"{ours / in_c:.2f} of its time")
    cases = [(p, power) for p in range(2, 12) for power in range(20)]
    ours = median_time(lambda: [module.Pattern(p=p, power=m).check() for p, m in cases], OUR_RUNS)
    theirs = median_time(lambda: [json.loads(subprocess.check_output(
        [CLI, "check", "-p", str(p), "--power", str(m), "--json"])) for p, m in cases], PEER_RUNS)
    row(f"{len(cases)} small checks", duration(ours), f"subprocesses {duration(theirs)}",
        f"{theirs / ours:.0f} times as fast")


SECTIONS: list[Callable[[], None]] = [
    export, heavy, memory, scaling, movie, check, reading, quiet, solve, hasse, fields, frames,
    styles, corner, window, start, python]


def main() -> None:
    by_name = {section.__name__: section for section in SECTIONS}
    wanted = sys.argv[2:] or list(by_name)
    if not set(wanted) <= set(by_name):
        sys.exit(f"The sections are: {', '.join(by_name)}")
    with tempfile.TemporaryDirectory() as folder:
        os.chdir(folder)
        for name in wanted:
            print(f"\n## {by_name[name].__doc__}\n", flush=True)
            by_name[name]()


if __name__ == "__main__":
    main()
