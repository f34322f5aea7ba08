"""Everyday requests against a plain forum's."""

from benchmarks.bench import Bench, Figure
from benchmarks.table import Row

MOST_KILOBYTES = 150


def against_the_forum(bench: Bench) -> list[Row]:
    theirs = [(bench.forum, name) for name in ("topic", "reply", "empty")]
    names = (
        "scene",
        "scene_unseen",
        "post",
        "autosave",
        "poll",
        "ruling",
        "engine_12",
        "engine_120",
    )
    figures = bench.measure(*theirs, *((bench.ours, name) for name in names))
    topic, reply, empty, scene, unseen, post, autosave, poll, ruling, twelve, many = figures
    return [
        Row("machina: a page of 15 posts", str(topic)),
        Row("machina: a reply", str(reply)),
        Row("An empty signed-in view", str(empty)),
        _compared(
            "The scene page: 15 posts, 2 results, the composer", scene, topic, "machina’s page", 0.6
        ),
        Row(
            "The same, with no post or result drawn before",
            f"{unseen}: {unseen.milliseconds / topic.milliseconds:.2f} × machina’s page",
        ),
        _compared("Sending a post with its declaration", post, reply, "machina’s reply", 0.6),
        _compared("An autosave that changed only prose", autosave, scene, "the scene page", 0.2),
        _compared("A poll with nothing new", poll, empty, "the empty view", 2.5),
        _compared("A ruling on 12 fighters, redrawn", ruling, topic, "machina’s page", 0.6),
        _compared("The engine: 12 fighters", twelve, topic, "machina’s page", 0.2),
        _compared("The engine: 120 fighters", many, twelve, "12 fighters", 20),
    ]


def first_visit(bench: Bench) -> list[Row]:
    sizes: list[int] = bench.ours.call("weight.first_visit")
    kilobytes = sum(sizes) / 1000
    return [
        Row(
            "First visit to the scene page, compressed, fonts and pictures aside",
            f"{kilobytes:.0f} KB in {len(sizes)} files",
            f"{MOST_KILOBYTES} KB",
            kilobytes <= MOST_KILOBYTES,
        )
    ]


def _compared(work: str, figure: Figure, yardstick: Figure, name: str, most: float) -> Row:
    ratio = figure.milliseconds / yardstick.milliseconds
    return Row(work, f"{figure}: {ratio:.2f} × {name}", f"{most} ×", ratio <= most)
