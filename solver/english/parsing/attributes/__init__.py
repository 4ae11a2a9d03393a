"""The terms for a domain's attributes: values with or without their names, thresholds and superlatives."""
