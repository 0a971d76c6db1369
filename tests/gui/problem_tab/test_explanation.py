import numpy as np
import pytest
from PySide6.QtCore import Qt

import solvers
from gui.models.run_controller import FULL_SPEED
from solvers.algorithms.ant_colony.diagrams import AntChoice, AntSolution
from solvers.algorithms.genetic import pseudocode
from solvers.api import create_request
from solvers.core.snapshot import Explanation, ExplanationTable
from tests.tours import create_random_instance

LEFT = Qt.MouseButton.LeftButton


@pytest.fixture
def open_tab(window):
    def configure_tab(instance, algorithm, preset="textbook", **parameters):
        if isinstance(instance, str):
            instance = solvers.load(f"example:{instance}")
        request = create_request(instance, algorithm, preset, parameters, threads=1)
        tab = window.show_problem(request.problem.name)
        tab.model.open_instance(instance)
        tab.model.settings.load_request(request)
        tab.model.controller.set_speed_limit(FULL_SPEED)
        return tab

    window.resize(1280, 720)
    return configure_tab


def click_row(qtbot, table, row):
    index = table.model().index(row, 1)
    table.scrollTo(index)
    qtbot.mouseClick(table.viewport(), LEFT, pos=table.visualRect(index).center())


def test_shows_two_tables_and_highlights_pseudocode(problem_tab):
    panel = problem_tab.display.explanation
    tables = [ExplanationTable(("Move",), ((name,),), title=name) for name in ("<b>first", "second")]
    panel.show_pseudocode(("repeat:", "  move"))
    panel.show_explanation(
        Explanation("Step", table=tables[0], second_table=tables[1], pseudocode_lines=(1,))
    )
    assert [(view.caption.text(), view.isHidden()) for view in panel.tables] == [
        ("<b>first", False),
        ("second", False),
    ]
    assert ["background" in label.styleSheet() for label in panel.pseudocode.labels] == [False, True]


def test_any_offspring_can_be_selected(open_tab, step_run, qtbot):
    tab = open_tab("twenty-cities", "genetic", population=30, mutation_rate=0.5)
    panel, view = tab.display.explanation, tab.display.explanation.generation
    generation = step_run(tab).diagram
    model = view.table.model()
    assert float(model.index(4, 4).data().rstrip("%")) == pytest.approx(
        100 * generation.probabilities[4], rel=0.01
    )
    generation = step_run(tab).diagram
    view.tab_bar.setCurrentIndex(1)
    for row in (28, 0, 11):
        click_row(qtbot, view.table, row)
        breeding = generation.breedings[row]
        assert f"offspring {row + 1}" in panel.headline_label.text()
        assert view.breeding.stages[-1].genome is breeding.offspring.genome
        expected = generation.decode_genome(breeding.offspring.genome)
        assert tab.view.display.explanation.after.order.tolist() == expected.order.tolist()
        assert (pseudocode.MUTATE in panel.pseudocode.highlighted_lines) == (breeding.mutated is not None)
    qtbot.mouseClick(view.breeding, LEFT, pos=view.breeding.get_row_rect(0).center().toPoint())
    parent = generation.decode_genome(breeding.parents[0].genome)
    assert tab.view.display.explanation.after.order.tolist() == parent.order.tolist()
    assert not panel.grab().isNull()


def test_long_genome_opens_at_a_mutated_gene_and_scrolls(open_tab, step_run, qtbot):
    tab = open_tab(create_random_instance(1000), "genetic", population=6, mutation_rate=1)
    step_run(tab)
    step_run(tab)
    view = tab.display.explanation.generation.breeding
    qtbot.waitUntil(lambda: len(view.visible_genes) > 5)
    assert view.stages[-1].changes[0] in view.visible_genes and len(view.visible_genes) < 100
    overview = view.get_row_rect(len(view.stages))
    qtbot.mouseClick(view, LEFT, pos=overview.center().toPoint())
    assert 500 in view.visible_genes and not view.grab().isNull()


@pytest.mark.parametrize("example", ["butterfly", "market-day"])
def test_ant_is_followed_on_the_map_and_can_be_skipped(open_tab, step_run, qtbot, example):
    tab = open_tab(example, "ant-colony", ants=3)
    panel, canvas, layers = tab.display.explanation, tab.view.canvas, tab.view.renderer.ant_layers
    steps = [step_run(tab) for _ in range(3)]
    choice = steps[-1].diagram
    edge, label, _ = canvas.edge_labels[0]
    assert (
        layers.selected.edges.tolist() == [edge.tolist()] == [choice.options[choice.selected_index].tolist()]
    )
    assert label.split()[-1] in steps[-1].decision and layers.path.edges[-1, 1] == choice.location
    assert canvas.view_box.viewRect().contains(*canvas.points[edge[1]]) and not canvas.grab().isNull()
    assert not any(len(layer.edges) for layer in tab.view.renderer.pheromone_layers)
    tab.display.timeline.back_action.trigger()
    assert panel.explanation is steps[1] and not panel.skip_button.isEnabled()
    assert isinstance(step_run(tab).diagram, AntChoice)
    qtbot.waitUntil(panel.skip_button.isEnabled)
    qtbot.mouseClick(panel.skip_button, LEFT)
    qtbot.waitUntil(lambda: isinstance(panel.explanation.diagram, AntSolution))
    assert not canvas.edge_labels and canvas.is_extent_visible()
    assert [step_run(tab).headline.split()[-1] for _ in range(3)] == ["best.", "evaporation.", "deposit."]
    assert any(len(layer.edges) for layer in layers.upper)


def test_open_list_and_tree_follow_each_expansion(open_tab, step_run):
    tab = open_tab("hardest-eight", "a-star", "default")
    view, canvas, next_board = tab.display.explanation.open_list, tab.view.tree.canvas, None
    for _ in range(25):
        step_run(tab)
        assert next_board in (None, view.nodes[0].board.tolist())
        next_board, node = view.nodes[1].board.tolist(), canvas.tree.path[-1]
        pixels = canvas.compute_node_pixels()[[node, *np.flatnonzero(canvas.tree.parents == node)]]
        assert ((pixels > 20) & (pixels < np.array(canvas.size().toTuple()) - 20)).all()
    view.cards.setCurrentRow(2)
    board = tab.view.instance.apply_moves(tab.view.display.explanation.after)
    assert list(board) == view.nodes[2].board.ravel().tolist() and not view.grab().isNull()
