from django.contrib import messages
from django.db.models import Count
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST, require_safe

from apps.campaigns.access import get_master
from apps.campaigns.models import Member
from apps.common.forms import refusals_shown_on
from apps.common.http import is_htmx
from apps.common.limits import limited
from apps.notifications.chats import services
from apps.notifications.chats.forms import ChannelForm, DiscordForm, TelegramForm
from apps.notifications.models import Service

FORMS: dict[str, type[ChannelForm]] = {Service.DISCORD: DiscordForm, Service.TELEGRAM: TelegramForm}


@require_safe
def channels(request: HttpRequest, campaign_key: str) -> HttpResponse:
    return _page(request, get_master(request, campaign_key))


@limited("channel")
@require_POST
def add(request: HttpRequest, campaign_key: str) -> HttpResponse:
    master = get_master(request, campaign_key)
    form = FORMS.get(request.POST.get("service", ""), DiscordForm)(request.POST)
    if form.is_valid():
        with refusals_shown_on(form):
            services.add_channel(master.campaign, form.channel_fields())
            messages.success(request, _("The channel is saved. Send a test to see that it works."))
            return redirect("channels", campaign_key)
    return _page(request, master, form)


@limited("channel")
@require_POST
def test(request: HttpRequest, campaign_key: str, channel_key: str) -> HttpResponse:
    campaign = get_master(request, campaign_key).campaign
    services.send_test(get_object_or_404(campaign.channels, key=channel_key))
    return redirect("channels", campaign_key)


@require_POST
def remove(request: HttpRequest, campaign_key: str, channel_key: str) -> HttpResponse:
    services.remove_channel(get_master(request, campaign_key).campaign, channel_key)
    return redirect("channels", campaign_key)


def _page(request: HttpRequest, master: Member, sent: ChannelForm | None = None) -> HttpResponse:
    listed = master.campaign.channels.annotate(waiting=Count("messages")).order_by("pk")
    context = {
        "member": master,
        "tab": "settings",
        "channels": listed,
        "is_sending": any(channel.waiting for channel in listed),
        "forms": [sent if isinstance(sent, kind) else kind() for kind in FORMS.values()],
    }
    part = "#list" if is_htmx(request) else ""
    return render(request, f"notifications/channels.html{part}", context)
