#!/usr/bin/python3
"""Replays what the released commands answered, and reports in TAP.

A transcript has "$ COMMAND" lines for sh, each followed by its output and, unless that is 0, by
"[exit N]". It holds data alone, since text for people may be reworded. A JSON object may gain fields,
and a scene may have a later version, and its keys in any order within their groups.

    test-release.py BUILD            checks the programs in that folder against every transcript
    test-release.py BUILD --record T fills in the transcript T with their answers
"""
import json
import os
import pathlib
import re
import subprocess
import sys
import tempfile

HERE = pathlib.Path(__file__).resolve().parent

# The size of an image and a digest of its colours. The bytes of a PNG may differ from run to run.
PIXELS = """pixels() {
  for image; do
    echo "$(identify -format %wx%h "$image") $(convert "$image" -depth 8 rgba:- | md5sum)"
  done
}
"""


def read_transcript(path):
    _, *parts = re.split(r"^\$ (.*)\n", path.read_text(), flags=re.MULTILINE)
    return list(zip(parts[::2], parts[1::2]))


def answer(command, build, folder):
    environment = os.environ | {
        "PATH": f"{os.environ.get('EVOLIGHTS_TRIED', build)}:{os.environ['PATH']}",
        "STORED": str(HERE.parent / "data/stored"),
        "INPUTS": str(HERE.parent / "data/inputs"),
    }
    done = subprocess.run(["sh", "-c", PIXELS + command], cwd=folder, env=environment,
                          stdin=subprocess.DEVNULL, capture_output=True, text=True)
    return done.stdout + (f"[exit {done.returncode}]\n" if done.returncode else ""), done.stderr


def still_holds(now, then):
    if isinstance(then, dict):
        return isinstance(now, dict) and all(k in now and still_holds(now[k], then[k]) for k in then)
    if isinstance(then, list):
        return isinstance(now, list) and len(now) == len(then) and all(map(still_holds, now, then))
    return type(now) is type(then) and now == then


def keys_of(scene):
    groups = re.split(r"^(?=\[)", re.sub(r"\nversion=\d+", "", scene), flags=re.MULTILINE)
    return [sorted(group.splitlines()) for group in groups]


def agrees(now, then):
    if then.startswith("[Evolights]"):
        return keys_of(now) == keys_of(then)
    if then.startswith("{") and now.startswith("{"):
        return still_holds(json.loads(now), json.loads(then))
    return now == then


def record(build, path):
    with tempfile.TemporaryDirectory() as folder:
        answers = [f"$ {command}\n{answer(command, build, folder)[0]}"
                   for command, _ in read_transcript(path)]
    path.write_text(path.read_text().split("$ ", 1)[0] + "".join(answers))


def check(build):
    cases = [case for path in sorted(HERE.glob("*.transcript")) for case in read_transcript(path)]
    failures = 0
    print(f"1..{len(cases)}")
    with tempfile.TemporaryDirectory() as folder:
        for number, (command, then) in enumerate(cases, 1):
            now, messages = answer(command, build, folder)
            good = agrees(now, then)
            print("ok" if good else "not ok", number, command.replace("#", "＃"))
            if not good:
                failures += 1
                print(f"{command}\nwas:\n{then}is:\n{now}{messages}", file=sys.stderr)
    return 1 if failures or not cases else 0


if __name__ == "__main__":
    programs = pathlib.Path(sys.argv[1]).resolve()
    if sys.argv[2:3] == ["--record"]:
        sys.exit(record(programs, pathlib.Path(sys.argv[3])))
    sys.exit(check(programs))
