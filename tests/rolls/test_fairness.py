"""Seeded, so each run sees the same throws. The limits are those of χ² at p = 0.001."""

import random
import secrets
from collections import Counter
from itertools import product

import pytest

from apps.rolls import throwing
from apps.rolls.models import Place
from apps.rolls.throwing import Wish, throw
from apps.rolls.voices import Voice

CRITICAL = {1: 10.83, 5: 20.52, 19: 43.82, 35: 66.62, 99: 148.23}


def test_the_server_rolls_with_the_systems_own_randomness():
    assert isinstance(throwing.chance, secrets.SystemRandom)


@pytest.fixture
def faces_of(table, monkeypatch):
    monkeypatch.setattr(throwing, "chance", random.Random(2026))
    voice = Voice(table.duel.scene, table.ada, Place.TALK)

    def faces(sides):
        rolls = [throw(Wish(f"100d{sides}"), voice) for _ in range(120)]
        return [face.value for roll in rolls for face in roll.throws[0].faces]

    return faces


def is_even(outcomes, possible):
    counts, expected = Counter(outcomes), len(outcomes) / len(possible)
    chi_squared = sum((counts[each] - expected) ** 2 / expected for each in possible)
    return set(counts) == set(possible) and chi_squared < CRITICAL[len(possible) - 1]


@pytest.mark.parametrize("sides", [2, 6, 20, 100])
def test_every_face_is_as_likely_as_any_other(faces_of, sides):
    assert is_even(faces_of(sides), range(1, sides + 1))


def test_a_die_tells_nothing_of_the_next(faces_of):
    faces = faces_of(6)

    pairs = list(zip(faces[::2], faces[1::2], strict=True))

    assert is_even(pairs, list(product(range(1, 7), repeat=2)))


def test_the_measure_catches_a_slightly_loaded_die(faces_of):
    loaded = faces_of(20) + [20] * 200

    assert not is_even(loaded, range(1, 21))
