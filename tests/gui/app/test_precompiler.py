import pytest

from solvers.problems import precompile


@pytest.fixture
def first_launch(window, monkeypatch):
    """A window for which no kernel is compiled, and whose child processes exit at once."""
    monkeypatch.setattr(precompile, "is_compiled", lambda *_: False)
    monkeypatch.setattr(precompile, "__name__", "this")
    window.model.start_precompiling()
    return window


def test_compiles_selected_algorithm_first_and_shows_status(first_launch):
    tab = first_launch.model.current_tab
    assert tab.precompiler.current_task == (tab.problem, tab.settings.algorithm)
    assert "compiling Simulated annealing" in first_launch.compile_label.text()


def test_run_preempts_queue_and_starts_once_compiled(first_launch, qtbot):
    tab = first_launch.model.current_tab
    tab.settings.select_algorithm("hill-climbing")
    tab.settings.update_budget({"steps": 2})
    with qtbot.waitSignal(tab.runs.run_added):
        tab.start_run()
        assert tab.precompiler.current_task[1].name == "hill-climbing"
        assert tab.controller.state == "preparing"


def test_run_starts_before_deferred_kernels_are_compiled(window, monkeypatch, tmp_path, qtbot):
    (tmp_path / "slow_to_finish.py").write_text("print(flush=True)\ninput()")
    monkeypatch.setenv("PYTHONPATH", str(tmp_path))
    monkeypatch.setattr(precompile, "is_compiled", lambda *_: False)
    monkeypatch.setattr(precompile, "__name__", "slow_to_finish")
    window.model.start_precompiling()
    tab = window.model.current_tab
    tab.settings.update_budget({"steps": 2})
    with qtbot.waitSignal(tab.runs.run_added):
        tab.start_run()
    assert tab.precompiler.current_task == (tab.problem, tab.settings.algorithm)


def test_stop_cancels_a_preparing_run(first_launch):
    tab = first_launch.problem_tab
    tab.toolbar.run_action.trigger()
    tab.toolbar.stop_action.trigger()
    assert (tab.model.is_idle, tab.model.runs.runs, tab.view.read_only) == (True, [], False)


def test_compiles_nothing_if_all_kernels_are_cached(window, monkeypatch):
    monkeypatch.setattr(precompile, "is_compiled", lambda *_: True)
    window.model.start_precompiling()
    assert (window.model.precompiler.current_task, window.compile_label.text()) == (None, "")
