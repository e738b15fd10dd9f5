"""What a pour will reach."""
