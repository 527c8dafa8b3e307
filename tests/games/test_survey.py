"""Single and Double Money, rule by rule. Boards are worth 40, 30, 20 and 10 unless they say otherwise."""

import pytest

from tests.table import A, B, board, boards, survey, take

NAMED = (("a1", "a2", "a3"), ("b1", "b2", "b3", "b4"))


def test_s1_a_set_is_three_single_two_double_then_big_money():
    table, rounds = survey(), []
    for _ in range(5):
        rounds.append(table.data["round"])
        table.play(take(A)).do("next")
    assert rounds == ["Single Money"] * 3 + ["Double Money"] * 2
    assert (table.data["round"], table.scores) == ("Big Money", [3 * 40 + 2 * 80, 0])


def test_s1_scores_carry_on_into_the_next_set():
    table = survey().play("; ".join([take(A)] * 5 + ["wrong"] * 10)).on()
    assert (table.phase, table.data["round"], table.scores) == ("buzz", "Single Money", [280, 0])


@pytest.mark.parametrize("sizes", [(2, 2), (2, 3), (3, 4), (5, 8)])
def test_s1_the_host_never_answers_and_everyone_gets_a_turn_at_hosting(sizes):
    members = [[f"{team}{n}" for n in range(size)] for team, size in zip("ab", sizes, strict=True)]
    table, hosts = survey(boards(200, (1, 1)), members=members), set()
    for number in range(60):
        while table.phase != "banner":
            table.do("wrong" if table.phase == "big_money" else "next")
        buzzers, host = table.data["banner"]["lines"]
        host = host.removeprefix("Host: ")
        hosts.add(host)
        assert host not in buzzers
        table.play(f"buzz 1; answer 1; team {number % 2 + 1}")
        while table.phase == "play":
            assert host not in table.data["status"]
            table.do("wrong")
        table.do("wrong")
    assert len(hosts) >= sum(sizes) - 1


def test_s2_a_banner_comes_first_then_the_question_with_empty_slots():
    table = survey()
    assert table.phase == "banner" and "Board 1" not in table.on_tv
    table.press("B")
    assert table.data["wall"]["question"] == "Board 1?"
    assert table.data["wall"]["slots"] == [{"stored": False}] * 4


def test_s2_team_a_hosts_first_then_the_teams_alternate_and_new_players_buzz():
    table, banners = survey(members=NAMED), []
    for _ in range(3):
        banners.append(table.data["banner"]["lines"])
        table.play(take(A)).do("next")
    assert banners == [
        ["To the buzzers: a1 and b1", "Host: a3"],
        ["To the buzzers: a2 and b2", "Host: b4"],
        ["To the buzzers: a3 and b3", "Host: a1"],
    ]


def test_s2_the_pad_shows_no_answer_until_the_new_host_has_it():
    table = survey().play(take(A)).do("next")
    assert "secret" not in table.on_pad and "Team B: pick one of you" in table.host.text
    assert "secret-2-1" in table.do("next").on_pad


def test_s3_buzzers_are_live_with_the_question_and_the_first_locks_the_other_out():
    table = survey()
    assert not table.tries("buzz 1")
    assert table.do("next").lamps[:2] == ["live", "live"]
    table.do("buzz 2")
    assert not table.tries("buzz 1")
    assert (table.turn, table.lamps[:2]) == (B, ["locked", "winner"])


def test_s4_an_answer_shows_its_text_position_and_points_and_only_once():
    table = survey().play("buzz 1; answer 3")
    assert table.data["wall"]["slots"][2] == {"text": "secret-1-3!", "points": 20, "bonus": 0, "found": True}
    assert not table.tries("answer 3")
    assert not table.tries("answer 5")


def test_s5_the_top_answer_wins_the_face_off_at_once():
    table = survey().play("buzz 2; answer 1")
    assert (table.phase, table.turn, table.screen.clock) == ("play_or_pass", B, None)


@pytest.mark.parametrize(
    ("reply", "winner"), [("answer 1", B), ("answer 2", B), ("answer 4", A), ("wrong", A)]
)
def test_s5_position_decides_even_when_points_are_equal(reply, winner):
    table = survey(boards(3, (25, 25, 25, 25))).play(f"buzz 1; answer 3; {reply}")
    assert (table.phase, table.turn) == ("play_or_pass", winner)


def test_s5_time_up_sounds_once_and_the_game_waits_for_the_host():
    table = survey().play("buzz 1; answer 2")
    assert table.do("wait 4.9").cues == []
    assert table.do("wait 0.1").cues == ["time_up"]
    assert (table.do("wait 20").cues, table.phase) == ([], "face_off")
    assert table.do("answer 1").turn == B


def test_s6_after_the_leader_misses_any_answer_wins():
    table = survey().play("buzz 1; wrong")
    assert table.screen.clock is None
    assert (table.do("answer 4").phase, table.turn) == ("play_or_pass", B)


def test_s6_the_first_to_buzz_leads_every_pair():
    table = survey().play("buzz 2; wrong; wrong")
    assert table.turn == B
    assert (table.do("answer 2").turn, table.screen.clock.left) == (A, 5)


def test_s6_three_wrong_pairs_replace_the_question_in_the_same_round():
    table = survey().play("buzz 1" + "; wrong" * 6)
    assert (table.phase, table.data["wall"]["question"]) == ("buzz", "Board 2?")
    assert table.play(take(A)).do("next").data["banner"]["kicker"] == "Question 2 of 5"


def test_s6_face_off_misses_are_not_strikes():
    assert survey().play("buzz 1; wrong; wrong; answer 1; team 1").data["wall"]["strikes"] == 0


def test_s7_the_team_in_play_has_the_border_and_answers_in_turn():
    table = survey(members=NAMED).play("buzz 1; answer 1").press("B")
    assert [team["in_play"] for team in table.data["teams"]] == [False, True]
    order = [table.data["status"]] + [table.do(go).data["status"] for go in ("answer 2", "wrong", "wrong")]
    assert order == [f"Over to {name}" for name in ("b2", "b3", "b4", "b1")]
    assert [team["in_play"] for team in table.do("wrong").data["teams"]] == [True, False]


def test_s8_clearing_the_board_wins_a_pot_that_includes_the_face_off():
    assert survey().play("buzz 1; answer 2; answer 3; team 2; answer 1; answer 4").scores == [0, 100]


@pytest.mark.parametrize(
    ("points", "actions", "scores"),
    [
        ((70,), "answer 1", [70, 0]),
        ((70,), "wrong; answer 1", [0, 70]),
        ((60, 30), "answer 2; answer 1", [0, 90]),
    ],
)
def test_s8_a_face_off_that_clears_the_board_gives_its_winner_the_pot(points, actions, scores):
    assert survey(boards(2, points)).play(f"buzz 1; {actions}").scores == scores


@pytest.mark.parametrize(("steal", "scores"), [("answer 3", [0, 60]), ("wrong", [40, 0])])
def test_s9_after_three_strikes_the_other_team_has_one_try(steal, scores):
    table = survey().play("buzz 1; answer 1; team 1; wrong; wrong; wrong")
    assert (table.phase, table.turn, table.cues) == ("steal", B, ["strike", "steal"])
    assert table.do(steal).scores == scores


def test_s10_a_bonus_has_its_own_sound_and_is_doubled_in_double_money():
    table = (
        survey((*boards(3), board(4, bonus={1: 15}))).play("; ".join([take(A)] * 3)).play("buzz 2; answer 1")
    )
    assert "bonus" in table.cues
    assert table.data["wall"]["slots"][0]["bonus"] == 30
    assert table.do("team 2; wrong; wrong; wrong; wrong").scores == [120, 110]


def test_s11_missed_answers_can_be_shown_for_no_points():
    table = survey().play(take(A))
    assert "secret-1-3" in table.do("answer 3").on_tv and "secret-1-2" not in table.on_tv
    assert all(table.do("show_rest").data["wall"]["slots"])
    assert table.scores == [40, 0]


def test_s18_the_target_wins_only_once_the_question_is_complete():
    table = survey(boards(9, (600, 5))).play("buzz 1; answer 1; team 1; wrong; wrong; wrong")
    assert table.winner is None
    assert table.do("answer 2; next").winner == B


def test_g5_a_corrected_score_wins_only_at_the_next_check():
    table = survey().do("score 1 700").on()
    assert (table.phase, table.winner) == ("buzz", None)
    assert table.play(take(B)).on().winner == A


def test_house_rule_target():
    assert survey(target=80).play(f"{take(A)}; {take(A)}").on().winner == A


def test_house_rule_clocks():
    table = survey(face_off_clock=9, first_clock=20, second_clock=25).play("buzz 1; answer 2")
    assert table.screen.clock.left == 9
    table.play("wrong; team 1; wrong; wrong; wrong; wrong").play("; ".join([take(A)] * 4)).on()
    assert table.screen.clock.left == 20
    assert table.do("wait 20").on().screen.clock.left == 25


def test_house_rule_dedicated_host_lets_everyone_play():
    table = survey(members=NAMED, host="dedicated")
    assert "pick one of you" not in table.on_tv + table.on_pad
    assert table.play("buzz 1; answer 1; team 1; wrong").data["status"] == "Over to a3"


def test_house_rule_hidden_question_keeps_the_buzzers_off_until_it_is_read():
    table = survey(hide_question=True).do("next")
    assert "Board 1" in table.on_pad and "Board 1" not in table.on_tv
    assert not table.tries("buzz 1")
    assert table.do("next; buzz 1").data["wall"]["question"] == "Board 1?"


def test_house_rule_the_stealing_answer_need_not_count():
    table = survey(steal_counts=False).play("buzz 1; answer 1; team 1; wrong; wrong; wrong; answer 2")
    assert table.scores == [0, 40]


def test_house_rule_quick_game_ends_after_one_set():
    table = survey(quick=True).play("; ".join([take(B)] * 5 + ["wrong"] * 10)).on()
    assert (table.phase, table.winner) == ("over", B)


def test_only_a_real_survey_claims_that_people_were_asked():
    asked = type(board(1))("Real?", board(1).answers, asked=46)
    assert survey((asked,)).on().data["wall"]["asked"] == "We asked 46 people"
    assert "We asked" not in survey().on().on_tv
