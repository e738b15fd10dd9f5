"""The colours that the window and the reports share."""

BLUE, ORANGE, INK, MUTED, RULE = "#1b5fa7", "#c45a00", "#1d2733", "#5b6775", "#c9d0d8"
WATERMARK = "#909090"
RED = "#c01818"
INFO_FILL = "#e6f0fa"
