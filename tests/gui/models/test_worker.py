import solvers
from gui.models.worker import Worker
from solvers.api import create_request
from solvers.runs.controls import Controls, SpeedLimit


def test_coalesces_snapshots_while_gui_thread_is_blocked(qapp):
    request = create_request(solvers.load("example:ten-cities"), "annealing", steps=200, threads=1)
    worker, signals = Worker(qapp, request, Controls(SpeedLimit(1000))), []
    worker.progressed.connect(lambda: signals.append(worker.take_progress()))
    worker.start()
    worker.wait()
    qapp.processEvents()
    assert [progress.frame.steps for progress in signals] == [200]
