import csv
import dataclasses
import json
import re
import shlex

import pytest
from PIL import Image
from PySide6.QtGui import QGuiApplication

from gui.app.theme import theme
from solvers.cli import main
from solvers.problems.routing.instance import RoutingSolution


def get_export_actions(tab):
    tab.export_actions.menu.aboutToShow.emit()
    return {action.text().partition(" (.")[0]: action for action in tab.export_actions.menu.actions()}


def test_lists_only_applicable_formats(problem_tab, open_content):
    assert "GeoJSON" not in get_export_actions(problem_tab)
    problem_tab.open_instance(open_content("name,lat,lon\nA,50,7\nB,48,11\n").instance)
    assert not get_export_actions(problem_tab)["GeoJSON"].isEnabled()
    assert "TSPLIB asymmetric problem" not in get_export_actions(problem_tab)


def test_prints_a_page_per_vehicle(window, dialog_stub, open_content, tmp_path):
    rows = "".join(f"<b>{index}</b>,{50 + index / 100},{7 + index % 9 / 10},1\n" for index in range(1, 61))
    tab = window.show_problem("routing")
    instance = open_content(
        f"name,lat,lon,demand\nDepot,50,7,0\n{rows}", problem="routing", capacity=99
    ).instance
    tab.open_instance(instance)
    trips = [[(customer, 1) for customer in trip] for trip in ([1, 2], [3], [4, 5], range(6, 61))]
    tab.model.add_solution(solution := RoutingSolution.from_trips(trips, [0, 0, 1, 2]), "a.sol")
    dialog_stub.path = tmp_path / "plan.pdf"
    theme.select_theme("dark")
    get_export_actions(tab)["Pages to print"].trigger()
    assert theme.choice == "dark"
    theme.select_theme("light")
    # The map, two vehicles of one page each, and one vehicle of two pages.
    assert len(re.findall(rb"/Type /Page\b", dialog_stub.path.read_bytes())) == 5
    section = tab.model.problem.printing.create_sections(instance, solution)[0]
    expected_names = ["Depot", "<b>1</b>", "<b>2</b>", "Depot", "Depot", "<b>3</b>", "Depot"]
    assert [row[2] for row in section.rows] == expected_names


def test_exports_history_animation_and_pages(problem_tab, dialog_stub, finish_run, tmp_path):
    problem_tab.model.settings.update_budget({"steps": 5000})
    result = finish_run(problem_tab)
    problem_tab.result_tabs.maximise_button.click()  # An animation must restore the view first.
    for title, name in (("History of the run", "a.csv"), ("Animation", "a.gif"), ("Pages to print", "a.pdf")):
        dialog_stub.path = tmp_path / name
        get_export_actions(problem_tab)[title].trigger()
        assert problem_tab.message_bar.text == f"Exported {name}."
    rows = list(csv.DictReader((tmp_path / "a.csv").read_text("utf-8-sig").splitlines()))
    assert [float(row["steps"]) for row in rows] == result.history["steps"].tolist()
    with Image.open(tmp_path / "a.gif") as animation:
        assert 5 < animation.n_frames <= 100
        assert min(animation.size) > 400
    assert problem_tab.view.display.result is result


@pytest.mark.parametrize("scenario", ["example", "table", "changed table", "edit and start"])
def test_copied_command_reproduces_the_run(window, problem_tab, finish_run, capsys, tmp_path, scenario):
    settings, path = problem_tab.model.settings, tmp_path / "it's here.csv"
    if "table" in scenario:
        path.write_text("x;y\n" + "".join(f"{row * 37 % 101},5;{row * row % 89}\n" for row in range(60)))
        window.open_file(path)
    settings.select_algorithm("annealing", "textbook")
    settings.update_parameters({"first_temperature": 100 / 3})
    settings.update_budget({"steps": 700, "seed": 9})
    if scenario == "edit and start":
        problem_tab.view.canvas.add_requested.emit(1.25, 2.5)
        settings.set_initial_solution(finish_run(problem_tab).solution)
    result = finish_run(problem_tab)
    if scenario == "changed table":
        path.write_text("x,y\n1,2\n3,4\n")
    problem_tab.export_actions.copy_command_action.trigger()
    arguments = shlex.split(QGuiApplication.clipboard().text())
    assert (arguments[2] in (str(path), "example:butterfly")) == (scenario in ("example", "table"))
    assert main([*arguments[1:], "--json"]) == 0
    reproduced = json.loads(capsys.readouterr().out)
    assert (reproduced["solution"], reproduced["steps"]) == (result.to_json()["solution"], result.steps)


def test_number_column_fits_all_rows_and_one_move_is_singular(window, open_content):
    tab = window.show_problem("puzzle")
    table, runs = tab.run_table, tab.model.runs
    tab.open_instance(open_content("1 2 3\n4 5 6\n7 0 8\n", "a.txt", "puzzle", goal="123456780").instance)
    tab.model.add_solution((8,), "a.moves")
    assert table.topLevelItem(0).text(3) == "1 move"
    assert len(tab.display.list_scenes()) == 2
    runs.set_runs([dataclasses.replace(runs.runs[0], number=number) for number in range(1, 121)])
    assert table.columnWidth(0) >= table.sizeHintForIndex(table.model().index(119, 0)).width()


def test_no_export_replaces_the_source_file(window, problem_tab, dialog_stub, finish_run, tmp_path):
    (path := tmp_path / "stops.csv").write_text(content := "name,x,y\nA,0,0\nB,3,4\nC,5,1\n")
    window.open_file(path)
    problem_tab.view.canvas.add_requested.emit(1.25, 2.5)
    finish_run(problem_tab)
    dialog_stub.path = path
    actions = [
        action for action in get_export_actions(problem_tab).values() if "csv" in action.text().lower()
    ]
    for action in filter(lambda action: action.isEnabled(), actions):
        action.trigger()
    assert "would be lost" in problem_tab.message_bar.text
    assert path.read_text() == content


def test_result_does_not_replace_the_saved_problem(problem_tab, dialog_stub, tmp_path, finish_run):
    dialog_stub.path = tmp_path / "problem.json"
    problem_tab.model.settings.update_budget({"steps": 200})
    finish_run(problem_tab)
    problem_tab.save_action.trigger()
    content = dialog_stub.path.read_bytes()
    get_export_actions(problem_tab)["Result with its settings"].trigger()
    assert "would be lost" in problem_tab.message_bar.text
    assert dialog_stub.path.read_bytes() == content
