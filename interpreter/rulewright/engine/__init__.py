"""Runs a compiled program: state, values, events, questions, dice and the order of play."""
