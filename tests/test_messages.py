"""Every message has a Japanese translation. docs/language.md says how to add one."""

import ast
import gettext
import re
from string import Formatter

import pytest

from michiyomi.assets.scripts.messages import CATALOGUE, called, literals, messages, translations, trees

ADVICE = "run `python -m michiyomi.assets.scripts.messages`, translate what it lists, and run it again"
# What shows its arguments to a person.
SHOWN = {"MichiyomiError", "Unavailable", "TooLarge", "Skip", "Account", "Objection", "Curve", "Offer"}
SHOWN |= {"say", "complain", "tell", "report", "ask", "choose", "menu", "work", "show_facts", "show_sheet"}
SHOWN |= {"flag", "error", "explained", "decided"}
# A question is answered in its own language, from a table of sayings that has both.
BILINGUAL = "model/journey/questions/"
PROSE = re.compile(r"[A-Za-z]{2,}[,:;]? [a-z]{2,}|^[A-Z][a-z]+[.?:]?$")
# A month's English name gives way to its number.
OTHER_FIELDS = {"{day} {name}", "The event of {day} {name}"}


@pytest.fixture(scope="module")
def said():
    return messages()


def fields(text):
    return {(name, spec, how) for _, name, spec, how in Formatter().parse(text) if name is not None}


def test_every_message_is_translated_and_none_is_left_over(said):
    known = translations()
    assert [message for message in said if not known.get(message)] == [], ADVICE
    assert sorted(known.keys() - said.keys()) == [], ADVICE


def test_a_translation_fills_in_what_its_message_does(said):
    wrong = [
        message
        for message, text in translations().items()
        if message in said and message not in OTHER_FIELDS and not re.search(r'\{(?:"|\w+,)', message)
        if fields(text) != fields(said[message] or message)
    ]
    assert wrong == []


def test_the_compiled_catalogue_is_up_to_date():
    with CATALOGUE.with_suffix(".mo").open("rb") as file:
        compiled = gettext.GNUTranslations(file)
    known = translations().items()
    assert [
        each for each, text in known if text not in (compiled.gettext(each), compiled.ngettext(each, "", 1))
    ] == [], ADVICE


def unmarked(node):
    """The English that an argument holds outside `tr`."""
    match node:
        case ast.JoinedStr(values=parts):
            text = "".join(part.value if isinstance(part, ast.Constant) else "0" for part in parts)
            return [text] if PROSE.search(text) else []
        case ast.BinOp(left=first, right=second) | ast.IfExp(body=first, orelse=second):
            return unmarked(first) + unmarked(second)
        case ast.Dict(keys=keys):
            return [text for key in keys if key for text in unmarked(key)]
    return [each.value for each in literals(node) if PROSE.search(each.value)]


def faults(tree):
    for node in ast.walk(tree):
        if isinstance(node, ast.Call) and called(node) in SHOWN:
            yield from ((node.lineno, text) for argument in node.args for text in unmarked(argument))
        elif isinstance(node, ast.Call) and called(node) in ("tr", "later", "key"):
            shown = node.args[2:4] if called(node) == "key" else node.args[:1]
            yield from ((node.lineno, "an f-string") for each in shown if isinstance(each, ast.JoinedStr))
        elif isinstance(node, ast.Assign | ast.AugAssign) and re.match(
            r"(reason|cause|advice) ", ast.unparse(node)
        ):
            yield from ((node.lineno, text) for text in unmarked(node.value))


def test_no_english_is_shown_without_a_mark():
    found = [
        (file, *fault) for file, tree in trees() if not file.startswith(BILINGUAL) for fault in faults(tree)
    ]
    assert not found, "mark these with tr:\n" + "\n".join(map(str, found))


def test_the_search_for_english_finds_it():
    code = 'say(f"Saved {n} new ones." if n else tr("None is new."))\nreason = "too far"\ntr(f"{n} cards")'
    assert sorted(line for line, _ in faults(ast.parse(code))) == [1, 2, 3]


def test_nothing_is_translated_before_the_language_is_known():
    def early(node):
        if isinstance(node, ast.Call) and called(node) in ("tr", "tr_count"):
            yield node.lineno
        if not isinstance(node, ast.FunctionDef | ast.AsyncFunctionDef | ast.Lambda):
            for child in ast.iter_child_nodes(node):
                yield from early(child)

    assert [(file, line) for file, tree in trees() for line in early(tree)] == []
