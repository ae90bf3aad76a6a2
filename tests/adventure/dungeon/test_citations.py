"""Comments cite docs/dungeon-rules.md by number."""

import re

NUMBER = r"\d{1,2}\.\d{1,2}"


def test_every_rule_that_is_cited_exists(root):
    page = (root / "docs" / "dungeon-rules.md").read_text("utf-8")
    rules = set(re.findall(rf"^\*\*({NUMBER}) ", page, re.M))
    sections = set(re.findall(r"^## (\d+)\. ", page, re.M))
    files = [*root.glob("adventure/dungeon/**/*.py"), *root.glob("assets/dungeon/*.toml")]
    cited = set()
    for path in files:
        text = path.read_text("utf-8")
        for comment in re.findall(r'""".*?"""|# [^\n]*', text, re.S):
            numbers = set(re.findall(rf"(?<![\w.]){NUMBER}(?!\w)", comment))
            assert numbers <= rules, (path, comment)
            assert set(re.findall(r"[Ss]ections? (\d+)\b(?!\.\d)", comment)) <= sections, path
            cited |= numbers
    assert cited
