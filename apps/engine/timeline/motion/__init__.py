"""Continuous movement (T14), worked out only when someone asks where a fighter is.

Every fighter moves in straight legs. One that goes to a point or in a direction needs a leg or
two for the whole round. Those who follow others curve, so they take short legs.
"""
