"""Tells owners and operators how a seed's shoots are doing. Nothing here changes a shoot."""
