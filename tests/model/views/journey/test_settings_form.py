import pytest

from michiyomi.model.errors import MichiyomiError
from michiyomi.model.journey.journey import Settings
from michiyomi.model.views.journey import settings_form

TYPED = {
    "person": "Ana; Bruno",
    "aliases": "Annie; A.",
    "from": "334 BC",
    "places": "/a/b.csv",
    "world": "no",
}


@pytest.mark.parametrize("key", settings_form.HINTS)
def test_what_is_typed_is_what_is_shown(key):
    text = TYPED.get(key, "/text")
    shown = {
        field.key: field.value
        for field in settings_form.fields(Settings().overridden(settings_form.parsed(key, text)))
    }
    assert shown == dict.fromkeys(settings_form.HINTS, "") | {key: text}


@pytest.mark.parametrize(("key", "text"), [("person", " ; "), ("to", ""), ("world", "perhaps")])
def test_a_value_that_says_nothing_is_refused(key, text):
    with pytest.raises(MichiyomiError, match=f"{key} needs a value"):
        settings_form.parsed(key, text)
