"""What players read: the narration, the reports, the notebook and the final picture."""
