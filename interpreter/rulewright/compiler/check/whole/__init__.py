"""The checks that wait until every rule and entry has been checked by itself."""
