"""What four-player chess adds to the fairy engine: points, teams and walking kings."""
