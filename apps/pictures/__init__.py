"""Uploaded pictures: reading, cropping, storing and drawing them.

To give a model a picture, add a nullable foreign key to `Picture`, edit it through a `Slot`, and
say in `apps.home.pictures` who may see it.
"""
