"""Times the studio in Chromium: opening, a key, Unique? and generating. Run `make test` first."""

import argparse
import json
import os
import statistics
import subprocess
import sys
from pathlib import Path

from measure import BUILD, machine, print_table

WEB = Path(__file__).resolve().parent.parent / "web"
PAGE = BUILD / "nonet.html"


def run_timings(runs: int) -> str:
    """Compiles and runs web/bench/timings.ts, which answers in JSON."""
    script = subprocess.check_output(
        ["node_modules/.bin/esbuild", "bench/timings.ts", "--bundle", "--format=esm",
         "--platform=node", "--packages=external"], cwd=WEB, text=True)
    settings = {**os.environ, "NONET_BUILD": str(BUILD.resolve()), "RUNS": str(runs)}
    return subprocess.check_output(["node", "--input-type=module"], input=script, cwd=WEB,
                                   env=settings, text=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--runs", type=int, default=11, help="samples of each kind (default 11)")
    runs = parser.parse_args().runs
    if not PAGE.exists() or not (WEB / "node_modules/@playwright").exists():
        sys.exit("This needs the studio and Playwright, which `make test` provides.")

    result = json.loads(run_timings(runs))
    print(f"{machine()}; Chromium {result['browser']}")
    print(f"nonet.html is {PAGE.stat().st_size / 1000:.0f} kB\n")
    rows = [[name, f"{statistics.median(times):.1f}", f"{max(times):.1f}", str(len(times))]
            for name, times in result["samples"].items()]
    print_table(["Action", "Median, ms", "Worst, ms", "Samples"], rows)


if __name__ == "__main__":
    main()
