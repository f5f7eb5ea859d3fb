"""Which methods would help with a complaint."""
