import pytest
from django.core.management import CommandError, call_command
from django.urls import reverse

from apps import engine
from apps.scenes.models import Result
from apps.transfer.revisions import MAY_CHANGE
from tests.transfer.sending import exported, packed


@pytest.fixture
def result(duel):
    duel.post(duel.ada, duel.bolt_at(duel.bo))
    return duel.publish()


def leave_bo_with(health, duel, result, *, revision):
    for states in (result.outcome["fighters"], result.closing):
        states[duel.bo.key]["health"] = health
    result.engine_revision = revision
    result.save()


def play_as_revision_1(duel, result):
    """Bo stood at 200 of 10, and the first engine let one bolt take all that was above 10."""
    result.document["fighters"][duel.bo.key]["health"] = 200
    leave_bo_with(10, duel, result, revision=1)


def both_sources(campaign, tmp_path):
    (file := tmp_path / "export.zip").write_bytes(packed(campaign))
    return [[], [str(file)]]


def test_results_that_agree(saga, capsys):
    call_command("verify")

    assert "played again: 4. Different from what was published: 0" in capsys.readouterr().out
    assert set(Result.objects.values_list("engine_revision", flat=True)) == {engine.REVISION}


@pytest.mark.parametrize("revision", [1, engine.REVISION])
def test_a_difference_that_no_correction_bears_on_is_damage(
    revision, duel, result, tmp_path, capsys
):
    leave_bo_with(9.5, duel, result, revision=revision)
    before = exported(duel.campaign)

    for arguments in both_sources(duel.campaign, tmp_path):
        with pytest.raises(CommandError, match="published: 1"):
            call_command("verify", *arguments)
        report = capsys.readouterr().out
        assert "round 1, version 1" in report
        assert "health was published as 9.5" in report
    assert exported(duel.campaign) == before


def test_a_rule_corrected_since_is_no_damage(duel, result, tmp_path, capsys):
    play_as_revision_1(duel, result)

    for arguments in both_sources(duel.campaign, tmp_path):
        call_command("verify", *arguments)
        report = capsys.readouterr().out
        assert "corrected between revisions 1 and" in report
        assert "published: 0. Besides, different under a rule that was corrected since: 1" in report


def test_a_closing_state_that_is_not_the_outcomes_is_damage_in_any_revision(duel, result):
    play_as_revision_1(duel, result)
    result.closing = result.closing | {duel.ada.key: {"health": 1}}
    result.save()

    with pytest.raises(CommandError, match="published: 1"):
        call_command("verify")


def test_a_newer_engines_result_asks_for_an_upgrade(duel, result, capsys):
    leave_bo_with(9.5, duel, result, revision=engine.REVISION + 1)

    with pytest.raises(CommandError):
        call_command("verify")
    assert "upgrade to check it" in capsys.readouterr().out


def test_each_revision_says_which_rounds_it_may_change():
    assert set(MAY_CHANGE) == set(range(2, engine.REVISION + 1))


def test_a_correction_says_when_newer_rules_change_its_round(duel, result, client_of):
    client, url = client_of(duel.master), reverse("correction", args=[duel.scene_key, 1])
    Result.objects.update(engine_revision=1)
    assert "newer rules" not in client.get(url).text

    play_as_revision_1(duel, result)
    assert "plays under the newer rules" in client.get(url).text
