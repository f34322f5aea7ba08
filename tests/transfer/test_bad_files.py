import json
from copy import deepcopy
from dataclasses import replace

from apps.archive.models import jobs_directory
from apps.campaigns.models import Campaign
from apps.posts.models import Post
from apps.transfer import files, jobs
from tests.factories import MasterFactory
from tests.transfer.sending import exported, refusal, send

POST = "scenes.0.posts.1"
ROUND = "scenes.0.rounds.0"
FAULTS = [
    ("version", files.VERSION + 1, "newer version"),
    ("format", "roundkeeper-rulebook", "is a rule book"),
    ("campaign.name", "a\0b", "can’t be stored"),
    ("campaign.name", "\ud800", "can’t be stored"),
    ("campaign.members.0.key", "../x", "campaign.members[0].key"),
    ("campaign.characters.0.stats.evasion", float("nan"), "stats.evasion"),
    (f"{POST}.prose_html", "<script>", "prose_html"),
    (f"{POST}.source_url", "javascript:alert(1)", "source_url"),
    (f"{POST}.author", "nobody", "the file doesn’t have"),
    (f"{POST}.version", 1, "contradict"),
    (f"{POST}.created_at", "0001-01-01T00:00:00Z", "created_at"),
    (f"{POST}.declaration.steps.0.target", "nobody", "the file doesn’t have"),
    ("rulebook_copies.0.content.rules.mode", "chess", "rulebook_copies[0].content.rules"),
    (f"{ROUND}.rulebook_copy", "lost", "the file doesn’t have"),
    ("rulebook_copies.0.content.stats", {"../x": "Luck"}, "rulebook_copies[0].content"),
    (f"{ROUND}.adjustments.0.kind", "novel", "adjustments[0].kind"),
    (f"{ROUND}.adjustments.0.changes.cooldowns", {"lost": 1}, "the file doesn’t have"),
    (f"{ROUND}.adjustments.0.changes.conditions", {"lost": 1}, "the file doesn’t have"),
    (f"{ROUND}.results.0.outcome.length", -1, "results[0].outcome"),
    (f"{ROUND}.version", 0, "contradict"),
    (f"{ROUND}.results", [], "contradict"),
    (f"{ROUND}.results.0.document.rules", 7, "results[0].document.rules"),
    (f"{ROUND}.results.0.document.abilities", {}, "doesn’t fit the rules"),
    (f"{ROUND}.results.0.outcome.events.0.code", "novel", "results[0].outcome"),
    (f"{ROUND}.results.0.outcome.length", None, "contradict"),
]


def changed(file, path, value):
    copy = holder = deepcopy(file)
    *steps, last = [int(step) if step.isdigit() else step for step in path.split(".")]
    for step in steps:
        holder = holder[step]
    holder[last] = value
    return copy


def test_a_damaged_file_gets_a_message_and_changes_nothing(saga, client_of, settings):
    settings.RATE_LIMITS = {}
    client, file, posts = client_of(saga.ada), exported(saga.campaign), Post.objects.count()
    for path, value, message in FAULTS:
        assert message in refusal(send(client, changed(file, path, value))), path
    assert (Campaign.objects.count(), Post.objects.count()) == (1, posts)
    assert list(jobs_directory().iterdir()) == []


def test_a_fight_that_could_not_go_on_is_taken_back(duel, client_of):
    nobody_joined = changed(exported(duel.campaign), f"{ROUND}.adjustments", [])

    assert "can’t be shown or played" in refusal(send(client_of(duel.master), nobody_joined))
    assert Campaign.objects.count() == 1


def test_what_is_no_export_or_too_large_is_refused(db, client_of, monkeypatch):
    client = client_of(MasterFactory())
    assert "cut short" in refusal(send(client, b'{"format": "roundkeeper-campaign", "ver'))
    for content in (b"[]", b"[" * 100_000, b"9" * 10_000, b"PK\x03\x04\xff\xfe"):
        assert "not an export" in refusal(send(client, content))
    small = replace(files.CAMPAIGN_FILE, most_bytes=files.MEGABYTE)
    monkeypatch.setattr(jobs, "CAMPAIGN_FILE", small)
    assert "limit is 1 MB" in refusal(send(client, b" " * (files.MEGABYTE + 1)))


def test_a_bom_and_windows_line_ends_change_nothing(saga):
    text = json.dumps(exported(saga.campaign), indent=1, ensure_ascii=False)
    plain = files.CAMPAIGN_FILE.read(text.encode())
    for encoding in ("utf-8-sig", "utf-16"):
        assert files.CAMPAIGN_FILE.read(text.replace("\n", "\r\n").encode(encoding)) == plain
