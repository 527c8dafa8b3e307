from kiosk.storage import journal
from tests.cli.commands import buzzbox, replies
from tests.table import A, boards, survey, take


def test_an_exported_game_replays_to_the_same_screen(tmp_path):
    table = survey(boards(6), members=(("Zoë", "a2"), ("b1",)), shuffled=True, first_clock=20)
    table.play("buzz 1; answer 2; wait 1.5; wait 9; wrong; back; wrong; team 2; wrong; skip_question")
    table.play("; ".join([take(A)] * 5)).do("score 2 77; next").press("1").choose("more")
    table.play("answer 1; wait 3.25; answer 2; wait 17").do("next")
    (tmp_path / "game.journal").write_bytes(journal.encode(table.storage.saved))
    assert buzzbox("export", tmp_path / "bug.txt", "--state", tmp_path).returncode == 0
    lines = replies(buzzbox("script", "--replay", tmp_path / "bug.txt"))
    assert all(line["ok"] for line in lines)
    assert (lines[-1]["screen"]["data"], lines[-1]["scores"]) == (table.data, [320, 77])
    assert "File exists" in buzzbox("export", tmp_path / "bug.txt", "--state", tmp_path).stderr


def test_nothing_to_export_and_nothing_to_replay_are_said_plainly(tmp_path):
    assert "no saved game" in buzzbox("export", "--state", tmp_path).stderr
    (tmp_path / "other.txt").write_text('#= {"export": 1}')
    assert "not a file from" in buzzbox("script", "--replay", tmp_path / "other.txt").stderr
