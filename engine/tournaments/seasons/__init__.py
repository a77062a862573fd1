"""What makes a tournament a season: its dates, the times that opponents agree on, and late entry."""
