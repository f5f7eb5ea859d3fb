"""What a comparison found: figures, verdicts, and their wording."""
