import pytest

from gui.importing.preview import ImportPreview


@pytest.fixture(autouse=True)
def preview_callbacks(monkeypatch):
    """A queue of callbacks. Each preview that opens is passed to the next one, then accepted if valid."""
    callbacks = []

    def exec_preview(dialog):
        assert callbacks, f"Unexpected preview: {dialog.questions.text}"
        dialog.open()
        callbacks.pop(0)(dialog)
        dialog.accept()
        dialog.hide()
        return dialog.result()

    monkeypatch.setattr(ImportPreview, "exec", exec_preview)
    yield callbacks
    assert not callbacks


@pytest.fixture
def write_file(tmp_path):
    def write_text(text, encoding="utf-8", name="stops.csv"):
        (tmp_path / name).write_text(text, encoding)
        return tmp_path / name

    return write_text
