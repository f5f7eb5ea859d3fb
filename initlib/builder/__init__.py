"""The builder’s rule, `custom`: its questions, and the parts that their answers pick."""
