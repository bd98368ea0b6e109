"""Small closed classes of English words."""


def word_set(words: str) -> frozenset[str]:
    return frozenset(words.split())


PARTIES = word_set(
    """army armies force forces troops soldiers fleet ship ships vessel vessels squadron expedition party
    crew caravan companions family group convoy boat boats yacht flotilla entourage team plane
    aircraft navy horde legions corps men pair couple travellers travelers explorers voyagers pilgrims
    column armada mission embassy delegation steamer train airship canoes sailors survivors route"""
)
KIN = word_set(
    """father mother brother sister son daughter wife husband uncle aunt cousin nephew niece friend
    successor king queen emperor sultan prince princess ruler governor general admiral captain commander
    chief khan duke count earl lord bishop pope president minister monk priest chieftain satrap rival
    enemy"""
)
TITLES = word_set(
    """king queen emperor empress sultan prince princess tsar czar shah pope saint st sir lord lady dame dr
    mr mrs ms miss captain capt lieutenant lt commander commodore admiral general colonel major
    president professor father friar brother bishop governor consul young hms uss ss rms hmas the"""
)
SITES = word_set(
    """city town village island islands isle area region country port harbour harbor province district
    place site settlement capital fortress stronghold valley archipelago territory colony land"""
)
