"""What a pour will reach, and how such forecasts have done."""
