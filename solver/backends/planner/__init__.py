"""The metric planning problem of Garoufi and Koller (2011), in PDDL, solved by Fast Downward."""
