from kiosk.judge import group


def test_the_largest_group_and_its_commonest_wording_come_first():
    replies = ["cat", "a sofa", "couch", "Cats", "couch", "I think it's a settee"]
    assert group(replies) == [["couch", "couch", "a sofa", "I think it's a settee"], ["cat", "Cats"]]


def test_nothing_makes_no_groups():
    assert group([]) == []


def test_a_near_word_joins_only_a_group_well_ahead_of_it():
    assert len(group(["dog"] * 4 + ["puppy"] * 2)) == 1
    assert len(group(["dog"] * 4 + ["puppy"] * 3)) == 2


def test_a_kind_does_not_join_its_class():
    assert len(group(["fruit"] * 9 + ["apple"])) == 2


def test_words_that_differ_across_the_atlantic_stay_apart():
    assert len(group(["football"] * 9 + ["soccer"])) == 2


def test_a_reply_that_fits_two_groups_joins_neither():
    assert group(["cake"] * 4 + ["chocolate"] * 3 + ["chocolate cake"])[-1] == ["chocolate cake"]


def test_the_language_comes_from_the_question():
    assert group(["Katzen", "Katze"], "Nenne ein Haustier") == [["Katzen", "Katze"]]
