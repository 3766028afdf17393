"""Text that is not valid TOML, or that nests too deeply to be parsed."""

import tomllib

import pytest

from game.content.catalogue import ASSETS, MAPS
from game.content.nesting import MAX_TABLES, nesting_error

DEEP = 20_000
SPELLINGS = {
    "dotted key": "a." * DEEP + "a = 1",
    "spaces": "a \t. " * DEEP + "a = 1",
    "quoted": '"a".' * DEEP + "a = 1",
    "quoted with escapes": '"\\"#".' * DEEP + "a = 1",
    "literal": "'['.''." * DEEP + "a = 1",
    "digits": "1." * DEEP + "1 = 1",
    "header": "[" + "a." * DEEP + "a]",
    "array header": "  [[ " + "a . " * DEEP + "a ]]",
    "arrays": "a = " + "[" * DEEP + "]" * DEEP,
    "inline tables": "a = " + "{a=" * DEEP + "1" + "}" * DEEP,
    "key in an inline table": "a = [{" + "a." * DEEP + "a = 1}]",
    "a little of each": "a = " + "[{a.a.a.a.a=" * 5 + "1" + "}]" * 5,
    "after a string": 'b = { c = """x"""", ' + "a." * DEEP + "a = 1 }",
}


@pytest.mark.parametrize("text", SPELLINGS.values(), ids=SPELLINGS)
def test_deep_nesting_is_refused_before_it_is_parsed(errors, monkeypatch, text):
    parse = tomllib.loads
    monkeypatch.setattr(
        tomllib, "loads", lambda source: pytest.fail("parsed") if text in source else parse(source)
    )
    message = "2: this is nested too deeply; the limit is 20 levels"
    assert errors(f"# it's [ \"\n{text}") == [f"map.toml:{message}"]
    assert errors({"data.toml": f"\n{text}"}) == [f"mod/data.toml:{message}"]


def test_nesting_adds_up_across_lines():
    assert nesting_error("[" + "a." * 14 + "a]\n" + "b." * 14 + "b = 1")[0] == 2
    assert nesting_error("a = " + "[\n" * 50)[0] == 20
    assert nesting_error(("[" + "a." * 14 + "a]\n") * 9 + "[b]\n" + "b." * 14 + "b = 1") is None


def test_very_many_tables_are_refused():
    line, message = nesting_error("a.a.a.a.a.a.a.a.a.a.a = 1\n" * MAX_TABLES)
    assert (line, "over the limit" in message) == (MAX_TABLES // 10 + 1, True)


def test_dots_and_brackets_in_text_and_comments_are_not_nesting():
    signs = "a.[{" * 50
    text = f"a = '{signs}'\nb = \"\\\"{signs}\" # {signs}\nc = '''\n[{signs}'\n'''\n"
    text += f'd = """\n"{signs}""\n"""\ne = [{"1.5, [0, 0], " * 50}]'
    assert len(tomllib.loads(text)) == 5
    assert nesting_error(text) is None
    for path in (*ASSETS.rglob("*.toml"), *MAPS.rglob("*.toml")):
        assert nesting_error(path.read_text("utf-8")) is None, path


@pytest.mark.parametrize(
    ("text", "line", "words"),
    [
        ('name = "a"\nsurface = """\n..""".\n......\n"""\n', 2, "put ''' before and after a grid"),
        ('surface = "\n...\n...\n"\n', 1, "put ''' before and after a grid"),
        ('surface = ".."."\n', 1, "put ''' before and after a grid"),
        ("surface =\n'''\n...\n'''\n", 1, "as in surface = '''"),
        ("surface = '''\n...\n[[creature]]\nat = [0, 0]\n", 1, "never closed"),
        ('surface = """\n...\n"""\nname = Copse\n', 4, "put text in quotes"),
        ("[creature]\n[creature]\n", 2, "write [[creature]]"),
        ("[[creature]]\nat = [0, 0]\nat = [1, 1]\n", 3, "given twice"),
        ("name: 'Copse'\n", 1, "write = between"),
        ("// a note\n", 1, "start a comment with #"),
        ("start = (1, 2)\n", 1, "square brackets"),
        ("start = 1, 2\n", 1, "write a pair as [3, 4]"),
        ("wind = {\nfrom = 'w'\n}\n", 1, "on one line"),
        ("wind = { from = 'w', }\n", 1, "take out the comma"),
        ("keen ears = true\n", 1, "join the words"),
        ("hearing = 50%\n", 1, "with no unit"),
        ("knows = [fox]\n", 1, "put text in quotes"),
        ("[legend]\n? = 'mud'\n", 2, "put the sign in quotes"),
    ],
)
def test_a_syntax_error_names_its_likely_cause(errors, text, line, words):
    [error] = errors(text)
    assert error.startswith(f"map.toml:{line}: ")
    assert words in error
