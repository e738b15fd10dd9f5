import numpy as np
import pytest
from PySide6.QtCore import QPointF, QSizeF
from PySide6.QtGui import QColor, QImage
from PySide6.QtWidgets import QApplication, QWidget

from concrete_desktop.quantities.catalogue import QUANTITIES
from concrete_desktop.ui import theme
from concrete_desktop.ui.app import application
from concrete_desktop.ui.widgets.basic import column
from concrete_desktop.ui.widgets.cells_view import CellsView, error_mark
from concrete_desktop.ui.widgets.number_field import QuantityField
from concrete_desktop.ui.widgets.plot import Plot
from concrete_desktop.ui.widgets.plot_export import write_plot
from concrete_desktop.ui.widgets.preview_dialog import PreviewDialog
from concrete_desktop.ui.widgets.table_editor import TableEditor
from concrete_desktop.ui.widgets.warning_list import WarningList
from tests.ui.looking import scrolling_sideways
from tests.ui.user import Key, pixels_in


@pytest.fixture
def shown(qtbot):
    application()

    def show(widget, width=600, height=400):
        qtbot.addWidget(widget)
        widget.resize(width, height)
        with qtbot.waitExposed(widget):
            widget.show()
        return widget

    return show


def first_inked_column(view, row):
    image = view.viewport().grab(view.visualRect(view.model().index(row, 0))).toImage()
    rows = range(image.height())
    columns = range(image.width())
    return next(x for x in columns if any(image.pixelColor(x, y).lightness() < 120 for y in rows))


def test_numbers_line_up_on_their_decimal_points(shown):
    view = shown(CellsView())
    view.fill(["Cement in the mix"], [["8"], ["8.5"], ["8.125"]])
    starts = [first_inked_column(view, row) for row in range(3)]
    assert max(starts) - min(starts) <= 1


def test_long_words_give_way_before_a_table_scrolls_sideways(shown):
    view = shown(CellsView(), width=400)
    view.fill(["Name", "Cause", "f"], [["long words " * 9, "more words " * 9, "31.5"]])
    assert scrolling_sideways(view.window()) == [] and view.horizontalScrollBar().maximum() == 0
    assert view.columnWidth(2) >= view.sizeHintForColumn(2)


def test_a_preview_s_cells_are_painted_once_its_window_is(shown, qtbot):
    window = shown(QWidget())
    dialog = PreviewDialog(window, "Preview")
    view = CellsView()
    view.fill(["Pour"], [["P1"], ["P2"]], marks={(1, None): error_mark("fails")})
    dialog.setLayout(column(view))
    dialog.open()

    def is_marked():
        colour = view.viewport().grab().toImage().pixelColor(3, view.rowViewportPosition(1) + 3)
        return colour == QColor(theme.now.error_fill)

    assert not is_marked()
    qtbot.waitUntil(is_marked)


def test_a_selected_row_keeps_its_mark(shown):
    view = shown(CellsView(whole_rows=True))
    view.fill(["Pour"], [["P1"]], marks={(0, None): error_mark("fails")})
    view.selectRow(0)
    colour = view.viewport().grab().toImage().pixelColor(200, 8)
    assert colour.red() > colour.blue() + 15


def test_a_figure_too_long_for_its_column_ends_in_dots_and_loses_no_first_digit(shown):
    view = shown(CellsView())
    view.fill(["f"], [["1"], ["8888888888888"]])
    view.setColumnWidth(0, 60)
    image = view.viewport().grab(view.visualRect(view.model().index(1, 0))).toImage()
    middle = image.height() // 2
    last_columns = range(image.width() - 10, image.width())
    assert first_inked_column(view, 1) < 20
    assert all(image.pixelColor(x, middle - 2).lightness() > 200 for x in last_columns)


def test_the_names_of_the_last_rows_fit_their_header(shown):
    view = shown(CellsView())
    view.fill(["f"], [["1"]] * 20_000, range(1, 20_001))
    QApplication.processEvents()
    assert view.row_header.width() > view.fontMetrics().horizontalAdvance("20000")


def test_enter_moves_down_so_that_no_entry_overwrites_the_last(shown, qtbot):
    editor = shown(TableEditor())
    editor.fill(["Strength"], [[""], [""], [""]])
    typed = []
    editor.cells.typed.connect(lambda row, _, text: typed.append((row, text)))
    with qtbot.waitActive(editor):
        editor.activateWindow()
    editor.go_to(0, 0)
    editor.setFocus()
    for key in ("3", Key.Key_Return, "4", Key.Key_Return):
        qtbot.keyClick(QApplication.focusWidget(), key)
    assert typed == [(0, "3"), (1, "4")]


def test_warnings_are_short_with_the_most_serious_first(shown):
    warnings = shown(WarningList(short=2))
    warnings.say(notes=["a note"], warnings=["twice", "twice", None], errors=["grave"])
    assert warnings.texts == ["grave", "twice", "a note"]
    assert warnings.more_button.text() == "Show 1 more"
    warnings.say()
    assert warnings.isHidden()


def test_a_field_keeps_its_entry_until_it_is_edited(shown, us_units):
    field = QuantityField(QUANTITIES["slump"])
    field.set_entry("80")
    assert (field.text(), field.entry) == ("3.15", "80")
    field.setText("3.5")
    assert field.entry == "3.5 in"


@pytest.fixture
def scatter(shown):
    plot = shown(Plot())
    plot.start("Like against like", "Measured", "Predicted", "A method: RMSE 1.0")
    plot.points(np.array([10.0, 30.25]), np.array([12.0, 28.0]), names="AB".__getitem__)
    plot.line([0, 40], [0, 40], theme.ORANGE)
    plot.equal_axes(0, 40)
    plot.grab()
    return plot


def test_a_plot_names_the_point_under_the_pointer(scatter):
    def words_near(x, y):
        place = scatter.getPlotItem().getViewBox().mapViewToScene(QPointF(x, y))
        return scatter.words_at(scatter.mapFromScene(place))

    assert words_near(30, 28) == "B\nMeasured: 30.2\nPredicted: 28"
    assert words_near(20, 5) == ""


def test_a_saved_plot_has_its_size_its_equal_axes_and_its_caption(scatter, tmp_path):
    before = scatter.grab().toImage()
    write_plot(scatter, path := tmp_path / "plot.png", QSizeF(254, 127))
    image = QImage(str(path))
    assert image.size().toTuple() == (3000, 1500)
    assert image.dotsPerMeterX() == 11811
    pixels = np.frombuffer(image.constBits(), np.uint8).reshape(1500, 3000, 4).astype(int)
    rows, columns = np.nonzero(pixels[..., 2] - pixels[..., 0] > 150)  # the orange diagonal
    assert np.ptp(columns) == pytest.approx(np.ptp(rows), rel=0.01)
    assert pixels_in(image, theme.ORANGE) > 5 * np.ptp(rows)  # no hair line
    write_plot(scatter, path := tmp_path / "plot.svg", QSizeF(160, 100))
    assert "A method: RMSE 1.0" in path.read_text(encoding="utf-8")
    assert scatter.grab().toImage() == before
