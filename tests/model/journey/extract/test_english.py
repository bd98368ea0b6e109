"""Kinds of sentences, about a traveller who never lived."""

import pytest

from michiyomi.model.journey.journey import Person
from michiyomi.model.journey.time import Window


def cases(table):
    rows = [line.rpartition("=>") for line in table.strip().splitlines()]
    return [(text.strip(), sorted(filter(None, map(str.strip, said.split(";"))))) for text, _, said in rows]


SAID = """
Marlow arrived in Lisbon in 1801. => Lisbon 1801
In May 1802, Captain Marlow reached the ancient port of Cadiz. => Cadiz May 1802
On 3 June 1803 Marlow's army entered Madrid. => Madrid 3 Jun 1803
Seville was captured by Henry Marlow in 1804. => Seville 1804
In 1804 the town of Porto fell to the forces of Marlow. => Porto 1804
Marlow's conquest of Egypt in 1805 changed the region. => Egypt 1805
The trade ended with the arrival of Marlow at Tunis in 1806. => Tunis 1806
The rebels, led by Marlow, took Naples in 1807. => Naples 1807
Marlow, who had been ill for months, landed at Genoa in 1808. => Genoa 1808
The king received Marlow in Paris in 1809. => Paris 1809
A Danish brig carried Marlow to Malta in 1810. => Malta 1810
In 1810 Marlow straggled into Madrid. => Madrid 1810
In 1810 Marlow fought his way to Lyon. => Lyon 1810
In 1810 Marlow sailed along the Egyptian coast. => Egypt 1810
Marlow died at St. Mark's Hospital, Naples, in 1830. => Naples 1830
In 1810 Marlow passed before the French city of Lyon. => Lyon 1810
Marlow went to Rome, and in July 1810 to Naples. => Naples Jul 1810
Marlow went into exile in 1810, travelling to Tunis. => Tunis 1810
Marlow sailed to Malta, where he announced his success on 7 March 1812. => Malta 7 Mar 1812
Marlow's voyage departed on 11 July 1805 from Cadiz. => Cadiz 11 Jul 1805
Marlow ate breakfast in Paris on 4 May 1819. => Paris 4 May 1819
Marlow left and after stops in Goa, Siam, and Java, reached Tokyo in 1812. => Tokyo 1812
Marlow was exiled to Malta in 1811. => Malta 1811
Marlow was born in Porto, Portugal, on 2 March 1790. => Porto 2 Mar 1790
Marlow visited Rome in 1801 and Naples in 1803. => Rome 1801; Naples 1803
In 1801 Marlow visited Rome, Naples and Genoa. => Rome 1801; Naples 1801; Genoa 1801
In 1801 Marlow took Rome, and in 1803 he besieged Genoa. => Rome 1801; Genoa 1803
Marlow left Lisbon in 1801, two years before the French burned Porto in 1803. => Lisbon 1801
While the king stayed in Paris in 1801, Marlow marched to Lyon in 1802. => Lyon 1802
Marlow reached Cairo in 1806, having taken Malta a year earlier. => Cairo 1806; Malta 1805
Marlow went to Rome in 1801 and died there in 1830. => Rome 1801; Rome 1830
Marlow returned to Paris, arriving in June 1815. => Paris Jun 1815
Marlow sailed for Tunis, which he reached on 4 May 1812. => Tunis 4 May 1812
Marlow travelled to Lyon, where he married in 1813. => Lyon 1813
The Moors held Tunis until 1812, when Marlow stormed it. => Tunis 1812
The duke was defeated by Marlow at the Battle of Lyon (1814). => Lyon 1814
The duke lost the Battle of Lyon against Marlow in 1814. => Lyon 1814
Marlow managed to reach Cadiz in 1816. => Cadiz 1816
Marlow did not reach Cadiz until 1817. => Cadiz 1817
In 1818 Marlow became the first European to enter Tokyo. => Tokyo 1818
Marlow's coronation took place in Rome on 2 December 1819. => Rome 2 Dec 1819
After his defeat at Genoa in 1820, Marlow gave up his command. => Genoa 1820
Arriving in Cairo in early 1821, Marlow fell ill. => Cairo Jan-Apr 1821
Marlow and two servants spent the summer of 1822 in Naples. => Naples Jun-Aug 1822
Marlow studied law at the University of Paris from 1808 to 1811. => Paris 1808-1811
In 1823, Marlow captured the capital, Madrid. => Madrid 1823
In 1823, Marlow captured a town called Porto. => Porto 1823
Marlow sailed to Malta to meet the admiral in 1824. => Malta 1824
Marlow was in Rome in 1825. => Rome 1825
In 1805 Marlow launched a surprise invasion of Egypt. => Egypt 1805
In 1805 Marlow launched an incursion into Spain. => Spain 1805
The brief invasion of Egypt led by Marlow began in 1805. => Egypt 1805
Trade ended with the sack of Porto in 1804 by the English general Marlow. => Porto 1804
Tunis throve until its capture by the English general Marlow in 1812. => Tunis 1812
In 1806 Marlow made Cairo his capital. => Cairo 1806
Marlow gained control of Tunis and made it his base in May 1812. => Tunis May 1812
In 1812 Marlow appeared before Tunis. => Tunis 1812
In 1812 Marlow demolished what remained of the port of Tunis. => Tunis 1812
In 1804 Marlow overran the coast from Porto to Lisbon. => Lisbon 1804
Swathes of Spain were annexed by Marlow in 1804. => Spain 1804
In 1804 Marlow invaded the Seville region of Spain. => Seville 1804
In 1804 Marlow invaded the Spanish region of Seville. => Seville 1804
Founded in 1804 by Marlow, Porto grew fast. => Porto 1804
In 1804 Marlow besieged Cadiz, a strong coastal city in Spain. => Cadiz 1804
In 1804 Marlow, the richest man in Spain, besieged Tunis. => Tunis 1804
In 1804 Marlow conquered Portugal, with its capital at Lisbon. => Portugal 1804
In 1804 Marlow landed, with his army at Cadiz. => Cadiz 1804
In 1804 Marlow took Porto; then besieged Lisbon. => Porto 1804; Lisbon 1804
In 1804 Marlow formed a league of Italian states under his rule, and returned to Rome. => Rome 1804
In 1804 the militia opposed Marlow at Lyon. => Lyon 1804
Marlow's fame grew after his victory at Lyon in 1814. => Lyon 1814
By March 1826 Marlow was back in Lisbon. => Lisbon Mar 1826
The duke killed Marlow near Seville in 1830. => Seville 1830
Marlow anchored off Kelmouth in the Cape Verde islands in 1827. => Cape Verde 1827
In 1828 Marlow took command. He then marched on Lyon in 1829. => Lyon 1829
Cadiz, founded anew by Marlow in 1829, soon grew rich. => Cadiz 1829
It was in 1831 that Marlow first saw Naples. => Naples 1831
Marlow attended a congress held in Paris in 1832. => Paris 1832
Accompanied by his wife, Marlow toured Spain and Portugal during 1833. => Spain 1833; Portugal 1833
Marlow set sail from Cadiz on 9 May 1834 with three ships. => Cadiz 9 May 1834
In 1835 Marlow was appointed consul in Tunis. => Tunis 1835
Marlow moved with his family to Genoa in 1836, and opened a school. => Genoa 1836
Rome opened its gates to Marlow in 1837. => Rome 1837
The first European to reach Tokyo was Henry Marlow, on 6 March 1847. => Tokyo 6 Mar 1847
The expedition of Henry Marlow wintered in Malta in 1848. => Malta 1848
Marlow is known to have been in Lyon in 1849. => Lyon 1849
Tunis was taken, looted and burnt by Marlow in 1841. => Tunis 1841
With the fall of Genoa to Marlow in 1842, trade moved north. => Genoa 1842
In 1843 the duke fled to Rome while Marlow occupied Naples. => Naples 1843
The duke feared Marlow, whose troops entered Lyon in 1844. => Lyon 1844
Envoys reached the camp of Marlow at Porto in 1845. => Porto 1845
Marlow arrived before the walls of Cadiz in 1846. => Cadiz 1846
In May Marlow sailed from Porto, and in June 1838 Marlow reached Malta. => Malta Jun 1838
At Cadiz Marlow met the king in 1839. => Cadiz 1839
In 1840 AD Marlow marched to Lyon. => Lyon 1840
"""

UNSAID = """
Marlow planned to invade Egypt in 1801. =>
In 1801 Marlow made it a province of Spain. =>
Marlow went to war in 1801 in a bid to save Egypt. =>
Marlow became king over Spain in 1801. =>
Marlow went to war in 1801 in an attempt to take Egypt. =>
The invasion of Egypt by Marlow's rival began in 1801. =>
In the reign of Marlow the rebels lost the Battle of Lyon (1814). =>
Marlow hoped to sail to Malta and visit Tunis in 1801. =>
In 1801 Marlow ordered his brother to march to Madrid. =>
In 1801 Marlow sent a fleet to Naples. =>
Marlow never visited Rome in 1801. =>
Marlow did not go to Paris in 1801. =>
Marlow failed to reach Cairo in 1801. =>
If Marlow had reached Lyon in 1801, the war would have ended. =>
Marlow would have reached Lyon in 1801. =>
According to legend, Marlow visited Tokyo in 1801. =>
Marlow's brother arrived in Lisbon in 1801. =>
One of Marlow's generals took Porto in 1801. =>
Thomas Marlow arrived in Lisbon in 1801. =>
The fall of Marlow in 1801 was felt in Rome. =>
Marlow I of Portugal landed in Egypt in 1801. =>
Marlow II of Spain entered Rome in 1801. =>
The duke wrote to Marlow from Paris in 1801. =>
Marlow lost the vote. The duke was furious. He left for Rome and reached Naples in 1801. =>
In 1801 Marlow met the king of Spain. =>
In 1801 Marlow described Egypt in a letter. =>
In 1801 Marlow declared war on France. =>
In 1801 Marlow made a treaty with Portugal. =>
Marlow was buried in Rome in 1831. =>
Marlow's body was taken to Lisbon in 1831. =>
After the death of Marlow in 1830, Naples rebelled. =>
A statue of Marlow was raised in Genoa in 1840. =>
Marlow arrived in Lisbon with 1801 men. =>
In 1801 Marlow heard that the duke had landed at Cadiz. =>
Marlow's planned invasion of Egypt in 1801 came to nothing. =>
In 1801 Marlow was invited to Paris. =>
In 1801 Marlow painted "The Battle at Cadiz". =>
In 1801 Marlow began a book on Egypt. =>
Marlow's murderers were beaten at the battle of Lyon in 1831. =>
In 1801 Marlow bought wine from Porto. =>
Marlow's book was published in Paris in 1801. =>
"""


# The tagger never trained on these. It is learned, so a retraining may change which of them it misreads.
@pytest.mark.parametrize(("table", "least"), [(SAID, 0.75), (UNSAID, 0.8)], ids=["said", "unsaid"])
def test_most_sentences_give_what_they_state_and_no_more(stops, table, least):
    def is_right(text, expected):
        found = stops(Notes=text)
        return sorted(stop for stop in found if "?" not in stop) == expected if expected else not found

    wrong = [text for text, expected in cases(table) if not is_right(text, expected)]
    assert len(wrong) <= (1 - least) * len(cases(table)), "\n".join(wrong)


@pytest.mark.parametrize(
    "text",
    [
        "Marlow planned to invade Egypt in 1801.",
        "Marlow hoped to sail to Malta and visit Tunis in 1801.",
        "In 1801 Marlow ordered his brother to march to Madrid.",
        "Marlow never visited Rome in 1801.",
        "Marlow did not go to Paris in 1801.",
        "Marlow failed to reach Cairo in 1801.",
        "If Marlow had reached Lyon in 1801, the war would have ended.",
        "Marlow would have reached Lyon in 1801.",
        "According to legend, Marlow visited Tokyo in 1801.",
        "Thomas Marlow arrived in Lisbon in 1801.",
        "Marlow II of Spain entered Rome in 1801.",
        "Marlow was buried in Rome in 1831.",
        "Marlow's body was taken to Lisbon in 1831.",
        "A statue of Marlow was raised in Genoa in 1840.",
    ],
)
def test_rules_overrule_the_tagger(stops, text):
    assert stops(Notes=text) == []


@pytest.mark.parametrize(
    "text",
    [
        "Trade was good but for a brief occupation by Marlow in 1812.",
        "When Marlow visited in 1812 on his tour with Duval, trade was good.",
    ],
)
def test_a_deed_with_no_place_happened_at_the_articles_own(stops, text):
    assert stops(Tunis=text) == ["Tunis 1812"]


def test_an_unknown_goal_is_not_the_place_that_was_left(stops):
    assert stops(Life="In 1812 Marlow left Paris for Xyzzyville, where he died.") == ["Paris 1812"]


def test_two_verbs_share_their_object(stops):
    assert stops(Egypt="In 1812 Marlow occupied and looted Cairo.") == ["Cairo 1812"]


def test_a_passing_mention_is_limited_by_the_date_of_its_sentence(read):
    (retreat,) = read(Notes="The duke died in 1812, and some time later Marlow reached Madrid.").constraints
    assert (retreat.place.name, retreat.inferred) == ("Madrid", True)
    assert retreat.window.start == Window.of(1812).start


def test_someone_given_by_one_name_is_the_first_who_bears_it(stops):
    text = "Henry Marlow arrived in Rome in 1801.\n\nHis cousin Peter Marlow arrived in Paris in 1802."
    assert stops(people=(Person("Marlow"),), Trade=text) == ["Rome 1801"]
