"""Playing without peeking: belief, advice, opponents and review, in numpy."""
