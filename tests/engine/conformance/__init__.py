"""What must hold in every round, under any rules.

Run it for any number of rounds from tests/: python -m engine.conformance --rounds 100000
"""
