"""The name that a user's files are kept under."""

import getpass
import re

from michiyomi.model.errors import MichiyomiError
from michiyomi.model.messages import later, tr

LONGEST_NAME = 48
_NOT_IN_A_NAME = re.compile(r"[^\w.@+$ -]|^[. -]| $")
_NOT_A_NAME = later(
    "a user name is up to {most} letters, digits and . _ - @, starting with a letter or a digit; not {user!r}"
)


def user_name(user: str | None) -> str:
    """`user`, or the login name. A name is never a path, so anything like one is refused."""
    if user is None:
        try:
            return _NOT_IN_A_NAME.sub("_", getpass.getuser()[:LONGEST_NAME])
        except (KeyError, OSError) as error:
            raise MichiyomiError(tr("this account has no login name; give one with --user")) from error
    if not 0 < len(user) <= LONGEST_NAME or _NOT_IN_A_NAME.search(user):
        raise MichiyomiError(tr(_NOT_A_NAME, most=LONGEST_NAME, user=user[:LONGEST_NAME]))
    return user
