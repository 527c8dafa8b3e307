"""A guest on a phone is a person, who keeps their place."""

from kiosk.engine import views
from kiosk.engine.players import side_of
from kiosk.model.events import PlayerInput
from kiosk.model.inputs import phone
from tests.table import Table


def players():
    return Table().choose("Game", "Colour Trail: players")


def names(table):
    return [side["name"] for side in table.data["sides"]]


def test_team_mates_become_a_player_each_and_go_back_to_their_team():
    table = Table().join("a", 1, "One").join("b", 1, "Two").join("c", 2, "Three")
    assert names(table.choose("Game", "Colour Trail: players")) == ["One", "Two", "Three"]
    assert views.players(table.choose("Game", "Survey").engine).guests == {"a": 1, "b": 1, "c": 2}


def test_guests_do_not_change_whose_go_it_is():
    table = Table().join("a", 1, "One").press("A")
    assert table.match.setup.side(1).members == () and "One" not in table.on_pad


def test_changing_seat_leaves_nobody_behind_even_on_a_sleeping_box():
    table = players().do("wait 1000").join("a", 3, "One").join("a", 4, "One").join("a", 5, "One")
    assert names(table) == ["Open seat", "One"]


def test_a_taken_seat_is_kept_and_a_blank_name_inherits_none():
    table = players().join("a", 1, "One").join("b", 1, "Two")
    assert names(table)[0] == "One"
    assert names(table.join("b", 1, replaces="a"))[0] == "Player 1"


def test_a_removed_guest_buzzes_for_nobody():
    table = players().join("a", 1, "One").join("b", 2, "Two").join("c", 3, "Three")
    table.choose("Players", "Remove a player", "One", "Yes").join("d", 1, "Four")
    assert side_of(table.engine, phone("a")) == 0


def test_a_guest_outlasts_a_restart_but_not_the_evening():
    table = Table().join("a", 2, "One").press("A").on().restarted().press("A")
    assert table.send(PlayerInput(phone("a"), table.engine.now)).turn == 2
    assert views.players(table.do("finish; lobby").choose("New evening", "Yes").engine).guests == {}
