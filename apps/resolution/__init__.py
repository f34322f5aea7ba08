"""The resolution service and the master's desk: close, compute, rule, publish, correct."""
