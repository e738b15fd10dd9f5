"""What a ledger's history and alarms teach its forecasts, and how well they have done."""
