"""A campaign: what packs mark as `kept`, carried from game to game in one YAML file.

`reading` takes the file apart, `merging` adds a game's changes to what it holds by then, and
`writing` puts them into its text. `Campaign` does these in turn, under a lock.
"""

from rulewright.campaign.campaign import Campaign, with_records

__all__ = ["Campaign", "with_records"]
