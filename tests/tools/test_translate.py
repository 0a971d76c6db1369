import pytest
from PySide6.QtCore import QTranslator

from gui.app.translation import CONTEXT, TITLES, TRANSLATIONS
from tools.translate import Translation, find_errors, read_catalogue, update_catalogue, write_catalogue
from tools.visible_strings import SourceString, find_visible_strings

ADVICE = "Run `python -m tools.translate`, translate what it lists, and run it again."
for_each_catalogue = pytest.mark.parametrize(
    "path", sorted(TRANSLATIONS.glob("*.ts")), ids=lambda path: path.stem
)


@pytest.fixture(scope="module")
def strings():
    return find_visible_strings()


def read_compiled_catalogue(path, sources):
    translator = QTranslator()
    assert translator.load(str(path.with_suffix(".qm")))
    return {source: translator.translate(*source) or "" for source in sources}


@for_each_catalogue
def test_no_string_is_untranslated_or_stale(path, strings):
    assert not list(find_errors(strings, read_catalogue(path))), ADVICE


@for_each_catalogue
def test_compiled_catalogue_is_up_to_date(path):
    translations = read_catalogue(path)
    assert read_compiled_catalogue(path, translations) == {
        source: translation.text for source, translation in translations.items()
    }, ADVICE


def test_strings_are_found_wherever_they_are_declared(strings):
    from_code = ["&File", "{file}: {cause}", "Budget spent (%)"]
    from_declarations = ["Cooling rate", "Quench", "all cores", "Weighted A*", "Textbook", "Frontier size"]
    from_data = ["Peru"]
    assert {SourceString(CONTEXT, text) for text in from_code + from_declarations + from_data} <= set(strings)
    assert SourceString(TITLES, "Butterfly") in strings


@pytest.mark.parametrize(
    ("translation", "error"),
    [
        (Translation("", True), "untranslated"),
        (Translation("打开 {file}(&O)", False), "untranslated"),
        (Translation("打开 {name}(&O)", True), "placeholders differ"),
        (Translation("打开 {file(&O)", True), "placeholders differ"),
        (Translation("打开 {file}", True), "access keys differ"),
    ],
)
def test_invalid_translation_is_reported(translation, error):
    source = SourceString(CONTEXT, "&Open {file}")
    assert [line.split(":")[0] for line in find_errors([source], {source: translation})] == [error]


def test_update_keeps_translations_and_lists_new_and_stale_strings(tmp_path, capsys):
    retained, stale, new = (SourceString(CONTEXT, text) for text in ("a < b & c\n", "Gone", "New"))
    path, translations = (
        tmp_path / "de.ts",
        {retained: Translation("a < b & c!\n", True), stale: Translation("Weg", True)},
    )
    write_catalogue(path, dict.fromkeys(translations, "file.py"), translations)
    assert not update_catalogue(path, dict.fromkeys((retained, new), "file.py"))
    assert capsys.readouterr().out.splitlines()[:2] == [
        "de.ts: untranslated: 'New'",
        "de.ts: stale: 'Gone' -> 'Weg'",
    ]
    assert read_catalogue(path) == {retained: translations[retained], new: Translation()}
    assert read_compiled_catalogue(path, (retained, stale, new)) == {
        retained: "a < b & c!\n",
        stale: "",
        new: "",
    }
