"""A bar chart as SVG."""

from html import escape

WIDTH, LABELS, ROW = 720, 250, 22


def text(x: float, y: float, words: str, style: str = "") -> str:
    return f'<text x="{x:.0f}" y="{y:.0f}" {style}>{escape(words)}</text>'


def draw(title: str, footnote: str, groups: dict[str, dict[str, float]]) -> str:
    """Each group has a heading, and its own scale of milliseconds. Bars named dungeon stand out."""
    parts, y = [text(16, 28, title, 'font-size="16" font-weight="bold"')], 36
    for heading, bars in groups.items():
        y += ROW + 8
        parts.append(text(16, y, heading, 'font-weight="bold"'))
        for name, milliseconds in bars.items():
            y += ROW
            length = (WIDTH - LABELS - 80) * milliseconds / max(bars.values())
            colour = "#0b62a4" if name.startswith("dungeon") else "#a7adb4"
            parts.append(text(LABELS - 8, y, name, 'text-anchor="end"'))
            parts.append(f'<rect x="{LABELS}" y="{y - 13}" width="{length:.1f}" height="16" fill="{colour}"/>')
            parts.append(text(LABELS + length + 6, y, f"{milliseconds:.0f} ms"))
    parts.append(text(16, y + 32, footnote, 'font-size="11" fill="#555"'))
    size = f'width="{WIDTH}" height="{y + 46}"'
    head = f'<svg xmlns="http://www.w3.org/2000/svg" {size} font-family="sans-serif" font-size="13" fill="#1a1a1a">'
    return "\n".join([head, f"<title>{escape(title)}</title>", f'<rect {size} fill="#fff"/>', *parts, "</svg>\n"])
