from datetime import timedelta

from django.apps import apps

from apps.scenes.models import Round
from tests.factories import CharacterFactory, InvitationFactory
from tests.fights import make_duel
from tests.notifications.chat_mock import ChannelFactory


def make_history():
    """A fight in its second round, with a value of every kind of column."""
    duel = make_duel(deadline_hours=240)
    duel.post(duel.ada, duel.bolt_at(duel.bo), prose="Первый «удар» 🗡\u2028\\ \n%s")
    duel.post(duel.ada, duel.bolt_at(duel.bo), prose="Edited.", private_note="Secret.")
    duel.publish()
    Round.objects.filter(number=1).update(paused_with=timedelta(days=1, microseconds=7))
    CharacterFactory(campaign=duel.campaign, abilities=[duel.bolt, duel.shield])
    InvitationFactory(campaign=duel.campaign)
    ChannelFactory(campaign=duel.campaign)
    return duel


def every_row():
    return {
        model._meta.label: list(model._base_manager.order_by("pk").values())
        for model in apps.get_models(include_auto_created=True)
    }
