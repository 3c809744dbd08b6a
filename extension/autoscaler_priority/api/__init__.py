"""What we read: the section, and the parts of Shoot and CloudProfile that matter to it."""
