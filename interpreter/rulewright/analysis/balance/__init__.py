"""Which cards are too strong, and what to change: the work of `rulewright balance`.

pools      which cards a team is drawn from, and how legal line-ups are drawn
usage      what a card is about, to tell whether the bot used it
numbers    the numbers on a card that could be changed
study      what each game plays and records. This is all that a worker runs.
planning   turns what was asked for into a study
effects    fits effects and their intervals to the records
tuning     picks the changes that are worth a trial, and measures them
balancing  plays a study until it has had enough, and reports it
tables     lays that report out
"""
