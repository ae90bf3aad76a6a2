import pytest

from fossoyeur.adventure.saves import SCRIPT_AUTOSAVES_KEPT, SavedGames
from fossoyeur.common.disk import FolderStore
from fossoyeur.common.errors import InputError
from fossoyeur.common.store import MemoryStore


def saved_games(version=1, store=None, **kind):
    store = store or FolderStore()
    return SavedGames("tale", version, lambda fields: fields.get("page") + 0, store, **kind)


def pages():
    return sorted(saved_games().read(path) for path in saved_games().autosaves())


def test_a_resumed_game_keeps_one_autosave_until_it_is_over():
    saved_games().update_autosave({"page": 1})
    later = saved_games()
    assert later.resume(later.autosaves()[0]) == 1
    assert pages() == [1]
    later.update_autosave({"page": 2})
    assert pages() == [2]
    later.discard_autosave()
    assert pages() == []


def test_two_copies_playing_one_game_both_keep_theirs():
    first, second = saved_games(), saved_games()
    first.update_autosave({"page": 1})
    second.resume(second.autosaves()[0])
    second.update_autosave({"page": 20})
    first.update_autosave({"page": 2})
    assert pages() == [2, 20]


def test_a_name_is_reused_only_by_the_copy_that_wrote_or_restored_it():
    first, second = saved_games(), saved_games()
    assert [first.save_as("Мой Ёж", {"page": page}) for page in (1, 2)] == ["мой-ёж"] * 2
    assert second.save_as("мой ёж", {"page": 3}) == "мой-ёж-2"
    assert second.restore("МОЙ ЕЖ") == 2
    assert second.save_as("мой еж", {"page": 4}) == "мой-ёж"
    assert sorted(first.names()) == ["мой-ёж", "мой-ёж-2"]


def test_a_name_stays_inside_the_folder():
    saves = saved_games()
    assert saves.save_as("../../up", {"page": 1}) == "up"
    for name in ("", "../", "x" * 41):
        with pytest.raises(InputError, match="letters or digits"):
            saves.save_as(name, {"page": 1})
    with pytest.raises(InputError, match="no save is called"):
        saves.restore("down")


@pytest.mark.parametrize("text", ["", '{"game":"tale","pa', '{"game":"tale","page":[]}', "{}"])
def test_a_damaged_save_is_kept_aside(home, text):
    saves = saved_games()
    saves.update_autosave({"page": 1})
    path = saves.autosaves()[0]
    (home / path).write_text(text, "utf-8")
    with pytest.raises(InputError, match="damaged-1"):
        saves.resume(path)
    assert [file.read_text("utf-8") for file in (home / "tale").iterdir()] == [text]
    assert saves.autosaves() == []


def test_a_newer_save_is_refused_and_left_alone():
    saved_games(version=2).update_autosave({"page": 1})
    with pytest.raises(InputError) as refusal:
        pages()
    assert (refusal.value.key, len(saved_games().autosaves())) == ("errors.newer_version", 1)


def test_a_folder_that_cannot_be_written_is_a_clear_error(home):
    home.write_text("a file in the way")
    saves = saved_games()
    told = [saves.update_autosave({"page": page}) for page in (1, 2)]
    assert ([len(passages) for passages in told], saves.is_failing) == ([1, 0], True)
    with pytest.raises(InputError):
        saved_games().save_as("one", {"page": 1})
    assert saved_games().names() == []


def test_scripts_keep_few_autosaves_and_leave_a_persons_alone():
    store = MemoryStore()
    saved_games(store=store).update_autosave({"page": -1})
    for page in range(40):
        saved_games(store=store, is_script=True).update_autosave({"page": page})
    person, script = saved_games(store=store), saved_games(store=store, is_script=True)
    assert [person.read(entry) for entry in person.autosaves()] == [-1]
    found = [script.read(entry) for entry in script.autosaves(anyones=True)]
    assert found == [*range(39, 39 - SCRIPT_AUTOSAVES_KEPT, -1), -1]
    script.resume(person.autosaves()[0])
    script.update_autosave({"page": 100})
    assert [person.read(entry) for entry in person.autosaves()] == [-1]
