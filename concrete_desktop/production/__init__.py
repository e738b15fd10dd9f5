"""From a ledger of pours to forecasts, lot verdicts and control charts."""
