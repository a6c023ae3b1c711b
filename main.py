"""For hosting panels, which install requirements.txt and run one file."""

from bot.__main__ import main

main()
