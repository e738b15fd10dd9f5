"""One question about the open table, with its likely answer selected."""

from PySide6.QtCore import Qt, Signal, Slot
from PySide6.QtGui import QMouseEvent
from PySide6.QtWidgets import QButtonGroup, QFrame, QRadioButton, QWidget

from concrete_desktop.datasets.questions.question import PossibleAnswer, Question
from concrete_desktop.messages import tr
from concrete_desktop.tables.finding import as_sentence
from concrete_desktop.ui import theme
from concrete_desktop.ui.widgets.basic import button, column, label, row

_MOST_ANSWERS = 5
_LONGEST = 400  # letters


class QuestionPanel(QFrame):
    asked = Signal(object)  # the questions that are open
    answered = Signal(object)  # the answer's matches

    def __init__(self) -> None:
        super().__init__()
        self.setProperty("look", "card")
        self._answers: list[PossibleAnswer] = []
        self.words = label(look="warning", wrap=True)
        self.choices = QButtonGroup(self)
        self._lines = [_AnswerLine(self.choices, place) for place in range(_MOST_ANSWERS)]
        self.confirm = button(tr("&Confirm"), self._confirm, "primary")
        hint = label(tr("Or click a column's header to say what it holds."), "muted", wrap=True)
        layout = column(self.words, *self._lines, row(self.confirm, (hint, 1)))
        layout.setSpacing(theme.TIGHT)
        layout.setContentsMargins(theme.GAP, theme.GAP, theme.GAP, theme.GAP)
        self.setLayout(layout)
        self.hide()

    def ask(self, questions: list[Question]) -> None:
        """The first of them. Its answer may settle the others."""
        self.setVisible(bool(questions))
        self.setEnabled(True)
        self.asked.emit(questions)
        if not questions:
            return
        self.words.setText(_shortened(as_sentence(questions[0].words, capital=True)))
        self._answers = questions[0].answers[:_MOST_ANSWERS]
        for place, line in enumerate(self._lines):
            line.setVisible(place < len(self._answers))
        for line, answer in zip(self._lines, self._answers, strict=False):
            line.set_words(_shortened(str(answer.words)))
        self.choices.button(0).setChecked(True)

    @Slot()
    def _confirm(self) -> None:
        self.answered.emit(self._answers[self.choices.checkedId()].matches)


class _AnswerLine(QWidget):
    """A radio button's own text cannot wrap."""

    def __init__(self, group: QButtonGroup, place: int) -> None:
        super().__init__()
        self._button = QRadioButton()
        self._words = label(wrap=True)
        group.addButton(self._button, place)
        layout = row(self._button, (self._words, 1))
        layout.setContentsMargins(theme.GAP, 0, 0, 0)
        self.setLayout(layout)
        self._words.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)

    def set_words(self, words: str) -> None:
        self._words.setText(words)
        self._button.setAccessibleName(words)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self._button.click()


def _shortened(text: str) -> str:
    half = _LONGEST // 2
    return text if len(text) <= _LONGEST else f"{text[:half]} … {text[-half:]}"
