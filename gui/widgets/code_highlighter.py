"""Python syntax highlighting, with Pygments' lexer and the theme's colours."""

from pygments.lexers.python import PythonLexer
from pygments.token import Comment, Keyword, Name, Number, Operator, String
from PySide6.QtGui import QColor, QSyntaxHighlighter, QTextCharFormat, QTextDocument

from gui.app.theme import theme

# The field of `Colours` for each token type and its subtypes.
TOKEN_COLOURS = {
    Comment: "muted",
    Keyword: "accent",
    Operator.Word: "accent",
    Name.Builtin: "accent",
    Name.Function: "pheromone",
    Name.Class: "pheromone",
    Name.Decorator: "pheromone",
    Number: "error",
    String: "success",
}
OPEN_QUOTES = ("", '"""', "'''")  # Indexed by block state: the string that is open at the end of a line.
# Lexing takes microseconds per character, so the rest of a long line or document stays plain.
MAX_LINE_LENGTH, MAX_POSITION = 1000, 60_000


class PythonHighlighter(QSyntaxHighlighter):
    """Lexes one line at a time, so that an edit costs the same in a document of any length."""

    def __init__(self, document: QTextDocument) -> None:
        super().__init__(document)
        self._lexer = PythonLexer()

    def highlightBlock(self, text: str) -> None:
        if self.currentBlock().position() > MAX_POSITION:
            return
        prefix, open_quote = OPEN_QUOTES[max(self.previousBlockState(), 0)], ""
        position = -len(prefix)
        for _, token_type, value in self._lexer.get_tokens_unprocessed(f"{prefix}{text[:MAX_LINE_LENGTH]}\n"):
            if token_type in String and value and value in OPEN_QUOTES:
                open_quote = "" if open_quote else value
            end = position + count_utf16_units(value)
            if field := next((field for parent, field in TOKEN_COLOURS.items() if token_type in parent), ""):
                style = QTextCharFormat()
                style.setForeground(QColor(getattr(theme.colours, field)))
                self.setFormat(max(position, 0), end - max(position, 0), style)
            position = end
        self.setCurrentBlockState(OPEN_QUOTES.index(open_quote))


def count_utf16_units(text: str) -> int:
    """Return the length of `text` in the units of Qt's text positions."""
    return len(text.encode("utf-16-le", "surrogatepass")) // 2
