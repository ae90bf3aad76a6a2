"""The screens of one bomb, from its briefing to its review."""
