"""The numbers in docs/senses.md match the data, and the `tables` command keeps them so."""

import re
from pathlib import Path

import pytest

from game.commands.main import main
from game.measuring.commands.tables import refresh_tables

MANUAL = (Path(__file__).parents[2] / "docs/senses.md").read_text(encoding="utf-8")
RULE_TABLES = "time bands hear creep loudness smell trail marks food sight knowledge"


def test_the_manuals_tables_match_the_data(content):
    assert refresh_tables(MANUAL, content) == MANUAL, "run `python run.py tables docs/senses.md`"


@pytest.mark.parametrize("table", RULE_TABLES.split())
def test_the_manual_lists_every_number(content, table):
    rows = MANUAL.split(f"<!-- table: rules.{table} -->")[1].split("<!-- end -->")[0]
    assert set(content.written["rules"][table]) <= set(re.findall(r"`(\w+)`", rows))


def test_the_command_rewrites_only_the_marked_parts(content, write, mods):
    before = refresh_tables(MANUAL, content)
    page = write(before, "senses.md")
    (mod,) = mods("rules.hear.detour = 12\nodour.honey.risk = 33")
    assert main(["tables", str(page), "--mod", str(mod)]) == 0
    new = set(page.read_text(encoding="utf-8").splitlines()) - set(before.splitlines())
    assert new == {
        "| Metres in the longest way round a wall | 12 | `detour` |",
        "| `honey` | 33 | nearby | normal |",
    }


@pytest.mark.parametrize(
    ("text", "complaint"),
    [
        (None, "cannot be rewritten"),
        ("<!-- table: noises -->\n<!-- end -->", "unknown table 'noises'"),
        ("<!-- table: rules.hear -->\n| Far | | `meter` |\n<!-- end -->", "unknown number 'meter'"),
    ],
)
def test_the_command_leaves_an_unusable_page_unchanged(write, tmp_path, capsys, text, complaint):
    page = write(text, "page.md") if text else tmp_path / "page.md"
    assert main(["tables", str(page)]) == 2
    assert complaint in capsys.readouterr().err
    assert (page.read_text(encoding="utf-8") if page.exists() else None) == text
