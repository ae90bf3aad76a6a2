"""Games as text: records, the original module's logs, and share codes."""
