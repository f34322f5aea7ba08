from django import forms
from django.core.files.uploadedfile import SimpleUploadedFile

from apps.common.forms import OnceForm
from apps.transfer.forms import UploadForm


class NoteForm(OnceForm):
    text = forms.CharField()


def key_of(**data):
    form = NoteForm(data)
    assert form.is_valid()
    return form.submission_key


def test_a_repeated_submission_has_the_same_key():
    assert key_of(once="a", text="Hello") == key_of(once="a", text="Hello")


def test_a_new_text_under_an_old_token_is_a_new_submission():
    assert key_of(once="a", text="Hello") != key_of(once="a", text="Hello again")


def test_the_same_text_in_a_fresh_form_is_a_new_submission():
    assert key_of(once="a", text="Hello") != key_of(once="b", text="Hello")
    assert key_of(text="Hello") != key_of(text="Hello")


def test_two_files_of_one_name_are_two_submissions():
    def key_for(content):
        form = UploadForm({"once": "token"}, {"file": SimpleUploadedFile("c.json", content)})
        assert form.is_valid()
        key = form.submission_key
        assert form.upload.read() == content
        return key

    assert key_for(b"first") == key_for(b"first") != key_for(b"second")
