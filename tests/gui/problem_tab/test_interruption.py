from solvers.runs import runner


def test_displays_run_interrupted_during_setup(problem_tab, finish_run, monkeypatch):
    monkeypatch.setattr(runner, "SETUP_GRACE_SECONDS", -1)
    problem_tab.model.settings.update_budget({"time": 1e-6})
    result = finish_run(problem_tab)
    assert "being set up" in result.message
    assert problem_tab.view.renderer.tour.edges[:, 0].tolist() == result.solution.order.tolist()
    assert (
        problem_tab.run_table.topLevelItem(0).text(3) == problem_tab.display.timeline.cost_label.text() != ""
    )
