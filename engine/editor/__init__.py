"""What the editor in the Mini App needs of the rules: its tools, its forms, flaws and sight."""
