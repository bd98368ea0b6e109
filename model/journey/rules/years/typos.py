"""How a year comes to be mistyped."""

from functools import lru_cache

# The chance of each way, given that a year is wrong. They are a guess at how fingers and memories slip.
_SWAPPED, _SWAPPED_INSIDE, _TEN_OUT, _A_CENTURY_OUT = 0.2, 0.04, 0.08, 0.05
_BY_DIGIT = {2: 0.025, 3: 0.008}
_NEAR, _NEAR_YEARS, _ANY_OTHER = 0.002, 30, 0.0003
LIKELY_SLIP = 0.03
"""The least chance of two digits swapped or ten or a hundred years out."""


@lru_cache(128)
def typos(year: int) -> dict[int, float]:
    """What `year` may be mistyped as, or be a slip for, with the chance of each.

    >>> typos(1924)[1942] > typos(1924)[1934] > typos(1924)[1954] > typos(1924)[1937]
    True
    >>> -312 in typos(-330)  # 313 BC for 331 BC
    True
    """
    number = year if year > 0 else 1 - year
    digits = f"{number:04}"
    a, b, c, d = list(digits[-4:])
    chances = dict.fromkeys(range(number - _NEAR_YEARS, number + _NEAR_YEARS + 1), _NEAR)
    for place, chance in _BY_DIGIT.items():
        chances |= {int(f"{digits[:place]}{digit}{digits[place + 1 :]}"): chance for digit in range(10)}
    chances |= {number - 100: _A_CENTURY_OUT, number + 100: _A_CENTURY_OUT}
    chances |= {number - 10: _TEN_OUT, number + 10: _TEN_OUT}
    chances |= {int(a + c + b + d): _SWAPPED_INSIDE, int(a + b + d + c): _SWAPPED}
    return {each if year > 0 else 1 - each: chance for each, chance in chances.items() if 0 < each != number}


def typo_chance(true: int, typed: int) -> float:
    """That a year which is mistyped comes out as `typed`."""
    return typos(true).get(typed, _ANY_OTHER)
