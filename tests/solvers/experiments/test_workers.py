import subprocess
import sys

SCRIPT = """
from solvers.experiments.workers import Workers
with Workers(1) as workers:
    print(workers.submit(abs, -3).result(), __file__)
"""


def test_workers_start_from_a_script_on_standard_input():
    process = subprocess.run([sys.executable, "-"], input=SCRIPT, capture_output=True, text=True)
    assert (process.stdout, process.stderr) == ("3 <stdin>\n", "")
