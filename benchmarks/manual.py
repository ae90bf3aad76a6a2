"""The whole PDF beside a ReportLab program that writes one line in the same fonts."""

import os
import sys
import tempfile
from pathlib import Path

from measuring import Figure, process_ratio, report

ONE_LINE = """
import sys
from reportlab.pdfbase.pdfmetrics import registerFont
from reportlab.pdfbase.ttfonts import TTFont
from reportlab.pdfgen.canvas import Canvas
output, *fonts = sys.argv[1:]
canvas = Canvas(output)
for place, font in enumerate(fonts):
    registerFont(TTFont(font, font))
    canvas.setFont(font, 12)
    canvas.drawString(72 + 80 * place, 720, "One line")
canvas.save()
"""


def main() -> int:
    from fossoyeur.common.assets import asset_path
    from fossoyeur.drawing.pdf.style import FONT_FILES

    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
    fonts = [asset_path("fonts", file) for file in FONT_FILES.values()]
    figures = []
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "manual.pdf")
        bare = ["-c", ONE_LINE, str(Path(folder, "line.pdf")), *fonts]
        for language in ("en", "ru"):
            command = ["-m", "fossoyeur", "manual", "--lang", language, "-o", str(path)]
            figures.append(process_ratio(f"the PDF in {language}", command, bare, 3))
            figures.append(Figure("its size", path.stat().st_size / 1000, 500, " KB"))
    return report(figures)


if __name__ == "__main__":
    sys.exit(main())
