"""What every system uses: the state, a turn, the plan's geometry, and where things are."""
