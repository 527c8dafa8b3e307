"""The shape of a set of Survey, which the rules and the printed answer sheets share."""

SINGLE_ROUNDS = 3
QUESTIONS_IN_SET = 5
BIG_MONEY_QUESTIONS = 5
