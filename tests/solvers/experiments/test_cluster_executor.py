import json
import subprocess
import sys

import pytest

from solvers import Budget, ClusterError, Entrant, Experiment, Plan, load, open_experiment, run_experiment
from solvers.experiments import cluster_executor
from solvers.experiments.cluster import connect_cluster
from solvers.runs.controls import Controls
from tests.cluster import wait_until

pytestmark = pytest.mark.filterwarnings("ignore:::distributed", "ignore::ResourceWarning")

OTHER_VERSION = "import solvers; solvers.__version__ = '0.1.0'"
NO_ANNEALAB = "import sys; sys.modules['solvers'] = None"


@pytest.fixture
def experiment():
    return Experiment(
        Plan((load("example:ten-cities"),), (Entrant("annealing"),), (), 5000, Budget(steps=99))
    )


def run_with_fault(experiment, address, inject_fault, **options):
    """Call `inject_fault` after the second run."""

    def inject_once(_):
        if len(experiment.outcomes) == 2:
            inject_fault()

    with connect_cluster(address, timeout_seconds=2) as (executor, _):
        run_experiment(experiment, executor, 2, watch=inject_once, **options)


def test_documented_commands_listen_on_loopback_only(dask_cluster):
    connections = [item for process in dask_cluster.list_processes() for item in process.net_connections()]
    addresses = [connection.laddr.ip for connection in connections if connection.status == "LISTEN"]
    assert len(addresses) >= 5
    assert set(addresses) == {"127.0.0.1"}


@pytest.mark.parametrize("fault", ["kill", "terminate", "suspend", "kill_workers"])
def test_failure_raises_and_saves_finished_runs(dask_cluster, experiment, tmp_path, monkeypatch, fault):
    def inject_fault():
        monkeypatch.setattr(cluster_executor, "OUTAGE_TIMEOUT_SECONDS", 1)
        getattr(dask_cluster if fault == "kill_workers" else dask_cluster.scheduler, fault)()

    with pytest.raises(ClusterError, match="no workers" if fault == "kill_workers" else "was lost"):
        run_with_fault(experiment, dask_cluster.address, inject_fault, checkpoint=tmp_path / "e.json")
    assert len(open_experiment(tmp_path / "e.json").results) == len(experiment.outcomes) >= 2


def test_stop_during_outage_reports_it(dask_cluster, experiment, monkeypatch):
    def stop_during_outage(executor, *arguments):
        if executor._no_worker_time < float("inf"):
            controls.stop()
        check_health(executor, *arguments)

    controls, check_health = Controls(), cluster_executor.ClusterExecutor.check_health
    monkeypatch.setattr("solvers.experiments.running.STOP_OUTAGE_SECONDS", 1e-9)
    monkeypatch.setattr(cluster_executor.ClusterExecutor, "check_health", stop_during_outage)
    with pytest.raises(ClusterError):
        run_with_fault(experiment, dask_cluster.address, dask_cluster.kill_workers, controls=controls)


@pytest.mark.parametrize(("preload", "message"), [(OTHER_VERSION, "0.1.0"), (NO_ANNEALAB, "cannot import")])
def test_other_version_is_refused_before_any_run(dask_cluster, experiment, preload, message):
    dask_cluster.start_worker("--preload", preload)
    with pytest.raises(ClusterError, match=message):
        run_with_fault(experiment, dask_cluster.address, None)
    assert not experiment.outcomes


@pytest.mark.parametrize(("preload", "message"), [(OTHER_VERSION, "0.1.0"), (NO_ANNEALAB, "cannot import")])
def test_late_worker_with_other_version_is_refused(dask_cluster, experiment, preload, message):
    def replace_workers():
        dask_cluster.kill_workers()
        dask_cluster.start_worker("--preload", preload)

    with pytest.raises(ClusterError, match=message):
        run_with_fault(experiment, dask_cluster.address, replace_workers)
    assert 2 <= len(experiment.results) == len(experiment.outcomes) <= 5


def test_command_reports_lost_scheduler_in_one_message(dask_cluster, tmp_path):
    code = (
        "import sys; from solvers import cli; from solvers.experiments import checkpoints; "
        "checkpoints.CHECKPOINT_SECONDS = 0.1; sys.exit(cli.main())"
    )
    path = tmp_path / "e.json"
    line = "compare example:ten-cities --algorithm annealing --time 0.1 --seeds 5000"
    command = [sys.executable, "-c", code, *line.split(), "--cluster", dask_cluster.address, "--out", path]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE, text=True) as process:
        try:
            wait_until(path.exists)
            dask_cluster.scheduler.kill()
            output, errors = process.communicate(timeout=120)
        finally:
            process.kill()
    assert process.returncode == 3
    assert errors == f"annealab: The connection to the Dask scheduler at {dask_cluster.address} was lost.\n"
    assert output.startswith(f"{len(json.loads(path.read_text())['runs'])} of ")
