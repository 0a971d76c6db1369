import re

import pytest
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QAbstractButton, QApplication, QComboBox, QLabel

from gui.app.language import ENGLISH, language, match_language
from gui.app.translation import tr, tr_title
from gui.importing.import_result import detect_and_import
from gui.window.main_window import MainWindow
from solvers.api import load
from solvers.errors import InputError
from solvers.io.source import Source
from solvers.problems import get_problems

# Two consecutive English words, excluding those in the examples' formulas and file.
ENGLISH_PROSE = re.compile(r"\b[A-Za-z][a-z]+ [a-z]{3,}\b(?![(\[])")


@pytest.fixture
def chinese_language():
    language.select_language("zh_CN")
    yield
    language.select_language(ENGLISH)


@pytest.mark.parametrize(
    ("preferred", "expected_code"),
    [
        (["zh-Hans-CN"], "zh_CN"),
        (["zh-SG"], "zh_CN"),
        (["zh-TW"], "en"),
        (["de-DE", "zh", "en"], "zh_CN"),
        (["en-GB", "zh-CN"], "en"),
        (["C"], "en"),
    ],
)
def test_matches_system_languages_in_order(preferred, expected_code):
    assert match_language(preferred) == expected_code


def test_translates_solver_messages_example_titles_and_qt_buttons(chinese_language):
    with pytest.raises(InputError) as error_info:
        load("example:one-van-fewer", capacity="lots")
    assert tr(error_info.value.text) == "example:one-van-fewer：capacity必须为数字，而不是“lots”。"
    assert (tr_title("Butterfly"), tr_title("Tour")) == ("蝴蝶", "Tour")
    assert QApplication.translate("QPlatformTheme", "Cancel") == "取消"


def test_import_messages_name_preview_fields_in_chinese(chinese_language):
    source = Source("stops.csv", b"a,1,2,3,4\nb,5,6,7,9\nc,1,8,7,2\n")
    result = detect_and_import(source, get_problems()["tsp"])
    assert re.search("“列: [a-z,]+”（", result.format_message(result.error.text))


def test_no_tab_contains_untranslated_text(chinese_language, dialog_stub):
    window = MainWindow()
    for problem in get_problems().values():
        settings = window.show_problem(problem.name).model.settings
        for algorithm in problem.algorithms:
            settings.select_algorithm(algorithm.name)
    window.show_compare()
    window.learn_menu.dock.show_lesson(1)
    button_texts = [button.text() for button in window.findChildren(QAbstractButton)]
    texts = button_texts + [
        child.text() for child in (*window.findChildren(QLabel), *window.findChildren(QAction))
    ]
    texts += [box.itemText(index) for box in window.findChildren(QComboBox) for index in range(box.count())]
    window.close()
    window.deleteLater()
    assert len(texts) > 1000
    assert not {text for text in texts if ENGLISH_PROSE.search(re.sub("<.*?>", "", text))}
    assert not [text for text in button_texts if re.search(r"\(&?[A-Z]\)", text)]
