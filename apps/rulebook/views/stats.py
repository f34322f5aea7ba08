from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.views.decorators.http import require_POST, require_safe

from apps.campaigns.access import get_master, get_reader
from apps.campaigns.models import Member
from apps.campaigns.rulebook import book_of
from apps.common.forms import refusals_shown_on
from apps.common.http import form_view, posted
from apps.rulebook.access import get_own_stat, get_stat
from apps.rulebook.forms.entries import BuiltInStatForm, NewStatForm, StatForm
from apps.rulebook.services.entries import set_retired
from apps.rulebook.services.stats import add_stat, rename_stat, stat_version
from apps.rulebook.stats import list_stats
from apps.rulebook.views.pages import page
from apps.ruleset.stats import BUILT_IN_STAT_NAMES


@require_safe
def stats(request: HttpRequest, campaign_key: str) -> HttpResponse:
    return _list(request, get_reader(request, campaign_key), NewStatForm())


@form_view
def stat_create(request: HttpRequest, campaign_key: str) -> HttpResponse:
    master = get_master(request, campaign_key)
    form = NewStatForm(posted(request))
    if form.is_valid():
        with refusals_shown_on(form):
            name, is_pool = form.cleaned_data["name"], form.cleaned_data["is_pool"]
            add_stat(master.campaign, name, key=form.submission_key, is_pool=is_pool)
            return redirect("stats", campaign_key)
    return _list(request, master, form)


@form_view
def stat_edit(request: HttpRequest, campaign_key: str, key: str) -> HttpResponse:
    master = get_master(request, campaign_key)
    stat, usual_name = get_stat(master, key), BUILT_IN_STAT_NAMES.get(key)
    initial = {"name": stat.name, "version": stat_version(stat)}
    form = (BuiltInStatForm if usual_name else StatForm)(posted(request), initial=initial)
    if form.is_valid():
        with form.saving_over(stat_version(stat)):
            rename_stat(master.campaign, key, **form.cleaned_data)
            return redirect("stats", campaign_key)
    return page(request, master, "stat", stat=stat, usual_name=usual_name, form=form)


@require_POST
def stat_retire(request: HttpRequest, campaign_key: str, key: str, retired: bool) -> HttpResponse:
    set_retired(get_own_stat(get_master(request, campaign_key), key), retired)
    return redirect("stats", campaign_key)


def _list(request: HttpRequest, member: Member, form: NewStatForm) -> HttpResponse:
    listed = list_stats(book_of(member.campaign))
    return page(request, member, "stats", stats=listed, form=form)
