"""What a survey's report, raw record and workbook say."""
