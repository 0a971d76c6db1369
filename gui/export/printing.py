"""Prints a solution: its drawing, followed by one section per vehicle, tour or machine."""

from collections import defaultdict
from collections.abc import Generator

import numpy as np
from PySide6.QtCore import QBuffer, QLocale, QMarginsF
from PySide6.QtGui import QPageLayout, QPageSize, QPdfWriter
from PySide6.QtPrintSupport import QPrintDialog, QPrinter
from PySide6.QtWidgets import QWidget

from gui.app.theme import theme
from gui.app.translation import format_title, tr, tr_data
from gui.export.figures import create_pdf_writer, find_figures, show_offscreen
from gui.export.page_output import PageOutput
from gui.export.page_writer import PageWriter
from gui.map.canvas import MapCanvas
from gui.map.edge_item import list_edges
from gui.models.formatting import format_cost, format_gap, format_status
from gui.problems import create_view
from gui.widgets.problem_view import DisplayState
from solvers.core.printing import PrintSection
from solvers.core.snapshot import SearchSnapshot
from solvers.locations.layout import get_positions
from solvers.locations.locations import Locations
from solvers.storage.run import Run
from solvers.text import format_number

MARGIN_POINTS = 42
MAX_SECTION_LABELS = 300  # On the map of one section.


def create_pdf_document(buffer: QBuffer, title: str, reference_widget: QWidget) -> QPdfWriter:
    uses_letter = QLocale().territory() in (QLocale.Country.UnitedStates, QLocale.Country.Canada)
    page_size = QPageSize(QPageSize.PageSizeId.Letter if uses_letter else QPageSize.PageSizeId.A4)
    writer = create_pdf_writer(buffer, page_size, MARGIN_POINTS, reference_widget.logicalDpiX())
    writer.setTitle(title)
    return writer


def prompt_printer(parent: QWidget, document_name: str) -> QPrinter | None:
    """`document_name` names the print job, and the default PDF file if there is no printer."""
    printer = QPrinter(QPrinter.PrinterMode.ScreenResolution)  # Figures are laid out in screen pixels.
    printer.setDocName(document_name)
    printer.setPageMargins(QMarginsF(*[MARGIN_POINTS] * 4), QPageLayout.Unit.Point)
    dialog = QPrintDialog(printer, parent)
    dialog.setOption(QPrintDialog.PrintDialogOption.PrintPageRange, False)
    try:
        return printer if dialog.exec() else None
    finally:
        dialog.deleteLater()


def print_run(output: PageOutput, run: Run) -> Generator[None]:
    """Yield after each page."""
    result, request = run.result, run.result.request
    problem, instance, title = request.problem, request.instance, format_title(request.instance.title)
    sections = problem.printing.create_sections(instance, result.solution) if problem.printing else []
    with theme.override_colours(is_dark=False):
        writer = PageWriter(output, title)
        details = [tr(problem.describe_instance(instance)), format_cost(request, result.cost)]
        qualifiers = [tr(qualifier)] if (qualifier := problem.describe_cost(instance)) else []
        details += qualifiers
        for label, value in result.labelled_statistics.items():
            details.append(f"{tr(label)}: {format_number(value, 5)}")
        writer.write_text(title, 18, bold=True)
        writer.write_text("  ·  ".join([*details, format_gap(result) or format_status(result)]), 10)
        for warning in problem.list_warnings(instance):
            writer.write_text(tr(warning), 10, bold=True)
        view = create_view(problem)
        with show_offscreen(view, output.width, output.height * 2 // 3):
            view.set_read_only(True)
            view.show_instance(instance)
            view.show_display(DisplayState(SearchSnapshot(None, result.solution), None, result))
            writer.write_figure(find_figures(view)[0])
        if len(sections) > 1:
            summaries = [(tr_data(section.title), tr(section.summary)) for section in sections]
            yield from writer.write_table([tr("Sheet for"), tr("Summary")], summaries)
        for section in sections:
            writer.start_page()
            writer.write_text(tr_data(section.title), 18, bold=True)
            writer.write_text("  ·  ".join([tr(section.summary), *qualifiers]), 10)
            if section.paths:
                _write_map(writer, instance.locations, section)
            yield from writer.write_table(list(map(tr, section.header)), section.rows, section.row_notes)


def _write_map(writer: PageWriter, locations: Locations, section: PrintSection) -> None:
    """Draw only the section's locations, labelled by row number because names would overlap."""
    paths, colours, labels = section.paths, theme.colours, defaultdict(list)
    for trip_number, path in enumerate(paths, 1):
        for visit_number, location in enumerate(path[1:-1], 1):
            labels[location].append(f"{trip_number}.{visit_number}" if len(paths) > 1 else str(visit_number))
    indices = np.unique(np.concatenate(paths))
    names = tuple(", ".join(labels[location]) for location in indices.tolist())
    metric = "globe" if locations.is_geographic else "plane"
    canvas, legend = MapCanvas(), []
    canvas.max_labels, canvas.label_background_opacity = MAX_SECTION_LABELS, 0.85
    with show_offscreen(canvas, writer.width, writer.width // 2):
        canvas.show_locations(Locations(names, metric, get_positions(locations)[indices]))
        origin = canvas.points[np.searchsorted(indices, paths[0][:1])]
        canvas.add_marker_layer().setData(pos=origin, symbol="s", size=13, pen=None, brush=colours.text)
        for trip, path in enumerate(paths):
            colour = colours.get_series_colour(section.colour_index + trip)
            edges = list_edges(np.searchsorted(indices, path), closed=False)
            canvas.add_edge_layer().draw_edges(edges, colour, width=2, arrows=True)
            legend.append((tr("Trip {number}", number=trip + 1), colour))
        canvas.set_legend(legend[:8] if len(paths) > 1 else [])
        writer.write_figure(canvas)
