import pytest

from kiosk.judge import Verdict, judge_question
from kiosk.model.questions import Question

# The question, its answer with any `also`, replies that are right, and replies that must not pass.
CASES = [
    (
        "Who played Forrest Gump?",
        "Tom Hanks",
        "hanks|tom hanx|I think it was Tom Hanks|the actor Tom Hanks",
        "tom|Tom Cruise|Colin Hanks|Tim Hanks|Tom Banks|Hanks or Cruise|not Tom Hanks",
    ),
    ("Who wrote Hamlet?", "Shakespeare", "William Shakespeare|shakspeare", "John Shakespeare|Marlowe"),
    ("Who painted water lilies?", "Monet", "Claude Monet", "Manet"),
    ("Who is Bart Simpson's father?", "Homer Simpson", "homer", "Simpson|Bart Simpson|Abe Simpson"),
    ("Who can fix it?", "Bob the Builder", "bob builder", "a builder"),
    ("Who lives in the Clubhouse?", "Mickey Mouse", "micky mouse", "mouse|Minnie Mouse"),
    (
        "When was Hastings?",
        "1066",
        "ten sixty six|in 1066|1066 AD",
        "1067|66|1066 or 1067|before 1066|1066 BC",
    ),
    ("How many legs has a spider?", "Eight", "8|it has 8 legs", "6|eighty|eighteen|more than 8"),
    ("How many minutes is a match?", "90", "ninety minutes", "90 seconds|19"),
    ("Where is Vienna?", "Austria", "austira", "Australia|Austria-Hungary|Hungary, Austria"),
    ("Where is Niamey?", "Niger", "niger", "Nigeria"),
    ("Where is Lusaka?", "Zambia", "zambia", "Gambia"),
    ("Where is Seoul?", "South Korea", "southkorea", "Korea|North Korea"),
    (
        "Name the capital of France",
        "Paris",
        "Paris, France|the capital of France is Paris",
        "Paris, Texas|France",
    ),
    ("Which king had six wives?", "Henry VIII", "Henry the eighth|King Henry 8th", "Henry VII|Henry"),
    ("Which film has Jessie first?", "Toy Story 2", "toy story two|Toy Story II", "Toy Story|Toy Story 3"),
    ("Which film has Simba?", "The Lion King", "lion king", "lion|king"),
    ("Which is the largest?", "The Pacific Ocean", "pacific", "ocean|Atlantic Ocean|South Pacific"),
    ("Which is bigger, Mars or Venus?", "Venus", "it's venus", "mars|mars venus|Mars or Venus"),
    (
        "How does Bond like it?",
        "Shaken, not stirred=Shaken",
        "shaken|shaken not stired",
        "stirred, not shaken",
    ),
    ("Name the cat and mouse", "Tom and Jerry", "jerry & tom", "Tom|Tom or Jerry|Ben and Jerry"),
    ("What follows summer?", "Autumn", "fall", "winter"),
    ("What swallowed the clock?", "A crocodile", "crocodiles|croc", "alligator|reptile"),
    ("Which language came after C?", "C++", "c++", "C|C#"),
    # A title that is not the answer's own
    (
        "Which actress plays Hermione?",
        "Emma Watson=Watson",
        "watson|Miss Emma Watson",
        "Dr Watson|Lady Watson",
    ),
    (
        "Which gossip writer stirs up society?",
        "Lady Whistledown=Whistledown=Penelope",
        "penelope|lady whistledon",
        "Lady Penelope|Lord Whistledown",
    ),
    ("Who is Mr Tweedy's wife?", "Mrs Tweedy=Tweedy", "tweedy", "Mr Tweedy|Mister Tweedy"),
    (
        "Who is Tintin's friend?",
        "Captain Haddock=Archibald Haddock",
        "Captain Archibald Haddock",
        "Dr Haddock",
    ),
    ("Which president freed the slaves?", "Abraham Lincoln=Lincoln", "President Lincoln", "Mrs Lincoln"),
    ("Who reigned longest in the 1800s?", "Victoria", "Queen Victoria", "Lake Victoria"),
    ("What goes with salt?", "Pepper", "it's pepper", "Dr Pepper"),
    ("Who adopts Matilda?", "Miss Honey=Honey", "Ms Honey", "Mr Honey"),
    # A word that makes another name of it
    ("What rank is Gowen?", "Major", "he's a major", "major general|general major"),
    ("Which animal is Aslan?", "A lion", "he's a lion", "Lion King|sea lion|mountain lion"),
    ("Where does Tarzan live?", "The jungle", "in the jungle", "Jungle Book"),
    ("What is all you need?", "Love", "love", "Love Island|love song"),
    ("Which film has Ken?", "Barbie", "the Barbie movie|the film Barbie", "Barbie Girl"),
    ("What flows through Cairo?", "The Nile", "River Nile|the Nile river", "Blue Nile"),
    ("Which country is east of Niger?", "Chad", "chad", "Lake Chad"),
    ("What does Banner turn into?", "The Hulk", "hulk|he's the hulk", "She-Hulk"),
    ("What does The Office sell?", "Paper=Office paper", "papers", "newspapers"),
    ("What does Bob's team shout?", "Yes, we can!", "they shout yes we can", "yes you can"),
    # Half of a name, with somebody else's other half
    ("Who played Forrest Gump?", "Hanks", "hanks", "Colin Hanks"),
    ("Who played Woody?", "Tom Hanks=Hanks", "the actor Hanks", "Colin Hanks|Woody Hanks"),
    ("Who first walked on the Moon?", "Armstrong", "armstrong", "Louis Armstrong"),
    (
        "Who is Harry Potter's friend?",
        "Ron Weasley=Ron=Weasley",
        "Harry's friend Ron",
        "Harry Weasley|Ron Potter",
    ),
    ("Which dancer partnered Astaire?", "Ginger Rogers=Ginger", "ginger", "Ginger Spice"),
    (
        "Wie heißt die Hauptstadt von Bayern?",
        "München",
        "Muenchen|ich glaube München",
        "nicht München|Münster",
    ),
]


def replies(column):
    for case in CASES:
        answer, *also = case[1].split("=")
        for said in case[column].split("|"):
            yield pytest.param(Question(case[0], answer, tuple(also)), said, id=f"{answer}-{said}")


@pytest.mark.parametrize(("question", "said"), [*replies(2)])
def test_right_answers_pass(question, said):
    assert judge_question(question, said) == Verdict("match", 1)


@pytest.mark.parametrize(("question", "said"), [*replies(3)])
def test_wrong_answers_never_pass(question, said):
    assert judge_question(question, said) in (Verdict("miss"), Verdict("again"))


@pytest.mark.parametrize("said", ["Jane", "Jane Austin"])
def test_half_a_name_or_its_sound_is_asked_again(said):
    assert judge_question(Question("Who wrote Emma?", "Jane Austen"), said) == Verdict("again")


def test_a_first_name_that_the_key_cannot_confirm_is_asked_again():
    assert judge_question(Question("Who played Forrest Gump?", "Hanks"), "Tom Hanks") == Verdict("again")


@pytest.mark.parametrize(
    ("said", "kind"),
    [
        *((said, "match") for said in ("b", "B)", "option B", "I think it's B", "B, Mars", "mars")),
        *((said, "miss") for said in ("a", "it's A", "C", "E", "A. Venus", "venus", "A or B", "B, Venus")),
    ],
)
def test_options_go_by_letter_or_text(said, kind):
    question = Question("Which planet is red?", "Mars", options=("Venus", "Mars", "Pluto"))
    assert judge_question(question, said).kind == kind


def test_another_option_is_no_slip():
    question = Question("Which is spelt correctly?", "Necessary", options=("Neccessary", "Necessary"))
    assert judge_question(question, "neccessary") == Verdict("miss")


def test_an_option_that_is_a_letter_goes_by_its_text():
    question = Question("Which vitamin is in oranges?", "C", options=("C", "A", "D"))
    assert [judge_question(question, said).kind for said in "cab"] == ["match", "miss", "miss"]
