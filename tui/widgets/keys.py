"""Bindings that config.toml can change, and their names in plain ASCII."""

import importlib
import pkgutil
from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import product
from typing import NamedTuple

from textual.actions import parse
from textual.app import App
from textual.binding import Binding
from textual.dom import DOMNode
from textual.keys import Keys, key_to_character
from textual.widgets import Input

from michiyomi import tui
from michiyomi.model import config
from michiyomi.model.disk import config_path
from michiyomi.model.errors import MichiyomiError
from michiyomi.model.messages import later, tr

_SHORT_NAMES = {
    "escape": "esc",
    "pageup": "pgup",
    "pagedown": "pgdn",
    "space": "space",
    "slash": "/",
    "minus": "-",
    "plus": "+",
}
_MODIFIERS = {"ctrl", "shift", "alt"}
_EXAMPLES = later('keys are written like "x", "f2", "comma" or "pgdn,ctrl+x"')
_CLASH = later('config.toml gives "{key}" to {name}, but {other} has it too; rebind one of them under [keys]')


def key(keys: str, action: str, description: str, hint: str = "", id: str = "") -> Binding:
    """Bind `keys` ("down,j") to `action`.

    `description` goes on the help page, and `hint`, if there is one, in the footer. The id under
    config.toml's [keys] is the action with its arguments, unless given: ``pan('west')`` is ``pan_west``.
    """
    words = "".join(letter if letter.isalnum() else " " for letter in action.removeprefix("app.")).split()
    return Binding(
        keys, action, hint or description, bool(hint), tooltip=description, id=id or "_".join(words)
    )


def key_name(key: str) -> str:
    if key in _SHORT_NAMES:
        return _SHORT_NAMES[key]
    character = key_to_character(key)
    return character if character and character.isprintable() else key


def by_action(bindings: Iterable[Binding]) -> list[tuple[list[str], Binding]]:
    """Each action once, with the names of all its keys."""
    grouped: dict[str, tuple[list[str], Binding]] = {}
    for binding in bindings:
        grouped.setdefault(binding.id or binding.action, ([], binding))[0].append(key_name(binding.key))
    return list(grouped.values())


class ActiveKey(NamedTuple):
    owner: DOMNode
    binding: Binding


class Keymap:
    """Which key does what: each class's `BINDINGS`, with the changes made in config.toml."""

    def __init__(self, changes: Mapping[str, str]) -> None:
        self._changes = changes
        self._tables: dict[type, dict[str, Binding]] = {}

    def rebound(self, binding: Binding) -> list[Binding]:
        """One for each of the keys that it now has."""
        keys = self._changes.get(binding.id or "") or binding.key
        return list(Binding.make_bindings([binding.with_key(keys)]))

    def declared(self, kind: type) -> list[Binding]:
        """Of Textual's own bindings, only those that edit text are wanted."""
        return [
            binding
            for base in reversed(kind.__mro__)
            for binding in vars(base).get("BINDINGS", ())
            if isinstance(binding, Binding) and (base is Input or base.__module__.split(".")[0] != "textual")
        ]

    def _table(self, kind: type) -> dict[str, Binding]:
        if kind not in self._tables:
            # A subclass takes a key from its base, and a key that the user chose takes it from either.
            declared = sorted(self.declared(kind), key=lambda binding: binding.id in self._changes)
            self._tables[kind] = {each.key: each for binding in declared for each in self.rebound(binding)}
        return self._tables[kind]

    def find(self, pressed: str, owners: Sequence[DOMNode]) -> ActiveKey | None:
        """The first owner that has the key and can act now, unless the user gave it to a later pane."""
        found = [
            ActiveKey(owner, binding)
            for owner in owners
            if (binding := self._table(type(owner)).get(pressed)) and _can_act(owner, binding)
        ]
        chosen = (
            each for each in found if each.binding.id in self._changes and not isinstance(each.owner, App)
        )
        return next(chosen, found[0] if found else None)

    def active(self, owners: Sequence[DOMNode]) -> list[ActiveKey]:
        """Every key that would do something, in the order of the owners."""
        typing = isinstance(owners[0], Input)
        holders: dict[str, list[DOMNode]] = {}
        for owner in owners:
            for pressed in self._table(type(owner)):
                holders.setdefault(pressed, []).append(owner)
        return [
            found
            for owner in owners
            for pressed in self._table(type(owner))
            if not (typing and owners[0].check_consume_key(pressed, key_to_character(pressed)))
            and (found := self.find(pressed, holders[pressed]))
            and found.owner is owner
        ]

    def clashes(self, owners: Sequence[DOMNode]) -> Iterator[str]:
        """A message for each key that config.toml makes two of the owners' actions share."""
        declared = [each for owner in owners for each in self.declared(type(owner)) if each.id]
        for chosen, other in product((each for each in declared if each.id in self._changes), declared):
            is_told_once = other.id not in self._changes or str(chosen.id) < str(other.id)
            if is_told_once:
                shared = _keys(self.rebound(chosen)) & _keys(self.rebound(other))
                # Some share a key by design, and only one of them can act at a time.
                for pressed in sorted(shared - (_keys([chosen]) & _keys([other]))):
                    yield tr(_CLASH, key=key_name(pressed), name=chosen.id, other=other.id)


def _keys(bindings: Iterable[Binding]) -> set[str]:
    return {each.key for each in Binding.make_bindings(bindings)}


def _can_act(owner: DOMNode, binding: Binding) -> bool:
    elsewhere, action, parameters = parse(binding.action)
    return bool(elsewhere or owner.check_action(action, parameters))


def _ids(kind: type[DOMNode] = DOMNode) -> set[str]:
    """The names of the bindings of every screen and widget that has been imported."""
    own = {binding.id for binding in Binding.make_bindings(vars(kind).get("BINDINGS", ())) if binding.id}
    return own.union(*map(_ids, kind.__subclasses__()))


def _refuse_unknown_ids(names: set[str]) -> None:
    """Screens are imported as they are needed, so only as many are looked at as it takes."""
    for module in pkgutil.walk_packages(tui.__path__, f"{tui.__name__}."):
        if names <= _ids():
            return
        if ".cli." not in module.name:
            importlib.import_module(module.name)
    config.refuse_unknown(sorted(names), _ids(), tr("a name under [keys]"), tr("? lists them on each screen"))


def _typed_key(name: str, written: str) -> str:
    """Textual's name for a key, which may be written as the help page shows it."""
    if len(written) == 1:
        return written
    typed = {short: long for long, short in _SHORT_NAMES.items()}.get(written, written)
    *modifiers, base = typed.split("+")
    is_key = key_to_character(base) or base in {each.value for each in Keys}
    if not (is_key and set(modifiers) <= _MODIFIERS):
        cause = later('[keys] {name}: no key is called "{written:.40}"; {examples}')
        raise MichiyomiError(tr(cause, name=name, written=written, examples=tr(_EXAMPLES)), config_path())
    return typed


def configured_keys() -> dict[str, str]:
    keymap = config.section("keys")
    if keymap:
        _refuse_unknown_ids(set(keymap))
    for name, keys in keymap.items():
        if not isinstance(keys, str):
            cause = tr("[keys] {name} must be in quotes; {examples}", name=name, examples=tr(_EXAMPLES))
            raise MichiyomiError(cause, config_path())
    return {
        name: ",".join(_typed_key(name, part.strip()) for part in keys.split(","))
        for name, keys in keymap.items()
    }
