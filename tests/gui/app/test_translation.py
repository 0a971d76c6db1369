import pytest
from PySide6.QtCore import QTranslator

from gui.app.translation import tr, tr_data
from solvers.text import Text


class GermanTranslator(QTranslator):
    def translate(self, context, text, disambiguation=None, count=-1):
        return {"{file}: {cause}": "{cause} ({file})", "Empty": "Leer"}.get(text)

    def isEmpty(self):
        return False


@pytest.fixture
def german_translator(qapp):
    translator = GermanTranslator()
    qapp.installTranslator(translator)
    yield
    qapp.removeTranslator(translator)


def test_translates_nested_texts_but_not_user_data(german_translator):
    assert tr(Text("{file}: {cause}", file="Empty", cause=Text("Empty"))) == "Leer (Empty)"
    assert (tr("Empty"), tr_data("Empty"), tr_data(Text("Empty"))) == ("Leer", "Empty", "Leer")


def test_preserves_braces_in_values_and_declarations():
    assert tr("{name} (start)", name="{x}") == "{x} (start)"
    assert tr("A set such as {1, 2}") == "A set such as {1, 2}"
