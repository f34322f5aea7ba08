import json

import pytest

from apps.engine.cli import main

START = '{"rules": {"system": "timeline"}, "fighters": '


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("{", "line 1, column 2: this is not JSON"),
        ("[" * 100_000, "nested too deeply"),
        (START + '{"ada": {"health": NaN}}}', "fighters.ada.health: should be a finite"),
        (START + '{"ada": {"health": true}}}', "fighters.ada.health"),
        (START + '{"ada": {}, "ada": {}}}', "fighters.ada: repeated key"),
        (START + '{"ada": {"luck": 1}}}', "fighters.ada.luck: unknown key"),
        (START + '{"trigger": {}}}', "reserved id"),
        (START + '{}, "declarations": {"bo": {}}}', "declarations.bo: unknown fighter"),
        (START + '{}, "rulings": {"length": 61}}', "rulings.length"),
        (START + json.dumps({n: {} for n in range(201)}) + "}", "limit of 200"),
    ],
    ids=lambda value: value[-30:],
)
def test_a_malformed_document_is_refused_with_its_place(text, message, tmp_path, capsys):
    (path := tmp_path / "round.json").write_text(text)
    assert main([str(path)]) == 2
    assert message in capsys.readouterr().err


def test_lines_go_on_after_an_error(tmp_path, capsys):
    (path := tmp_path / "rounds").write_text(f'[]\n{START}{{"Ада": {{}}}}}}\n', "utf-8-sig")
    assert main(["--lines", str(path)]) == 0
    error, outcome = map(json.loads, capsys.readouterr().out.splitlines())
    assert error == {"error": "document: should be an object"}
    assert outcome["fighters"]["Ада"]["health"] == 10
