"""Selects the language of `gui.app.translation.tr` and of Qt's standard dialogs."""

from collections.abc import Sequence

from PySide6.QtCore import QCoreApplication, QLibraryInfo, QLocale, QTranslator

from gui.app.translation import TRANSLATIONS

SYSTEM, ENGLISH = "system", "en"


def list_languages() -> dict[str, str]:
    """Return the native name of each language, by code."""
    codes = sorted(path.stem for path in TRANSLATIONS.glob("*.qm"))
    return {ENGLISH: "English"} | {code: QLocale(code).nativeLanguageName() for code in codes}


def match_language(preferred: Sequence[str]) -> str:
    """Return the first available language with the same script: zh-SG matches zh_CN, zh-TW does not."""
    codes = {(QLocale(code).language(), QLocale(code).script()): code for code in list_languages()}
    matches = (codes.get((locale.language(), locale.script())) for locale in map(QLocale, preferred))
    return next(filter(None, matches), ENGLISH)


class Language:
    def __init__(self) -> None:
        self.choice, self.code = SYSTEM, ENGLISH
        self._translators: list[QTranslator] = []

    def resolve_choice(self, choice: str) -> str:
        return choice if choice in list_languages() else match_language(QLocale.system().uiLanguages())

    def select_language(self, choice: str) -> None:
        """`choice` is a code or SYSTEM. Widgets keep the language that they were created in."""
        self.choice, self.code = choice if choice in list_languages() else SYSTEM, self.resolve_choice(choice)
        while self._translators:
            QCoreApplication.removeTranslator(self._translators.pop())
        qt_directory = QLibraryInfo.path(QLibraryInfo.LibraryPath.TranslationsPath)
        for name, directory in ((f"qtbase_{self.code}", qt_directory), (self.code, str(TRANSLATIONS))):
            translator = QTranslator()
            if self.code != ENGLISH and translator.load(name, directory):
                QCoreApplication.installTranslator(translator)
                self._translators.append(translator)


language = Language()
