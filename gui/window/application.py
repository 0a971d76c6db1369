"""Starts Qt and the main window."""

import gc
import os
import signal
import sys
import traceback

from PySide6.QtCore import QSettings, Qt, QTimer
from PySide6.QtWidgets import QApplication

from gui.app.exception_handler import ExceptionHandler
from gui.app.garbage_collector import GarbageCollector
from gui.app.language import SYSTEM, language
from gui.app.theme import theme
from gui.app.user_data import restrict_existing_data
from gui.models.worker import abandoned_threads
from gui.window.autosave import AutosaveFile
from gui.window.main_window import MainWindow

TITLE_BAR_HEIGHT = 30  # An estimate in pixels: Qt cannot measure it before the window is shown.


def open_window() -> MainWindow:
    """Show a main window in the existing QApplication."""
    QApplication.setOrganizationName("Annealab")
    QApplication.setApplicationName("Annealab")
    # A search waits for the GIL between slices, by default for up to 5 ms each time.
    sys.setswitchinterval(0.0005)
    theme.select_theme(str(QSettings().value("theme", "system")))
    language.select_language(str(QSettings().value("language", SYSTEM)))
    window = MainWindow()
    GarbageCollector(QApplication.instance())
    available_size = window.screen().availableSize()
    window.resize(window.size().boundedTo(available_size))
    if window.height() + TITLE_BAR_HEIGHT > available_size.height():
        window.setWindowState(Qt.WindowState.WindowMaximized)
    window.restore_layout()
    window.show()
    gc.freeze()
    return window


def recover_autosaves(first_window: MainWindow) -> list[MainWindow]:
    """Prompt for each orphaned autosave file in its own window. Return the additional windows."""
    windows: list[MainWindow] = []
    for file in AutosaveFile.claim_orphans():
        window = MainWindow() if windows else first_window
        window.show()
        if window.workspace_manager.prompt_recovery(file):
            windows.append(window)
        elif window is not first_window:
            window.close()
    return windows[1:]


def complete_startup(window: MainWindow, file_name: str | None) -> list[MainWindow]:
    """Do what can wait until the first window is drawn. Return any additional windows."""
    restrict_existing_data()
    additional_windows = recover_autosaves(window)
    if file_name:
        window.open_file(file_name)
    else:
        for show_prompt in (window.importer.prompt_reopen, window.learn_menu.offer_first_lesson):
            if not window.message_bar.text:
                show_prompt()
    window.model.start_precompiling()
    return additional_windows


def show_exception(error: BaseException) -> None:
    if windows := MainWindow.list_visible():
        max(windows, key=MainWindow.isActiveWindow).exception_bar.add_exception(error)
    else:
        traceback.print_exception(error)


def run_application(file_name: str | None) -> int:
    application = QApplication(sys.argv[:1])
    windows = [window := open_window()]
    ExceptionHandler(application, show_exception)
    signal.signal(signal.SIGINT, lambda *_: QTimer.singleShot(0, application, application.closeAllWindows))
    QTimer.singleShot(50, window, lambda: windows.extend(complete_startup(window, file_name)))
    exit_code = application.exec()
    sys.excepthook = sys.__excepthook__  # The handler needs the event loop, which has ended.
    if abandoned_threads:
        QSettings().sync()
        os._exit(exit_code)
    return exit_code
